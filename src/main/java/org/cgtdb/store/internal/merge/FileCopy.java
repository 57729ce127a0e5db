package org.cgtdb.store.internal.merge;

import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import org.cgtdb.key.Key;
import org.cgtdb.store.internal.results.CensusRecord;
import org.cgtdb.store.internal.results.CensusTable;
import org.cgtdb.store.internal.rows.Mapping;
import org.cgtdb.store.internal.search.FileSummary;
import org.cgtdb.store.internal.sqlite.Damage;
import org.cgtdb.store.internal.tables.GameMapping;
import org.cgtdb.store.internal.tables.Mappings;
import org.cgtdb.store.internal.tables.ObjectStore;
import org.cgtdb.store.internal.tables.Origin;
import org.cgtdb.store.internal.tables.SourceTable;
import org.cgtdb.store.internal.tables.UserTable;
import org.cgtdb.store.internal.tables.UserTables;

/**
 * Copies one database into another, as received. It checks every key and every hash, and recomputes no result. It needs
 * a write transaction on the target, and a snapshot of the source.
 */
public final class FileCopy {
    /** Objects take about this share of the time. */
    private static final double OBJECTS = 0.75;

    private final ObjectStore source;
    private final ObjectStore target;
    private final MergeReport report;
    private final DoubleConsumer progress;
    private final List<NewRows> newRows = new ArrayList<>();
    private final Map<Key, LongSet> newChunks = new LinkedHashMap<>();
    private DoubleConsumer recomputing = share -> {};
    private double share;

    /** The rows of the target with ids in (after, through]. */
    record NewRows(Mapping<?> mapping, long after, long through) {}

    /** The listener hears the share that is done, from 0 to 1. */
    public FileCopy(ObjectStore source, ObjectStore target, MergeReport report, DoubleConsumer progress) {
        this.source = source;
        this.target = target;
        this.report = report;
        this.progress = progress;
    }

    /** The listener hears the share that is done each time that chunks are computed again, as overlapping shards need. */
    FileCopy onRecomputing(DoubleConsumer listener) {
        recomputing = listener;
        return this;
    }

    public FileCopy all() {
        return copy(new CensusTable(source).all(), (mapping, id) -> true);
    }

    /** Copies these censuses, what they need, and what users wrote about that. */
    public FileCopy only(List<CensusRecord> censuses) {
        return copy(censuses, new ReachableRows(source, censuses)::includes);
    }

    List<NewRows> newRows() {
        return newRows;
    }

    /** For each census that gained something, the chunks that were new. */
    Map<Key, LongSet> newChunks() {
        return newChunks;
    }

    private interface Wanted {
        boolean includes(Mapping<?> mapping, long id);
    }

    private FileCopy copy(List<CensusRecord> censuses, Wanted wanted) {
        advance(0);
        SourceTable sources = new SourceTable(target.db());
        Origin origin = sources.add(source.db().path());
        Key rowHashes = copyObjects(wanted, origin);
        for (CensusRecord census : censuses) {
            new ReceivedCensus(census, target, report)
                    .merge(origin, recomputing)
                    .ifPresent(chunks -> newChunks.put(census.key(), chunks));
            advance((1 - OBJECTS) / censuses.size());
        }
        for (UserTable table : UserTables.ALL) {
            report.count(table.rows(), table.copy(source, target, report::remark, fault -> {
                throw Damage.of(fault.toString());
            }));
        }
        sources.setDigest(origin, FileSummary.digest(source, rowHashes));
        sources.removeUnused();
        return this;
    }

    /** Returns the sum of the hashes of the rows that were read. */
    private Key copyObjects(Wanted wanted, Origin origin) {
        double rows = Math.max(
                1,
                Mappings.ALL.stream()
                        .mapToLong(mapping -> source.ids(mapping).last())
                        .sum());
        Key hashes = Key.ZERO;
        for (Mapping<?> mapping : Mappings.ALL) {
            long before = target.ids(mapping).last();
            ObjectMerge merge = new ObjectMerge(source, target, mapping, origin);
            long fresh = merge.run(id -> wanted.includes(mapping, id), read -> advance(OBJECTS * read / rows));
            hashes = hashes.plus(merge.rowHashes());
            report.count(mapping instanceof GameMapping ? "games" : mapping.name() + " rows", fresh);
            if (fresh > 0) {
                newRows.add(new NewRows(mapping, before, before + fresh));
            }
        }
        return hashes;
    }

    private void advance(double more) {
        share += more;
        progress.accept(share);
    }
}
