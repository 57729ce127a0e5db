package org.cgtdb.store.internal.merge;

import static org.cgtdb.store.schema.Tables.CENSUS;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import org.cgtdb.store.internal.results.CensusRecord;
import org.cgtdb.store.internal.results.CensusTable;
import org.cgtdb.store.internal.results.ChunkOrigins;
import org.cgtdb.store.internal.results.Result;
import org.cgtdb.store.internal.results.StoredParameters;
import org.cgtdb.store.internal.sqlite.Damage;
import org.cgtdb.store.internal.tables.ObjectStore;
import org.cgtdb.store.internal.tables.Origin;
import org.cgtdb.store.internal.verify.CensusTitles;
import org.cgtdb.store.internal.verify.KnownResults;
import org.cgtdb.store.internal.verify.RecordAudit;

/** Decides whether a census from another file may join the target, has it copied, and records where it came from. */
final class ReceivedCensus {
    private final CensusRecord theirs;
    private final ObjectStore target;
    private final MergeReport report;

    ReceivedCensus(CensusRecord theirs, ObjectStore target, MergeReport report) {
        this.theirs = theirs;
        this.target = target;
        this.report = report;
    }

    /** Returns the chunks that were new, or nothing if the target's census is as it was. */
    Optional<LongSet> merge(Origin origin, DoubleConsumer recomputing) {
        new RecordAudit(theirs, fault -> {
                    throw Damage.of(fault.toString());
                })
                .checkDefinition();
        if (!theirs.isCurrent()) {
            report.remark(theirs + " is kept apart: "
                    + (theirs.isStale()
                            ? "version " + theirs.method() + " of its method is stale"
                            : "this cgtdb does not know its method or its ruleset"));
        }
        CensusTable table = new CensusTable(target);
        Optional<CensusRecord> ours = table.find(theirs.key());
        if (ours.isPresent() && !admits(ours.get())) {
            return Optional.empty();
        }
        Map<Long, Origin> had =
                ours.map(known -> new ChunkOrigins(known).byChunk()).orElse(Map.of());
        CensusMerge merge = new CensusMerge(theirs, target, recomputing);
        merge.run().ifPresent(report::remark);
        report.count("censuses", ours.isPresent() ? 0 : 1);
        report.count("chunks", merge.newChunks());
        report.count("results", merge.newResults());

        CensusRecord merged = table.refresh(theirs);
        boolean replaced = ours.isEmpty() || ours.get().id() != merged.id();
        if (!replaced && merge.newChunks() == 0) {
            return Optional.empty();
        }
        if (replaced && CensusTitles.misleads(theirs)) {
            target.sql()
                    .update(CENSUS)
                    .set(CENSUS.TITLE, CensusTitles.plain(theirs))
                    .where(CENSUS.ID.eq(merged.id()))
                    .execute();
            report.remark("census " + CensusTitles.plain(theirs)
                    + " had a title that does not describe it, and now has this one");
        }
        Map<Long, Origin> kept = ours.isPresent() && ours.get().plan() == merged.plan() ? had : Map.of();
        new ChunkOrigins(merged).replace(chunk -> kept.getOrDefault(chunk, origin));
        return Optional.of(LongOpenHashSet.toSet(
                merged.chunkHashes().keySet().longStream().filter(chunk -> !kept.containsKey(chunk))));
    }

    /** Unfinished work gives way only to results that include it, or to a split that this program can continue. */
    private boolean admits(CensusRecord ours) {
        if (ours.isComplete()) {
            return true;
        }
        if (theirs.isComplete()) {
            KnownResults known = new KnownResults();
            Result.scan(ours, (result, chunk, checksum) -> known.add(result));
            known.contradiction(theirs, false).ifPresent(problem -> {
                throw Damage.disagreement("the files disagree on " + theirs + ": in that file " + problem);
            });
            return true;
        }
        boolean keepsOurs =
                ours.plan() != theirs.plan() && ours.isCurrent() && ours.hasPlanOf(StoredParameters.census(ours));
        if (keepsOurs) {
            report.remark(
                    theirs + " is split into chunks in two ways; the chunks that this cgtdb can continue were kept");
        }
        return !keepsOurs;
    }
}
