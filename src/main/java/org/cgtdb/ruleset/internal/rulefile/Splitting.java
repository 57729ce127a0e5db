package org.cgtdb.ruleset.internal.rulefile;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import org.cgtdb.ruleset.internal.grid.Grid;
import org.cgtdb.ruleset.internal.rulefile.InstanceTrie.Placed;
import org.jspecify.annotations.Nullable;

/**
 * Splits one position into pieces whose sum it is. Each cell gets a set with every symbol that play can put there, and
 * is <i>open</i> if that set has several. Every move ever made is an instance that is live on these sets, so open cells
 * that no live instance joins are played independently. A piece is one class of open cells, with the closed cells that
 * its moves depend on and all else blocked.
 */
final class Splitting {
    private final Grid grid;
    private final Frame frame;
    private final InstanceTrie trie;
    private final boolean blockingEnables;
    private final char[] cells;
    private final char[] sets;
    private final IntArrayList live;

    /** A union-find forest of the open cells. A root holds 0, and another cell its parent plus 1. */
    private final int[] parents;

    /** Pairs of an open cell and a closed one that a move of its class cannot do without. */
    private final IntArrayList needed = new IntArrayList();

    /** @param blockingEnables whether some instance accepts {@code #}, so that blocking a cell can make it live */
    Splitting(Grid grid, Frame frame, InstanceTrie trie, boolean blockingEnables) {
        this.grid = grid;
        this.frame = frame;
        this.trie = trie;
        this.blockingEnables = blockingEnables;
        cells = frame.read(grid);
        sets = cells.clone();
        live = trie.saturate(sets);
        parents = new int[sets.length];
        join();
    }

    /** The pieces, cropped, in the order of their first open cells. Null if blocking some gives another a move. */
    @Nullable
    List<Grid> pieces() {
        List<Grid> pieces = new ArrayList<>(2);
        for (int place : frame.places) {
            if (isOpen(place) && parents[place] == 0) {
                char[] piece = piece(place);
                if (blockingEnables && !restoreObstacles(piece)) {
                    return null;
                }
                pieces.add(frame.cropped(grid, piece));
            }
        }
        return pieces;
    }

    /** The one piece that holds all the open cells. It ends the use of this object. */
    Grid whole() {
        int first = -1;
        for (int place : frame.places) {
            if (isOpen(place)) {
                parents[place] = first + 1;
                first = first < 0 ? place : first;
            }
        }
        char[] piece = piece(first);
        restoreObstacles(piece);
        return frame.cropped(grid, piece);
    }

    private boolean isOpen(int place) {
        return sets[place] != cells[place];
    }

    private void join() {
        int classes = 0;
        boolean anyClosed = false;
        for (int place : frame.places) {
            classes += isOpen(place) ? 1 : 0;
            anyClosed |= !isOpen(place) && cells[place] != Symbols.BLOCKED;
        }
        for (int i = 0; i < live.size() && (classes > 1 || anyClosed); i += 2) {
            int place = live.getInt(i);
            Placed instance = trie.instance(live.getInt(i + 1));
            // What can change nothing is no move. A smaller board may lack such an instance, and must split alike.
            if (!canChange(sets, place, instance)) {
                continue;
            }
            int root = -1;
            boolean testsClosed = false;
            for (int offset : instance.offsets) {
                if (!isOpen(place + offset)) {
                    testsClosed = true;
                    continue;
                }
                int other = root(place + offset);
                if (root >= 0 && other != root) {
                    parents[Math.max(root, other)] = Math.min(root, other) + 1;
                    classes--;
                }
                root = root < 0 ? other : Math.min(root, other);
            }
            for (int j = 0; testsClosed && root >= 0 && j < instance.offsets.length; j++) {
                if (!isOpen(place + instance.offsets[j]) && (instance.accepted[j] & Symbols.BLOCKED) == 0) {
                    needed.add(root);
                    needed.add(place + instance.offsets[j]);
                }
            }
        }
    }

    private int root(int place) {
        int root = place;
        while (parents[root] != 0) {
            root = parents[root] - 1;
        }
        if (root != place) {
            parents[place] = root + 1;
        }
        return root;
    }

    /** The sets of one class and of the closed cells that it needs. */
    private char[] piece(int root) {
        char[] piece = frame.blank();
        for (int place : frame.places) {
            if (isOpen(place) && root(place) == root) {
                piece[place] = sets[place];
            }
        }
        for (int i = 0; i < needed.size(); i += 2) {
            if (root(needed.getInt(i)) == root) {
                piece[needed.getInt(i + 1)] = sets[needed.getInt(i + 1)];
            }
        }
        return piece;
    }

    /**
     * Unblocks the closed cells whose blocking has brought an instance to life. False if only open cells of other pieces
     * stood in its way. Each round unblocks all such cells at once, so that the result has the symmetry of the rules.
     */
    private boolean restoreObstacles(char[] piece) {
        IntArrayList obstacles = new IntArrayList();
        boolean enabled;
        do {
            obstacles.clear();
            enabled = false;
            IntArrayList matches = trie.live(piece);
            for (int i = 0; i < matches.size(); i += 2) {
                int place = matches.getInt(i);
                Placed instance = trie.instance(matches.getInt(i + 1));
                for (int j = 0; j < instance.offsets.length; j++) {
                    int tested = place + instance.offsets[j];
                    if ((sets[tested] & instance.accepted[j]) == 0 && canChange(piece, place, instance)) {
                        enabled = true;
                        if (!isOpen(tested)) {
                            obstacles.add(tested);
                        }
                    }
                }
            }
            for (int i = 0; i < obstacles.size(); i++) {
                piece[obstacles.getInt(i)] = sets[obstacles.getInt(i)];
            }
        } while (!obstacles.isEmpty());
        return !enabled;
    }

    private static boolean canChange(char[] piece, int place, Placed instance) {
        for (int i = 0; i < instance.writes.length; i += 2) {
            if (piece[place + instance.writes[i]] != instance.writes[i + 1]) {
                return true;
            }
        }
        return false;
    }
}
