package org.cgtdb.loopy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.cgtdb.game.BadInputException;
import org.cgtdb.game.Game;
import org.cgtdb.key.Encoding;
import org.cgtdb.key.Key;
import org.cgtdb.key.Keyed;

/**
 * Stoppers modulo short games. S and T have the same shape when S = T + g for a short g, which holds exactly when g
 * lies between the offside and the onside of S - T. No result depends on what the table of values held before.
 */
public final class Shapes {
    /** The search for a simpler translate looks at the neighbours of at most this many. */
    private static final int MAX_TRANSLATES = 32;

    /** A larger stopper is only replaced by a position of its own. */
    private static final int MAX_SEARCHED_POSITIONS = 24;

    private static final long MAX_KEPT_INTEGER = 64;

    private record Pair(Side side, Side base) {}

    private final Values values;
    private final Comparator<Side> simplestFirst;
    private final Map<Pair, Optional<Game>> translations = new HashMap<>();
    private final Map<Side, Key> invariants = new HashMap<>();
    private final Map<Side, Side> simplified = new HashMap<>();
    private final Map<Side, Integer> positions = new HashMap<>();

    public Shapes(Values values) {
        this.values = values;
        simplestFirst = Comparator.comparingInt(this::positions).thenComparing(Keyed.KEY_ORDER);
    }

    /** Fewest positions first, and then key order. */
    public Comparator<Side> simplestFirst() {
        return simplestFirst;
    }

    /** A short g with side = base + g, or empty if there is none. Both must be stoppers. */
    public Optional<Game> translation(Side side, Side base) {
        Pair pair = new Pair(side, base);
        Optional<Game> found = translations.get(pair);
        if (found == null) {
            found = translation(Value.of(side), Value.of(base));
            translations.put(pair, found);
        }
        return found;
    }

    /** A short g with game = base + g, or empty if there is none. Every side of the two must be a stopper. */
    public Optional<Game> translation(Value game, Value base) {
        if (game.kind() == Kind.LOOPY || base.kind() == Kind.LOOPY) {
            throw new BadInputException("translations are decided for games whose sides are stoppers, and the "
                    + (game.kind() == Kind.LOOPY ? "first" : "second") + " game has a side that is not one");
        }
        if (game.kind() != base.kind()) {
            return Optional.empty();
        }
        if (game.isShort()) {
            return values.difference(game, base).shortGame();
        }
        Game from = offset(base.onside());
        Game to = offset(game.onside());
        return between(values.difference(game, values.of(to)), values.difference(base, values.of(from)))
                .map(rest -> values.games().sum(values.games().difference(to, from), rest));
    }

    /**
     * A large integer near the stopper, or else 0. It is subtracted first, because a sum would recurse through every
     * smaller integer.
     */
    private Game offset(Side stopper) {
        long integer = shortOptions(stopper).stream()
                .findFirst()
                .map(option -> option.leftStop().floor())
                .orElse(0L);
        return values.games().integer(Math.abs(integer) > MAX_KEPT_INTEGER ? integer : 0);
    }

    private Optional<Game> between(Value game, Value base) {
        List<Side> offsides = new ArrayList<>();
        List<Side> onsides = new ArrayList<>();
        for (Reading reading : game.isSide() ? List.of(Reading.ONSIDE) : List.of(Reading.values())) {
            Side negative = values.negative(base.side(reading));
            offsides.add(values.sum(game.side(reading), negative, Reading.OFFSIDE));
            onsides.add(values.sum(game.side(reading), negative, Reading.ONSIDE));
        }
        return ShortGoals.between(values, offsides, onsides);
    }

    /** The stopper plus a short game. */
    public Side translate(Side stopper, Game game) {
        return values.sum(stopper, values.of(game).onside(), Reading.ONSIDE);
    }

    /** Whether every short game that is at most the first stopper is at most the second. */
    public boolean boundsSameShortGames(Side first, Side second) {
        return ShortGoals.belowOnlyFirst(values, first, second).isEmpty();
    }

    /**
     * A hash that stoppers of one shape share: that of the degrees of their loopy positions. Each position of T + g is
     * a translate of a position of T, so the positions of two translates have the same shapes between them.
     */
    public Key invariant(Side stopper) {
        Key invariant = invariants.get(stopper);
        if (invariant == null) {
            Set<Key> degrees = new HashSet<>();
            for (Side position : values.loopyPositions(stopper)) {
                degrees.add(degreeKey(position));
            }
            invariant = Encoding.of("degrees")
                    .add(degreeKey(stopper))
                    .sorted(degrees)
                    .key();
            invariants.put(stopper, invariant);
        }
        return invariant;
    }

    private Key degreeKey(Side stopper) {
        return keyOfDegree(values.degree(stopper));
    }

    /** A key that equal degrees share. Those that are no stoppers can differ in key, so all of them count as one. */
    public static Key keyOfDegree(Side degree) {
        return degree.isStopper() ? degree.key() : Key.ZERO;
    }

    /** Whether two stoppers differ by a short game. */
    public boolean same(Side a, Side b) {
        return a.equals(b)
                || (invariant(a).equals(invariant(b)) && translation(a, b).isPresent());
    }

    /**
     * The simplest stopper of this shape that a local search finds, and 0 for a short game. Shapes have no known
     * canonical form: two stoppers of one shape usually end at the same one, but only {@link #same} decides.
     */
    public Side simplified(Side stopper) {
        if (stopper.isShort()) {
            return values.zero().onside();
        }
        Side best = simplified.get(stopper);
        if (best == null) {
            Side simpler = simplestNearby(stopper);
            best = simpler.equals(stopper) ? stopper : simplified(simpler);
            simplified.put(stopper, best);
        }
        return best;
    }

    /** The first translate found with fewer positions, or else the simplest of those reached with as many. */
    private Side simplestNearby(Side stopper) {
        Side core = core(stopper);
        if (!core.equals(stopper) || positions(stopper) > MAX_SEARCHED_POSITIONS) {
            return core;
        }
        List<Side> level = new ArrayList<>(List.of(stopper));
        for (int i = 0; i < level.size() && i < MAX_TRANSLATES; i++) {
            for (Game step : steps(level.get(i))) {
                Side next = core(translate(level.get(i), step));
                if (positions(next) < positions(stopper)) {
                    return next;
                }
                if (positions(next) == positions(stopper) && !level.contains(next)) {
                    level.add(next);
                }
            }
        }
        return level.stream().min(simplestFirst).orElseThrow();
    }

    /** The simplest position of a stopper that has its shape. */
    private Side core(Side stopper) {
        return values.loopyPositions(stopper).stream()
                .sorted(simplestFirst)
                .filter(position -> same(stopper, position))
                .findFirst()
                .orElseThrow();
    }

    /** The translations that take a short option of a loopy position to 0, and the games born on day 1. */
    private Set<Game> steps(Side stopper) {
        Set<Game> steps = new LinkedHashSet<>();
        shortOptions(stopper).forEach(option -> steps.add(values.games().negative(option)));
        steps.addAll(List.of(
                values.games().nimber(1),
                values.games().integer(1),
                values.games().integer(-1)));
        steps.remove(values.games().zero());
        return steps;
    }

    private List<Game> shortOptions(Side stopper) {
        List<Game> found = new ArrayList<>();
        for (Side position : values.loopyPositions(stopper)) {
            values.leftOptions(position).forEach(option -> option.shortGame().ifPresent(found::add));
            values.rightOptions(position).forEach(option -> option.shortGame().ifPresent(found::add));
        }
        return found;
    }

    private int positions(Side side) {
        return positions.computeIfAbsent(side, unused -> values.positions(side).orElse(Integer.MAX_VALUE));
    }
}
