package org.cgtdb.ruleset.internal.wins;

import org.cgtdb.game.Game;
import org.jspecify.annotations.Nullable;

/** A piece or its negative, held once up to symmetry. It is its own entry in the transposition table. */
final class Part<P> extends Bounds {
    final Parts<P> home;
    final P piece;
    final boolean negated;

    /** Numbers the pieces as they are met. A negative has the next number, so that sorting puts the two together. */
    final long number;

    Part<P> negative;

    /** Set once the piece is found to be small, or its value comes to light. */
    @Nullable
    Game value;

    boolean examined;

    @Nullable
    Estimate estimate;

    /** For each of Left's moves, the negatives of the pieces that it leaves. */
    Part<?> @Nullable [][] options;

    Part(Parts<P> home, P piece, long number, boolean impartial) {
        this.home = home;
        this.piece = piece;
        this.number = number;
        negated = false;
        negative = impartial ? this : new Part<>(this);
    }

    private Part(Part<P> positive) {
        home = positive.home;
        piece = positive.piece;
        number = positive.number + 1;
        negated = true;
        negative = positive;
    }

    Part<P> positive() {
        return negated ? negative : this;
    }

    /** The same part, unless it is the negative of a piece that has been found to be its own negative. */
    Part<P> normal() {
        return negative.negative;
    }

    Part<?>[][] options() {
        if (options == null) {
            options = home.options(this);
        }
        return options;
    }

    Estimate estimate() {
        if (estimate == null) {
            estimate = negated ? negative.estimate().negative() : home.estimate(piece);
        }
        return estimate;
    }

    void examine() {
        if (!examined) {
            home.examine(positive());
            examined = true;
            negative.examined = true;
        }
    }

    void setValue(Game game, Game negativeGame) {
        negative.value = negativeGame;
        value = game;
    }

    String text() {
        return home.ruleset.text(piece);
    }

    int size() {
        return home.ruleset.size(piece);
    }
}
