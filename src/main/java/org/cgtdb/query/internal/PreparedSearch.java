package org.cgtdb.query.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cgtdb.game.Game;
import org.cgtdb.loopy.Kind;
import org.cgtdb.loopy.Plumtrees;
import org.cgtdb.loopy.Side;
import org.cgtdb.loopy.Value;
import org.cgtdb.loopy.Values;
import org.cgtdb.query.Basis;
import org.cgtdb.query.Criteria;
import org.cgtdb.query.Overlay;
import org.cgtdb.store.Filter;
import org.cgtdb.store.GameSearch;
import org.cgtdb.store.Property;
import org.cgtdb.store.Store;

/** A search of the stored games, with all stored that takes no time and makes it complete, and what it rests on. */
public record PreparedSearch(GameSearch search, Basis basis) {
    public static PreparedSearch of(Criteria criteria, Overlay overlay, CensusPlanner planner) {
        List<Filter> filters = new ArrayList<>(criteria.filters());
        Optional<Value> loopiness = criteria.degree()
                .filter(degree -> degree.shortGame().filter(Game::isZero).isEmpty());
        if (criteria.degree().isPresent()) {
            // A stopper has degree 0 exactly when it is short.
            filters.add(ofKind(loopiness.isPresent() ? Kind.STOPPER : Kind.SHORT));
        }
        criteria.shape().ifPresent(shape -> filters.add(ofKind(shape.isShort() ? Kind.SHORT : Kind.STOPPER)));
        if (criteria.plumtree()) {
            filters.add(ofKind(Kind.SHORT, Kind.STOPPER));
        }
        Completeness completeness = new Completeness(overlay, planner, List.copyOf(filters), criteria.plumtree());
        Store store = completeness.prepare();
        // The basis is fixed before the search, so that a census that another process finishes meanwhile is not
        // credited.
        Basis basis = completeness.basis();
        Values values = store.workspace().values();
        // For what no column holds, each stopper that passes the filters is tested.
        List<Predicate<Value>> tests = new ArrayList<>();
        if (criteria.plumtree()) {
            completeness
                    .plumtreesCensus()
                    .filter(census -> census.store().equals(store))
                    .ifPresentOrElse(
                            census -> filters.add(new Filter.ProducedBy(census)),
                            () -> tests.add(game -> Plumtrees.isPlumtree(values, game.onside())));
        }
        Optional<Side> shape = criteria.shape().filter(stopper -> !stopper.isShort());
        return new PreparedSearch(new GameSearch(store, filters, tests, loopiness, shape), basis);
    }

    private static Filter ofKind(Kind... kinds) {
        return new Filter.OneOf(Property.KIND, Stream.of(kinds).map(Kind::word).collect(Collectors.toSet()));
    }
}
