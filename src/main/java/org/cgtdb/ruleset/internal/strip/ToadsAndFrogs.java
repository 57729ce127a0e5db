package org.cgtdb.ruleset.internal.strip;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.cgtdb.ruleset.Layout;
import org.cgtdb.ruleset.Player;
import org.cgtdb.ruleset.internal.grid.Grid;
import org.cgtdb.ruleset.internal.grid.GridRuleset;
import org.cgtdb.ruleset.internal.grid.Symmetry;

/**
 * Toads and Frogs: Left's toads go right and Right's frogs go left, onto a free cell, by a step or by a jump over one
 * enemy. In the backsliding game they may also step backwards, so play can go on for ever.
 */
public final class ToadsAndFrogs extends GridRuleset {
    private static final char TOAD = 'T';
    private static final char FROG = 'F';
    private static final String SYMBOLS = ".TF";

    public static final ToadsAndFrogs PLAIN = new ToadsAndFrogs("toads", false);
    public static final ToadsAndFrogs BACKSLIDING = new ToadsAndFrogs("backsliding", true);

    private final boolean backslides;

    private ToadsAndFrogs(String name, boolean backslides) {
        super(
                name,
                Layout.STRIP,
                SYMBOLS,
                Grid.of("."),
                List.of(Symmetry.IDENTITY, Symmetry.MIRROR.exchanging(TOAD, FROG, true)));
        this.backslides = backslides;
    }

    @Override
    public boolean isLoopy() {
        return backslides;
    }

    @Override
    public String pieceSymbols() {
        return SYMBOLS;
    }

    public static char creature(Player player) {
        return player == Player.LEFT ? TOAD : FROG;
    }

    public static int forwards(Player player) {
        return player == Player.LEFT ? 1 : -1;
    }

    @Override
    public Stream<Grid> moves(Grid strip, Player player) {
        List<Grid> moves = new ArrayList<>();
        for (int cell = 0; cell < strip.area(); cell++) {
            if (strip.at(cell) == creature(player)) {
                addMove(strip, cell, landing(strip, cell, player), moves);
                if (backslides) {
                    addMove(strip, cell, cell - forwards(player), moves);
                }
            }
        }
        return moves.stream();
    }

    /** Counts the moves forwards, without making them. */
    public int countMoves(Grid strip, Player player) {
        int moves = 0;
        for (int cell = 0; cell < strip.area(); cell++) {
            if (strip.at(cell) == creature(player) && strip.at(0, landing(strip, cell, player)) == Grid.FREE) {
                moves++;
            }
        }
        return moves;
    }

    private static int landing(Grid strip, int cell, Player player) {
        int next = cell + forwards(player);
        return strip.at(0, next) == creature(player.opponent()) ? next + forwards(player) : next;
    }

    private static void addMove(Grid strip, int from, int to, List<Grid> moves) {
        if (strip.at(0, to) == Grid.FREE) {
            byte[] cells = strip.cells();
            cells[to] = cells[from];
            cells[from] = Grid.FREE;
            moves.add(strip.withCells(cells));
        }
    }

    /** The runs between blocked cells. Without backsliding, a creature that can never move again acts as one. */
    @Override
    public List<Grid> components(Grid strip) {
        boolean[] walls = backslides ? blocked(strip) : stuck(strip);
        List<Grid> runs = new ArrayList<>(2);
        for (int end = 0, start = 0; end <= walls.length; end++) {
            if (end == walls.length || walls[end]) {
                if (end > start) {
                    runs.add(strip.run(start, end));
                }
                start = end + 1;
            }
        }
        return runs;
    }

    private static boolean[] blocked(Grid strip) {
        boolean[] walls = new boolean[strip.area()];
        for (int cell = 0; cell < walls.length; cell++) {
            walls[cell] = strip.at(cell) == Grid.BLOCKED;
        }
        return walls;
    }

    /** The largest set of cells, none free, whose creatures face only cells of the set or the edge, as in TTFF. */
    private static boolean[] stuck(Grid strip) {
        boolean[] stuck = new boolean[strip.area()];
        for (int cell = 0; cell < stuck.length; cell++) {
            stuck[cell] = strip.at(cell) != Grid.FREE;
        }
        for (boolean shrank = true; shrank; ) {
            shrank = false;
            for (int cell = 0; cell < stuck.length; cell++) {
                if (stuck[cell] && strip.at(cell) != Grid.BLOCKED && !isHemmedIn(strip, cell, stuck)) {
                    stuck[cell] = false;
                    shrank = true;
                }
            }
        }
        return stuck;
    }

    private static boolean isHemmedIn(Grid strip, int cell, boolean[] stuck) {
        int forwards = strip.at(cell) == TOAD ? 1 : -1;
        boolean facesEnemy = strip.at(0, cell + forwards) == (strip.at(cell) == TOAD ? FROG : TOAD);
        return isWall(cell + forwards, stuck) && (!facesEnemy || isWall(cell + 2 * forwards, stuck));
    }

    private static boolean isWall(int cell, boolean[] stuck) {
        return cell < 0 || cell >= stuck.length || stuck[cell];
    }
}
