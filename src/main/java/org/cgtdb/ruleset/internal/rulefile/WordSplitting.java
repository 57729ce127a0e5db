package org.cgtdb.ruleset.internal.rulefile;

import java.util.ArrayList;
import java.util.List;
import org.cgtdb.ruleset.internal.grid.Grid;
import org.cgtdb.ruleset.internal.rulefile.WordTrie.Cell;
import org.cgtdb.ruleset.internal.rulefile.WordTrie.Live;
import org.jspecify.annotations.Nullable;

/** {@link Splitting}, on the words of a {@link WordTrie}. */
final class WordSplitting {
    private final Grid grid;
    private final WordTrie trie;
    private final boolean blockingEnables;
    private final long[] sets;
    private final Live live = new Live();
    private long open;

    /** The closed cells that are not blocked. */
    private long closed;

    /** Whether the board is one piece, with nothing to block. */
    private boolean isWhole;

    /** Whether the last piece has a move that it lacked beside the others. */
    private boolean enabled;

    /** Takes over the array, whose last word is the blocked cells. */
    WordSplitting(Grid grid, long[] board, WordTrie trie, boolean blockingEnables) {
        this.grid = grid;
        this.trie = trie;
        this.blockingEnables = blockingEnables;
        sets = board;
        // Once every cell is open and in one class, further growth can change nothing.
        boolean grew;
        do {
            grew = trie.grow(sets, live);
            findOpenCells();
            for (int i = 0; i < live.count; i++) {
                live.origins[i] &= changing(live.instances[i], open, sets);
            }
            isWhole = closed == 0 && open != 0 && joinedTo(Long.lowestOneBit(open), open) == open;
        } while (grew && !isWhole);
    }

    private void findOpenCells() {
        long once = 0;
        open = 0;
        for (long cells : sets) {
            open |= once & cells;
            once |= cells;
        }
        closed = once & ~open & ~sets[sets.length - 1];
    }

    @Nullable
    List<Grid> pieces() {
        if (isWhole) {
            return List.of(cropped(open));
        }
        List<Grid> pieces = new ArrayList<>(2);
        for (long rest = open; rest != 0 && !enabled; ) {
            long joined = joinedTo(Long.lowestOneBit(rest), rest);
            rest ^= joined;
            pieces.add(piece(joined));
        }
        return enabled ? null : pieces;
    }

    Grid whole() {
        return piece(open);
    }

    /** The class of an open cell, which lies within the rest. */
    private long joinedTo(long cell, long rest) {
        long joined = cell;
        for (long before = 0; joined != before && joined != rest; ) {
            before = joined;
            for (int i = 0; i < live.count && joined != rest; i++) {
                long origins = touching(i, joined);
                for (int j = 0; origins != 0 && j < live.instances[i].length; j++) {
                    joined |= live.instances[i][j].at(origins) & open;
                }
            }
        }
        return joined;
    }

    /** The origins at which a live instance covers one of the cells. */
    private long touching(int instance, long cells) {
        long origins = 0;
        for (Cell cell : live.instances[instance]) {
            origins |= cell.origins(cells);
        }
        return origins & live.origins[instance];
    }

    private Grid piece(long joined) {
        long kept = joined;
        for (int i = 0; closed != 0 && i < live.count; i++) {
            long origins = touching(i, joined);
            for (Cell cell : live.instances[i]) {
                kept |= cell.acceptsBlocked() ? 0 : cell.at(origins) & closed;
            }
        }
        for (long before = 0; blockingEnables && kept != before; ) {
            before = kept;
            long obstacles = obstacles(kept);
            kept |= obstacles & closed;
            enabled = obstacles != 0;
        }
        return cropped(kept);
    }

    /** The cells that kept an instance from being live, if it can change something once only these are left. */
    private long obstacles(long kept) {
        long[] piece = new long[sets.length];
        for (int symbol = 0; symbol < sets.length; symbol++) {
            piece[symbol] = sets[symbol] & kept;
        }
        piece[sets.length - 1] |= ~kept;
        Live matches = trie.live(piece);
        long obstacles = 0;
        for (int i = 0; i < matches.count; i++) {
            long changing = changing(matches.instances[i], open & kept, piece);
            for (Cell cell : matches.instances[i]) {
                obstacles |= cell.at(matches.origins[i] & changing) & ~trie.accepting(cell.accepted(), sets);
            }
        }
        return obstacles;
    }

    /** The origins at which the instance can write a symbol on a cell that holds another. */
    private static long changing(Cell[] instance, long open, long[] sets) {
        long origins = 0;
        for (Cell cell : instance) {
            origins |= cell.written() < 0 ? 0 : cell.origins(open | ~sets[cell.written()]);
        }
        return origins;
    }

    private Grid cropped(long kept) {
        int cols = grid.cols();
        int top = Long.numberOfTrailingZeros(kept) / cols;
        int height = (Long.SIZE - 1 - Long.numberOfLeadingZeros(kept)) / cols + 1 - top;
        long columns = 0;
        for (int row = top; row < top + height; row++) {
            columns |= (kept >>> (row * cols)) & (-1L >>> (Long.SIZE - cols));
        }
        int left = Long.numberOfTrailingZeros(columns);
        int width = Long.SIZE - Long.numberOfLeadingZeros(columns) - left;
        if (height * width == grid.area() && kept == (open | closed)) {
            return grid;
        }
        byte[] cells = new byte[height * width];
        for (int row = top, next = 0; row < top + height; row++) {
            for (int cell = row * cols + left, end = cell + width; cell < end; cell++) {
                cells[next++] = (byte) (((kept >>> cell) & 1) != 0 ? grid.at(cell) : Grid.BLOCKED);
            }
        }
        return new Grid(height, width, cells);
    }
}
