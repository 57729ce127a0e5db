package org.cgtdb.store.internal.results;

import static org.cgtdb.store.schema.Tables.CENSUS;
import static org.cgtdb.store.schema.Tables.CHUNK;
import static org.cgtdb.store.schema.Tables.CHUNK_TALLY;
import static org.cgtdb.store.schema.Tables.FIGURE;
import static org.cgtdb.store.schema.Tables.SUM;
import static org.cgtdb.store.schema.Tables.SUM_PACK;
import static org.cgtdb.store.schema.Tables.SUM_SIDE;
import static org.cgtdb.store.schema.Tables.TALLY;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.cgtdb.census.Census;
import org.cgtdb.census.Definition;
import org.cgtdb.key.Key;
import org.cgtdb.loopy.Value;
import org.cgtdb.store.Format;
import org.cgtdb.store.StoreException;
import org.cgtdb.store.internal.sqlite.Db;
import org.cgtdb.store.internal.sqlite.KeptUpdate;
import org.cgtdb.store.internal.tables.ObjectStore;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Record;
import org.jspecify.annotations.Nullable;

/** Begins, extends, completes and drops the censuses of one database. */
public final class CensusTable {
    private static final KeptUpdate CHARGE =
            new KeptUpdate("UPDATE chunk SET cpu_millis = cpu_millis + ? WHERE census_id = ? AND number = ?");

    /** Plain SQL, prepared once: a file of games asks it for each. */
    private static final String CONTAINING = """
            SELECT title FROM census c
            WHERE id IN (SELECT census_id FROM tally WHERE shelf = 'game' AND subject_id = ?1)
               OR EXISTS (SELECT 1 FROM sum_side
                          WHERE census_id = c.id AND block = ?1 >> 6 AND ((onsides | offsides) >> (?1 & 63)) & 1)
               OR EXISTS (SELECT 1 FROM sum INDEXED BY sum_by_onside WHERE census_id = c.id AND onside_id = ?1)
               OR EXISTS (SELECT 1 FROM sum INDEXED BY sum_by_offside
                          WHERE census_id = c.id AND offside_id = ?1 AND offside_id <> onside_id)
            ORDER BY id""";

    private final ObjectStore store;
    private final DSLContext sql;

    public CensusTable(ObjectStore store) {
        this.store = store;
        sql = store.sql();
    }

    /** In the order in which they were begun. */
    public List<CensusRecord> all() {
        return where("1");
    }

    public List<CensusRecord> named(String name) {
        return where("name = ?", name);
    }

    public Optional<CensusRecord> find(Key key) {
        return where("key = ?", (Object) key.bytes()).stream().findFirst();
    }

    public Optional<CensusRecord> withId(long id) {
        return where("id = ?", id).stream().findFirst();
    }

    /** The same census as earlier versions of its method computed it. */
    public List<CensusRecord> staleVersions(Definition definition) {
        return where(
                "name = ? AND parameters = ? AND method < ?",
                definition.name(),
                definition.parameters(),
                definition.method());
    }

    /** Nearly every question starts here, so it is a prepared statement. */
    private List<CensusRecord> where(String condition, Object... bindings) {
        return store.db().list("SELECT * FROM census WHERE " + condition + " ORDER BY id", this::read, bindings);
    }

    private CensusRecord read(ResultSet row) throws SQLException {
        Record record = sql.newRecord(CENSUS.fields());
        for (int i = 0; i < record.size(); i++) {
            Field<?> field = CENSUS.field(i);
            set(record, field, field.getType() == String.class ? Db.text(row, i + 1) : row.getObject(i + 1));
        }
        return new CensusRecord(store, record);
    }

    private static <T> void set(Record record, Field<T> field, @Nullable Object cell) {
        record.set(field, field.getDataType().convert(cell));
    }

    /** The stored census, entered now if it is new. One left unfinished under another plan starts again. */
    public CensusRecord begin(Census census, String title) {
        Definition definition = census.definition();
        store.save(census.objects());
        return store.db().write(() -> {
            Optional<CensusRecord> known = find(definition.key());
            if (known.isPresent() && (known.get().isComplete() || known.get().hasPlanOf(census))) {
                return known.get();
            }
            known.ifPresent(this::drop);
            sql.insertInto(CENSUS)
                    .set(CENSUS.KEY, definition.key().bytes())
                    .set(CENSUS.NAME, definition.name())
                    .set(CENSUS.METHOD, (long) definition.method())
                    .set(CENSUS.PARAMETERS, definition.parameters())
                    .set(CENSUS.TITLE, freeTitle(title, definition.name(), definition.parameters()))
                    .set(CENSUS.BASIS, census.basis())
                    .set(CENSUS.PROGRAM, Format.program())
                    .set(CENSUS.PLAN, (long) census.plan())
                    .set(CENSUS.CHUNKS, census.chunks())
                    .execute();
            return find(definition.key()).orElseThrow();
        });
    }

    /** Views tell censuses apart by title, and a user's name for a set can change its meaning, or differ by file. */
    public String freeTitle(String title, String name, String parameters) {
        boolean taken = sql.fetchExists(CENSUS, CENSUS.TITLE.eq(title), CENSUS.PARAMETERS.ne(parameters));
        return taken ? name + " " + parameters : title;
    }

    /**
     * Commits chunks and the record that they are done, together. Each is written as soon as the source gives it, until
     * the source gives none. A chunk that is done already counts once.
     */
    public void commit(CensusRecord census, Supplier<Optional<ComputedChunk>> source) {
        store.db().writeInBulk(() -> write(census, source));
    }

    private CensusRecord write(CensusRecord census, Supplier<Optional<ComputedChunk>> source) {
        if (!sql.fetchExists(CENSUS, CENSUS.ID.eq(census.id()))) {
            throw new StoreException(census + " was dropped by another process while it ran");
        }
        long start = ComputedChunk.threadMillis();
        ResultWriter writer = new ResultWriter(census);
        List<Long> written = new ArrayList<>();
        for (Optional<ComputedChunk> next = source.get(); next.isPresent(); next = source.get()) {
            if (writer.write(next.get())) {
                written.add(next.get().chunk());
            }
        }
        writer.flush();
        new ChunkOrigins(census).addComputed(written);
        charge(census, written, ComputedChunk.threadMillis() - start);
        return census;
    }

    /** Shares the time of writing among the chunks, so that estimates of the time left count it. */
    private void charge(CensusRecord census, List<Long> chunks, long millis) {
        for (int i = 0; i < chunks.size(); i++) {
            CHARGE.run(store.db(), (millis + i) / chunks.size(), census.id(), chunks.get(i));
        }
    }

    /** Totals the tallies and stores the figures and the digest, if every chunk is done. Returns the census as it now is. */
    public CensusRecord complete(CensusRecord stored, Census census) {
        return store.db().write(() -> {
            CensusRecord current = refresh(stored);
            if (!current.isComplete() && current.hasPlanOf(census) && current.chunksDone() == current.chunks()) {
                new CensusFinisher(current).complete(census);
            }
            return refresh(stored);
        });
    }

    /** The titles of the censuses that have this game among their results. */
    public List<String> containing(Value value) {
        List<String> titles = new ArrayList<>();
        for (long id : store.classes().idsEqualTo(value)) {
            titles.addAll(store.db().list(CONTAINING, row -> row.getString(1), id));
        }
        return List.copyOf(new LinkedHashSet<>(titles));
    }

    public CensusRecord refresh(CensusRecord census) {
        return find(census.key()).orElseThrow(() -> new StoreException(census + " was dropped by another process"));
    }

    /** Removes a census and its results. The games that it stored stay, as other results may use them. */
    public void drop(CensusRecord census) {
        store.db().write(() -> {
            sql.deleteFrom(SUM).where(SUM.CENSUS_ID.eq(census.id())).execute();
            sql.deleteFrom(SUM_SIDE).where(SUM_SIDE.CENSUS_ID.eq(census.id())).execute();
            sql.deleteFrom(SUM_PACK).where(SUM_PACK.CENSUS_ID.eq(census.id())).execute();
            new FoldedChunks(census).clear();
            sql.deleteFrom(TALLY).where(TALLY.CENSUS_ID.eq(census.id())).execute();
            sql.deleteFrom(CHUNK_TALLY)
                    .where(CHUNK_TALLY.CENSUS_ID.eq(census.id()))
                    .execute();
            new ChunkOrigins(census).clear();
            sql.deleteFrom(FIGURE).where(FIGURE.CENSUS_ID.eq(census.id())).execute();
            sql.deleteFrom(CHUNK).where(CHUNK.CENSUS_ID.eq(census.id())).execute();
            return sql.deleteFrom(CENSUS).where(CENSUS.ID.eq(census.id())).execute();
        });
    }
}
