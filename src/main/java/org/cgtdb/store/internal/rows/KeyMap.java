package org.cgtdb.store.internal.rows;

import org.cgtdb.key.Key;

/**
 * A map from keys to ids in one flat array. A look-up misses the processor's cache once, where a map of objects misses
 * it three times, and the garbage collector has nothing to walk.
 */
final class KeyMap {
    private static final int FIRST_SLOTS = 64;

    /** A slot holds the two halves of a key, then its id. */
    private static final int WIDTH = 3;

    private long[] cells = new long[FIRST_SLOTS * WIDTH];
    private int mask = FIRST_SLOTS - 1;
    private int size;

    /** Never read. Without it the compiler would drop the reads of {@link #preload}. */
    @SuppressWarnings("UnusedVariable")
    private long preloaded;

    int size() {
        return size;
    }

    /** The id, or {@link Ids#ABSENT}. */
    long get(Key key) {
        return cells[find(key.high(), key.low()) + 2];
    }

    /** Brings the slots of many keys into the processor's cache. Reads that do not wait for each other overlap. */
    void preload(Key[] keys, int count) {
        long sum = 0;
        // First the keys themselves, which another thread made.
        for (int i = 0; i < count; i++) {
            sum += keys[i].low();
        }
        for (int i = 0; i < count; i++) {
            sum += cells[((int) keys[i].low() & mask) * WIDTH + 2];
        }
        preloaded = sum;
    }

    /** Returns whether the key was new. */
    boolean putIfAbsent(Key key, long id) {
        int at = find(key.high(), key.low());
        if (cells[at + 2] != Ids.ABSENT) {
            return false;
        }
        cells[at] = key.high();
        cells[at + 1] = key.low();
        cells[at + 2] = id;
        if (++size > mask - mask / 4) {
            grow();
        }
        return true;
    }

    void clear() {
        cells = new long[FIRST_SLOTS * WIDTH];
        mask = FIRST_SLOTS - 1;
        size = 0;
    }

    /** Where the key's slot starts, or else the free slot that it would take. A key is its own hash. */
    private int find(long high, long low) {
        for (int slot = (int) low & mask; ; slot = (slot + 1) & mask) {
            int at = slot * WIDTH;
            if (cells[at + 2] == Ids.ABSENT || (cells[at] == high && cells[at + 1] == low)) {
                return at;
            }
        }
    }

    private void grow() {
        long[] old = cells;
        cells = new long[2 * old.length];
        mask = 2 * mask + 1;
        for (int at = 0; at < old.length; at += WIDTH) {
            if (old[at + 2] != Ids.ABSENT) {
                System.arraycopy(old, at, cells, find(old[at], old[at + 1]), WIDTH);
            }
        }
    }
}
