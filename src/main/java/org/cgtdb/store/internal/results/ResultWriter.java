package org.cgtdb.store.internal.results;

import static org.cgtdb.store.schema.Tables.CHUNK;
import static org.cgtdb.store.schema.Tables.TALLY;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import org.cgtdb.key.Key;
import org.cgtdb.store.StoreException;
import org.cgtdb.store.internal.results.FoldedChunks.Trace;
import org.cgtdb.store.internal.rows.Ids;
import org.cgtdb.store.internal.sqlite.Batch;
import org.cgtdb.store.internal.sqlite.Damage;
import org.cgtdb.store.internal.sqlite.Db;

/** Writes results into one census, inside a write transaction. The objects that they name must be stored first. */
public final class ResultWriter {
    private static final String FIND_HASH = "SELECT hash FROM chunk WHERE census_id = ? AND number = ?";

    private final CensusRecord census;
    private final Db db;
    private final Map<Long, Key> claimed = new HashMap<>();
    private final Map<Long, Trace> folded = new HashMap<>();
    private final Batch chunks;
    private final Batch totals;
    private final SumPacker sums;
    private final RunningTotals runningTotals;

    public ResultWriter(CensusRecord census) {
        this.census = census;
        db = census.store().db();
        chunks = new Batch(db, CHUNK.CENSUS_ID, CHUNK.NUMBER, CHUNK.HASH, CHUNK.CPU_MILLIS);
        totals = new Batch(
                db,
                TALLY.CENSUS_ID,
                TALLY.NAME,
                TALLY.SHELF,
                TALLY.SUBJECT_ID,
                TALLY.COUNT,
                TALLY.EXAMPLE,
                TALLY.CHECKSUM);
        sums = new SumPacker(census);
        runningTotals = new RunningTotals(census);
    }

    /** Stores a chunk with its objects, unless it is done already. Returns whether it was new. */
    public boolean write(ComputedChunk chunk) {
        census.store().insert(chunk.objects);
        boolean isNew = claim(chunk.chunk, chunk.hash, chunk.cpuMillis);
        if (isNew) {
            for (Result result : chunk.results) {
                if (result instanceof TallyRow tally) {
                    runningTotals.add(tally);
                    folded.put(chunk.chunk, chunk.trace);
                } else {
                    add(result, chunk.chunk);
                }
            }
        }
        return isNew;
    }

    /** Records a chunk as done. Returns false if it was already, with the same results, so that it counts once. */
    public boolean claim(long chunk, Key hash, long cpuMillis) {
        Key known = claimed.putIfAbsent(chunk, hash);
        try (ResultSet result = db.query(FIND_HASH, census.id(), chunk)) {
            if (result.next()) {
                known = Ids.key(result.getBytes(1));
            }
        } catch (SQLException e) {
            throw StoreException.translate(e);
        }
        if (known == null) {
            chunks.add(census.id(), chunk, hash.bytes(), cpuMillis);
        } else if (!known.equals(hash)) {
            throw Damage.disagreement("two results disagree on chunk " + chunk + " of " + census);
        }
        return known == null;
    }

    /**
     * Adds a result of a chunk, all of whose results must come before the next {@link #flush}. The caller who adds a
     * tally under {@link Result#FOLDED} records the {@link FoldedChunks} that it stands for.
     */
    public void add(Result result, long chunk) {
        if (result instanceof SumRow sum) {
            sums.add(sum, chunk);
        } else if (result instanceof TallyRow tally && chunk == Result.TOTAL) {
            totals.add(
                    census.id(),
                    tally.name(),
                    tally.shelf(),
                    tally.subjectId(census.store()),
                    tally.countText(),
                    tally.example(),
                    Result.checksum(tally.hash()));
        } else if (result instanceof TallyRow tally) {
            runningTotals.add(tally);
            if (chunk != Result.FOLDED) {
                folded.merge(chunk, Trace.of(tally), Trace::plus);
            }
        }
    }

    public void flush() {
        chunks.flush();
        totals.flush();
        sums.flush();
        runningTotals.flush();
        folded.forEach(new FoldedChunks(census)::add);
        folded.clear();
    }
}
