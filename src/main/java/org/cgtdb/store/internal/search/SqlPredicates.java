package org.cgtdb.store.internal.search;

import static org.cgtdb.store.schema.Tables.GAME;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.cgtdb.key.Key;
import org.cgtdb.store.StoreException;
import org.cgtdb.store.internal.rows.Ids;
import org.cgtdb.store.internal.rows.ObjectLoader;
import org.cgtdb.store.internal.tables.GameMapping;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.exception.DataAccessException;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;
import org.sqlite.Function;

/** A SQL function that runs Java predicates on stored games, so that SQL still counts, sorts and stops. */
public final class SqlPredicates extends Function {
    private static final String NAME = "passes";

    private final ObjectLoader loader;
    private final List<GameTest> tests = new ArrayList<>();
    private @Nullable RuntimeException failure;

    public SqlPredicates(ObjectLoader loader) {
        this.loader = loader;
        try {
            Function.create(loader.tables().db().connection(), NAME, this, 3, 0);
        } catch (SQLException e) {
            throw StoreException.translate(e);
        }
    }

    /** The condition holds until the end of {@link #during}. */
    Condition passing(GameTest test) {
        tests.add(test);
        // The key is in no index of the search, so SQLite tries first the conditions that are.
        Field<Boolean> call = DSL.field(
                NAME + "({0}, {1}, {2})", Boolean.class, DSL.inline(tests.size() - 1), GAME.KEY, GAME.DAY2_COLUMN);
        return DSL.condition(DSL.coalesce(test.inSql(), call));
    }

    /** Runs queries, and throws whatever a test threw inside them. */
    <T> T during(Supplier<T> queries) {
        try {
            return queries.get();
        } catch (DataAccessException e) {
            RuntimeException cause = failure;
            failure = null;
            throw cause != null ? cause : StoreException.translate(e);
        } finally {
            tests.clear();
        }
    }

    @Override
    protected void xFunc() throws SQLException {
        try {
            Key key = Ids.key(value_blob(1));
            result(tests.get(value_int(0)).passes(value_text(2), () -> loader.get(GameMapping.GAMES, key)) ? 1 : 0);
        } catch (RuntimeException e) {
            failure = e;
            error(String.valueOf(e.getMessage()));
        }
    }
}
