package org.cgtdb.store.internal.merge;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.DoubleConsumer;
import org.cgtdb.census.Workspace;
import org.cgtdb.game.BadInputException;
import org.cgtdb.store.Fault;
import org.cgtdb.store.StoreException;
import org.cgtdb.store.internal.results.CensusRecord;
import org.cgtdb.store.internal.results.CensusTable;
import org.cgtdb.store.internal.results.StoredParameters;
import org.cgtdb.store.internal.sqlite.Damage;
import org.cgtdb.store.internal.sqlite.Db;
import org.cgtdb.store.internal.sqlite.FileHeader;
import org.cgtdb.store.internal.tables.ObjectStore;
import org.cgtdb.store.internal.verify.Budget;
import org.cgtdb.store.internal.verify.FileAudit;
import org.jooq.exception.DataAccessException;
import org.jspecify.annotations.Nullable;

/**
 * The union of databases by key, in one transaction. A source is untrusted: it is only ever read, on a read-only
 * connection and from its tables. Any fault rolls everything back.
 */
public final class Merger {
    private final ObjectStore target;
    private final DoubleConsumer progress;
    private final DoubleConsumer recomputing;
    private final MergeReport report = new MergeReport();

    /** The listeners are those of {@link org.cgtdb.store.Merge}. */
    public Merger(ObjectStore target, DoubleConsumer progress, DoubleConsumer recomputing) {
        this.target = target;
        this.progress = progress;
        this.recomputing = recomputing;
    }

    /** Checks keys and hashes, and recomputes no result. */
    public MergeReport trusted(List<Path> files) {
        files.forEach(FileHeader::check);
        return target.db().writeInBulk(() -> {
            addAll(files, (file, copy) -> {});
            return report;
        });
    }

    /** Also recomputes what arrives, for about that many CPU seconds, and a random share of the rest. */
    public MergeReport checked(List<Path> files, double seconds) {
        files.forEach(FileHeader::check);
        return target.db().writeInBulk(() -> {
            ArrivalCheck check = new ArrivalCheck(target);
            addAll(files, check::add);
            Optional<String> fault;
            try {
                fault = check.run(new Budget(target.db(), seconds, () -> progress.accept(1)));
            } catch (StoreException e) {
                throw refusal(Damage.reason(e), e);
            }
            if (fault.isPresent()) {
                throw refusal(fault.get(), null);
            }
            check.describe(report);
            return report;
        });
    }

    private void addAll(List<Path> files, BiConsumer<Path, FileCopy> listener) {
        for (int i = 0; i < files.size(); i++) {
            int done = i;
            listener.accept(files.get(i), add(files.get(i), share -> progress.accept((done + share) / files.size())));
        }
        completeCensuses();
    }

    private FileCopy add(Path file, DoubleConsumer shareOfFile) {
        try (Db db = Db.open(file, true)) {
            for (Fault fault : FileAudit.schemaFaults(db)) {
                if (FileAudit.breaksTable(fault)) {
                    throw Damage.of(fault.toString());
                }
                report.remark(file + ": " + fault + "; it was neither run nor copied");
            }
            ObjectStore source =
                    new ObjectStore(db, new Workspace(target.workspace().rulebook()));
            return db.snapshot(new FileCopy(source, target, report, shareOfFile).onRecomputing(recomputing)::all);
        } catch (BadInputException | IllegalArgumentException e) {
            throw refusal(file + ": it holds something that makes no sense (" + e.getMessage() + ")", e);
        } catch (StoreException | DataAccessException e) {
            RuntimeException failure = StoreException.translate(e);
            if (failure instanceof StoreException known) {
                String reason = Damage.reason(known);
                throw refusal(reason.startsWith(file.toString()) ? reason : file + ": " + reason, e);
            }
            throw failure;
        }
    }

    private static StoreException refusal(String reason, @Nullable Exception cause) {
        return new StoreException("nothing was merged. " + reason, cause);
    }

    /** Shards that together have every chunk make a complete census. */
    private void completeCensuses() {
        CensusTable table = new CensusTable(target);
        for (CensusRecord census : table.all()) {
            if (census.isCurrent() && !census.isComplete()) {
                boolean isWhole = census.chunksDone() == census.chunks()
                        && table.complete(census, StoredParameters.census(census))
                                .isComplete();
                report.remark(
                        isWhole
                                ? census + " is now complete"
                                : census + " has " + census.chunksDone() + " of its " + census.chunks()
                                        + " chunks; `census resume` continues it");
            }
        }
    }
}
