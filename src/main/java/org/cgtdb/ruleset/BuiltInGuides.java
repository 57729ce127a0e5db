package org.cgtdb.ruleset;

import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.cgtdb.ruleset.internal.graph.Bush;
import org.cgtdb.ruleset.internal.graph.Hackenbush;
import org.cgtdb.ruleset.internal.grid.Amazons;
import org.cgtdb.ruleset.internal.grid.Grid;
import org.cgtdb.ruleset.internal.grid.Stones;
import org.cgtdb.ruleset.internal.strip.ToadsAndFrogs;
import org.cgtdb.ruleset.internal.wins.Guide;
import org.cgtdb.ruleset.internal.wins.Guides;

/** Tells the search for winners what is known about the built-in rulesets. */
final class BuiltInGuides implements Guides {
    @Override
    @SuppressWarnings("unchecked") // Each guide is made for the positions of its ruleset.
    public <P> Guide<P> of(Ruleset<P> ruleset) {
        if (ruleset instanceof Dominoes dominoes) {
            return (Guide<P>) new DominoGuide(dominoes);
        } else if (ruleset instanceof ToadsAndFrogs toads) {
            return (Guide<P>) new ToadsGuide(toads);
        } else if (ruleset instanceof Amazons amazons) {
            return (Guide<P>) valuing(amazons, BuiltInGuides::isTerritory);
        } else if (ruleset instanceof Hackenbush hackenbush) {
            return (Guide<P>) valuing(hackenbush, BuiltInGuides::isTreeOrGreen);
        }
        return new Guide<>(ruleset);
    }

    /** A guide that also values the pieces for which the ruleset has a short cut, whatever their size. */
    private static <P> Guide<P> valuing(Ruleset<P> ruleset, Predicate<P> hasShortcut) {
        return new Guide<>(ruleset) {
            @Override
            public boolean isSmall(P piece) {
                return hasShortcut.test(piece) || super.isSmall(piece);
            }
        };
    }

    private static boolean isTerritory(Grid room) {
        return room.count(Stones.LEFT) == 0 || room.count(Stones.RIGHT) == 0;
    }

    private static boolean isTreeOrGreen(Bush bush) {
        long vertices = bush.edges().stream()
                .flatMapToInt(edge -> IntStream.of(edge.from(), edge.to()))
                .distinct()
                .count();
        return vertices > bush.edges().size() || bush.edges().stream().allMatch(edge -> edge.label() == 'E');
    }
}
