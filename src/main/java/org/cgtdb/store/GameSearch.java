package org.cgtdb.store;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.cgtdb.key.Key;
import org.cgtdb.loopy.Side;
import org.cgtdb.loopy.Value;
import org.cgtdb.store.internal.search.GameQuery;
import org.cgtdb.store.internal.search.GameTest;
import org.cgtdb.store.internal.search.StopperTests;
import org.jspecify.annotations.Nullable;

/** Finds the stored games that pass some filters. */
public final class GameSearch {

    /** The cells are text, counts, booleans or values; null where the games do not have the property. */
    public record Group(List<@Nullable Object> cells, long games) {}

    private final GameQuery query;

    public GameSearch(Store store, List<Filter> filters) {
        this(store, filters, List.of());
    }

    /** Games must also pass the tests. Each test loads a game, so it runs last, and only until a page is full. */
    public GameSearch(Store store, List<Filter> filters, List<Predicate<Value>> tests) {
        this(store, filters, tests, Optional.empty(), Optional.empty());
    }

    /** Games must also be loopy stoppers with this degree, and be this loopy stopper plus a short game, where those are given. */
    public GameSearch(
            Store store,
            List<Filter> filters,
            List<Predicate<Value>> tests,
            Optional<Value> degree,
            Optional<Side> shape) {
        List<GameTest> all = new ArrayList<>(tests.stream().map(GameTest::of).toList());
        degree.ifPresent(wanted -> all.add(StopperTests.degree(wanted, store.workspace())));
        shape.ifPresent(wanted -> all.add(StopperTests.shape(wanted, store.workspace())));
        query = new GameQuery(
                store.objects(),
                store.predicates(),
                filters,
                all,
                produced -> produced.census().record().id());
    }

    public long count() {
        return query.count();
    }

    /**
     * Hands over up to that many games, in order of a property, then of birthday, then of positions. Ties go by label,
     * but a page of very many games takes any of them. Returns whether more pass.
     */
    public boolean forEach(Property sort, boolean descending, long limit, Consumer<Value> action) {
        return query.forEach(sort, descending, limit, action);
    }

    /** As {@link #forEach}, without loading the games. */
    public boolean forEachKey(Property sort, boolean descending, long limit, Consumer<Key> action) {
        return query.forEachKey(sort, descending, limit, action);
    }

    /** Hands over up to that many groups, in the order of the properties or else of their sizes. Returns whether there are more. */
    public boolean forEachGroup(
            List<Property> by, boolean bySize, boolean descending, long limit, Consumer<Group> action) {
        return query.forEachGroup(
                by, bySize, descending, limit, (cells, games) -> action.accept(new Group(cells, games)));
    }
}
