package org.cgtdb.run;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.PrimitiveIterator;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.cgtdb.census.Census;
import org.cgtdb.census.Workspace;
import org.cgtdb.store.ChunkResult;
import org.cgtdb.store.Describer;
import org.jspecify.annotations.Nullable;

/** Computes chunks on threads of this process, each with a workspace of its own. */
public record Threads(int count) implements Workers {
    /** The mathematics recurses along plays. A stack takes memory only as deep as it is used. */
    public static final long STACK_BYTES = 512L << 20;

    /** Workers pause while this many rows wait for the writer. An interrupt waits for them to be written. */
    private static final int MAX_WAITING_ROWS = 50_000;

    /** A chunk counts as at least this many rows. */
    private static final int ROWS_OF_A_CHUNK = 100;

    /**
     * In a census of fewer CPU seconds, the writer and Java's compiler keep one core busy throughout. A worker on that
     * core would only fill one more set of caches with the same values. But an estimate can be far too low, as for a
     * table of costly steps, so that worker joins in once the run has outlasted it.
     */
    private static final double SHORT_SECONDS = 10;

    private static final double MIN_SECONDS_HELD_BACK = 1;

    public static Threads onEveryCore() {
        return new Threads(Runtime.getRuntime().availableProcessors());
    }

    /** Computes these chunks in order, on one new thread with room for the recursion, and waits for them. */
    public static List<ChunkResult> computeAll(Census census, long[] chunks) throws InterruptedException {
        List<ChunkResult> results = new ArrayList<>();
        try (Job job = new Threads(1).start(census, Arrays.stream(chunks).iterator())) {
            while (results.size() < chunks.length) {
                job.next(POLL_MILLIS).ifPresent(results::add);
            }
        }
        return results;
    }

    static Thread daemon(Runnable work, String name) {
        Thread thread = new Thread(null, work, name, STACK_BYTES);
        thread.setDaemon(true);
        return thread;
    }

    @Override
    public Job start(Census census, PrimitiveIterator.OfLong chunks) {
        double estimate = census.estimatedSeconds();
        boolean holdsBack =
                count > 1 && count == Runtime.getRuntime().availableProcessors() && estimate < SHORT_SECONDS;
        Pool pool = new Pool(census, chunks, count, holdsBack ? Math.max(MIN_SECONDS_HELD_BACK, estimate) : 0);
        pool.threads.forEach(Thread::start);
        return pool;
    }

    private static final class Pool implements Job {
        private final Census census;
        private final PrimitiveIterator.OfLong chunks;
        private final List<Thread> threads = new ArrayList<>();
        private final BlockingQueue<ChunkResult> results = new LinkedBlockingQueue<>();
        private final Semaphore room = new Semaphore(MAX_WAITING_ROWS, true);
        private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

        /** The first worker starts after the delay. */
        Pool(Census census, PrimitiveIterator.OfLong chunks, int count, double delaySeconds) {
            this.census = census;
            this.chunks = chunks;
            for (int i = 0; i < count; i++) {
                long delayMillis = i == 0 ? (long) (1000 * delaySeconds) : 0;
                threads.add(daemon(() -> work(delayMillis), "census-" + i));
            }
        }

        private synchronized OptionalLong take() {
            return failure.get() == null && chunks.hasNext()
                    ? OptionalLong.of(chunks.nextLong())
                    : OptionalLong.empty();
        }

        private void work(long delayMillis) {
            try {
                Thread.sleep(delayMillis);
                computeAll();
            } catch (InterruptedException stopped) {
                Thread.currentThread().interrupt();
            } catch (RuntimeException | Error e) {
                // The workspace is out of reach by now, which leaves the writer room even after running out of heap.
                failure.compareAndSet(null, e);
            }
        }

        private void computeAll() throws InterruptedException {
            Workspace workspace = new Workspace();
            for (OptionalLong chunk = take(); chunk.isPresent(); chunk = take()) {
                // Clearing the workspace forgets the describer too, so its memory is bounded with the rest.
                Describer describer = workspace.cache(Describer.class, Describer::new);
                ChunkResult result = new ChunkResult(census, chunk.getAsLong(), describer);
                room.acquire(rows(result));
                results.add(result);
                workspace.trim(threads.size(), describer.size());
            }
        }

        private static int rows(ChunkResult result) {
            return Math.min(MAX_WAITING_ROWS, ROWS_OF_A_CHUNK + result.size());
        }

        @Override
        public Optional<ChunkResult> next(long millis) throws InterruptedException {
            ChunkResult result = results.poll(millis, TimeUnit.MILLISECONDS);
            Throwable failed = failure.get();
            if (result == null && failed instanceof Error error) {
                throw error;
            }
            if (result == null && failed instanceof RuntimeException exception) {
                throw exception;
            }
            if (result != null) {
                room.release(rows(result));
            }
            return Optional.ofNullable(result);
        }

        @Override
        public void close() {
            threads.forEach(Thread::interrupt);
        }
    }
}
