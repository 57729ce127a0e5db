package org.cgtdb.store;

import static org.cgtdb.store.schema.Tables.SAVED_SEARCH;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import org.cgtdb.key.Key;
import org.cgtdb.store.internal.sqlite.Db;
import org.cgtdb.store.internal.tables.Origin;

/**
 * The unfinished searches of a database. Each has a {@link TableFile}, and a row with the file's token. A file without
 * its row was left by another database at the same path, or by another version of the search, and is not believed.
 */
final class SavedSearches {
    private final Store store;
    private final Db db;

    SavedSearches(Store store) {
        this.store = store;
        db = store.objects().db();
    }

    /** The origin is that of the least trusted result that the table rests on. */
    void save(Key question, Origin origin, Consumer<OutputStream> table) {
        TableFile file = file(question);
        if (db.isTemporary()) {
            file.path().toFile().deleteOnExit();
        }
        long token = ThreadLocalRandom.current().nextLong();
        if (db.canWriteSoon() && file.write(token, table)) {
            db.write(() -> {
                forget(question);
                return db.sql()
                        .insertInto(SAVED_SEARCH)
                        .set(SAVED_SEARCH.QUESTION, question.bytes())
                        .set(SAVED_SEARCH.TOKEN, token)
                        .set(SAVED_SEARCH.PROGRAM, Format.program())
                        .set(SAVED_SEARCH.PROVENANCE, origin.provenance().word())
                        .set(SAVED_SEARCH.SOURCE_ID, origin.source())
                        .execute();
            });
        }
    }

    /** Has the table read, if there is one to believe, after telling the listener its origin. */
    void load(Key question, Consumer<Origin> listener, Consumer<InputStream> table) {
        TableFile file = file(question);
        if (!file.exists()) {
            return;
        }
        db.sql()
                .select(SAVED_SEARCH.TOKEN, SAVED_SEARCH.PROVENANCE, SAVED_SEARCH.SOURCE_ID)
                .from(SAVED_SEARCH)
                .where(SAVED_SEARCH.QUESTION.eq(question.bytes()), SAVED_SEARCH.PROGRAM.eq(Format.program()))
                .fetchOptional()
                .ifPresent(row -> file.read(row.value1(), in -> {
                    listener.accept(Origin.of(row.value2(), row.value3()));
                    table.accept(in);
                }));
    }

    void drop(Key question) {
        TableFile file = file(question);
        if (file.exists() && db.canWriteSoon()) {
            db.write(() -> forget(question));
            file.delete();
        }
    }

    private int forget(Key question) {
        return db.sql()
                .deleteFrom(SAVED_SEARCH)
                .where(SAVED_SEARCH.QUESTION.eq(question.bytes()))
                .execute();
    }

    private TableFile file(Key question) {
        return new TableFile(store.path(), question);
    }
}
