package org.cgtdb.game;

import org.jspecify.annotations.Nullable;

/**
 * The simplicity theorem (Conway, On Numbers and Games): a form is the simplest number x with every G^L ⧏ x ⧏ G^R, when
 * there is such a number.
 */
final class Simplicity {
    private Simplicity() {}

    static @Nullable Dyadic numberBetween(Game[] left, Game[] right) {
        Dyadic low = left.length == 0
                ? null
                : Game.greatestRightStop(left, left.length).rightStop();
        Dyadic high = right.length == 0
                ? null
                : Game.leastLeftStop(right, right.length).leftStop();
        int gap = low == null || high == null ? 1 : high.compareTo(low);
        if (gap <= 0) {
            return gap == 0 && low != null && fits(low, left, right) ? low : null;
        }
        if (fits(Dyadic.ZERO, left, right)) {
            return Dyadic.ZERO;
        }
        // The interval lies to one side of 0, so the simplest number has the least denominator, and of those is nearest
        // to 0.
        boolean positive = low != null && low.signum() >= 0;
        Dyadic near = positive ? low : high;
        if (near == null) {
            throw new AssertionError("0 fits an interval that is open towards it");
        }
        for (int exponent = 0; ; exponent++) {
            Dyadic step = Dyadic.of(positive ? 1 : -1, exponent);
            Dyadic candidate = truncate(near, exponent);
            if (fits(candidate, left, right)) {
                return candidate;
            }
            candidate = candidate.plus(step);
            if (fits(candidate, left, right)) {
                return candidate;
            }
        }
    }

    /** Rounds towards 0, to a multiple of 2^-exponent. */
    private static Dyadic truncate(Dyadic x, int exponent) {
        return x.exponent() <= exponent ? x : Dyadic.of(x.numerator() / (1L << (x.exponent() - exponent)), exponent);
    }

    private static boolean fits(Dyadic x, Game[] left, Game[] right) {
        for (int i = 0; i < left.length; i++) {
            if (left[i].atLeast(x)) {
                return false;
            }
        }
        for (int i = 0; i < right.length; i++) {
            if (right[i].atMost(x)) {
                return false;
            }
        }
        return true;
    }
}
