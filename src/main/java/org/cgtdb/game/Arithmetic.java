package org.cgtdb.game;

import static org.cgtdb.game.GameGraph.NO_NODE;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Negatives and disjunctive sums of canonical forms. */
final class Arithmetic {
    private static final int RECENT_BITS = 10;

    private final Interner interner;
    private final GameGraph graph;
    private final Canonicalizer form;
    private final Depth depth = new Depth();
    private final Int2ObjectOpenHashMap<Game> negatives = new Int2ObjectOpenHashMap<>();

    /** The sums that were options of other sums. Without this cache the recursion would take exponential time. */
    private final SumTable sums = new SumTable();

    /**
     * The latest sums that were asked for, each in one slot. A forgotten sum takes a single step to find again from {@link #sums}, and
     * keeping all would push that table out of the processor's cache.
     */
    private final @Nullable Game[] recent = new Game[1 << RECENT_BITS];

    private final long[] recentPairs = new long[recent.length];

    /** The options found so far of each sum that is under way. */
    private int[] stack = new int[64];

    private int height;

    Arithmetic(Interner interner, GameGraph graph, Canonicalizer form) {
        this.graph = graph;
        this.interner = interner;
        this.form = form;
    }

    int size() {
        return sums.size();
    }

    Game negative(Game game) {
        Game negative = negatives.get(game.id);
        if (negative == null) {
            negative = game.atom != null
                    ? interner.atom(game.atom.negative())
                    : interner.canonical(negatives(game.right), negatives(game.left));
            negatives.put(game.id, negative);
            negatives.put(negative.id, game);
        }
        return negative;
    }

    private Game[] negatives(Game[] games) {
        Game[] result = new Game[games.length];
        for (int i = 0; i < result.length; i++) {
            result[i] = negative(games[i]);
        }
        return result;
    }

    Game sum(Game first, Game second) {
        if (first.atom != null && second.atom != null) {
            return interner.atom(first.atom.plus(second.atom));
        }
        if (first.isZero() || second.isZero()) {
            return first.isZero() ? second : first;
        }
        int g = graph.node(first);
        int h = graph.node(second);
        long pair = (long) Math.min(g, h) << 32 | Math.max(g, h);
        int slot = (int) HashCommon.mix(pair) & (recent.length - 1);
        Game sum = recentPairs[slot] == pair ? recent[slot] : null;
        if (sum == null) {
            // A sum that was refused or interrupted may have left options on the stack.
            height = 0;
            int known = sums.get(g, h);
            sum = known != NO_NODE ? graph.game(known) : add(g, h);
            recentPairs[slot] = pair;
            recent[slot] = sum;
        }
        return sum;
    }

    private Game add(int g, int h) {
        Atom gAtom = graph.game(g).atom;
        Atom hAtom = graph.game(h).atom;
        if (gAtom != null && hAtom != null) {
            return interner.atom(gAtom.plus(hAtom));
        }
        Cancellation.poll();
        depth.enter();
        try {
            return graph.isNumber(g) ? translate(h, g) : graph.isNumber(h) ? translate(g, h) : addByOptions(g, h);
        } finally {
            depth.leave();
        }
    }

    /** G + H = {G^L + H, G + H^L | G^R + H, G + H^R}. */
    private Game addByOptions(int g, int h) {
        int start = height;
        int leftInH = pushSums(graph.leftStart(g), graph.rightStart(g), h);
        int rightInG = pushSums(graph.leftStart(h), graph.rightStart(h), g);
        int rightInH = pushSums(graph.rightStart(g), graph.end(g), h);
        int end = pushSums(graph.rightStart(h), graph.end(h), g);
        height = start;
        // Adding a game keeps order, so the moves in one part never dominate each other.
        form.left.selectFromTwo(stack, start, leftInH, rightInG);
        form.right.selectFromTwo(stack, rightInG, rightInH, end);
        return form.value();
    }

    /**
     * The translation theorem (Conway, On Numbers and Games): if x is a number and G is a game that is no number, then
     * G + x = {G^L + x | G^R + x}, and that form is canonical when G's is.
     */
    private Game translate(int game, int number) {
        if (graph.game(number).isZero()) {
            return graph.game(game);
        }
        int start = height;
        int middle = pushSums(graph.leftStart(game), graph.rightStart(game), number);
        int end = pushSums(graph.rightStart(game), graph.end(game), number);
        height = start;
        return interner.canonical(stacked(start, middle), stacked(middle, end));
    }

    private Game[] stacked(int start, int end) {
        Game[] games = new Game[end - start];
        for (int i = 0; i < games.length; i++) {
            games[i] = graph.game(stack[start + i]);
        }
        return games;
    }

    /** Pushes each of a range of the graph's options plus the other game, and returns the new height. */
    private int pushSums(int start, int end, int other) {
        for (int i = start; i < end; i++) {
            int sum = sums.get(graph.option(i), other);
            if (sum == NO_NODE) {
                sum = newOption(graph.option(i), other);
            }
            if (height == stack.length) {
                stack = Arrays.copyOf(stack, 2 * height);
            }
            stack[height++] = sum;
        }
        return height;
    }

    private int newOption(int g, int h) {
        int sum = graph.node(add(g, h));
        sums.put(g, h, sum);
        return sum;
    }
}
