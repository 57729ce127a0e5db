package org.cgtdb.store.internal.search;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.cgtdb.loopy.Value;
import org.jooq.Field;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/**
 * A condition on a game that no column states. Loading a game costs a hundred times as much as reading its row, so two
 * cheaper tests come first, each of which may leave the answer open.
 *
 * @param inSql null if the stored rows do not decide
 * @param byColumn from the day-2 column, which only games that are not short have
 */
public record GameTest(Field<Boolean> inSql, Function<String, Optional<Boolean>> byColumn, Predicate<Value> exact) {
    static final Field<Boolean> OPEN = DSL.inline(null, Boolean.class);

    public static GameTest of(Predicate<Value> exact) {
        return new GameTest(OPEN, column -> Optional.empty(), exact);
    }

    /** For a game that SQL leaves open. */
    boolean passes(@Nullable String column, Supplier<Value> game) {
        return Optional.ofNullable(column).flatMap(byColumn).orElseGet(() -> exact.test(game.get()));
    }
}
