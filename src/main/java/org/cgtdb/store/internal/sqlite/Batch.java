package org.cgtdb.store.internal.sqlite;

import static java.util.Objects.requireNonNull;

import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.cgtdb.store.StoreException;
import org.jooq.Field;
import org.jooq.Table;
import org.jooq.TableField;
import org.jspecify.annotations.Nullable;

/**
 * Inserts many whole rows into one table, through JDBC, which halves the cost. Each row is a statement of its own: for
 * one of many rows, SQLite would copy every page that it touches to a journal.
 */
public final class Batch {
    public static final int SIZE = 256;

    private final Db db;
    private final String table;
    private final List<Field<?>> fields;
    private final List<@Nullable Object[]> pending = new ArrayList<>();

    /** The columns are of one table. */
    public Batch(Db db, TableField<?, ?>... columns) {
        this(db, requireNonNull(columns[0].getTable()), List.of(columns));
    }

    public Batch(Db db, Table<?> table, List<Field<?>> columns) {
        this.db = db;
        this.table = table.getName();
        fields = columns;
    }

    /** Adds a row, with a cell for each of the columns. Keeps the array. */
    public void add(@Nullable Object... cells) {
        pending.add(cells);
        if (pending.size() == SIZE) {
            flush();
        }
    }

    /** Must be called after the last row. */
    public void flush() {
        if (pending.isEmpty()) {
            return;
        }
        long columns = filledColumns();
        PreparedStatement insert = db.prepared(insertion(columns));
        try {
            for (@Nullable Object[] row : pending) {
                int parameter = 0;
                for (long rest = columns; rest != 0; rest &= rest - 1) {
                    insert.setObject(++parameter, row[Long.numberOfTrailingZeros(rest)]);
                }
                insert.addBatch();
            }
            insert.executeBatch();
        } catch (SQLException e) {
            db.discard(insert);
            throw StoreException.translate(e);
        }
        pending.clear();
    }

    /** A bit for each column that some row fills. Half of a game's cells are null, and binding one is a native call. */
    private long filledColumns() {
        long columns = 0;
        for (@Nullable Object[] row : pending) {
            for (int i = 0; i < row.length; i++) {
                columns |= row[i] == null ? 0 : 1L << i;
            }
        }
        return columns;
    }

    private String insertion(long columns) {
        StringJoiner names = new StringJoiner(",");
        StringJoiner cells = new StringJoiner(",");
        for (int i = 0; i < fields.size(); i++) {
            names.add('"' + fields.get(i).getName() + '"');
            cells.add((columns >> i & 1) == 0 ? "NULL" : "?");
        }
        return "INSERT INTO \"" + table + "\" (" + names + ") VALUES (" + cells + ")";
    }
}
