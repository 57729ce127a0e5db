package org.cgtdb.loopy;

import java.util.Optional;
import org.cgtdb.game.BadInputException;
import org.cgtdb.game.Game;
import org.cgtdb.key.Encoding;
import org.cgtdb.key.Key;
import org.cgtdb.key.Keyed;

/**
 * The value of any game, short or loopy: its onside and its offside. A stopper is both of its own sides. A side that
 * is no stopper can stand alone as a value too, and then keeps its one reading in every sum.
 *
 * <p>{@code equals} compares keys, which decides equality for every kind but {@link Kind#LOOPY}.
 */
public final class Value implements Keyed {
    private final Side onside;
    private final Side offside;

    Value(Side onside, Side offside) {
        this.onside = onside;
        this.offside = offside;
    }

    public static Value of(Side side) {
        return new Value(side, side);
    }

    /** As {@link Values#of(Game)}, but no table remembers it, which suits a result that is used once. */
    public static Value ofShort(Game game) {
        return of(new Side(game));
    }

    /** The key of a value with two different sides. */
    public static Key keyOf(Key onside, Key offside) {
        return Encoding.of("sided").add(onside).add(offside).key();
    }

    public Side onside() {
        return onside;
    }

    public Side offside() {
        return offside;
    }

    /** One side, refused if this value is a lone side of the other reading. */
    public Side side(Reading reading) {
        Side side = reading == Reading.ONSIDE ? onside : offside;
        if (side.reading == reading.opposite()) {
            throw new BadInputException(
                    "an " + reading.opposite().word() + " that is no stopper has no " + reading.word() + " of its own");
        }
        return side;
    }

    /** Whether this is one side, as opposed to two different ones. */
    public boolean isSide() {
        return onside.equals(offside);
    }

    public boolean isShort() {
        return onside.isShort() && isSide();
    }

    public Optional<Game> shortGame() {
        return isSide() ? onside.shortGame() : Optional.empty();
    }

    public Kind kind() {
        if (!onside.isStopper() || !offside.isStopper()) {
            return Kind.LOOPY;
        }
        if (!isSide()) {
            return Kind.SIDED;
        }
        return onside.isShort() ? Kind.SHORT : Kind.STOPPER;
    }

    @Override
    public Key key() {
        return isSide() ? onside.key() : keyOf(onside.key(), offside.key());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Value that && onside.equals(that.onside) && offside.equals(that.offside);
    }

    @Override
    public int hashCode() {
        return 31 * onside.hashCode() + offside.hashCode();
    }

    @Override
    public String toString() {
        return key().label();
    }
}
