package org.cgtdb.store.internal.rows;

import static org.cgtdb.store.internal.rows.Ids.KEY;

import it.unimi.dsi.fastutil.objects.ObjectArrayList;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongPredicate;
import java.util.function.ObjLongConsumer;
import org.cgtdb.key.Key;
import org.cgtdb.store.StoreException;
import org.cgtdb.store.internal.sqlite.Batch;
import org.cgtdb.store.internal.sqlite.Damage;
import org.cgtdb.store.internal.sqlite.Db;
import org.jooq.Field;
import org.jooq.Table;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** Reads and writes the table of one kind of object, converting keys to row ids and back. */
public final class ObjectTable {
    private final Layout layout;
    private final Ids ids;

    private final Db db;
    private final Field<?>[] fields;

    /** For each column that holds ids, the table that they point into. */
    private final @Nullable Table<?>[] targets;

    private final Function<Table<?>, Ids> idsOf;

    private final String selectFrom;

    ObjectTable(Db db, Layout layout, Function<Table<?>, Ids> idsOf) {
        this.idsOf = idsOf;
        this.db = db;
        this.layout = layout;
        ids = idsOf.apply(layout.table());
        fields = layout.table().fields();
        targets = new Table<?>[fields.length];
        for (Layout.Reference reference : layout.references()) {
            targets[Columns.place(reference.field())] = reference.target();
        }
        selectFrom = db.sql().select(fields).from(layout.table()).getSQL();
    }

    /** Inserts those of the rows that are not stored yet, and returns them. Needs a write transaction. */
    public List<ObjectRow> insert(List<ObjectRow> rows) {
        ids.trim();
        ids.setInserting(true);
        long last = ids.last();
        ids.prefetch(rows, last);
        ids.preload(ObjectArrayList.wrap(rows.stream().map(ObjectRow::key).toArray(Key[]::new)));
        List<ObjectRow> fresh = new ArrayList<>();
        for (ObjectRow row : rows) {
            if (ids.claim(row.key(), last + fresh.size() + 1)) {
                fresh.add(row);
            }
        }
        @Nullable Ids[] targetIds = targetIds();
        Batch batch = new Batch(db, layout.table(), layout.fields());
        for (int start = 0; start < fresh.size(); start += Batch.SIZE) {
            List<ObjectRow> some = fresh.subList(start, Math.min(fresh.size(), start + Batch.SIZE));
            ids.preload(referencesWithin(some));
            for (ObjectRow row : some) {
                batch.add(withIds(row, ++last, targetIds));
            }
        }
        batch.flush();
        ids.setInserting(false);
        return fresh;
    }

    /** The keys that these rows refer to in this same table. */
    private ObjectArrayList<Key> referencesWithin(List<ObjectRow> rows) {
        ObjectArrayList<Key> keys = ObjectArrayList.wrap(new Key[8 * rows.size()], 0);
        for (int column = 0; column < targets.length; column++) {
            if (layout.table().equals(targets[column])) {
                for (ObjectRow row : rows) {
                    List<Key> some = ObjectRow.keys(row.cells[column]);
                    for (int i = 0; i < some.size(); i++) {
                        keys.add(some.get(i));
                    }
                }
            }
        }
        return keys;
    }

    private @Nullable Ids[] targetIds() {
        @Nullable Ids[] found = new Ids[targets.length];
        for (int i = 0; i < found.length; i++) {
            Table<?> target = targets[i];
            found[i] = target == null ? null : idsOf.apply(target);
        }
        return found;
    }

    private @Nullable Object[] withIds(ObjectRow row, long id, @Nullable Ids[] targetIds) {
        @Nullable Object[] cells = Arrays.copyOf(row.cells, row.cells.length);
        cells[0] = id;
        cells[1] = row.key().bytes();
        for (int i = ObjectRow.FIRST_CELL; i < cells.length; i++) {
            Ids target = targetIds[i];
            if (target != null && cells[i] != null) {
                cells[i] =
                        cells[i] instanceof Key key ? (Object) target.of(key) : target.listOf(ObjectRow.keys(cells[i]));
            }
        }
        layout.abridge(cells);
        return cells;
    }

    public Optional<ObjectRow> find(Key key) {
        try (ResultSet result = db.query(selectFrom + " WHERE key = ?", key.bytes())) {
            return result.next() ? Optional.of(read(result, targetIds())) : Optional.empty();
        } catch (SQLException e) {
            throw StoreException.translate(e);
        }
    }

    /** What a scan hands each row to. */
    public interface Visitor {
        void row(ObjectRow row);

        /** The row with this label refers to something that is not there. */
        default void unreadable(String label, StoreException fault) {
            throw fault;
        }
    }

    /**
     * Visits the wanted rows with ids in (after, through], in order of id.
     *
     * @return the highest id in this table that they refer to
     */
    public long scan(long after, long through, LongPredicate wanted, Visitor visitor) {
        @Nullable Ids[] targetIds = targetIds();
        ids.resetHighestResolved();
        try (ResultSet result = db.query(selectFrom + " WHERE id > ? AND id <= ? ORDER BY id", after, through)) {
            while (result.next()) {
                if (!wanted.test(result.getLong(1))) {
                    continue;
                }
                ObjectRow row;
                try {
                    row = read(result, targetIds);
                } catch (StoreException fault) {
                    visitor.unreadable(Key.SIGIL + HexFormat.of().formatHex(result.getBytes(2)), fault);
                    continue;
                }
                visitor.row(row);
            }
        } catch (SQLException e) {
            throw StoreException.translate(e);
        }
        return ids.highestResolved();
    }

    /** Gives the consumer the table and the id of each row that this one refers to. */
    public void forEachReference(long id, ObjLongConsumer<String> consumer) {
        try (ResultSet result = db.query(selectFrom + " WHERE id = ?", id)) {
            for (int i = 0; i < targets.length && (i > 0 || result.next()); i++) {
                Table<?> target = targets[i];
                Object cell = target == null ? null : result.getObject(i + 1);
                if (target != null && cell instanceof Number one) {
                    consumer.accept(target.getName(), one.longValue());
                } else if (target != null && cell instanceof String list) {
                    IdList.parse(list).forEach((long member) -> consumer.accept(target.getName(), member));
                }
            }
        } catch (SQLException e) {
            throw StoreException.translate(e);
        }
    }

    private ObjectRow read(ResultSet result, @Nullable Ids[] targetIds) throws SQLException {
        Key key = Ids.key(result.getBytes(2));
        ids.rememberKey(result.getLong(1), key);
        @Nullable Object[] cells = new Object[fields.length];
        for (int i = ObjectRow.FIRST_CELL; i < cells.length; i++) {
            Object cell = fields[i].getType() == String.class ? Db.text(result, i + 1) : result.getObject(i + 1);
            if (cell instanceof Integer small) {
                cell = small.longValue();
            }
            Ids target = targetIds[i];
            if (cell != null && !fields[i].getType().isInstance(cell)) {
                throw Damage.of(key + " has a " + fields[i].getName() + " of the wrong type");
            } else if (target != null && cell instanceof Long id) {
                cell = target.keyOf(id);
            } else if (target != null && cell instanceof String list) {
                cell = target.keysOf(list);
            }
            cells[i] = cell;
        }
        layout.unabridge(cells);
        return new ObjectRow(layout.name(), key, cells);
    }

    /** Up to that many keys in a range, ends included. */
    public List<Key> keysBetween(byte[] low, byte[] high, int limit) {
        return db.sql()
                .select(KEY)
                .from(layout.table())
                .where(KEY.between(low, high))
                .orderBy(KEY)
                .limit(limit)
                .fetch(record -> Ids.key(record.value1()));
    }

    public long count() {
        return db.sql().select(DSL.count()).from(layout.table()).fetchSingle().value1();
    }
}
