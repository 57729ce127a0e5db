package org.cgtdb.store.internal.tables;

import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.DoubleConsumer;
import org.cgtdb.census.Workspace;
import org.cgtdb.ruleset.Rulebook;

/** Spreads the mathematics that a write needs over every core. The workers never touch the database. */
public final class WorkerPool {
    /** The mathematics recurses along plays. A stack takes memory only as deep as it is used. */
    public static final long STACK_BYTES = 512L << 20;

    private static final long POLL_MILLIS = 100;

    private final int threads = Runtime.getRuntime().availableProcessors();
    private final Rulebook rulebook;

    /** Kept between jobs, for their caches. */
    private final Queue<Workspace> idle = new ConcurrentLinkedQueue<>();

    public WorkerPool(Rulebook rulebook) {
        this.rulebook = rulebook;
    }

    /**
     * Works on each item, and hands it over with its result on the calling thread, in any order. Throws what a worker threw.
     *
     * @param ahead how many results of each thread may wait to be handed over
     * @param progress often hears the share of the items that is done, and at the end hears 1
     */
    public <T, R> void forEach(
            List<T> items,
            int ahead,
            BiFunction<T, Workspace, R> work,
            BiConsumer<T, R> receiver,
            DoubleConsumer progress) {
        ExecutorService executor = Executors.newFixedThreadPool(threads, WorkerPool::daemon);
        try {
            CompletionService<Map.Entry<T, R>> results = new ExecutorCompletionService<>(executor);
            Iterator<T> waiting = items.iterator();
            for (int begun = 0, done = 0; done < items.size(); ) {
                for (; waiting.hasNext() && begun - done < threads * (1L + ahead); begun++) {
                    T item = waiting.next();
                    results.submit(() -> Map.entry(item, inWorkspace(item, work)));
                }
                progress.accept((double) done / items.size());
                Future<Map.Entry<T, R>> next = results.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
                if (next != null) {
                    receiver.accept(next.get().getKey(), next.get().getValue());
                    done++;
                }
            }
            progress.accept(1);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted");
        } catch (ExecutionException e) {
            throw unwrapped(e);
        } finally {
            executor.shutdownNow();
        }
    }

    /** What a worker threw, to be thrown again. An error is thrown at once. */
    public static RuntimeException unwrapped(ExecutionException e) {
        if (e.getCause() instanceof Error error) {
            throw error;
        }
        return e.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(e);
    }

    private <T, R> R inWorkspace(T item, BiFunction<T, Workspace, R> work) {
        Workspace free = idle.poll();
        Workspace workspace = free == null ? new Workspace(rulebook) : free;
        R result = work.apply(item, workspace);
        workspace.trim(2 * threads, 0);
        idle.add(workspace);
        return result;
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(null, work, "store-worker", STACK_BYTES);
        thread.setDaemon(true);
        return thread;
    }
}
