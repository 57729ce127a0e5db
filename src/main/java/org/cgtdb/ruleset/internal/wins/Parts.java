package org.cgtdb.ruleset.internal.wins;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.cgtdb.game.Game;
import org.cgtdb.ruleset.Arguments;
import org.cgtdb.ruleset.Player;
import org.cgtdb.ruleset.Position;
import org.cgtdb.ruleset.Ruleset;
import org.cgtdb.ruleset.Ruleset.Image;
import org.cgtdb.ruleset.Solver;

/** The parts of one ruleset that a search has met. */
final class Parts<P> {
    final Ruleset<P> ruleset;
    private final Guide<P> guide;
    private final Solver solver;
    private final LongSupplier numbers;
    private final Map<P, Part<P>> parts = new HashMap<>();

    Parts(Ruleset<P> ruleset, Guide<P> guide, Solver solver, LongSupplier numbers) {
        this.ruleset = ruleset;
        this.guide = guide;
        this.solver = solver;
        this.numbers = numbers;
    }

    int size() {
        return parts.size();
    }

    /** Visits each part, and its negative if that is another. */
    void forEach(Consumer<Part<?>> action) {
        for (Part<P> part : parts.values()) {
            action.accept(part);
            if (part.negative.negated) {
                action.accept(part.negative);
            }
        }
    }

    /** The pieces of the position with this text, or their negatives. */
    Part<?>[] read(String text, boolean negated) {
        return split(Position.of(ruleset, Arguments.ofText(text)).state(), negated);
    }

    /** As {@link #read}, for the text of a part. */
    Part<?>[] restore(String text, boolean negated) {
        return intern(guide.restore(text), negated);
    }

    /** The pieces of a position, or their negatives. */
    Part<?>[] split(P position, boolean negated) {
        return intern(guide.pieces(position), negated);
    }

    private Part<?>[] intern(List<Image<P>> pieces, boolean negated) {
        Part<?>[] found = new Part<?>[pieces.size()];
        for (int i = 0; i < found.length; i++) {
            Image<P> image = pieces.get(i);
            Part<P> part = parts.get(image.position());
            if (part == null) {
                part = new Part<>(this, image.position(), numbers.getAsLong(), ruleset.isImpartial());
                parts.put(part.piece, part);
            }
            found[i] = image.swapsPlayers() == negated ? part : part.negative;
        }
        return found;
    }

    Part<?>[][] options(Part<P> part) {
        List<List<Image<P>>> moves = guide.options(part.piece, part.negated ? Player.RIGHT : Player.LEFT);
        Part<?>[][] options = new Part<?>[moves.size()][];
        for (int i = 0; i < options.length; i++) {
            options[i] = intern(moves.get(i), !part.negated);
        }
        return options;
    }

    Estimate estimate(P piece) {
        return guide.estimate(piece);
    }

    /** Gives a small piece its value, and notices when a larger one is its own negative. */
    void examine(Part<P> part) {
        if (guide.isSmall(part.piece)) {
            Game value = solver.value(new Position<>(ruleset, part.piece));
            part.setValue(value, solver.games().negative(value));
        } else if (part.estimate().leftMoves() == part.estimate().rightMoves()
                && !ruleset.isImpartial()
                && guide.isOwnNegative(part.piece)) {
            part.negative.examined = true;
            part.negative = part;
        }
    }

    /** Frees the parts whose proofs took less work than this. A search that still holds one may go on using it. */
    void forgetBelow(long work) {
        parts.values().removeIf(part -> {
            part.options = null;
            part.negative.options = null;
            return part.value == null && part.work + part.negative.work < work;
        });
    }
}
