package org.cgtdb.game;

/**
 * Remembers one bit for each ordered pair of ids, in bounded memory. It grows with use; at full size a new pair
 * displaces an old one, which is then computed again if it is needed.
 */
public final class PairCache {
    public static final int UNKNOWN = -1;

    private static final int MAX_BITS = 22;
    private static final long OCCUPIED = 1L << 63;

    private final int maxBits;
    private int bits = 10;

    /** Buckets of two entries, the newer first. An entry packs the occupied flag, both ids and the bit. */
    private long[] entries = new long[1 << bits];

    private int insertions;

    public PairCache() {
        this(MAX_BITS);
    }

    PairCache(int maxBits) {
        this.maxBits = maxBits;
    }

    /** The bit as 0 or 1, or {@link #UNKNOWN}. */
    public int get(int first, int second) {
        long pair = pair(first, second);
        int bucket = bucket(pair);
        long entry = entries[bucket];
        if ((entry & ~1L) != pair) {
            entry = entries[bucket + 1];
            if ((entry & ~1L) != pair) {
                return UNKNOWN;
            }
        }
        return (int) entry & 1;
    }

    public void put(int first, int second, boolean bit) {
        if (bits < maxBits && ++insertions > entries.length / 2) {
            grow();
        }
        insert(pair(first, second) | (bit ? 1 : 0));
    }

    private void insert(long entry) {
        int bucket = bucket(entry & ~1L);
        entries[bucket + 1] = entries[bucket];
        entries[bucket] = entry;
    }

    private void grow() {
        long[] old = entries;
        entries = new long[2 * old.length];
        bits++;
        for (long entry : old) {
            if (entry != 0) {
                insert(entry);
            }
        }
    }

    private static long pair(int first, int second) {
        return OCCUPIED | (long) first << 32 | (long) second << 1;
    }

    private int bucket(long pair) {
        return (int) ((pair * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - bits)) & ~1;
    }
}
