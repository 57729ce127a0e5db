package org.cgtdb.ruleset;

import static org.cgtdb.ruleset.DomineeringMoves.countDisjoint;
import static org.cgtdb.ruleset.DomineeringMoves.disjoint;

import java.util.ArrayList;
import java.util.List;
import org.cgtdb.ruleset.Ruleset.Image;
import org.cgtdb.ruleset.internal.grid.Grid;
import org.cgtdb.ruleset.internal.wins.Estimate;
import org.cgtdb.ruleset.internal.wins.Guide;

/**
 * Searches Domineering and Cram on a {@link Bitboard}, and bounds Domineering by counting moves. If Left is sure of s
 * moves and Right can make at most r, the value is at least s - r. She is sure of the dominoes that he cannot touch,
 * and of a third of any others that fit beside them, as each move of his spoils at most two.
 */
final class DominoGuide extends Guide<Board> {
    private final boolean impartial;

    DominoGuide(Dominoes ruleset) {
        super(ruleset);
        impartial = ruleset.isImpartial();
    }

    @Override
    public boolean isSmall(Board piece) {
        return piece.freeCells() <= SMALL_SIZE;
    }

    /** Only a quarter turn swaps the players, so the piece must be square. */
    @Override
    public boolean isOwnNegative(Board piece) {
        return piece.rows() == piece.cols() && super.isOwnNegative(piece);
    }

    @Override
    public List<Image<Board>> restore(String text) {
        Grid grid = Grid.of(text);
        Board piece = Board.of(grid.rows(), grid.cols(), (row, col) -> grid.at(row, col) == Board.FREE);
        return List.of(new Image<>(piece, false));
    }

    @Override
    public List<List<Image<Board>>> options(Board piece, Player player) {
        if (!Bitboard.fits(piece)) {
            return super.options(piece, player);
        }
        long cells = piece.free().longValue();
        int cols = piece.cols();
        List<List<Image<Board>>> options = new ArrayList<>();
        if (impartial || player == Player.LEFT) {
            addOptions(cells, cols, Bitboard.verticalMoves(cells, cols), cols, options);
        }
        if (impartial || player == Player.RIGHT) {
            addOptions(cells, cols, Bitboard.horizontalMoves(cells, cols), 1, options);
        }
        return options;
    }

    private void addOptions(long cells, int cols, long moves, int step, List<List<Image<Board>>> options) {
        for (long rest = moves; rest != 0; rest &= rest - 1) {
            List<Image<Board>> pieces = new ArrayList<>(2);
            for (long left = cells ^ Long.lowestOneBit(rest) ^ (Long.lowestOneBit(rest) << step); left != 0; ) {
                long piece = Bitboard.lastPiece(left, cols);
                left ^= piece;
                if (Long.bitCount(piece) > 1) {
                    long shape = Bitboard.shape(piece, cols);
                    pieces.add(new Image<>(
                            Bitboard.board(Bitboard.unturned(shape)), !impartial && Bitboard.isTurned(shape)));
                }
            }
            options.add(pieces);
        }
    }

    @Override
    public Estimate estimate(Board piece) {
        if (!Bitboard.fits(piece)) {
            return super.estimate(piece);
        }
        long cells = piece.free().longValue();
        int cols = piece.cols();
        long vertical = Bitboard.verticalMoves(cells, cols);
        long horizontal = Bitboard.horizontalMoves(cells, cols);
        if (impartial) {
            int moves = Long.bitCount(vertical) + Long.bitCount(horizontal);
            return new Estimate(0, moves, moves, -Estimate.UNBOUNDED, Estimate.UNBOUNDED);
        }
        long leftsOwn = cells & ~(horizontal | horizontal << 1);
        long rightsOwn = cells & ~(vertical | vertical << cols);
        return new Estimate(
                DomineeringMoves.leftLead(cells, cols),
                Long.bitCount(vertical),
                Long.bitCount(horizontal),
                sureMoves(vertical, Bitboard.verticalMoves(leftsOwn, cols), cols) - countDisjoint(horizontal, 1),
                countDisjoint(vertical, cols) - sureMoves(horizontal, Bitboard.horizontalMoves(rightsOwn, cols), 1));
    }

    private static int sureMoves(long moves, long safeMoves, int step) {
        long safe = disjoint(safeMoves, step);
        return Long.bitCount(safe) + countDisjoint(moves & ~(safe | safe << step | safe >>> step), step) / 3;
    }
}
