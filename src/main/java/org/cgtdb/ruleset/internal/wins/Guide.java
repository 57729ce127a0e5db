package org.cgtdb.ruleset.internal.wins;

import java.util.ArrayList;
import java.util.List;
import org.cgtdb.ruleset.Arguments;
import org.cgtdb.ruleset.Layout;
import org.cgtdb.ruleset.Player;
import org.cgtdb.ruleset.Ruleset;
import org.cgtdb.ruleset.Ruleset.Image;
import org.cgtdb.ruleset.internal.grid.Grid;
import org.cgtdb.ruleset.internal.grid.GridRuleset;

/** What the search knows of a ruleset besides its moves. A subclass may know more. */
public class Guide<P> {
    /** Larger pieces recur too seldom to repay their values. */
    public static final int SMALL_SIZE = 10;

    private static final long SMALL_TREE = 1 << 14;

    private final Ruleset<P> ruleset;

    public Guide(Ruleset<P> ruleset) {
        this.ruleset = ruleset;
    }

    /** The representatives of the pieces of a position. */
    public final List<Image<P>> pieces(P position) {
        List<P> components = ruleset.components(position);
        List<Image<P>> pieces = new ArrayList<>(components.size());
        for (P piece : components) {
            pieces.add(ruleset.representative(piece));
        }
        return pieces;
    }

    /**
     * The {@link #pieces} of a representative's own text. That needs none of the checks that typed text has, which take as
     * long as searching the piece.
     */
    @SuppressWarnings("unchecked") // The positions of a GridRuleset are grids.
    public List<Image<P>> restore(String text) {
        return ruleset instanceof GridRuleset
                ? List.of(new Image<>((P) Grid.of(text), false))
                : pieces(ruleset.read(Arguments.ofText(text)));
    }

    /** The {@link #pieces} that each move leaves. A move that another dominates may be left out. */
    public List<List<Image<P>>> options(P piece, Player player) {
        List<List<Image<P>>> options = new ArrayList<>();
        ruleset.moves(piece, player).forEach(option -> options.add(pieces(option)));
        return options;
    }

    /** Whether a symmetry that swaps the players leaves this representative as it is. */
    public boolean isOwnNegative(P piece) {
        for (Image<P> image : ruleset.symmetries(piece)) {
            if (image.swapsPlayers() && image.position().equals(piece)) {
                return true;
            }
        }
        return false;
    }

    /** Whoever has more moves is taken to be ahead. */
    public Estimate estimate(P piece) {
        int left = (int) ruleset.moves(piece, Player.LEFT).count();
        int right = ruleset.isImpartial()
                ? left
                : (int) ruleset.moves(piece, Player.RIGHT).count();
        return new Estimate(Estimate.MOVE * (left - right), left, right, -Estimate.UNBOUNDED, Estimate.UNBOUNDED);
    }

    /**
     * Whether the piece is better valued than searched. Heaps always are. The product of the numbers of moves along one
     * line of play estimates the size of the game tree.
     */
    public boolean isSmall(P piece) {
        if (ruleset.layout() == Layout.HEAPS) {
            return true;
        }
        if (ruleset.size(piece) > SMALL_SIZE) {
            return false;
        }
        P position = piece;
        long lines = 1;
        for (Player player = Player.LEFT; lines <= SMALL_TREE; player = player.opponent()) {
            List<P> own = ruleset.moves(position, player).toList();
            List<P> other = ruleset.moves(position, player.opponent()).toList();
            if (own.isEmpty() && other.isEmpty()) {
                return true;
            }
            lines *= Math.max(2, own.size() + other.size());
            position = own.isEmpty() ? other.get(0) : own.get(0);
        }
        return false;
    }
}
