package org.cgtdb.game;

import java.util.Arrays;

/**
 * The games of one table that are compared, added or used as options, as numbered nodes in flat arrays. The inner loops
 * read only these, which stay in the processor's cache where the objects would not. Most results never become nodes.
 */
final class GameGraph {
    static final int NO_NODE = -1;

    /** Sizes of game trees stop growing here. */
    private static final int MAX_SIZE = 1 << 20;

    // A node has four ints: where its Left options start, where its Right ones start, where those end, and its size.
    private static final int WIDTH = 4;
    private static final int RIGHT = 1;
    private static final int END = 2;
    private static final int SIZE = 3;

    /** The start of an atom's options until they are needed. */
    private static final int UNLISTED = -1;

    private final Interner interner;
    private Game[] games = new Game[64];
    private double[] intervals = new double[2 * games.length];
    private int[] cells = new int[WIDTH * games.length];
    private int nodes;

    private int[] options = new int[256];
    private int optionCount;

    GameGraph(Interner interner) {
        this.interner = interner;
    }

    int nodeCount() {
        return nodes;
    }

    /** The node of one of the table's own games. */
    int node(Game game) {
        return game.node != NO_NODE ? game.node : add(game);
    }

    int[] nodes(Game[] own) {
        int[] found = new int[own.length];
        for (int i = 0; i < found.length; i++) {
            found[i] = node(own[i]);
        }
        return found;
    }

    Game game(int node) {
        return games[node];
    }

    /** As {@link Game#upper}. */
    double upper(int node) {
        return intervals[2 * node];
    }

    /** As {@link Game#lower}. */
    double lower(int node) {
        return intervals[2 * node + 1];
    }

    boolean isAtom(int node) {
        return cells[WIDTH * node + SIZE] < 0;
    }

    boolean isNumber(int node) {
        return isAtom(node) && games[node].isNumber();
    }

    /** How many positions the game tree has, repeats included. For an atom it is a bound, from the birthday. */
    int treeSize(int node) {
        return Math.abs(cells[WIDTH * node + SIZE]);
    }

    /** Left's options are {@link #option} from here up to {@link #rightStart}. */
    int leftStart(int node) {
        return cell(node, 0);
    }

    /** Right's options are {@link #option} from here up to {@link #end}. */
    int rightStart(int node) {
        return cell(node, RIGHT);
    }

    int end(int node) {
        return cell(node, END);
    }

    int option(int index) {
        return options[index];
    }

    private int cell(int node, int field) {
        int cell = cells[WIDTH * node + field];
        return cell != UNLISTED ? cell : listAtom(node, field);
    }

    private int listAtom(int node, int field) {
        Atom atom = games[node].atom().orElseThrow();
        list(node, nodes(interner.atoms(atom.leftOptions())), nodes(interner.atoms(atom.rightOptions())));
        return cells[WIDTH * node + field];
    }

    private int add(Game game) {
        int[] left = nodes(game.left);
        int[] right = nodes(game.right);
        if (nodes == games.length) {
            intervals = Arrays.copyOf(intervals, 4 * nodes);
            cells = Arrays.copyOf(cells, 2 * WIDTH * nodes);
            games = Arrays.copyOf(games, 2 * nodes);
        }
        int node = nodes;
        games[node] = game;
        intervals[2 * node] = game.upper;
        intervals[2 * node + 1] = game.lower;
        if (game.atom != null) {
            Arrays.fill(cells, WIDTH * node, WIDTH * node + SIZE, UNLISTED);
            cells[WIDTH * node + SIZE] = -(1 << Math.min(game.birthday(), Integer.numberOfTrailingZeros(MAX_SIZE)));
        } else {
            list(node, left, right);
            cells[WIDTH * node + SIZE] = (int) Math.min(MAX_SIZE, 1 + treeSizes(left) + treeSizes(right));
        }
        game.node = nodes++;
        return node;
    }

    private long treeSizes(int[] some) {
        long total = 0;
        for (int node : some) {
            total += treeSize(node);
        }
        return total;
    }

    private void list(int node, int[] left, int[] right) {
        int start = optionCount;
        int end = start + left.length + right.length;
        if (end > options.length) {
            options = Arrays.copyOf(options, 2 * end);
        }
        System.arraycopy(left, 0, options, start, left.length);
        System.arraycopy(right, 0, options, start + left.length, right.length);
        optionCount = end;
        cells[WIDTH * node] = start;
        cells[WIDTH * node + RIGHT] = start + left.length;
        cells[WIDTH * node + END] = end;
    }
}
