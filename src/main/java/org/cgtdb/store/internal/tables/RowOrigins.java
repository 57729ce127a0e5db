package org.cgtdb.store.internal.tables;

import static org.cgtdb.store.schema.Tables.ROW_ORIGIN;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.LongFunction;
import org.cgtdb.store.Provenance;
import org.cgtdb.store.internal.sqlite.Db;
import org.cgtdb.store.internal.sqlite.KeptUpdate;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.Record3;
import org.jooq.impl.DSL;

/** Where the rows of one object table came from. Ids are handed out in order, so the record is a few ranges of them. */
public record RowOrigins(Db db, String table) {
    private static final KeptUpdate EXTEND = new KeptUpdate(
            "UPDATE row_origin SET last_id = ? WHERE shelf = ? AND last_id = ? AND provenance = ? AND source_id IS ?");
    private static final KeptUpdate INSERT = new KeptUpdate("INSERT INTO row_origin VALUES (?, ?, ?, ?, ?)");

    /** Every search asks this, so it is a prepared statement. Unrecorded rows are the oldest. */
    private static final String ALL = """
            SELECT DISTINCT provenance, source_id FROM row_origin WHERE shelf = ?1
            UNION ALL
            SELECT 'unrecorded', NULL
            WHERE (SELECT min(id) FROM %s) < coalesce((SELECT min(first_id) FROM row_origin WHERE shelf = ?1), 1 << 62)""";

    /** Records the rows with ids in (after, through], which must have no record yet. */
    public void add(long after, long through, Origin origin) {
        String word = origin.provenance().word();
        if (through > after && EXTEND.run(db, through, table, after, word, origin.source()) == 0) {
            INSERT.run(db, table, after + 1, through, word, origin.source());
        }
    }

    public Origin of(long id) {
        return where(ROW_ORIGIN.LAST_ID.ge(id).and(ROW_ORIGIN.FIRST_ID.le(id))).stream()
                .findFirst()
                .orElse(Origin.UNRECORDED);
    }

    /** The origins of the rows that meet a condition. */
    public Set<Origin> among(Condition rows) {
        Field<Long> id = DSL.field(DSL.name(table, "id"), Long.class);
        Set<Origin> origins = new LinkedHashSet<>(where(DSL.exists(DSL.selectOne()
                .from(DSL.name(table))
                .where(rows, id.between(ROW_ORIGIN.FIRST_ID, ROW_ORIGIN.LAST_ID)))));
        Long oldest = db.sql()
                .select(DSL.min(id))
                .from(DSL.name(table))
                .where(rows)
                .fetchSingle()
                .value1();
        if (oldest != null) {
            // Unrecorded rows are the oldest.
            origins.add(of(oldest));
        }
        return origins;
    }

    /** The origins that the rows have between them. */
    public Set<Origin> all() {
        return new LinkedHashSet<>(db.list(ALL.formatted(table), Origin::read, table));
    }

    /** A test of whether an id was received, which holds until rows are added. */
    public LongFunction<Optional<Origin>> received() {
        NavigableMap<Long, Record3<Long, Long, Long>> ranges = new TreeMap<>(db.sql()
                .select(ROW_ORIGIN.FIRST_ID, ROW_ORIGIN.LAST_ID, ROW_ORIGIN.SOURCE_ID)
                .from(ROW_ORIGIN)
                .where(ROW_ORIGIN.SHELF.eq(table), ROW_ORIGIN.PROVENANCE.eq(Provenance.RECEIVED.word()))
                .fetchMap(ROW_ORIGIN.FIRST_ID));
        return id -> Optional.ofNullable(ranges.floorEntry(id))
                .filter(range -> id <= range.getValue().value2())
                .map(range -> new Origin(Provenance.RECEIVED, range.getValue().value3()));
    }

    /** Records that the rows up to this id have been computed again. */
    public void markRecomputed(long through) {
        Condition own = ROW_ORIGIN.SHELF.eq(table);
        Long firstRecorded = db.sql()
                .select(DSL.min(ROW_ORIGIN.FIRST_ID))
                .from(ROW_ORIGIN)
                .where(own)
                .fetchSingle()
                .value1();
        add(
                0,
                firstRecorded == null ? through : Math.min(through, firstRecorded - 1),
                new Origin(Provenance.RECOMPUTED, null));
        db.sql()
                .update(ROW_ORIGIN)
                .set(ROW_ORIGIN.PROVENANCE, Provenance.RECOMPUTED.word())
                .where(own, ROW_ORIGIN.LAST_ID.le(through), ROW_ORIGIN.PROVENANCE.ne(Provenance.COMPUTED.word()))
                .execute();
    }

    /** Gives every row one origin. */
    public void replace(long last, Origin origin) {
        db.sql().deleteFrom(ROW_ORIGIN).where(ROW_ORIGIN.SHELF.eq(table)).execute();
        add(0, last, origin);
    }

    private List<Origin> where(Condition condition) {
        return db.sql()
                .selectDistinct(ROW_ORIGIN.PROVENANCE, ROW_ORIGIN.SOURCE_ID)
                .from(ROW_ORIGIN)
                .where(ROW_ORIGIN.SHELF.eq(table), condition)
                .fetch(range -> Origin.of(range.value1(), range.value2()));
    }
}
