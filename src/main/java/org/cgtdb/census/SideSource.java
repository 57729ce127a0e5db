package org.cgtdb.census;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.cgtdb.company.Company;
import org.cgtdb.game.BadInputException;
import org.cgtdb.loopy.Plumtrees;
import org.cgtdb.loopy.Value;

/** The games that a census goes through: the members of a set, or the plumtrees of up to some number of positions. */
final class SideSource {
    static final Parameter SIDES = new Parameter("sides", "SET", "the sides to go through");
    static final Parameter POSITIONS =
            new Parameter("positions", "N", "in place of --sides, the plumtrees of at most N positions");

    /** Figures are given apart for each number of positions up to this. */
    static final int MAX_POSITIONS = 7;

    private static final int MIN_SHARES_OF_A_SET = 4;

    private final Optional<Company> set;
    private final List<Value> members;
    private final int positions;

    private SideSource(Optional<Company> set, int positions) {
        this.set = set;
        this.positions = positions;
        members = set.map(Company::inKeyOrder).orElse(List.of());
    }

    static SideSource of(Company set) {
        if (set.size() == 0) {
            throw new BadInputException("the set of sides is empty; give at least one game");
        }
        return new SideSource(Optional.of(set), 0);
    }

    static SideSource plumtrees(int positions) {
        return new SideSource(Optional.empty(), positions);
    }

    static SideSource of(Parameters given) {
        if (given.has(SIDES.name()) == given.has(POSITIONS.name())) {
            throw new BadInputException("give either --sides SET, or --positions N for the plumtrees of that size");
        }
        return given.has(SIDES.name())
                ? of(given.set(SIDES.name()))
                : plumtrees(given.integer(POSITIONS.name(), 1, MAX_POSITIONS));
    }

    Definition addTo(Definition definition) {
        return set.map(sides -> definition.with(SIDES.name(), sides))
                .orElseGet(() -> definition.with(POSITIONS.name(), positions));
    }

    long roughCount() {
        return set.isPresent() ? members.size() : PlumtreesCensus.roughCount(positions);
    }

    /** At least so many shares. The members of a set may be of any size and cost, so even a few are shared out. */
    long shares(long least) {
        return Math.max(least, Math.min(members.size(), MIN_SHARES_OF_A_SET));
    }

    /** Visits one of several disjoint shares of the games. */
    void forEach(long share, long shares, Workspace workspace, Consumer<Value> action) {
        if (set.isEmpty()) {
            Plumtrees.forEach(workspace.values(), positions, share, shares, side -> action.accept(Value.of(side)));
        }
        for (long i = share; i < members.size(); i += shares) {
            action.accept(workspace.values().own(members.get((int) i)));
        }
    }
}
