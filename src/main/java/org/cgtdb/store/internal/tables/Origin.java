package org.cgtdb.store.internal.tables;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Objects;
import org.cgtdb.store.Provenance;
import org.cgtdb.store.internal.rows.Ids;
import org.cgtdb.store.internal.sqlite.Db;
import org.jspecify.annotations.Nullable;

/** The provenance of a row or a chunk, with the id in table source of the file that it came from, if any. */
public record Origin(Provenance provenance, @Nullable Long source) {
    public static final Origin COMPUTED = new Origin(Provenance.COMPUTED, null);
    public static final Origin UNRECORDED = new Origin(Provenance.UNRECORDED, null);

    /** A word that is none of the four counts as the least trusted. */
    public static Origin of(String word, @Nullable Long source) {
        return new Origin(
                Arrays.stream(Provenance.values())
                        .filter(known -> known.word().equals(word))
                        .findFirst()
                        .orElse(Provenance.RECEIVED),
                source);
    }

    /** From a row that holds a provenance and the id of a source. */
    public static Origin read(ResultSet row) throws SQLException {
        long source = row.getLong(2);
        return of(String.valueOf(Db.text(row, 1)), source == Ids.ABSENT ? null : source);
    }

    /** The least trusted among them; computed if there are none. */
    public static Provenance weakest(Collection<Origin> origins) {
        return origins.stream()
                .map(Origin::provenance)
                .max(Comparator.naturalOrder())
                .orElse(Provenance.COMPUTED);
    }

    public boolean isReceived() {
        return provenance == Provenance.RECEIVED;
    }

    // Written out: a record's own equals and hashCode are linked at first use, which slows every start.
    @Override
    public boolean equals(Object other) {
        return other instanceof Origin that && provenance == that.provenance && Objects.equals(source, that.source);
    }

    @Override
    public int hashCode() {
        return Objects.hash(provenance, source);
    }
}
