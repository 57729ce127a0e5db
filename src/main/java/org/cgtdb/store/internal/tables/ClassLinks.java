package org.cgtdb.store.internal.tables;

import static org.cgtdb.store.schema.Tables.GAME;
import static org.cgtdb.store.schema.Tables.GAME_CLASS;

import java.util.List;
import java.util.Optional;
import org.cgtdb.key.Key;
import org.cgtdb.loopy.Kind;
import org.cgtdb.loopy.Value;
import org.cgtdb.store.internal.rows.Ids;
import org.cgtdb.store.internal.rows.ObjectLoader;
import org.cgtdb.store.internal.rows.ObjectRow;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.impl.DSL;

/**
 * Links the stored games that have no canonical form into classes of equal ones. A class is led by its least key, so
 * the links do not depend on the order of arrival.
 */
public final class ClassLinks {
    private final ObjectLoader loader;
    private final DSLContext sql;

    ClassLinks(ObjectLoader loader) {
        this.loader = loader;
        sql = loader.tables().db().sql();
    }

    /** The id that stands for a game's whole class; for a game with a canonical form, its own. */
    public static Field<Long> leaderOf(Field<Long> gameId) {
        return DSL.coalesce(
                DSL.field(DSL.select(GAME_CLASS.CLASS_ID).from(GAME_CLASS).where(GAME_CLASS.GAME_ID.eq(gameId))),
                gameId);
    }

    public boolean isEmpty() {
        return loader.tables()
                .db()
                .list("SELECT 1 FROM game_class LIMIT 1", row -> true)
                .isEmpty();
    }

    /** The leader of the stored games that equal this one, or the game itself if there are none. */
    public Value leader(Value value) {
        return value.kind() == Kind.LOOPY ? storedLeader(value).orElse(value) : value;
    }

    /** The ids of every stored game that equals this one. */
    public List<Long> idsEqualTo(Value value) {
        long id = loader.tables().ids(GAME).find(leader(value).key());
        if (id == Ids.ABSENT) {
            return List.of();
        }
        return value.kind() != Kind.LOOPY
                ? List.of(id)
                : sql.select(GAME_CLASS.GAME_ID)
                        .from(GAME_CLASS)
                        .where(GAME_CLASS.CLASS_ID.eq(id))
                        .fetch(GAME_CLASS.GAME_ID);
    }

    private Optional<Value> storedLeader(Value value) {
        List<Long> leaders = sql.select(GAME.ID)
                .from(GAME)
                .join(GAME_CLASS)
                .on(GAME_CLASS.GAME_ID.eq(GAME.ID), GAME_CLASS.CLASS_ID.eq(GAME.ID))
                .where(GAME.KIND.eq(DSL.inline(Kind.LOOPY.word())))
                .and(GAME.DAY2_COLUMN.eq(GameMapping.column(value, loader.workspace())))
                .fetch(GAME.ID);
        for (long id : leaders) {
            Value leader = loader.get(GameMapping.GAMES, id);
            if (loader.workspace().values().equal(leader, value)) {
                return Optional.of(leader);
            }
        }
        return Optional.empty();
    }

    /** Gives a class to each of these newly inserted games that needs one. */
    void link(List<ObjectRow> fresh) {
        for (ObjectRow row : fresh) {
            if (row.has(GAME.DAY2_COLUMN) && row.get(GAME.KIND).equals(Kind.LOOPY.word())) {
                link(row.key());
            }
        }
    }

    private void link(Key key) {
        Ids ids = loader.tables().ids(GAME);
        long id = ids.of(key);
        Key leader =
                storedLeader(loader.get(GameMapping.GAMES, key)).map(Value::key).orElse(key);
        sql.insertInto(GAME_CLASS).values(id, ids.of(leader)).execute();
        if (key.compareTo(leader) < 0) {
            sql.update(GAME_CLASS)
                    .set(GAME_CLASS.CLASS_ID, id)
                    .where(GAME_CLASS.CLASS_ID.eq(ids.of(leader)))
                    .execute();
        }
    }
}
