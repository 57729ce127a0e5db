package org.cgtdb.store.internal.search;

import static org.cgtdb.store.schema.Tables.GAME;
import static org.cgtdb.store.schema.Tables.PROFILE;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ObjLongConsumer;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.cgtdb.key.Key;
import org.cgtdb.loopy.Value;
import org.cgtdb.store.Filter;
import org.cgtdb.store.Property;
import org.cgtdb.store.internal.rows.Ids;
import org.cgtdb.store.internal.search.FilterSql.Clause;
import org.cgtdb.store.internal.tables.GameMapping;
import org.cgtdb.store.internal.tables.ObjectStore;
import org.jooq.Condition;
import org.jooq.Cursor;
import org.jooq.Field;
import org.jooq.OrderField;
import org.jooq.Record;
import org.jooq.SortField;
import org.jooq.Table;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/**
 * Finds the stored games that pass some filters. SQLite has no statistics to plan by, so the plan is made here. If an
 * index of the games leaves few, it leads. Otherwise the profiles lead, in the order wanted, and a page of results
 * ends the scan.
 */
public final class GameQuery {

    /** The condition, the tests that remain, the index of the games that leaves the fewest, and whether those are few. */
    private record Plan(
            Condition condition,
            List<GameTest> tests,
            @Nullable String index,
            boolean few) {
        /** For a query that reads all its games. */
        Table<?> source() {
            return index != null ? gamesFirst(index) : profilesFirst(FilterSql.BY_ID);
        }
    }

    private final ObjectStore store;
    private final SqlPredicates predicates;
    private final List<Filter> filters;
    private final List<GameTest> extraTests;
    private final ToLongFunction<Filter.ProducedBy> censusId;

    /** The function gives the id of the census that a filter names. */
    public GameQuery(
            ObjectStore store,
            SqlPredicates predicates,
            List<Filter> filters,
            List<GameTest> extraTests,
            ToLongFunction<Filter.ProducedBy> censusId) {
        this.predicates = predicates;
        this.censusId = censusId;
        this.extraTests = List.copyOf(extraTests);
        this.store = store;
        this.filters = List.copyOf(filters);
    }

    public long count() {
        return run(plan -> store.sql().fetchCount(plan.source(), withTests(plan)));
    }

    /**
     * Hands over up to that many games, in order of a property, then of birthday, then of positions. Ties go by label,
     * but a page of very many games takes any of them. Returns whether more pass.
     */
    public boolean forEach(Property sort, boolean descending, long limit, Consumer<Value> action) {
        return forEachKey(
                sort, descending, limit, key -> action.accept(store.loader().get(GameMapping.GAMES, key)));
    }

    /** As {@link #forEach}, without loading the games. */
    public boolean forEachKey(Property sort, boolean descending, long limit, Consumer<Key> action) {
        return run(plan -> {
            List<Field<?>> order = new ArrayList<>(PropertyColumns.order(sort));
            if (sort != Property.BIRTHDAY) {
                order.add(PROFILE.BIRTHDAY);
            }
            Table<?> source = plan.source();
            String index = PropertyColumns.index(sort);
            if (index != null && limit < FilterSql.FEW && !plan.few) {
                source = profilesFirst(index);
            } else {
                order.addAll(List.of(GAME.POSITIONS, GAME.KEY));
            }
            // The tests run after the sort, so that a page of results ends them.
            try (Cursor<Record> rows = store.sql()
                    .select(GAME.KEY, plan.tests.isEmpty() ? DSL.inline(null, String.class) : GAME.DAY2_COLUMN)
                    .select(plan.tests.stream().map(GameTest::inSql).toList())
                    .from(source)
                    .where(plan.condition)
                    .orderBy(directed(order, descending))
                    .limit(limit == Long.MAX_VALUE || !plan.tests.isEmpty() ? Long.MAX_VALUE : limit + 1)
                    .fetchLazy()) {
                long sent = 0;
                for (Record row : rows) {
                    if (passes(row, plan.tests)) {
                        if (sent++ == limit) {
                            return true;
                        }
                        action.accept(Ids.key(row.get(0, byte[].class)));
                    }
                }
                return false;
            }
        });
    }

    /** The row holds the key, the day-2 column, and what SQL says of each test. */
    private boolean passes(Record row, List<GameTest> tests) {
        return IntStream.range(0, tests.size())
                .allMatch(i ->
                        row.get(2 + i) != null || tests.get(i).passes(row.get(1, String.class), () -> game(row)));
    }

    private Value game(Record row) {
        return store.loader().get(GameMapping.GAMES, Ids.key(row.get(0, byte[].class)));
    }

    /** Hands over up to that many groups, in the order of the properties or else of their sizes. Returns whether there are more. */
    public boolean forEachGroup(
            List<Property> by,
            boolean bySize,
            boolean descending,
            long limit,
            ObjLongConsumer<List<@Nullable Object>> action) {
        List<Field<?>> columns = new ArrayList<>();
        List<Field<?>> order = new ArrayList<>(bySize ? List.of(DSL.count()) : List.of());
        for (Property property : by) {
            columns.add(PropertyColumns.exact(property));
            order.addAll(PropertyColumns.order(property));
        }
        return run(plan -> {
            try (Cursor<Record> groups = store.sql()
                    .select(columns)
                    .select(DSL.count())
                    .from(plan.source())
                    .where(withTests(plan))
                    .groupBy(columns)
                    .orderBy(directed(order, descending))
                    .fetchLazy()) {
                for (long sent = 0; sent < limit && groups.hasNext(); sent++) {
                    Record group = groups.fetchNext();
                    action.accept(cells(by, group), group.get(by.size(), Long.class));
                }
                return groups.hasNext();
            }
        });
    }

    private List<@Nullable Object> cells(List<Property> by, Record record) {
        List<@Nullable Object> cells = new ArrayList<>();
        for (int i = 0; i < by.size(); i++) {
            Object cell = record.get(i);
            if (cell instanceof Long id && by.get(i).isGame()) {
                cell = store.loader().get(GameMapping.GAMES, id);
            } else if (cell instanceof Long flag && PropertyColumns.isFlag(by.get(i))) {
                cell = flag != 0;
            }
            cells.add(cell);
        }
        return cells;
    }

    private Condition withTests(Plan plan) {
        return plan.condition.and(
                DSL.and(plan.tests.stream().map(predicates::passing).toList()));
    }

    private <T> T run(Function<Plan, T> query) {
        return store.db().snapshot(() -> predicates.during(() -> query.apply(plan())));
    }

    private Plan plan() {
        FilterSql sql = new FilterSql(store, filters, extraTests, censusId);
        List<Clause> clauses = sql.clauses();
        String best = null;
        int fewest = FilterSql.FEW;
        for (Clause clause : clauses) {
            if (clause.index() != null) {
                int games = store.sql()
                        .fetchCount(DSL.selectOne()
                                .from(through(GAME, clause.index()))
                                .where(clause.condition())
                                .limit(fewest));
                best = best == null || games < fewest ? clause.index() : best;
                fewest = Math.min(fewest, games);
            }
        }
        boolean few = fewest < FilterSql.FEW || store.ids(GameMapping.GAMES).last() < 10 * FilterSql.FEW;
        return new Plan(DSL.and(clauses.stream().map(Clause::condition).toList()), sql.tests(), best, few);
    }

    // A cross join fixes the order of SQLite's loops.
    private static Table<?> gamesFirst(String index) {
        return DSL.table("{0} CROSS JOIN {1} ON {2}", through(GAME, index), PROFILE, PROFILE.ID.eq(GAME.PROFILE_ID));
    }

    private static Table<?> profilesFirst(String index) {
        return DSL.table(
                "{0} CROSS JOIN {1} ON {2}",
                through(PROFILE, index), through(GAME, "game_by_profile"), GAME.PROFILE_ID.eq(PROFILE.ID));
    }

    private static Table<?> through(Table<?> table, String index) {
        return index.equals(FilterSql.BY_ID)
                ? DSL.table("{0} NOT INDEXED", table)
                : DSL.table("{0} INDEXED BY {1}", table, DSL.name(index));
    }

    private static List<OrderField<?>> directed(List<Field<?>> fields, boolean descending) {
        List<OrderField<?>> order = new ArrayList<>();
        for (Field<?> field : fields) {
            SortField<?> directed = descending ? field.desc() : field.asc();
            // Games without the property come last. An index can serve that for the first field only.
            order.add(order.isEmpty() ? directed.nullsLast() : directed);
        }
        return order;
    }
}
