package org.cgtdb.ruleset;

/**
 * The values of the options of one heap of an octal game, as far as its mex needs them.
 *
 * <p>A heap of n has about n/2 splits, so the plain mex rule is quadratic. But in most octal games there is a mask such
 * that few heaps have a <i>rare</i> value, one with an even number of the mask's bits. Two common values add to a rare
 * one, so the splits with a rare heap give every common option. Of the other splits, only enough are tried to find each
 * rare value below the least common one missing. The mask affects the time and never the result. This is the sparse
 * space method of Winning Ways.
 *
 * <p>Nearly all splits leave two heaps that are well below n. Those can be gathered before the heaps just below n are
 * known, and so on another thread.
 */
final class HeapOptions {
    private final Octal game;
    private final int[] splittingTakes;
    private final int heap;
    private final GrundyPrefix early;
    private final boolean[] seen;

    /** For each take, the smaller heap of the next split to try. */
    private final int[] untried;

    /**
     * Gathers the splits into two heaps of the prefix.
     *
     * @param splittingTakes the numbers of counters that a move may take to leave two heaps
     */
    HeapOptions(Octal game, int[] splittingTakes, int heap, GrundyPrefix early) {
        this.game = game;
        this.splittingTakes = splittingTakes;
        this.heap = heap;
        this.early = early;
        seen = new boolean[early.limit()];
        untried = new int[splittingTakes.length];
        for (int i = 0; i < untried.length; i++) {
            int rest = heap - splittingTakes[i];
            untried[i] = Math.max(1, rest - early.count() + 1);
            addRareSplits(rest, untried[i]);
        }
        if (early.count() < heap) {
            searchForMex();
        }
    }

    /** The heap's value, given all the smaller heaps. */
    int mex(GrundyPrefix all) {
        if (all.mask() != early.mask() || all.limit() != early.limit()) {
            return new HeapOptions(game, splittingTakes, heap, all).mex(all);
        }
        int[] values = all.values();
        for (int taken = 1; taken <= Math.min(heap, game.mostTaken()); taken++) {
            if (game.allows(taken, taken == heap ? 0 : 1)) {
                seen[values[heap - taken]] = true;
            }
        }
        for (int taken : splittingTakes) {
            for (int late = early.count(), rest = heap - taken; late < rest; late++) {
                seen[values[late] ^ values[rest - late]] = true;
            }
        }
        return searchForMex();
    }

    private void addRareSplits(int rest, int least) {
        int[] values = early.values();
        int[] rare = early.rareHeaps();
        boolean[] found = seen;
        int from = 0;
        int to = early.rareCount();
        while (from < to && rare[from] < least) {
            from++;
        }
        while (from < to && rare[to - 1] >= rest) {
            to--;
        }
        for (int i = from; i < to; i++) {
            found[values[rare[i]] ^ values[rest - rare[i]]] = true;
        }
    }

    /** Tries more splits while a rare value is missing below the least common one missing, and returns the mex so far. */
    private int searchForMex() {
        int[] values = early.values();
        boolean[] found = seen;
        int bound = 0;
        int missing = 0;
        for (; bound < found.length && (found[bound] || early.isRare(bound)); bound++) {
            missing += found[bound] ? 0 : 1;
        }
        for (int i = 0; i < untried.length && missing > 0; i++) {
            int rest = heap - splittingTakes[i];
            int smaller = untried[i];
            for (int half = rest / 2; smaller <= half; smaller++) {
                int option = values[smaller] ^ values[rest - smaller];
                if (!found[option]) {
                    found[option] = true;
                    if (option < bound && --missing == 0) {
                        break;
                    }
                }
            }
            untried[i] = smaller;
        }
        int mex = missing == 0 ? bound : 0;
        while (missing > 0 && found[mex]) {
            mex++;
        }
        return mex;
    }
}
