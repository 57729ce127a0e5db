package org.cgtdb.store.internal.merge;

import static org.cgtdb.store.schema.Tables.CENSUS;
import static org.cgtdb.store.schema.Tables.FIGURE;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.LongPredicate;
import org.cgtdb.census.Census;
import org.cgtdb.census.Definition;
import org.cgtdb.census.Figure;
import org.cgtdb.game.BadInputException;
import org.cgtdb.key.Key;
import org.cgtdb.store.Fault;
import org.cgtdb.store.StoreException;
import org.cgtdb.store.internal.results.CensusFinisher;
import org.cgtdb.store.internal.results.CensusRecord;
import org.cgtdb.store.internal.results.CensusTable;
import org.cgtdb.store.internal.results.ChunkOrigins;
import org.cgtdb.store.internal.results.IntactChunks;
import org.cgtdb.store.internal.results.StoredParameters;
import org.cgtdb.store.internal.results.StoredResults;
import org.cgtdb.store.internal.sqlite.Damage;
import org.cgtdb.store.internal.tables.ObjectStore;
import org.cgtdb.store.internal.tables.Origin;
import org.cgtdb.store.internal.verify.Budget;
import org.cgtdb.store.internal.verify.CensusTitles;
import org.cgtdb.store.internal.verify.ChunkAudit;
import org.cgtdb.store.internal.verify.ChunkRecheck;
import org.cgtdb.store.internal.verify.RecordAudit;
import org.jooq.Field;

/**
 * Saves what it can of one salvaged census, into a database that has the objects already. A sound census is copied
 * whole. Of any other, each chunk is kept whose stored results have its hash, and the rest are reopened.
 */
final class CensusRepair {
    private final CensusTable sourceTable;
    private final ObjectStore target;
    private final Budget budget;
    private final RepairLog log;
    private final List<Fault> faults = new ArrayList<>();
    private CensusRecord theirs;

    /** The census lies in a scratch copy, which is changed. */
    CensusRepair(CensusRecord theirs, ObjectStore target, Budget budget, RepairLog log) {
        this.theirs = theirs;
        this.target = target;
        this.budget = budget;
        this.log = log;
        sourceTable = new CensusTable(theirs.store());
    }

    /** Returns how many of the chunks that it kept were not computed again. */
    long run() {
        if (!attempt(this::mendDefinition)) {
            log.add(theirs.toString(), "dropped", faults.get(0).problem());
            return 0;
        }
        boolean whole = attempt(this::copyWhole);
        if (!theirs.isCurrent()) {
            if (!whole) {
                discard();
                log.add(theirs.toString(), "dropped", faults.get(0).problem());
            }
            return whole ? keepOrigins().chunksDone() : 0;
        }
        LongPredicate wanted = chunk -> true;
        if (!whole) {
            copyChunks(wanted);
        }
        int known = faults.size();
        ChunkRecheck recheck = new ChunkRecheck(ours(), wanted, faults::add);
        budget.spendOn(List.of(recheck), () -> false);
        new RecordAudit(ours(), faults::add).checkDerived();
        ChunkAudit audit = recheck.audit();
        if (faults.size() > known) {
            // Its hashes have been shown to prove nothing, so only what was computed again is kept.
            copyChunks(chunk -> audit.confirms(chunk) && !audit.wrong().contains(chunk));
        }
        CensusRecord ours = keepOrigins();
        new ChunkOrigins(ours).markRecomputed(chunk -> recheck.checked() == recheck.parts());
        if (!faults.isEmpty()) {
            log.add(
                    ours.toString(),
                    "reopened",
                    faults.get(0).problem() + "; " + ours.chunksDone() + " of its " + ours.chunks()
                            + " chunks are kept, and `census resume` finishes it");
        }
        return ours.chunkHashes()
                .keySet()
                .longStream()
                .filter(chunk -> !audit.confirms(chunk))
                .count();
    }

    /** Sets the columns that follow from the others. The title is the witness for the parameters, if the key is not. */
    private void mendDefinition() {
        Key key = Definition.keyOf(theirs.name(), theirs.method(), theirs.parameters());
        if (!Arrays.equals(theirs.record().get(CENSUS.KEY), key.bytes())) {
            if (!CensusTitles.describes(theirs)
                    || !theirs.isCurrent()
                    || sourceTable.find(key).isPresent()) {
                throw Damage.of("its name, method and parameters do not have its key");
            }
            mend(CENSUS.KEY, key.bytes());
        }
        if (CensusTitles.misleads(theirs)) {
            mend(CENSUS.TITLE, CensusTitles.plain(theirs));
        }
        if (theirs.isCurrent()) {
            Census method = StoredParameters.census(theirs);
            if (!theirs.basis().equals(method.basis())) {
                mend(CENSUS.BASIS, method.basis());
            }
            if (theirs.plan() == method.plan() && theirs.chunks() != method.chunks()) {
                mend(CENSUS.CHUNKS, method.chunks());
            }
        }
    }

    private <T> void mend(Field<T> column, T value) {
        theirs.store()
                .sql()
                .update(CENSUS)
                .set(column, value)
                .where(CENSUS.ID.eq(theirs.id()))
                .execute();
        theirs = sourceTable.withId(theirs.id()).orElseThrow();
        log.add(theirs.toString(), "mended", "its column " + column.getName() + " was wrong");
    }

    private void copyWhole() {
        new CensusMerge(theirs, target, share -> {}).run();
        if (theirs.isCurrent()) {
            CensusRecord ours = ours();
            List<Figure> figures =
                    ours.isComplete() ? StoredParameters.census(ours).figures(new StoredResults(ours)) : List.of();
            if (!figures.equals(theirs.figures())) {
                target.sql()
                        .deleteFrom(FIGURE)
                        .where(FIGURE.CENSUS_ID.eq(ours.id()))
                        .execute();
                ours.digest().ifPresent(digest -> CensusFinisher.seal(ours, figures, digest));
                log.add(ours.toString(), "mended", "its figures were not those of its results");
            }
        }
    }

    /** Begins the census afresh, with those of the wanted chunks that are intact. */
    private void copyChunks(LongPredicate wanted) {
        discard();
        Census method = StoredParameters.census(theirs);
        CensusRecord ours = new CensusTable(target).begin(method, theirs.title());
        if (theirs.hasPlanOf(method) && !attempt(() -> new IntactChunks(theirs, ours).copy(wanted))) {
            discard();
            new CensusTable(target).begin(method, theirs.title());
        }
    }

    private CensusRecord keepOrigins() {
        Map<Long, Origin> origins = new ChunkOrigins(theirs).byChunk();
        CensusRecord ours = ours();
        new ChunkOrigins(ours).replace(chunk -> origins.getOrDefault(chunk, Origin.UNRECORDED));
        return ours;
    }

    private CensusRecord ours() {
        return new CensusTable(target).refresh(theirs);
    }

    private void discard() {
        CensusTable table = new CensusTable(target);
        table.find(theirs.key()).ifPresent(table::drop);
    }

    /** Returns whether the step met no damage. A failure of the disk or of SQLite is not damage, and is thrown. */
    private boolean attempt(Runnable step) {
        try {
            step.run();
            return true;
        } catch (StoreException | BadInputException | IllegalArgumentException e) {
            if (e.getCause() instanceof SQLException) {
                throw e;
            }
            String reason = e instanceof StoreException known ? Damage.reason(known) : String.valueOf(e.getMessage());
            faults.add(new Fault(theirs.toString(), reason.replace(theirs + ": ", "")));
            return false;
        }
    }
}
