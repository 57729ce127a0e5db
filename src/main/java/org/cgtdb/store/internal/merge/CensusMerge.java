package org.cgtdb.store.internal.merge;

import static org.cgtdb.store.schema.Tables.CENSUS;
import static org.cgtdb.store.schema.Tables.CHUNK;

import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import org.cgtdb.key.Key;
import org.cgtdb.store.StoreException;
import org.cgtdb.store.internal.results.CensusFinisher;
import org.cgtdb.store.internal.results.CensusRecord;
import org.cgtdb.store.internal.results.CensusTable;
import org.cgtdb.store.internal.results.Result;
import org.cgtdb.store.internal.results.ResultWriter;
import org.cgtdb.store.internal.rows.Ids;
import org.cgtdb.store.internal.sqlite.Damage;
import org.cgtdb.store.internal.tables.ObjectStore;
import org.cgtdb.store.internal.verify.CensusAudit;
import org.jooq.Cursor;
import org.jooq.Record3;

/** Brings one census into another database, whose objects are there already. Each chunk counts once. */
final class CensusMerge {
    private final CensusRecord theirs;
    private final ObjectStore target;
    private final DoubleConsumer recomputing;
    private long chunks;
    private long results;

    /** The listener is that of {@link FoldedMerge#correct}. */
    CensusMerge(CensusRecord theirs, ObjectStore target, DoubleConsumer recomputing) {
        this.recomputing = recomputing;
        this.theirs = theirs;
        this.target = target;
    }

    long newChunks() {
        return chunks;
    }

    long newResults() {
        return results;
    }

    /** Returns a remark for the user if work had to be set aside. */
    Optional<String> run() {
        CensusRecord ours = new CensusTable(target).find(theirs.key()).orElse(null);
        if (ours == null) {
            copyInto(enter());
            return Optional.empty();
        }
        boolean samePlan = ours.plan() == theirs.plan() && ours.chunks() == theirs.chunks();
        checkAgreement(ours, samePlan);
        boolean theirsWins = !ours.isComplete() && (theirs.isComplete() || theirs.plan() > ours.plan());
        if (theirsWins) {
            long had = samePlan ? ours.chunksDone() : 0;
            new CensusTable(target).drop(ours);
            copyInto(enter());
            chunks -= had;
        } else if (samePlan) {
            copyInto(ours);
        }
        return samePlan || ours.isComplete() || theirs.isComplete()
                ? Optional.empty()
                : Optional.of(theirs + " is split into chunks in two ways; the chunks of the later plan were kept");
    }

    private CensusRecord enter() {
        Map<String, Object> columns = theirs.record().intoMap();
        columns.remove(CENSUS.ID.getName());
        columns.remove(CENSUS.DIGEST.getName());
        columns.put(
                CENSUS.TITLE.getName(),
                new CensusTable(target).freeTitle(theirs.title(), theirs.name(), theirs.parameters()));
        target.sql().insertInto(CENSUS).set(columns).execute();
        return new CensusTable(target).find(theirs.key()).orElseThrow();
    }

    /** Copies the chunks that are new, checking every result against its hashes on the way. */
    private void copyInto(CensusRecord ours) {
        LongSet claimed = new LongOpenHashSet();
        boolean completes = theirs.isComplete() && !ours.isComplete();
        ResultWriter writer = new ResultWriter(ours);
        try (Cursor<Record3<Long, byte[], Long>> done = theirs.store()
                .sql()
                .select(CHUNK.NUMBER, CHUNK.HASH, CHUNK.CPU_MILLIS)
                .from(CHUNK)
                .where(CHUNK.CENSUS_ID.eq(theirs.id()))
                .fetchLazy()) {
            for (Record3<Long, byte[], Long> chunk : done) {
                if (writer.claim(chunk.value1(), Ids.key(chunk.value2()), chunk.value3())) {
                    claimed.add(chunk.value1().longValue());
                }
            }
            FoldedMerge folded = new FoldedMerge(theirs, ours, claimed);
            CensusAudit audit = new CensusAudit(theirs, fault -> {
                throw Damage.of(fault.toString());
            });
            audit.checkResults((result, chunk) -> {
                if (chunk == Result.FOLDED
                        ? folded.takesTheirTotals()
                        : chunk == Result.TOTAL ? completes : claimed.contains(chunk)) {
                    writer.add(result, chunk);
                    results++;
                }
            });
            folded.correct(writer, recomputing);
            writer.flush();
        }
        chunks += claimed.size();
        if (completes) {
            CensusFinisher.seal(ours, theirs.figures(), theirs.digest().orElseThrow());
        }
    }

    private void checkAgreement(CensusRecord ours, boolean samePlan) {
        boolean bothComplete = ours.isComplete() && theirs.isComplete();
        if (bothComplete && !ours.digest().equals(theirs.digest())) {
            throw disagreement(firstDifference(ours, Optional.empty()).orElse("the digest"));
        }
        if (samePlan) {
            Long2ObjectMap<Key> hashes = ours.chunkHashes();
            for (Long2ObjectMap.Entry<Key> entry : theirs.chunkHashes().long2ObjectEntrySet()) {
                long chunk = entry.getLongKey();
                if (!hashes.getOrDefault(chunk, entry.getValue()).equals(entry.getValue())) {
                    boolean comparable = ours.isComplete() == theirs.isComplete();
                    throw disagreement(
                            comparable
                                    ? firstDifference(ours, Optional.of(chunk)).orElse("chunk " + chunk)
                                    : "chunk " + chunk);
                }
            }
        }
        if (bothComplete) {
            theirs.figures().stream()
                    .filter(figure ->
                            !ours.figure(figure.name()).orElse(figure.value()).equals(figure.value()))
                    .findFirst()
                    .ifPresent(figure -> {
                        throw disagreement("the figure '" + figure.name() + "'");
                    });
        }
    }

    /** The first of their results, in that chunk if one is given, that we do not have. */
    private Optional<String> firstDifference(CensusRecord ours, Optional<Long> within) {
        LongSet hashes = new LongOpenHashSet();
        Result.scan(ours, (result, chunk, checksum) -> {
            if (within.orElse(chunk) == chunk) {
                hashes.add(result.hash().low());
            }
        });
        List<Result> different = new ArrayList<>();
        Result.scan(theirs, (result, chunk, checksum) -> {
            if (different.isEmpty()
                    && within.orElse(chunk) == chunk
                    && !hashes.contains(result.hash().low())) {
                different.add(result);
            }
        });
        return different.stream().findFirst().map(result -> result.describe(theirs.store()));
    }

    private StoreException disagreement(String what) {
        return Damage.disagreement("the files disagree on " + what + " in " + theirs);
    }
}
