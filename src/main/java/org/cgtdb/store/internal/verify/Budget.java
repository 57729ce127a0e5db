package org.cgtdb.store.internal.verify;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.cgtdb.game.Cancellation;
import org.cgtdb.store.internal.sqlite.Db;
import org.cgtdb.store.internal.tables.WorkerPool;

/**
 * Spends some CPU seconds on recomputing: all that fits, and then a random share of each job that did not. The work runs
 * on a thread of its own, which is interrupted when its time is up, because a file can claim a result of any cost.
 */
public final class Budget {
    private static final double SHARE_OF_THE_REST = 0.02;

    // The most time that a first turn and a share may take, as parts of the budget.
    private static final double TIME_FOR_A_TURN = 0.2;
    private static final double TIME_FOR_A_SHARE = 0.3;

    private static final long POLL_MILLIS = 20;

    private final Db db;
    private final Runnable tick;
    private final double budget;
    private double left;

    /** The jobs read this database, which the caller leaves alone meanwhile. The listener runs many times a second. */
    public Budget(Db db, double seconds, Runnable tick) {
        this.db = db;
        this.tick = tick;
        budget = seconds;
        left = seconds;
    }

    /**
     * Does as much of the jobs as it can afford, and no more once the condition holds. Each job first gets one turn, the
     * smallest first, so that one that is far larger than it looks cannot starve the others.
     */
    public void spendOn(List<? extends Recheck> jobs, BooleanSupplier enough) {
        Map<Recheck, AtomicInteger> done = new LinkedHashMap<>();
        jobs.stream()
                .sorted(Comparator.comparingDouble(Recheck::estimatedSeconds))
                .forEachOrdered(job -> done.put(job, new AtomicInteger()));
        done.forEach((job, next) -> inOrder(job, next, Math.min(left, TIME_FOR_A_TURN * budget), enough));
        done.forEach((job, next) -> inOrder(job, next, left, enough));
        done.forEach((job, next) -> {
            sample(job, next.get(), enough);
            job.finish();
        });
    }

    private void inOrder(Recheck job, AtomicInteger next, double seconds, BooleanSupplier enough) {
        if (seconds > 0 && next.get() < job.parts()) {
            left -= within(seconds, () -> {
                for (; next.get() < job.parts() && !enough.getAsBoolean(); next.incrementAndGet()) {
                    Cancellation.poll();
                    job.check(next.get());
                }
            });
        }
    }

    private void sample(Recheck job, int first, BooleanSupplier enough) {
        // No seed: whoever made the file must not know which parts these are.
        int[] rest = IntArrays.shuffle(IntStream.range(first, job.parts()).toArray(), new Random());
        if (rest.length > 0) {
            within(TIME_FOR_A_SHARE * budget, () -> {
                for (int i = 0; i < SHARE_OF_THE_REST * rest.length && !enough.getAsBoolean(); i++) {
                    Cancellation.poll();
                    job.check(rest[i]);
                }
            });
        }
    }

    /** Runs the work until it ends or has used that many CPU seconds, and returns how many it used. */
    private double within(double seconds, Runnable work) {
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        FutureTask<Long> task = new FutureTask<>(() -> {
            try {
                // An aborted statement could take the caller's transaction with it.
                db.transactions().uninterrupted(work);
            } catch (CancellationException outOfTime) {
                Thread.interrupted();
            }
            return clock.getCurrentThreadCpuTime();
        });
        Thread thread = new Thread(null, task, "recheck", WorkerPool.STACK_BYTES);
        thread.setDaemon(true);
        thread.start();
        // The thread shares the connection, so it is always waited for.
        boolean interrupted = false;
        try {
            while (true) {
                try {
                    return task.get(POLL_MILLIS, TimeUnit.MILLISECONDS) / 1e9;
                } catch (InterruptedException e) {
                    interrupted = true;
                } catch (TimeoutException e) {
                    if (interrupted || clock.getThreadCpuTime(thread.getId()) > seconds * 1e9) {
                        thread.interrupt();
                    }
                    tick.run();
                } catch (ExecutionException e) {
                    throw WorkerPool.unwrapped(e);
                }
            }
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
            Cancellation.poll();
        }
    }
}
