package org.cgtdb.query.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.cgtdb.census.Census;
import org.cgtdb.census.DayCensus;
import org.cgtdb.census.PlumtreesCensus;
import org.cgtdb.census.RegionsCensus;
import org.cgtdb.key.Key;
import org.cgtdb.loopy.Kind;
import org.cgtdb.loopy.Plumtrees;
import org.cgtdb.loopy.Value;
import org.cgtdb.query.Basis;
import org.cgtdb.query.Bounds;
import org.cgtdb.query.Overlay;
import org.cgtdb.sets.Family;
import org.cgtdb.sets.NamedSets;
import org.cgtdb.store.Filter;
import org.cgtdb.store.Property;
import org.cgtdb.store.Store;
import org.cgtdb.store.StoredCensus;

/** Decides whether a database holds every game that passes some filters. */
public final class Completeness {
    /** Every side of at most this many positions is a plumtree. Sides that are no stoppers have no canonical count. */
    private static final int ONLY_STOPPERS = 4;

    /** The plumtrees of up to this many positions take no time to store. */
    private static final int QUICK_PLUMTREES = 5;

    private final Overlay overlay;
    private final CensusPlanner planner;
    private final Store store;
    private final List<Filter> filters;
    private final boolean onlyPlumtrees;
    private final List<StoredCensus> complete;

    public Completeness(Overlay overlay, CensusPlanner planner, List<Filter> filters, boolean onlyPlumtrees) {
        this.onlyPlumtrees = onlyPlumtrees;
        this.overlay = overlay;
        this.planner = planner;
        this.filters = filters;
        store = overlay.store();
        complete = new ArrayList<>(store.ledger().all());
        complete.removeIf(census -> census.state() != StoredCensus.State.COMPLETE);
    }

    /**
     * Stores what takes no time and makes the answer complete: the members of a set, the games to day 3, or small
     * plumtrees if they are asked for. Returns the store to search, which beside a read-only database that lacks them is the temporary one.
     */
    public Store prepare() {
        if (!all(Filter.ProducedBy.class).isEmpty()) {
            return store;
        }
        for (Filter.MemberOf filter : all(Filter.MemberOf.class)) {
            List<Value> members = filter.set().members();
            if (members.stream().allMatch(member -> store.holds(store.classes().leader(member)))) {
                return store;
            }
            Store writable = overlay.writable();
            writable.save(members);
            return writable;
        }
        if (lastBirthday() <= NamedSets.LAST_DAY && dayCensus(lastBirthday()).isEmpty()) {
            StoredCensus census = planner.require(new DayCensus((int) Math.max(0, lastBirthday()), Family.ALL));
            complete.add(census);
            return census.store();
        }
        if (onlyPlumtrees
                && last(Property.POSITIONS) <= QUICK_PLUMTREES
                && covering().isEmpty()) {
            StoredCensus census = planner.require(new PlumtreesCensus((int) Math.max(1, last(Property.POSITIONS))));
            complete.add(census);
            return census.store();
        }
        return store;
    }

    /** What the answer rests on, once it is {@linkplain #prepare prepared}. */
    public Basis basis() {
        for (Filter.ProducedBy filter : all(Filter.ProducedBy.class)) {
            return Basis.of(Basis.Extent.of(filter.census()), new Bounds.ResultsOf(filter.census()));
        }
        for (Filter.MemberOf filter : all(Filter.MemberOf.class)) {
            return Basis.of(Basis.Extent.COMPLETE, new Bounds.Members(filter.set()));
        }
        return covering()
                .map(census -> Basis.of(Basis.Extent.COMPLETE, new Bounds.CoveredBy(census)))
                .orElseGet(() -> Basis.of(
                        Basis.Extent.PARTIAL, new Bounds.StoredGames(remedy(), !admits(Kind.SHORT), completeDays())));
    }

    private Optional<StoredCensus> covering() {
        return dayCensus(lastBirthday()).or(this::regionsCensus).or(this::plumtreesCensus);
    }

    /** A complete census of plumtrees that has every game that can pass the filters. */
    public Optional<StoredCensus> plumtreesCensus() {
        return complete.stream()
                .filter(census -> admitsOnlyPlumtrees() && census.name().equals(PlumtreesCensus.TYPE.name()))
                .filter(census -> Long.parseLong(census.parameter("positions").orElse("0")) >= last(Property.POSITIONS))
                .findFirst();
    }

    private boolean admitsOnlyPlumtrees() {
        return onlyPlumtrees || admitsOnlyShort() || last(Property.POSITIONS) <= ONLY_STOPPERS;
    }

    private boolean admitsOnlyShort() {
        return !admits(Kind.STOPPER) && !admits(Kind.LOOPY);
    }

    private Optional<Census> remedy() {
        for (Family family : Family.values()) {
            if (isWithin(family) && lastBirthday() <= DayCensus.lastDay(family)) {
                return Optional.of(new DayCensus((int) Math.max(0, lastBirthday()), family));
            }
        }
        return (onlyPlumtrees || admitsOnlyShort()) && last(Property.POSITIONS) <= Plumtrees.MAX_POSITIONS
                ? Optional.of(new PlumtreesCensus((int) Math.max(1, last(Property.POSITIONS))))
                : Optional.empty();
    }

    private Optional<StoredCensus> completeDays() {
        for (int day = NamedSets.LAST_DAY + 1; day >= 0; day--) {
            Optional<StoredCensus> census = dayCensus(day);
            if (census.isPresent()) {
                return census;
            }
        }
        return Optional.empty();
    }

    /** A complete census of all the games born by this day that can pass the filters. */
    private Optional<StoredCensus> dayCensus(long lastDay) {
        for (Family family : Family.values()) {
            for (long day = Math.max(0, lastDay); isWithin(family) && day <= DayCensus.lastDay(family); day++) {
                Key key = new DayCensus((int) day, family).definition().key();
                Optional<StoredCensus> census =
                        complete.stream().filter(one -> one.key().equals(key)).findFirst();
                if (census.isPresent()) {
                    return census;
                }
            }
        }
        return Optional.empty();
    }

    /** A stopper of at most n positions is its own side, and so is met among all the regions of n positions. */
    private Optional<StoredCensus> regionsCensus() {
        if (admits(Kind.LOOPY) && last(Property.POSITIONS) > ONLY_STOPPERS) {
            return Optional.empty();
        }
        return complete.stream()
                .filter(census -> census.name().equals(RegionsCensus.TYPE.name()))
                .filter(census -> census.parameter("sample").isEmpty())
                .filter(census -> Long.parseLong(census.parameter("positions").orElse("0")) >= last(Property.POSITIONS))
                .findFirst();
    }

    /** Each day of a game's birthday takes one more position. */
    private long lastBirthday() {
        long positions = last(Property.POSITIONS);
        return Math.min(
                last(Property.BIRTHDAY),
                admitsOnlyShort() && positions < Long.MAX_VALUE ? positions - 1 : Long.MAX_VALUE);
    }

    private long last(Property property) {
        return all(Filter.InRange.class).stream()
                .filter(filter -> filter.property() == property)
                .mapToLong(filter -> filter.range().lastInteger())
                .min()
                .orElse(Long.MAX_VALUE);
    }

    private boolean isWithin(Family family) {
        return switch (family) {
            case ALL -> true;
            case ALL_SMALL -> requires(Property.ALL_SMALL);
            case REDUCED -> requires(Property.IS_REDUCED);
        };
    }

    private boolean requires(Property property) {
        return all(Filter.Flag.class).stream().anyMatch(flag -> flag.property() == property && flag.holds());
    }

    private boolean admits(Kind kind) {
        if (kind != Kind.SHORT
                && all(Filter.OnProperty.class).stream()
                        .anyMatch(filter -> filter.property().isShortOnly())) {
            return false;
        }
        return all(Filter.OneOf.class).stream()
                .allMatch(filter ->
                        filter.property() != Property.KIND || filter.words().contains(kind.word()));
    }

    private <T extends Filter> List<T> all(Class<T> type) {
        return filters.stream().filter(type::isInstance).map(type::cast).toList();
    }
}
