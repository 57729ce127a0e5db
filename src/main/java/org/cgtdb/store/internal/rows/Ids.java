package org.cgtdb.store.internal.rows;

import it.unimi.dsi.fastutil.longs.LongList;
import it.unimi.dsi.fastutil.objects.ObjectArrayList;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.ObjLongConsumer;
import org.cgtdb.key.Key;
import org.cgtdb.store.StoreException;
import org.cgtdb.store.internal.sqlite.Damage;
import org.cgtdb.store.internal.sqlite.Db;
import org.jooq.Field;
import org.jooq.Table;
import org.jooq.impl.DSL;

/** Translates between the keys and the ids of one table. Object rows are never deleted, so answers are cached. */
public final class Ids {
    /** No row has this id. */
    public static final long ABSENT = 0;

    public static final Field<Long> ID = DSL.field(DSL.name("id"), Long.class);
    public static final Field<byte[]> KEY = DSL.field(DSL.name("key"), byte[].class);

    /** The most keys that are cached. An entry takes about 50 bytes, and several stores may be open. */
    private static final long MAX_REMEMBERED =
            Math.min(1_400_000, Runtime.getRuntime().maxMemory() / 700);

    private static final int KEYS_PER_QUERY = 256;

    /** Less than the smallest {@link KeyCache}, so that a read never displaces the key that it was for. */
    private static final int READ_AHEAD = 32;

    private final Db db;
    private final Table<?> table;
    private final String findId;
    private final String findKeys;
    private final KeyMap ids = new KeyMap();
    private final KeyCache keys = new KeyCache(MAX_REMEMBERED);
    private long highestResolved;
    private long lastIdFetched;
    private long lastKeyFetched;
    private boolean inserting;

    public Ids(Db db, Table<?> table) {
        this.db = db;
        this.table = table;
        findId = db.sql().select(ID).from(table).where("key = ?", 0).getSQL();
        findKeys = db.sql()
                .select(ID, KEY)
                .from(table)
                .where("id BETWEEN ? AND ?", 0, 0)
                .orderBy(ID)
                .getSQL();
    }

    /** The id, or {@link #ABSENT}. */
    public long find(Key key) {
        long id = ids.get(key);
        return id != ABSENT ? id : fetchId(key);
    }

    private long fetchId(Key key) {
        long id;
        try (ResultSet result = db.query(findId, key.bytes())) {
            if (!result.next()) {
                return ABSENT;
            }
            id = result.getLong(1);
        } catch (SQLException e) {
            throw StoreException.translate(e);
        }
        trim();
        ids.putIfAbsent(key, id);
        lastIdFetched = endOfRead(id, lastIdFetched);
        if (lastIdFetched > id) {
            readKeys(id + 1, lastIdFetched, ids::putIfAbsent);
        }
        return id;
    }

    public long of(Key key) {
        long id = find(key);
        if (id == ABSENT) {
            throw Damage.of(table.getName() + " " + key + " is needed and is not there");
        }
        return id;
    }

    public long[] of(List<Key> list) {
        long[] found = new long[list.size()];
        for (int i = 0; i < found.length; i++) {
            found[i] = of(list.get(i));
        }
        return found;
    }

    public String listOf(List<Key> list) {
        return IdList.format(of(list));
    }

    public Key keyOf(long id) {
        highestResolved = Math.max(highestResolved, id);
        Key key = keys.get(id);
        return key != null ? key : fetchKey(id);
    }

    private Key fetchKey(long id) {
        lastKeyFetched = endOfRead(id, lastKeyFetched);
        readKeys(id, lastKeyFetched, (key, its) -> keys.put(its, key));
        Key key = keys.get(id);
        if (key == null) {
            throw Damage.of("a reference leads to no " + table.getName() + " with a sound key");
        }
        return key;
    }

    /** A scan of results meets ids nearly in order, so a miss just after the last read reads ahead. */
    private static long endOfRead(long id, long lastRead) {
        return id > lastRead && id - lastRead <= READ_AHEAD / 8 ? id + READ_AHEAD : id;
    }

    /** Skips a damaged key, which is reported when it is asked for. */
    private void readKeys(long first, long last, ObjLongConsumer<Key> consumer) {
        try (ResultSet result = db.query(findKeys, first, last)) {
            while (result.next()) {
                byte[] key = result.getBytes(2);
                if (key != null && key.length == Key.BYTES) {
                    consumer.accept(Key.of(key), result.getLong(1));
                }
            }
        } catch (SQLException e) {
            throw StoreException.translate(e);
        }
    }

    /** The highest id given to {@link #keyOf} since the last reset: how far forward some rows refer. */
    long highestResolved() {
        return highestResolved;
    }

    void resetHighestResolved() {
        highestResolved = ABSENT;
    }

    public List<Key> keysOf(String idList) {
        return keysOf(IdList.parse(idList));
    }

    public List<Key> keysOf(LongList list) {
        Key[] found = new Key[list.size()];
        for (int i = 0; i < found.length; i++) {
            found[i] = keyOf(list.getLong(i));
        }
        return List.of(found);
    }

    public static Key key(byte[] stored) {
        if (stored == null || stored.length != Key.BYTES) {
            throw Damage.of("a key or hash does not have " + Key.BYTES + " bytes");
        }
        return Key.of(stored);
    }

    /** Looks up many keys at once, so that {@link #claim} then knows which are stored. Takes the {@link #last} id. */
    void prefetch(List<ObjectRow> rows, long last) {
        if (ids.size() == last) {
            // Every stored row is remembered already.
            return;
        }
        List<Key> wanted = new ArrayList<>();
        for (ObjectRow row : rows) {
            if (ids.get(row.key()) == ABSENT) {
                wanted.add(row.key());
            }
        }
        // In key order, the look-ups walk the index once.
        wanted.sort(null);
        if (wanted.size() < KEYS_PER_QUERY) {
            wanted.forEach(this::find);
            return;
        }
        PreparedStatement query = db.prepared(db.sql()
                .select(ID, KEY)
                .from(table)
                .where(
                        "key IN (" + String.join(",", Collections.nCopies(KEYS_PER_QUERY, "?")) + ")",
                        new Object[KEYS_PER_QUERY])
                .getSQL());
        try {
            for (int start = 0; start < wanted.size(); start += KEYS_PER_QUERY) {
                for (int i = 0; i < KEYS_PER_QUERY; i++) {
                    query.setBytes(
                            i + 1,
                            wanted.get(Math.min(start + i, wanted.size() - 1)).bytes());
                }
                try (ResultSet result = query.executeQuery()) {
                    while (result.next()) {
                        ids.putIfAbsent(Key.of(result.getBytes(2)), result.getLong(1));
                    }
                }
            }
        } catch (SQLException e) {
            throw StoreException.translate(e);
        }
    }

    /** Makes look-ups of these keys quick for a short while. */
    void preload(ObjectArrayList<Key> keys) {
        ids.preload(keys.elements(), keys.size());
    }

    /** Gives the key this id, unless it is known to have one. */
    public boolean claim(Key key, long id) {
        return ids.putIfAbsent(key, id);
    }

    /** The largest id in use. */
    public long last() {
        try (ResultSet result = db.query("SELECT max(id) FROM \"" + table.getName() + '"')) {
            return result.next() ? result.getLong(1) : ABSENT;
        } catch (SQLException e) {
            throw StoreException.translate(e);
        }
    }

    /** The id that ends a page of that many rows after this id, or the last id. */
    public long endOfPage(long after, int rows) {
        Long end = db.sql()
                .select(ID)
                .from(table)
                .where(ID.gt(after))
                .orderBy(ID)
                .limit(1)
                .offset(rows - 1)
                .fetchOne(ID);
        return end == null ? last() : end;
    }

    void rememberKey(long id, Key key) {
        keys.put(id, key);
    }

    /** While rows are being inserted, some ids are known only here, and none may be forgotten. */
    void setInserting(boolean inserting) {
        this.inserting = inserting;
    }

    public void trim() {
        if (!inserting && ids.size() >= MAX_REMEMBERED) {
            ids.clear();
        }
    }

    /** After a rollback, ids that were handed out belong to no row. */
    public void forget() {
        inserting = false;
        ids.clear();
        keys.clear();
    }
}
