package org.cgtdb.store.internal.results;

import static org.cgtdb.store.schema.Tables.CHUNK_TALLY;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.cgtdb.store.StoreException;
import org.cgtdb.store.internal.sqlite.Batch;
import org.cgtdb.store.internal.sqlite.Damage;
import org.cgtdb.store.internal.sqlite.Db;
import org.cgtdb.store.internal.sqlite.KeptUpdate;

/**
 * Adds tallies to the totals so far of an unfinished census, so that it stores a row for each thing counted and not one
 * for each chunk that met it. Tallies are first added up in memory.
 */
final class RunningTotals {
    /** The most totals held in memory. Each takes about 400 bytes. */
    private static final long MAX_PENDING =
            Math.min(500_000, Runtime.getRuntime().maxMemory() / 4000);

    private static final String KIND =
            " WHERE census_id = ?1 AND chunk = " + Result.FOLDED + " AND name = ?2 AND shelf = ?3";
    private static final String ROW = KIND + " AND subject_id = ?4";
    private static final String LAST = "SELECT coalesce(max(subject_id), -1) FROM chunk_tally" + KIND;
    private static final String FIND = "SELECT count, example, checksum FROM chunk_tally" + ROW;

    private static final KeptUpdate UPDATE =
            new KeptUpdate("UPDATE chunk_tally SET count = ?5, example = ?6, checksum = ?7" + ROW);

    private record Counted(String name, String shelf, long subjectId) {
        static final Comparator<Counted> TABLE_ORDER = Comparator.comparing(Counted::name)
                .thenComparing(Counted::shelf)
                .thenComparingLong(Counted::subjectId);

        boolean isLike(Counted that) {
            return name.equals(that.name) && shelf.equals(that.shelf);
        }

        // Written out: a record's own equals and hashCode are linked at first use, which slows every start.
        @Override
        public boolean equals(Object other) {
            return other instanceof Counted that && subjectId == that.subjectId && isLike(that);
        }

        @Override
        public int hashCode() {
            return 31 * name.hashCode() + Long.hashCode(subjectId);
        }
    }

    private final CensusRecord census;
    private final Db db;
    private final Map<Counted, TallyRow> pending = new HashMap<>();

    RunningTotals(CensusRecord census) {
        this.census = census;
        db = census.store().db();
    }

    void add(TallyRow tally) {
        pending.merge(new Counted(tally.name(), tally.shelf(), tally.subjectId(census.store())), tally, TallyRow::plus);
        if (pending.size() == MAX_PENDING) {
            flush();
        }
    }

    void flush() {
        if (pending.isEmpty()) {
            return;
        }
        Batch fresh = new Batch(
                db,
                CHUNK_TALLY.CENSUS_ID,
                CHUNK_TALLY.CHUNK,
                CHUNK_TALLY.NAME,
                CHUNK_TALLY.SHELF,
                CHUNK_TALLY.SUBJECT_ID,
                CHUNK_TALLY.COUNT,
                CHUNK_TALLY.EXAMPLE,
                CHUNK_TALLY.CHECKSUM);
        List<Map.Entry<Counted, TallyRow>> entries = new ArrayList<>(pending.entrySet());
        entries.sort(Map.Entry.comparingByKey(Counted.TABLE_ORDER));
        try {
            Counted previous = null;
            long last = 0;
            for (Map.Entry<Counted, TallyRow> entry : entries) {
                Counted counted = entry.getKey();
                last = previous != null && counted.isLike(previous) ? last : lastSubject(counted);
                previous = counted;
                // Most subjects are newer than all that have totals, and need no look-up.
                if (counted.subjectId > last || !addToStored(entry.getValue(), counted.subjectId)) {
                    insert(entry.getValue(), counted.subjectId, fresh);
                }
            }
        } catch (SQLException e) {
            throw StoreException.translate(e);
        }
        fresh.flush();
        pending.clear();
    }

    private long lastSubject(Counted like) throws SQLException {
        try (ResultSet row = db.query(LAST, census.id(), like.name, like.shelf)) {
            row.next();
            return row.getLong(1);
        }
    }

    /** Returns false, and does nothing, if the subject has no total yet. */
    private boolean addToStored(TallyRow tally, long subjectId) throws SQLException {
        TallyRow total;
        try (ResultSet row = db.query(FIND, census.id(), tally.name(), tally.shelf(), subjectId)) {
            if (!row.next()) {
                return false;
            }
            total = checked(tally, row).plus(tally);
        }
        long checksum = Result.checksum(total.hash());
        UPDATE.run(
                db, census.id(), tally.name(), tally.shelf(), subjectId, total.countText(), total.example(), checksum);
        return true;
    }

    private void insert(TallyRow tally, long subjectId, Batch fresh) {
        fresh.add(
                census.id(),
                Result.FOLDED,
                tally.name(),
                tally.shelf(),
                subjectId,
                tally.countText(),
                tally.example(),
                Result.checksum(tally.hash()));
    }

    /** An altered total must not get a new checksum. */
    private TallyRow checked(TallyRow like, ResultSet row) throws SQLException {
        TallyRow stored = new TallyRow(
                like.name(),
                like.shelf(),
                like.subject(),
                TallyRow.count(String.valueOf(Db.text(row, 1))),
                Db.text(row, 2));
        if (!Result.hasChecksum(stored.hash(), row.getLong(3))) {
            throw Damage.of(stored.describe(census.store()) + " in " + census + " was altered");
        }
        return stored;
    }
}
