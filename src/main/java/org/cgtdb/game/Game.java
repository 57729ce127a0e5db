package org.cgtdb.game;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Optional;
import org.cgtdb.key.Encoding;
import org.cgtdb.key.Key;
import org.cgtdb.key.Keyed;
import org.jspecify.annotations.Nullable;

/**
 * A short game in canonical form. {@link Games} makes them, and holds one object for each value. A game is immutable
 * and may be handed to another thread or table; {@code equals} is equality of values, across tables too.
 */
public final class Game implements Keyed {
    /** By birthday, then by key: the same in every table. It has nothing to do with the order of games. */
    public static final Comparator<Game> OLDEST_FIRST =
            (g, h) -> g.birthday != h.birthday ? Long.compare(g.birthday, h.birthday) : KEY_ORDER.compare(g, h);

    static final Game[] NONE = {};

    /** Numbers with shorter numerators are exact as doubles, and several ulps apart. */
    private static final long MAX_EXACT_NUMERATOR = 1L << 48;

    /** Identifies the table without keeping it alive. */
    final Object table;

    final int id;
    final @Nullable Atom atom;

    /** The canonical options in order of id. Empty for an atom, whose options its table lists on demand. */
    final Game[] left;

    final Game[] right;

    // The ends of the confusion interval: each stop, moved outwards by one ulp if the game is confused with it. They
    // settle most comparisons without leaving this object. A stop too long for that gives NaN, which settles none.
    final double upper;
    final double lower;

    private final boolean atMostLeftStop;
    private final boolean atLeastRightStop;
    private final Dyadic leftStop;
    private final Dyadic rightStop;
    private final long birthday;
    private final boolean allSmall;

    /** Like the key, the hash depends on the value alone, but it is far cheaper to compute. */
    final int hash;

    private @Nullable Key key;

    /** Its place in the {@link GameGraph} of its table. Only that table reads this. */
    int node = GameGraph.NO_NODE;

    Game(Object table, int id, Atom atom) {
        this.table = table;
        this.id = id;
        this.atom = atom;
        left = NONE;
        right = NONE;
        leftStop = atom.number();
        rightStop = leftStop;
        atMostLeftStop = Atom.of(leftStop).atLeast(atom);
        atLeastRightStop = atom.atLeast(Atom.of(leftStop));
        upper = upper(leftStop, atMostLeftStop);
        lower = -upper(rightStop.negative(), atLeastRightStop);
        birthday = atom.birthday();
        allSmall = leftStop.signum() == 0;
        hash = HashCommon.murmurHash3(atom.hashCode() + 1);
    }

    /** A canonical form that is no atom, and so has options for both players. */
    Game(Object table, int id, Game[] left, Game[] right, int hash) {
        this.table = table;
        this.id = id;
        this.left = left;
        this.right = right;
        this.hash = hash;
        atom = null;
        long oldest = 0;
        boolean small = true;
        for (Game option : left) {
            oldest = Math.max(oldest, option.birthday);
            small &= option.allSmall;
        }
        for (Game option : right) {
            oldest = Math.max(oldest, option.birthday);
            small &= option.allSmall;
        }
        birthday = oldest + 1;
        allSmall = small;
        Game leftBest = greatestRightStop(left, left.length);
        Game rightBest = leastLeftStop(right, right.length);
        leftStop = leftBest.rightStop;
        rightStop = rightBest.leftStop;
        atMostLeftStop = !leftBest.atLeastRightStop;
        atLeastRightStop = !rightBest.atMostLeftStop;
        upper = Math.nextUp(leftBest.lower);
        lower = Math.nextDown(rightBest.upper);
    }

    /**
     * Of the first {@code count} games, one with the greatest Right stop. A tie goes to a game that is at least that
     * stop.
     */
    static Game greatestRightStop(Game[] games, int count) {
        Game best = games[0];
        for (int i = 1; i < count; i++) {
            Game game = games[i];
            if (game.lower > best.lower || (Double.isNaN(game.lower + best.lower) && game.atLeast(best.rightStop))) {
                best = game;
            }
        }
        return best;
    }

    /**
     * Of the first {@code count} games, one with the least Left stop. A tie goes to a game that is at most that stop.
     */
    static Game leastLeftStop(Game[] games, int count) {
        Game best = games[0];
        for (int i = 1; i < count; i++) {
            Game game = games[i];
            if (game.upper < best.upper || (Double.isNaN(game.upper + best.upper) && game.atMost(best.leftStop))) {
                best = game;
            }
        }
        return best;
    }

    private static double upper(Dyadic stop, boolean atMostStop) {
        double exact = Math.abs(stop.numerator()) < MAX_EXACT_NUMERATOR ? stop.doubleValue() : Double.NaN;
        return atMostStop ? exact : Math.nextUp(exact);
    }

    /** The hash of the canonical form whose options are the leading entries of the two arrays, in any order. */
    static int hashOf(Game[] left, int lefts, Game[] right, int rights) {
        int sum = 0;
        for (int i = 0; i < lefts; i++) {
            sum += left[i].hash;
        }
        sum = HashCommon.murmurHash3(sum + 1);
        for (int i = 0; i < rights; i++) {
            sum += right[i].hash;
        }
        return HashCommon.murmurHash3(sum);
    }

    /** The key of a canonical form that is no atom, from the keys of its options. */
    public static Key keyOf(Collection<Key> left, Collection<Key> right) {
        return Encoding.of("short").sorted(left).sorted(right).key();
    }

    /** The three parts of this value, if it is a number plus ups plus a nimber. */
    public Optional<Atom> atom() {
        return Optional.ofNullable(atom);
    }

    public boolean isAtom() {
        return atom != null;
    }

    public boolean isNumber() {
        return atom != null && atom.isNumber();
    }

    public boolean isInteger() {
        return isNumber() && leftStop.isInteger();
    }

    public boolean isNimber() {
        return atom != null && atom.isNimber();
    }

    public boolean isZero() {
        return birthday == 0;
    }

    public boolean isAllSmall() {
        return allSmall;
    }

    public long birthday() {
        return birthday;
    }

    public Dyadic leftStop() {
        return leftStop;
    }

    public Dyadic rightStop() {
        return rightStop;
    }

    public boolean atLeast(Dyadic number) {
        int sign = rightStop.compareTo(number);
        return sign > 0 || (sign == 0 && atLeastRightStop);
    }

    public boolean atMost(Dyadic number) {
        int sign = leftStop.compareTo(number);
        return sign < 0 || (sign == 0 && atMostLeftStop);
    }

    public Outcome outcome() {
        return Outcome.of(!atMost(Dyadic.ZERO), !atLeast(Dyadic.ZERO));
    }

    @Override
    public Key key() {
        // Threads may race here: each computes the same immutable key.
        Key known = key;
        if (known == null) {
            known = atom != null
                    ? atom.key()
                    : keyOf(Keyed.keys(Arrays.asList(left)), Keyed.keys(Arrays.asList(right)));
            key = known;
        }
        return known;
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // One table holds one object for each value.
    public boolean equals(Object other) {
        return this == other || (other instanceof Game that && table != that.table && key().equals(that.key()));
    }

    @Override
    public int hashCode() {
        return hash;
    }

    /** The label. Package notation prints names. */
    @Override
    public String toString() {
        return key().label();
    }
}
