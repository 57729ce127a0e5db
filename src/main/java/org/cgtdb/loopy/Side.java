package org.cgtdb.loopy;

import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import org.cgtdb.game.Game;
import org.cgtdb.key.Key;
import org.cgtdb.key.Keyed;
import org.jspecify.annotations.Nullable;

/**
 * An onside or an offside: a short game, a stopper in simplest form, or else a graph and the reading under which it
 * equals no stopper. {@link Values} makes them. A side is immutable and may be handed to another thread or table.
 *
 * <p>{@code equals} compares keys. That is equality of values, except between two sides that are no stoppers: those
 * have no canonical form, and only {@link Values#equal} can tell.
 */
public final class Side implements Keyed {
    static final Side[] NONE = {};

    /** Stands for the table of a short side that no table holds. */
    private static final Object NO_TABLE = new Object();

    final Object table;
    final int id;
    final @Nullable Game game;

    /** Null for a stopper, which is the same under both readings. */
    final @Nullable Reading reading;

    /** The positions that this one can reach and return from, itself included, at index {@code place}. */
    final Side[] component;

    final int place;

    // A graph with cycles is tied together after its positions exist, and is never changed once it is.
    Side[] left = NONE;
    Side[] right = NONE;
    boolean leftPass;
    boolean rightPass;

    /** Whether this is a stopper whose only cycles are passes. Short games are. */
    boolean isPlumtree;

    /** Rounded stops, infinite for on and off. NaN unless this is a stopper, so that no shortcut applies. */
    double leftStop = Double.NaN;

    double rightStop = Double.NaN;

    /** Whether the table has filled in the options of this short game. */
    boolean expanded;

    /** The negative, once its table has found it. Only that table reads this. */
    @Nullable
    Side negative;

    private final @Nullable Key key;

    Side(Game game) {
        this(NO_TABLE, -1, game);
    }

    Side(Object table, int id, Game game) {
        this.table = table;
        this.id = id;
        this.game = game;
        reading = null;
        key = null;
        component = new Side[] {this};
        place = 0;
        isPlumtree = true;
        leftStop = game.leftStop().doubleValue();
        rightStop = game.rightStop().doubleValue();
    }

    /** With no key, this is a draft: a position of a graph that is being simplified. */
    Side(Object table, int id, @Nullable Key key, @Nullable Reading reading, Side[] component, int place) {
        this.table = table;
        this.id = id;
        this.key = key;
        this.reading = reading;
        this.component = component;
        this.place = place;
        game = null;
    }

    public Optional<Game> shortGame() {
        return Optional.ofNullable(game);
    }

    public boolean isShort() {
        return game != null;
    }

    /** Short games are stoppers too. */
    public boolean isStopper() {
        return reading == null;
    }

    /** The reading of a side that is no stopper. */
    public Optional<Reading> reading() {
        return Optional.ofNullable(reading);
    }

    /** Whether some play leads back to this position. */
    public boolean isOnCycle() {
        return leftPass || rightPass || isOnLongCycle();
    }

    /** Whether a play through other positions leads back to this one. */
    public boolean isOnLongCycle() {
        return component.length > 1;
    }

    /** Whether each of two positions of one table can be reached from the other. */
    @SuppressWarnings("ReferenceEquality")
    public boolean sharesComponent(Side other) {
        return component == other.component;
    }

    /** Whether the side with this key is this one, or lies on a cycle through it. */
    public boolean sharesComponent(Key other) {
        return Arrays.stream(component).anyMatch(member -> member.key().equals(other));
    }

    /** The Left stop as the nearest double: infinite for on and off, and NaN unless this is a stopper. */
    public double roundedLeftStop() {
        return leftStop;
    }

    /** As {@link #roundedLeftStop}. */
    public double roundedRightStop() {
        return rightStop;
    }

    @Override
    public Key key() {
        if (game != null) {
            return game.key();
        }
        if (key == null) {
            throw new IllegalStateException("a draft has no key");
        }
        return key;
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // One table holds one object for each key.
    public boolean equals(Object other) {
        return this == other
                || (other instanceof Side that
                        && (game != null
                                ? Objects.equals(game, that.game)
                                : table != that.table && key().equals(that.key())));
    }

    @Override
    public int hashCode() {
        return game != null ? game.hashCode() : key != null ? key.hashCode() : id;
    }

    @Override
    public String toString() {
        return key().label();
    }
}
