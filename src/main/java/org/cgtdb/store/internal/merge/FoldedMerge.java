package org.cgtdb.store.internal.merge;

import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleConsumer;
import org.cgtdb.census.Census;
import org.cgtdb.census.Workspace;
import org.cgtdb.key.Key;
import org.cgtdb.store.StoreException;
import org.cgtdb.store.internal.results.CensusRecord;
import org.cgtdb.store.internal.results.ComputedChunk;
import org.cgtdb.store.internal.results.FoldedChunks;
import org.cgtdb.store.internal.results.FoldedChunks.Trace;
import org.cgtdb.store.internal.results.Result;
import org.cgtdb.store.internal.results.ResultWriter;
import org.cgtdb.store.internal.results.StoredParameters;
import org.cgtdb.store.internal.results.TallyRow;
import org.cgtdb.store.internal.rows.RowDescriber;
import org.cgtdb.store.internal.tables.Mappings;
import org.cgtdb.store.internal.tables.WorkerPool;

/**
 * Joins the running totals of one unfinished census in two files. Totals over disjoint chunks add, and totals over more
 * chunks replace those over fewer. Otherwise some chunks are computed again: the shared ones, to be subtracted from the
 * sum of the totals, or the new ones, to be added to ours, whichever are fewer.
 */
final class FoldedMerge {
    private final CensusRecord theirs;
    private final Map<Long, Trace> traces;
    private final List<Long> fresh = new ArrayList<>();
    private final List<Long> shared = new ArrayList<>();

    /** Records their folded chunks that are among the new ones as ours. Nothing may be folded into ours before this. */
    FoldedMerge(CensusRecord theirs, CensusRecord ours, LongSet newChunks) {
        this.theirs = theirs;
        traces = new FoldedChunks(theirs).byChunk();
        FoldedChunks ourChunks = new FoldedChunks(ours);
        for (long chunk : traces.keySet()) {
            (newChunks.contains(chunk) ? fresh : shared).add(chunk);
        }
        if (!fresh.isEmpty() && ourChunks.byChunk().keySet().equals(Set.copyOf(shared))) {
            ourChunks.clear();
            fresh.addAll(shared);
            shared.clear();
        }
        traces.forEach((chunk, trace) -> {
            if (shared.isEmpty() || newChunks.contains(chunk.longValue())) {
                ourChunks.add(chunk, trace);
            }
        });
    }

    /** Whether their running totals are to be added to ours. */
    boolean takesTheirTotals() {
        return shared.size() < fresh.size();
    }

    /** Makes the totals those of each chunk once. The listener hears the share of the chunks computed again, if any are. */
    void correct(ResultWriter writer, DoubleConsumer progress) {
        List<Long> chunks = takesTheirTotals() ? shared : fresh;
        if (chunks.isEmpty()) {
            return;
        }
        Census census = theirs.isCurrent() ? StoredParameters.census(theirs) : null;
        if (census == null || !theirs.hasPlanOf(census)) {
            throw new StoreException("the files share some chunks of " + theirs
                    + ", which this version of cgtdb cannot compute to count them once;"
                    + " merge with the version that began it, or drop it from one file");
        }
        Map<Long, Key> hashes = theirs.chunkHashes();
        new WorkerPool(theirs.store().workspace().rulebook())
                .forEach(
                        chunks,
                        1,
                        (chunk, workspace) -> compute(census, chunk, workspace),
                        (chunk, computed) -> {
                            check(computed, hashes);
                            add(computed, writer);
                        },
                        progress);
    }

    /** The objects are stored already, so none is described. */
    private static ComputedChunk compute(Census census, long chunk, Workspace workspace) {
        return new ComputedChunk(census, chunk, new RowDescriber(workspace, Mappings::holding, object -> true));
    }

    private void check(ComputedChunk computed, Map<Long, Key> hashes) {
        long chunk = computed.chunk();
        if (!computed.hash().equals(hashes.get(chunk))
                || !computed.weight()
                        .equals(traces.getOrDefault(chunk, Trace.NONE).weight())) {
            throw new StoreException(
                    "chunk " + chunk + " of " + theirs + " gives other results when it is computed again");
        }
    }

    private void add(ComputedChunk computed, ResultWriter writer) {
        for (Result result : computed.results()) {
            if (result instanceof TallyRow tally) {
                writer.add(takesTheirTotals() ? tally.negated() : tally, Result.FOLDED);
            }
        }
    }
}
