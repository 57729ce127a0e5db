package org.cgtdb.store.internal.search;

import static org.cgtdb.store.schema.Tables.GAME;

import java.util.ArrayList;
import java.util.List;
import org.cgtdb.census.Figure;
import org.cgtdb.key.Encoding;
import org.cgtdb.key.Key;
import org.cgtdb.loopy.Kind;
import org.cgtdb.store.internal.results.CensusRecord;
import org.cgtdb.store.internal.results.CensusTable;
import org.cgtdb.store.internal.rows.Mapping;
import org.cgtdb.store.internal.tables.GameMapping;
import org.cgtdb.store.internal.tables.Mappings;
import org.cgtdb.store.internal.tables.ObjectStore;
import org.jooq.Field;
import org.jooq.impl.DSL;

/** What a file holds, and the digest by which to cite it. */
public final class FileSummary {
    private final ObjectStore store;
    private Key content = Key.ZERO;

    private FileSummary(ObjectStore store) {
        this.store = store;
    }

    /** The size of the database, with what is still in its write-ahead log. */
    public static long bytes(ObjectStore store) {
        return store.sql()
                .fetchSingle("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
                .get(0, Long.class);
    }

    /** How many objects of each kind there are. */
    public static List<Figure> counts(ObjectStore store) {
        List<Figure> counts = new ArrayList<>();
        for (Mapping<?> mapping : Mappings.ALL) {
            counts.add(Figure.of(mapping.name() + " rows", store.table(mapping).count()));
            if (mapping instanceof GameMapping) {
                Field<String> word = DSL.coalesce(
                        DSL.nullif(GAME.KIND, DSL.inline(GameMapping.SHORT)), DSL.inline(Kind.SHORT.word()));
                counts.addAll(store.sql()
                        .select(word, DSL.count())
                        .from(GAME)
                        .groupBy(word)
                        .orderBy(word)
                        .fetch(kind -> Figure.of(kind.value1() + " games", kind.value2())));
            }
        }
        return counts;
    }

    /** A hash of every object and every census. Ids, order, names, times and costs are no part of it. */
    public static Key digest(ObjectStore store) {
        FileSummary summary = new FileSummary(store);
        return store.db().snapshot(() -> {
            for (Mapping<?> mapping : Mappings.ALL) {
                store.table(mapping)
                        .scan(Long.MIN_VALUE, Long.MAX_VALUE, id -> true, row -> summary.add(row.hash(mapping)));
            }
            return summary.withCensuses();
        });
    }

    /** The same digest, for a caller that has read every object row and added up their hashes. */
    public static Key digest(ObjectStore store, Key rowHashes) {
        FileSummary summary = new FileSummary(store);
        summary.add(rowHashes);
        return summary.withCensuses();
    }

    private Key withCensuses() {
        for (CensusRecord census : new CensusTable(store).all()) {
            if (census.isComplete()) {
                add(census.digest().orElseThrow());
            } else {
                add(census.key());
                census.chunkHashes()
                        .forEach((chunk, hash) -> add(Encoding.of("chunk")
                                .add(census.key())
                                .integer(census.plan())
                                .integer(chunk)
                                .add(hash)
                                .key()));
            }
        }
        return Encoding.of("file").add(content).key();
    }

    private void add(Key hash) {
        content = content.plus(hash);
    }
}
