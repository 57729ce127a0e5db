package org.cgtdb.store.internal.tables;

import static org.cgtdb.store.schema.Tables.CHUNK_ORIGIN;
import static org.cgtdb.store.schema.Tables.ROW_ORIGIN;
import static org.cgtdb.store.schema.Tables.SAVED_SEARCH;
import static org.cgtdb.store.schema.Tables.SOURCE;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.cgtdb.key.Key;
import org.cgtdb.store.Provenance;
import org.cgtdb.store.internal.rows.Ids;
import org.cgtdb.store.internal.sqlite.Db;
import org.jooq.impl.DSL;

/** The files that results were received from. */
public record SourceTable(Db db) {
    /** Enters a file, and gives the origin of all that comes from it. Its digest follows once it has been read. */
    public Origin add(Path file) {
        db.sql()
                .insertInto(SOURCE)
                .set(SOURCE.FILE, String.valueOf(file.getFileName()))
                .set(SOURCE.DIGEST, Key.ZERO.bytes())
                .execute();
        return new Origin(
                Provenance.RECEIVED,
                db.sql().select(DSL.max(SOURCE.ID)).from(SOURCE).fetchSingle().value1());
    }

    public void setDigest(Origin origin, Key digest) {
        db.sql()
                .update(SOURCE)
                .set(SOURCE.DIGEST, digest.bytes())
                .where(SOURCE.ID.eq(origin.source()))
                .execute();
    }

    /** Removes the files that nothing stored came from. */
    public void removeUnused() {
        db.sql()
                .deleteFrom(SOURCE)
                .whereNotExists(DSL.selectOne().from(ROW_ORIGIN).where(ROW_ORIGIN.SOURCE_ID.eq(SOURCE.ID)))
                .andNotExists(DSL.selectOne().from(CHUNK_ORIGIN).where(CHUNK_ORIGIN.SOURCE_ID.eq(SOURCE.ID)))
                .andNotExists(DSL.selectOne().from(SAVED_SEARCH).where(SAVED_SEARCH.SOURCE_ID.eq(SOURCE.ID)))
                .execute();
    }

    /** The digests of the files behind these origins, in order of arrival. */
    public List<Key> digests(Collection<Origin> origins) {
        return db
                .sql()
                .select(SOURCE.DIGEST)
                .from(SOURCE)
                .where(SOURCE.ID.in(origins.stream()
                        .map(Origin::source)
                        .filter(Objects::nonNull)
                        .toList()))
                .orderBy(SOURCE.ID)
                .fetch(source -> Ids.key(source.value1()))
                .stream()
                .distinct()
                .toList();
    }
}
