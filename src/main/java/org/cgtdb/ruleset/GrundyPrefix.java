package org.cgtdb.ruleset;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The Grundy values of the heaps below {@code count}. The arrays are shared with longer prefixes, which write only past the
 * end of this one, so any thread may read it. Only the longest may be extended.
 *
 * @param limit a power of two past all the values
 * @param mask a value is <i>rare</i> if it has an even number of these bits; see {@link HeapOptions}
 * @param rareHeaps the first {@code rareCount} are the heaps from 1 up that have rare values
 * @param nextReview the count at which a period is next looked for, and the mask chosen again
 */
@SuppressWarnings("ArrayRecordComponent") // Prefixes are never compared.
record GrundyPrefix(
        int[] values,
        int count,
        int limit,
        int mask,
        int[] rareHeaps,
        int rareCount,
        int nextReview,
        @Nullable Period period) {
    /** The empty heap alone. */
    static GrundyPrefix start() {
        return new GrundyPrefix(new int[256], 1, 1, 0, new int[0], 0, 32, null);
    }

    boolean knows(int heap) {
        return heap < count || period != null;
    }

    int value(int heap) {
        return values[period == null ? heap : period.reduce(heap)];
    }

    boolean isRare(int value) {
        return isRare(value, mask);
    }

    private static boolean isRare(int value, int mask) {
        return Integer.bitCount(value & mask) % 2 == 0;
    }

    /** With the value of the next heap. */
    GrundyPrefix plus(int value, Octal game) {
        boolean isRare = isRare(value);
        GrundyPrefix longer = new GrundyPrefix(
                with(values, count, value),
                count + 1,
                Math.max(limit, 2 * Integer.highestOneBit(value)),
                mask,
                isRare ? with(rareHeaps, rareCount, count) : rareHeaps,
                isRare ? rareCount + 1 : rareCount,
                nextReview,
                null);
        return longer.count == nextReview ? longer.reviewed(game) : longer;
    }

    private static int[] with(int[] array, int index, int element) {
        int[] roomy = index < array.length ? array : Arrays.copyOf(array, 2 * index + 1);
        roomy[index] = element;
        return roomy;
    }

    private GrundyPrefix reviewed(Octal game) {
        int best = bestMask();
        int[] rare = IntStream.range(1, count)
                .filter(heap -> isRare(values[heap], best))
                .toArray();
        Period proved = Period.provedBy(values, count, game.mostTaken()).orElse(null);
        return new GrundyPrefix(values, count, limit, best, rare, rare.length, count + count / 4, proved);
    }

    /** The Walsh–Hadamard transform of the frequencies gives, for every mask, its rare heaps less its common ones. */
    private int bestMask() {
        int[] surplus = new int[limit];
        for (int heap = 1; heap < count; heap++) {
            surplus[values[heap]]++;
        }
        for (int bit = 1; bit < limit; bit *= 2) {
            for (int i = 0; i < limit; i++) {
                if ((i & bit) == 0) {
                    int other = surplus[i | bit];
                    surplus[i | bit] = surplus[i] - other;
                    surplus[i] += other;
                }
            }
        }
        int best = 0;
        for (int candidate = 1; candidate < limit; candidate++) {
            best = surplus[candidate] < surplus[best] ? candidate : best;
        }
        return best;
    }
}
