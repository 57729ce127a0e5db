package org.cgtdb.store.internal.search;

import static org.cgtdb.store.schema.Tables.CHUNK_TALLY;
import static org.cgtdb.store.schema.Tables.GAME;
import static org.cgtdb.store.schema.Tables.GAME_CLASS;
import static org.cgtdb.store.schema.Tables.PROFILE;
import static org.cgtdb.store.schema.Tables.TALLY;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;
import org.cgtdb.game.Dyadic;
import org.cgtdb.game.Game;
import org.cgtdb.loopy.Kind;
import org.cgtdb.loopy.Value;
import org.cgtdb.store.Filter;
import org.cgtdb.store.Property;
import org.cgtdb.store.Range;
import org.cgtdb.store.internal.results.SumSides;
import org.cgtdb.store.internal.rows.IdList;
import org.cgtdb.store.internal.sqlite.Db;
import org.cgtdb.store.internal.tables.ClassLinks;
import org.cgtdb.store.internal.tables.GameMapping;
import org.cgtdb.store.internal.tables.ObjectStore;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.Record1;
import org.jooq.Select;
import org.jooq.Table;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** Turns filters into SQL conditions on a game and its profile. */
final class FilterSql {
    /** This many rows are read and sorted in a few milliseconds. */
    static final int FEW = 2000;

    /** Stands for the table's own order, where a condition lists ids. */
    static final String BY_ID = "";

    /** A condition, and an index of the games that lists those that meet it, other than the index by profile. */
    record Clause(Condition condition, @Nullable String index) {}

    private final ObjectStore store;
    private final List<GameTest> tests = new ArrayList<>();
    private final List<Clause> clauses = new ArrayList<>();

    FilterSql(
            ObjectStore store,
            List<Filter> filters,
            List<GameTest> extraTests,
            ToLongFunction<Filter.ProducedBy> censusId) {
        this.store = store;
        filters.forEach(filter -> add(filter, censusId));
        extraTests.forEach(this::add);
        if (!store.classes().isEmpty()) {
            add(PROFILE.KIND
                    .ne(Kind.LOOPY.word())
                    .or(ClassLinks.leaderOf(GAME.ID).eq(GAME.ID)));
        }
    }

    List<Clause> clauses() {
        return clauses;
    }

    /** What a game that meets the clauses must still pass. */
    List<GameTest> tests() {
        return tests;
    }

    private void add(Condition condition) {
        add(condition, null);
    }

    private void add(Condition condition, @Nullable String index) {
        clauses.add(new Clause(condition, index));
    }

    private void add(Filter filter, ToLongFunction<Filter.ProducedBy> censusId) {
        if (filter instanceof Filter.InRange range) {
            inRange(range.property(), range.range());
        } else if (filter instanceof Filter.OneOf oneOf) {
            add(PropertyColumns.text(oneOf.property()).in(oneOf.words()));
        } else if (filter instanceof Filter.Flag flag) {
            add(PropertyColumns.exact(flag.property()).coerce(Long.class).eq(flag.holds() ? 1L : 0L));
        } else if (filter instanceof Filter.Is is) {
            is(is.property(), is.value());
        } else if (filter instanceof Filter.Related related) {
            add(OrderTest.of(related.relations(), related.value(), store.workspace()));
        } else if (filter instanceof Filter.MemberOf member) {
            List<Long> ids = new ArrayList<>();
            member.set().members().forEach(value -> ids.addAll(store.classes().idsEqualTo(value)));
            add(among(GAME.ID, ids), BY_ID);
        } else if (filter instanceof Filter.ProducedBy produced) {
            producedBy(censusId.applyAsLong(produced));
        }
    }

    private void inRange(Property property, Range range) {
        if (property == Property.ATOMIC_WEIGHT) {
            weightIn(range);
        } else if (PropertyColumns.isDyadic(property)) {
            numberIn(property, range);
        } else {
            add(PropertyColumns.exact(property).coerce(Long.class).between(range.firstInteger(), range.lastInteger()));
        }
    }

    /** The doubles decide, except for the numbers that round to the same double as an end of the range. */
    private void numberIn(Property property, Range range) {
        double from = range.low() == null ? -Double.MAX_VALUE : range.low().doubleValue();
        double to = range.high() == null ? Double.MAX_VALUE : range.high().doubleValue();
        List<String> outside = store.db()
                .list(
                        "SELECT DISTINCT " + PropertyColumns.text(property).getName() + " FROM profile WHERE "
                                + PropertyColumns.rounded(property).getName() + " IN (?, ?)",
                        row -> String.valueOf(Db.text(row, 1)),
                        from,
                        to);
        outside.removeIf(number -> range.contains(Dyadic.parse(number)));
        add(PropertyColumns.rounded(property)
                .between(from, to)
                .and(PropertyColumns.text(property).notIn(outside)));
    }

    private void weightIn(Range range) {
        List<Long> weights = new ArrayList<>();
        for (long id : distinct(GAME.ATOMIC_WEIGHT_ID, GAME, DSL.noCondition())) {
            if (store.loader()
                    .get(GameMapping.GAMES, id)
                    .shortGame()
                    .filter(weight -> liesIn(range, weight))
                    .isPresent()) {
                weights.add(id);
            }
        }
        weightAmong(weights);
    }

    /** Whether a game lies between the ends in the order of games; one that is confused with an end does not. */
    private static boolean liesIn(Range range, Game game) {
        return game.isNumber()
                ? range.contains(game.leftStop())
                : (range.low() == null || game.atLeast(range.low()))
                        && (range.high() == null || game.atMost(range.high()));
    }

    private void weightAmong(List<Long> weights) {
        add(GAME.ATOMIC_WEIGHT_ID.isNotNull().and(among(GAME.ATOMIC_WEIGHT_ID, weights)), "game_by_atomic_weight");
        add(hasStops(Dyadic.ZERO, Dyadic.ZERO));
    }

    /** Narrows the profiles for a condition that implies these stops. */
    private static Condition hasStops(Dyadic left, Dyadic right) {
        return PROFILE.LEFT_STOP_VALUE.eq(left.doubleValue()).and(PROFILE.RIGHT_STOP_VALUE.eq(right.doubleValue()));
    }

    private void is(Property property, Value value) {
        List<Long> ids = store.classes().idsEqualTo(value);
        switch (property) {
            case ATOMIC_WEIGHT -> weightAmong(ids);
            case REDUCED -> {
                Game game = value.shortGame().orElseThrow();
                add(hasStops(game.leftStop(), game.rightStop()));
                add(PROFILE.MEAN_VALUE.eq(
                        store.workspace().invariants().mean(game).doubleValue()));
                add(among(GAME.REDUCED_ID, ids));
            }
            default -> {
                Field<Long> side = property == Property.ONSIDE ? GAME.ONSIDE_ID : GAME.OFFSIDE_ID;
                List<Long> all = new ArrayList<>(ids);
                all.addAll(store.sql()
                        .select(GAME.ID)
                        .from(GAME)
                        .where(side.isNotNull(), among(side, ids))
                        .fetch(GAME.ID));
                add(among(GAME.ID, all), BY_ID);
            }
        }
    }

    private void add(GameTest test) {
        add(DSL.condition(DSL.coalesce(test.inSql(), true)));
        tests.add(test);
    }

    private void producedBy(long id) {
        String games = GameMapping.GAMES.name();
        Condition tallied = TALLY.CENSUS_ID
                .eq(id)
                .and(TALLY.NAME.in(distinct(TALLY.NAME, TALLY, TALLY.CENSUS_ID.eq(id))))
                .and(TALLY.SHELF.eq(games));
        SumSides sides = new SumSides(store.db(), id);
        Select<Record1<Long>> unfinished = DSL.select(CHUNK_TALLY.SUBJECT_ID)
                .from(CHUNK_TALLY)
                .where(CHUNK_TALLY.CENSUS_ID.eq(id), CHUNK_TALLY.SHELF.eq(games));
        Select<Record1<Long>> all = DSL.select(TALLY.SUBJECT_ID)
                .from(TALLY)
                .where(tallied)
                .unionAll(sides.ids())
                .unionAll(unfinished);
        if (store.sql().fetchCount(DSL.selectOne().from(all).limit(FEW)) < FEW) {
            add(GAME.ID.in(all), BY_ID);
        } else {
            // Listing a million results costs more than asking about each game that the other filters leave.
            add(DSL.or(
                    DSL.exists(DSL.selectOne().from(TALLY).where(tallied, TALLY.SUBJECT_ID.eq(GAME.ID))),
                    sides.isSide(GAME.ID),
                    GAME.ID.in(unfinished)));
        }
        // The census may have met a game with no canonical form under another key than that of its class.
        if (!store.classes().isEmpty()) {
            Clause own = clauses.remove(clauses.size() - 1);
            add(
                    own.condition()
                            .or(GAME.ID.in(DSL.select(GAME_CLASS.CLASS_ID)
                                    .from(GAME_CLASS)
                                    .where(GAME_CLASS.GAME_ID.in(all)))),
                    own.index());
        }
    }

    /** The few values of an indexed column, each found by one seek. */
    private <T> List<T> distinct(Field<T> field, Table<?> table, Condition scope) {
        List<T> found = new ArrayList<>();
        Condition next = field.isNotNull();
        for (T value;
                (value = store.sql()
                                .select(DSL.min(field))
                                .from(table)
                                .where(scope, next)
                                .fetchSingle()
                                .value1())
                        != null; ) {
            found.add(value);
            next = field.gt(value);
        }
        return found;
    }

    /** The ids go in as one JSON array, since a set may have more members than a statement can have parameters. */
    private static Condition among(Field<Long> field, List<Long> ids) {
        long[] list = ids.stream().mapToLong(Long::longValue).toArray();
        return DSL.condition("{0} IN (SELECT value FROM json_each({1}))", field, DSL.val(IdList.format(list)));
    }
}
