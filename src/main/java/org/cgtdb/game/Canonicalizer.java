package org.cgtdb.game;

import static org.cgtdb.game.GameGraph.NO_NODE;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jspecify.annotations.Nullable;

/**
 * Reduces a form whose options are canonical, by removing dominated options and bypassing reversible ones (Conway, On
 * Numbers and Games). It works on one form at a time: fill {@link #left} and {@link #right}, then ask for its value.
 */
final class Canonicalizer {
    /** Comparisons with the form are remembered only past this many, since most forms need a handful. */
    private static final int STEPS_BEFORE_MEMO = 48;

    final BestOptions left;
    final BestOptions right;

    private final Interner interner;
    private final GameGraph graph;
    private final IntArrayList kept = new IntArrayList();
    private Game[] leftGames = Game.NONE;
    private Game[] rightGames = Game.NONE;

    // The ends of the form's confusion interval, as in Game.
    private double upper;
    private double lower;

    private int steps;
    private @Nullable Int2IntMap memo;

    Canonicalizer(Interner interner, GameGraph graph, Order order) {
        this.graph = graph;
        this.interner = interner;
        left = new BestOptions(order, true);
        right = new BestOptions(order, false);
    }

    /** The value of {left | right}. */
    Game value() {
        double leftStop = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < left.size; i++) {
            leftStop = Math.max(leftStop, graph.lower(left.nodes[i]));
        }
        double rightStop = Double.POSITIVE_INFINITY;
        for (int i = 0; i < right.size; i++) {
            rightStop = Math.min(rightStop, graph.upper(right.nodes[i]));
        }
        // No number fits between the options if some G^L is at least some G^R.
        Dyadic number = leftStop >= rightStop
                ? null
                : Simplicity.numberBetween(left.games(graph, Game.NONE), right.games(graph, Game.NONE));
        if (number != null) {
            return interner.atom(Atom.of(number));
        }
        upper = Math.nextUp(leftStop);
        lower = Math.nextDown(rightStop);
        steps = 0;
        memo = null;
        bypassReversible(left, true);
        bypassReversible(right, false);
        leftGames = left.games(graph, leftGames);
        rightGames = right.games(graph, rightGames);
        return interner.canonical(leftGames, left.size, rightGames, right.size);
    }

    /** Each bypass keeps the value, so all are made before dominated options are sought again. */
    private void bypassReversible(BestOptions options, boolean forLeft) {
        while (true) {
            kept.clear();
            boolean changed = false;
            for (int i = 0; i < options.size; i++) {
                int reversing = forLeft ? replyAtMostForm(options.nodes[i]) : replyAtLeastForm(options.nodes[i]);
                if (reversing == NO_NODE) {
                    kept.add(options.nodes[i]);
                } else {
                    changed = true;
                    int end = forLeft ? graph.rightStart(reversing) : graph.end(reversing);
                    for (int j = forLeft ? graph.leftStart(reversing) : graph.rightStart(reversing); j < end; j++) {
                        kept.add(graph.option(j));
                    }
                }
            }
            if (!changed) {
                return;
            }
            options.select(kept.elements(), kept.size());
        }
    }

    /** The first Right option of the game that is at most the form, if there is one. */
    private int replyAtMostForm(int game) {
        for (int i = graph.rightStart(game), end = graph.end(game); i < end; i++) {
            int reply = graph.option(i);
            if (!(graph.upper(reply) > upper || graph.lower(reply) > lower)
                    && (graph.upper(reply) <= lower || compare(reply, false))) {
                return reply;
            }
        }
        return NO_NODE;
    }

    /** The first Left option of the game that is at least the form, if there is one. */
    private int replyAtLeastForm(int game) {
        for (int i = graph.leftStart(game), end = graph.rightStart(game); i < end; i++) {
            int reply = graph.option(i);
            if (!(graph.upper(reply) < upper || graph.lower(reply) < lower)
                    && (graph.lower(reply) >= upper || compare(reply, true))) {
                return reply;
            }
        }
        return NO_NODE;
    }

    /** Whether the game is at least the form, or else at most it, where their confusion intervals do not tell. */
    private boolean compare(int game, boolean atLeast) {
        if (++steps < STEPS_BEFORE_MEMO) {
            return search(game, atLeast);
        }
        Int2IntMap known = memo;
        if (known == null) {
            known = new Int2IntOpenHashMap();
            memo = known;
        }
        int question = atLeast ? game : ~game;
        if (!known.containsKey(question)) {
            Cancellation.poll();
            known.put(question, search(game, atLeast) ? 1 : 0);
        }
        return known.get(question) == 1;
    }

    /** By number avoidance, moves in a number never decide the comparison. */
    private boolean search(int game, boolean atLeast) {
        if (atLeast) {
            return !left.matches(game) && (graph.isNumber(game) || replyAtMostForm(game) == NO_NODE);
        }
        return !right.matches(game) && (graph.isNumber(game) || replyAtLeastForm(game) == NO_NODE);
    }
}
