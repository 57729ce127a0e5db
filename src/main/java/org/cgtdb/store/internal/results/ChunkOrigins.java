package org.cgtdb.store.internal.results;

import static org.cgtdb.store.schema.Tables.CHUNK;
import static org.cgtdb.store.schema.Tables.CHUNK_ORIGIN;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import org.cgtdb.store.Provenance;
import org.cgtdb.store.internal.sqlite.KeptUpdate;
import org.cgtdb.store.internal.tables.Origin;
import org.jooq.Cursor;
import org.jooq.DSLContext;
import org.jooq.Record3;
import org.jooq.Table;
import org.jspecify.annotations.Nullable;

/** Where each finished chunk of one census came from. A chunk with no record is unrecorded. */
public record ChunkOrigins(CensusRecord census) {
    private static final KeptUpdate INSERT = new KeptUpdate("INSERT OR IGNORE INTO chunk_origin VALUES (?, ?, ?, ?)");

    /** Every answer from a census asks this. Counting finds chunks with no record faster than a join would. */
    private static final String DISTINCT = """
            SELECT DISTINCT provenance, source_id FROM chunk_origin WHERE census_id = ?1
            UNION ALL
            SELECT 'unrecorded', NULL
            WHERE (SELECT count(*) FROM chunk WHERE census_id = ?1) > (SELECT count(*) FROM chunk_origin WHERE census_id = ?1)""";

    /** The origin of every finished chunk, by number. */
    public Map<Long, Origin> byChunk() {
        Map<Long, Origin> origins = new HashMap<>();
        Map<Origin, Origin> shared = new HashMap<>();
        try (Cursor<Record3<Long, String, Long>> chunks = sql().select(
                        CHUNK.NUMBER, CHUNK_ORIGIN.PROVENANCE, CHUNK_ORIGIN.SOURCE_ID)
                .from(joined())
                .where(CHUNK.CENSUS_ID.eq(census.id()))
                .fetchLazy()) {
            chunks.forEach(chunk -> origins.put(
                    chunk.value1(), shared.computeIfAbsent(origin(chunk.value2(), chunk.value3()), same -> same)));
        }
        return origins;
    }

    /** The origins that the finished chunks have between them. */
    public List<Origin> distinct() {
        return census.store().db().list(DISTINCT, Origin::read, census.id());
    }

    /** Records chunks that were just computed here. One that has a record already keeps it. */
    void addComputed(List<Long> chunks) {
        chunks.forEach(chunk -> insert(chunk, Origin.COMPUTED));
    }

    private void insert(long chunk, Origin origin) {
        if (origin.provenance() != Provenance.UNRECORDED) {
            INSERT.run(
                    census.store().db(), census.id(), chunk, origin.provenance().word(), origin.source());
        }
    }

    /** Gives each finished chunk the origin that the function has for its number. */
    public void replace(LongFunction<Origin> origins) {
        clear();
        census.chunkHashes().keySet().longStream().sorted().forEach(chunk -> insert(chunk, origins.apply(chunk)));
    }

    /** Records that the chunks that pass the test have been computed again. */
    public void markRecomputed(LongPredicate recomputed) {
        Map<Long, Origin> before = byChunk();
        replace(chunk -> {
            Origin origin = before.getOrDefault(chunk, Origin.UNRECORDED);
            return recomputed.test(chunk) && origin.provenance() != Provenance.COMPUTED
                    ? new Origin(Provenance.RECOMPUTED, origin.source())
                    : origin;
        });
    }

    void clear() {
        sql().deleteFrom(CHUNK_ORIGIN)
                .where(CHUNK_ORIGIN.CENSUS_ID.eq(census.id()))
                .execute();
    }

    private static Table<?> joined() {
        return CHUNK.leftJoin(CHUNK_ORIGIN)
                .on(CHUNK_ORIGIN.CENSUS_ID.eq(CHUNK.CENSUS_ID), CHUNK_ORIGIN.NUMBER.eq(CHUNK.NUMBER));
    }

    private static Origin origin(@Nullable String word, @Nullable Long source) {
        return word == null ? Origin.UNRECORDED : Origin.of(word, source);
    }

    private DSLContext sql() {
        return census.store().sql();
    }
}
