package org.cgtdb.ruleset;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.cgtdb.game.Cancellation;
import org.cgtdb.game.Game;
import org.cgtdb.game.LimitException;
import org.jspecify.annotations.Nullable;

/**
 * The Grundy values of the heaps of an octal game, computed in order until the periodicity theorem proves a period (Guy
 * and Smith, "The G-values of various games").
 *
 * <p>Threads that ask for values at the same time share the work, in blocks of heaps. One thread at a time finishes the
 * first block, while the others gather {@link HeapOptions} for the blocks after it.
 */
public final class GrundySequence {
    /** No larger heap is computed. A proved period reaches beyond it. */
    public static final int MAX_COMPUTED = 1 << 22;

    private static final int BLOCK = 16;

    /** The further ahead a block is gathered, the more of its splits are left to the thread that finishes it. */
    private static final int MAX_BLOCKS = 16;

    private final Octal game;
    private final int[] splittingTakes;

    /** The blocks that have been begun, in order. Its lock guards it, and whether each is taken. */
    private final Deque<Block> blocks = new ArrayDeque<>();

    private volatile GrundyPrefix known = GrundyPrefix.start();

    /** The heaps from {@code start} up to {@code end}, with the options that have been gathered for the first of them. */
    private static final class Block {
        final int start;
        final int end;
        final List<HeapOptions> gathered = new ArrayList<>();
        boolean isTaken;

        Block(int start, int end) {
            this.start = start;
            this.end = end;
        }
    }

    public GrundySequence(Octal game) {
        this.game = game;
        splittingTakes = IntStream.rangeClosed(0, game.mostTaken())
                .filter(taken -> game.allows(taken, 2))
                .toArray();
    }

    /** Whether the heap's value needs no more work. */
    public boolean knows(int heap) {
        return known.knows(heap);
    }

    /** Takes heaps from the catalogue in place of computing them, up to the first that it lacks or that has been begun. */
    public void readFrom(Catalogue catalogue, int lastHeap) {
        synchronized (blocks) {
            while (blocks.isEmpty() && !knows(lastHeap)) {
                Game stored = catalogue.find(game.name(), Integer.toString(known.count()));
                if (stored == null) {
                    return;
                }
                known = known.plus(stored.atom().orElseThrow().nimber(), game);
            }
        }
    }

    public int value(int heap) {
        while (!knows(heap)) {
            Cancellation.poll();
            Block block = take(heap);
            if (block != null) {
                try {
                    work(block);
                } finally {
                    release(block);
                }
            }
        }
        return known.value(heap);
    }

    /** The period, if the heaps up to this one prove it. */
    public Optional<Period> periodProvedBy(int lastHeap) {
        value(lastHeap);
        GrundyPrefix prefix = known;
        return lastHeap < prefix.count()
                ? Period.provedBy(prefix.values(), lastHeap + 1, game.mostTaken())
                : Optional.ofNullable(prefix.period());
    }

    /** The first block if it is free, or else a new one towards this heap. Null once the heap is known. */
    private @Nullable Block take(int heap) {
        synchronized (blocks) {
            while (!knows(heap)) {
                if (known.count() > MAX_COMPUTED) {
                    throw new LimitException("no period of " + game.name() + " is proved by the heaps up to "
                            + MAX_COMPUTED + ", and larger heaps are not computed");
                }
                Block block = blocks.peekFirst();
                int start = Math.max(known.count(), blocks.isEmpty() ? 0 : blocks.getLast().end);
                int end = Math.min(start + BLOCK, Math.min(heap, MAX_COMPUTED) + 1);
                if ((block == null || block.isTaken) && start < end && blocks.size() < MAX_BLOCKS) {
                    block = new Block(start, end);
                    blocks.add(block);
                }
                if (block != null && !block.isTaken) {
                    block.isTaken = true;
                    return block;
                }
                try {
                    blocks.wait();
                } catch (InterruptedException e) {
                    Thread.currentThread().interrupt();
                    throw new CancellationException("interrupted");
                }
            }
            return null;
        }
    }

    /** Gathers for each heap that lies ahead, and finishes the block as soon as all before it are finished. */
    private void work(Block block) {
        for (int heap = block.start; heap < block.end && known.count() < block.start; heap++) {
            block.gathered.add(new HeapOptions(game, splittingTakes, heap, known));
        }
        for (GrundyPrefix all = known; all.count() >= block.start && !all.knows(block.end - 1); known = all) {
            int index = all.count() - block.start;
            HeapOptions options = index < block.gathered.size()
                    ? block.gathered.get(index)
                    : new HeapOptions(game, splittingTakes, all.count(), all);
            all = all.plus(options.mex(all), game);
        }
    }

    private void release(Block block) {
        synchronized (blocks) {
            block.isTaken = false;
            if (knows(block.end - 1)) {
                blocks.remove(block);
            }
            blocks.notifyAll();
        }
    }
}
