package org.cgtdb.store.internal.rows;

import java.util.List;
import org.jooq.Field;
import org.jooq.Table;
import org.jspecify.annotations.Nullable;

/** The shape of a table of keyed objects. Its first two columns are {@code id} and {@code key}. */
public abstract class Layout {
    private final Table<?> table;
    private final List<Field<?>> fields;
    private final List<Reference> references;

    /** A column of ids into the target table: one id if it is an integer, and a JSON array of them if it is text. */
    public record Reference(Field<?> field, Table<?> target) {}

    Layout(Table<?> table, Reference... references) {
        this.table = table;
        fields = List.of(table.fields());
        this.references = List.of(references);
    }

    public final Table<?> table() {
        return table;
    }

    public final String name() {
        return table.getName();
    }

    public final List<Field<?>> fields() {
        return fields;
    }

    /** The columns that hold ids. */
    public final List<Reference> references() {
        return references;
    }

    /** Changes the cells of a row to the shorter ones that the file holds. */
    public void abridge(@Nullable Object[] cells) {}

    /** Undoes {@link #abridge}. */
    public void unabridge(@Nullable Object[] cells) {}

    /** Whether a column is for display only, so that digests ignore it and files may differ in it. */
    public boolean isDisplay(Field<?> field) {
        return false;
    }
}
