package org.cgtdb.store.internal.search;

import static org.cgtdb.store.schema.Tables.GAME;
import static org.cgtdb.store.schema.Tables.PROFILE;
import static org.cgtdb.store.schema.Tables.SHAPED;

import java.util.Optional;
import java.util.function.Predicate;
import org.cgtdb.census.Workspace;
import org.cgtdb.loopy.Kind;
import org.cgtdb.loopy.Side;
import org.cgtdb.loopy.Value;
import org.cgtdb.loopy.Values;
import org.cgtdb.store.internal.tables.ShapedMapping;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.impl.DSL;

/** Tests of a loopy stopper's degree and shape. One that is filed under its shape is loaded only if its hash fits. */
public final class StopperTests {
    private StopperTests() {}

    public static GameTest degree(Value degree, Workspace workspace) {
        Values values = workspace.values();
        return test(
                SHAPED.DEGREE,
                ShapedMapping.hashOfDegree(degree.onside()),
                game -> values.equal(Value.of(values.degree(game.onside())), degree));
    }

    public static GameTest shape(Side stopper, Workspace workspace) {
        return test(
                SHAPED.INVARIANT,
                ShapedMapping.invariant(stopper, workspace),
                game -> workspace.shapes().same(game.onside(), stopper));
    }

    private static GameTest test(Field<Long> column, long hash, Predicate<Value> exact) {
        Condition differs = DSL.exists(DSL.selectOne().from(SHAPED).where(SHAPED.GAME_ID.eq(GAME.ID), column.ne(hash)));
        return new GameTest(
                DSL.when(PROFILE.KIND.ne(Kind.STOPPER.word()).or(differs), false), unused -> Optional.empty(), exact);
    }
}
