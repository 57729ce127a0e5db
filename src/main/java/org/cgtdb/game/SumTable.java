package org.cgtdb.game;

import it.unimi.dsi.fastutil.HashCommon;

/**
 * The sums of unordered pairs of nodes, by open addressing. One small game is usually added to many consecutive nodes in
 * turn, so such pairs get consecutive slots.
 */
final class SumTable {
    /** A slot holds the greater node plus one, the lesser node, and the sum. */
    private static final int WIDTH = 3;

    private static final int RUN = 16;

    /** Odd, so that probing reaches every slot, and past a run, so that two runs do not collide at every step. */
    private static final int STEP = RUN + 1;

    private int mask = 63;
    private int[] cells = new int[WIDTH * (mask + 1)];
    private int size;

    int size() {
        return size;
    }

    /** The sum, or {@link GameGraph#NO_NODE}. */
    int get(int g, int h) {
        int at = find(cells, mask, Math.max(g, h) + 1, Math.min(g, h));
        return cells[at] == 0 ? GameGraph.NO_NODE : cells[at + 2];
    }

    /** The pair must be new. */
    void put(int g, int h, int sum) {
        if (size > mask / 2) {
            grow();
        }
        int at = find(cells, mask, Math.max(g, h) + 1, Math.min(g, h));
        cells[at] = Math.max(g, h) + 1;
        cells[at + 1] = Math.min(g, h);
        cells[at + 2] = sum;
        size++;
    }

    private static int find(int[] cells, int mask, int greater, int lesser) {
        int slot = (int) HashCommon.mix((long) (greater & -RUN) << 32 | lesser) + greater;
        int at = WIDTH * (slot & mask);
        while (cells[at] != 0 && (cells[at] != greater || cells[at + 1] != lesser)) {
            slot += STEP;
            at = WIDTH * (slot & mask);
        }
        return at;
    }

    private void grow() {
        int[] larger = new int[2 * cells.length];
        for (int at = 0; at < cells.length; at += WIDTH) {
            if (cells[at] != 0) {
                System.arraycopy(cells, at, larger, find(larger, 2 * mask + 1, cells[at], cells[at + 1]), WIDTH);
            }
        }
        cells = larger;
        mask = 2 * mask + 1;
    }
}
