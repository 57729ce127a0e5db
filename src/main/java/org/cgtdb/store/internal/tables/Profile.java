package org.cgtdb.store.internal.tables;

import java.util.List;
import java.util.Objects;
import org.cgtdb.census.Workspace;
import org.cgtdb.game.Dyadic;
import org.cgtdb.game.Game;
import org.cgtdb.game.Invariants;
import org.cgtdb.game.Thermograph;
import org.cgtdb.key.Encoding;
import org.cgtdb.key.Key;
import org.cgtdb.key.Keyed;
import org.cgtdb.loopy.Kind;
import org.cgtdb.loopy.Value;
import org.jspecify.annotations.Nullable;

/**
 * The invariants of a game that are words and numbers. A million games have only thousands of profiles, so one index
 * of games by profile serves a search by any of these, at a sixth of the cost of an index for each.
 */
public final class Profile implements Keyed {
    final String kind;
    final String outcome;
    final boolean selfNegative;
    final @Nullable OfShort ofShort;
    private @Nullable Key key;

    /** The invariants that only short games have. */
    record OfShort(
            long birthday,
            boolean allSmall,
            boolean reduced,
            Dyadic leftStop,
            Dyadic rightStop,
            Dyadic mean,
            Dyadic temperature) {
        List<Dyadic> numbers() {
            return List.of(leftStop, rightStop, mean, temperature);
        }

        // Written out: a record's own equals and hashCode are linked at first use, which slows every start.
        @Override
        public boolean equals(Object other) {
            return other instanceof OfShort that
                    && birthday == that.birthday
                    && allSmall == that.allSmall
                    && reduced == that.reduced
                    && leftStop.equals(that.leftStop)
                    && rightStop.equals(that.rightStop)
                    && mean.equals(that.mean)
                    && temperature.equals(that.temperature);
        }

        @Override
        public int hashCode() {
            int stops = 8191 * leftStop.hashCode() + rightStop.hashCode();
            return 8191 * (8191 * (8191 * stops + mean.hashCode()) + temperature.hashCode()) + (int) birthday;
        }
    }

    Profile(String kind, String outcome, boolean selfNegative, @Nullable OfShort ofShort) {
        this.kind = kind;
        this.outcome = outcome;
        this.selfNegative = selfNegative;
        this.ofShort = ofShort;
    }

    public static Profile of(Value value, Workspace workspace) {
        return value.isShort()
                ? of(value.shortGame().orElseThrow(), workspace.invariants())
                : new Profile(
                        value.kind().word(),
                        workspace.values().outcome(value).symbol(),
                        workspace.values().isSelfNegative(value),
                        null);
    }

    static Profile of(Game game, Invariants invariants) {
        Thermograph thermograph = invariants.thermograph(game);
        return new Profile(
                Kind.SHORT.word(),
                game.outcome().symbol(),
                invariants.isSelfNegative(game),
                new OfShort(
                        game.birthday(),
                        game.isAllSmall(),
                        invariants.reduced(game).equals(game),
                        game.leftStop(),
                        game.rightStop(),
                        thermograph.mean(),
                        thermograph.temperature()));
    }

    @Override
    public Key key() {
        if (key == null) {
            Encoding encoding = Encoding.of("profile").text(kind).text(outcome).count(selfNegative ? 1 : 0);
            if (ofShort != null) {
                encoding.integer(ofShort.birthday)
                        .count(ofShort.allSmall ? 1 : 0)
                        .count(ofShort.reduced ? 1 : 0);
                for (Dyadic number : ofShort.numbers()) {
                    encoding.integer(number.numerator()).count(number.exponent());
                }
            }
            key = encoding.key();
        }
        return key;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Profile that
                && kind.equals(that.kind)
                && outcome.equals(that.outcome)
                && selfNegative == that.selfNegative
                && Objects.equals(ofShort, that.ofShort);
    }

    @Override
    public int hashCode() {
        return 31 * Objects.hashCode(ofShort) + outcome.hashCode();
    }
}
