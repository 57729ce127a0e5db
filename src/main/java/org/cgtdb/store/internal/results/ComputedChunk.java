package org.cgtdb.store.internal.results;

import java.io.Serializable;
import java.lang.management.ManagementFactory;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.cgtdb.census.Census;
import org.cgtdb.census.Findings;
import org.cgtdb.census.Sum;
import org.cgtdb.census.Tally;
import org.cgtdb.key.Key;
import org.cgtdb.key.Keyed;
import org.cgtdb.loopy.Value;
import org.cgtdb.store.internal.results.FoldedChunks.Trace;
import org.cgtdb.store.internal.rows.ObjectRow;
import org.cgtdb.store.internal.rows.RowDescriber;
import org.cgtdb.store.internal.tables.Mappings;

/** One computed chunk, as plain data named by keys: all that a worker hands to the writer. */
public final class ComputedChunk implements Serializable {
    public final long chunk;
    final List<Result> results = new ArrayList<>();

    /** The objects that the results mention, less those that the same describer gave earlier chunks. */
    public final List<ObjectRow> objects;

    public final Key hash;
    final Trace trace;
    final long cpuMillis;

    /** Computes the chunk on the calling thread, in the describer's workspace. */
    public ComputedChunk(Census census, long chunk, RowDescriber describer) {
        this.chunk = chunk;
        long start = threadMillis();
        // A sum is described at once, while its options are still in the processor's cache.
        Findings findings = new Findings(sum -> results.add(row(sum, describer)));
        census.compute(chunk, describer.workspace(), findings);
        Key ofSums = Key.ZERO;
        for (Result sum : results) {
            ofSums = ofSums.plus(sum.hash());
        }
        Trace ofTallies = Trace.NONE;
        for (Tally tally : findings.tallies()) {
            TallyRow row = row(tally, describer);
            results.add(row);
            ofTallies = ofTallies.plus(Trace.of(row));
        }
        findings.kept().forEach(describer::add);
        hash = ofSums.plus(ofTallies.hash());
        trace = ofTallies;
        objects = describer.drain();
        cpuMillis = threadMillis() - start;
    }

    /** The CPU time that the calling thread has used. */
    static long threadMillis() {
        return TimeUnit.NANOSECONDS.toMillis(ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime());
    }

    private static SumRow row(Sum sum, RowDescriber describer) {
        List<Key> parts = new ArrayList<>(sum.parts().size());
        for (Value part : sum.parts()) {
            parts.add(describer.add(part));
        }
        Value value = sum.value();
        Key onside = describer.add(value.onside());
        return new SumRow(
                sum.number(),
                sum.complexity(),
                parts,
                onside,
                value.isSide() ? onside : describer.add(value.offside()));
    }

    private static TallyRow row(Tally tally, RowDescriber describer) {
        Keyed subject = tally.subject();
        if (subject == null) {
            return new TallyRow(tally.name(), TallyRow.NO_SHELF, Key.ZERO, tally.count(), tally.example());
        }
        Keyed storable = RowDescriber.storable(subject, describer.workspace());
        String mapping = Mappings.holding(storable).name();
        return new TallyRow(tally.name(), mapping, describer.add(storable), tally.count(), tally.example());
    }

    public List<Result> results() {
        return Collections.unmodifiableList(results);
    }

    public Key hash() {
        return hash;
    }

    /** Over all chunks, these add up to {@link TallyRow#totalWeight} of the complete census. */
    public BigInteger weight() {
        return trace.weight();
    }

    public long chunk() {
        return chunk;
    }

    /** How many rows it will write, at most. */
    public int size() {
        return results.size() + objects.size();
    }
}
