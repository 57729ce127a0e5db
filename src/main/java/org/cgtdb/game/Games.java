package org.cgtdb.game;

import java.util.Collection;
import java.util.List;
import java.util.OptionalInt;

/**
 * A table of short games, with the caches that make their arithmetic fast. Drop the table to free them. It serves one
 * thread at a time, and accepts games from any other table.
 */
public final class Games {
    private final Interner interner = new Interner();
    private final GameGraph graph = new GameGraph(interner);
    private final Order order = new Order(graph);
    private final Canonicalizer form = new Canonicalizer(interner, graph, order);
    private final Arithmetic arithmetic = new Arithmetic(interner, graph, form);
    private final PositionCounter positionCounter = new PositionCounter(graph);
    private final Game zero = interner.atom(Atom.ZERO);

    /** How many games and sums the table remembers: a measure of its memory. */
    public long size() {
        return (long) interner.size() + arithmetic.size();
    }

    public Game zero() {
        return zero;
    }

    public Game integer(long value) {
        return number(Dyadic.of(value));
    }

    public Game number(Dyadic value) {
        return atom(Atom.of(value));
    }

    public Game nimber(int value) {
        return atom(new Atom(Dyadic.ZERO, 0, value));
    }

    public Game atom(Atom atom) {
        return interner.atom(atom);
    }

    /** The canonical form of {left | right}. */
    public Game of(Collection<Game> left, Collection<Game> right) {
        select(form.left, left);
        select(form.right, right);
        return form.value();
    }

    /** This table's object for the value of a game from any table. */
    public Game own(Game game) {
        return interner.own(game);
    }

    /** The canonical Left options, in no particular order. */
    public List<Game> leftOptions(Game game) {
        return List.of(game.atom == null ? own(game).left : interner.atoms(game.atom.leftOptions()));
    }

    /** The canonical Right options, in no particular order. */
    public List<Game> rightOptions(Game game) {
        return List.of(game.atom == null ? own(game).right : interner.atoms(game.atom.rightOptions()));
    }

    public Game negative(Game game) {
        return arithmetic.negative(own(game));
    }

    public Game sum(Game g, Game h) {
        return arithmetic.sum(own(g), own(h));
    }

    public Game difference(Game g, Game h) {
        return sum(g, negative(h));
    }

    /** The sum of that many copies of the game, or of its negative. */
    public Game multiple(long copies, Game game) {
        if (game.atom != null) {
            return atom(game.atom.times(copies));
        }
        Game total = zero;
        Game power = copies < 0 ? negative(game) : game;
        for (long rest = copies; rest != 0; rest /= 2) {
            if (rest % 2 != 0) {
                total = sum(total, power);
            }
            if (rest / 2 != 0) {
                power = sum(power, power);
            }
        }
        return total;
    }

    /** Whether G ≥ H: Left wins G - H moving second. */
    public boolean atLeast(Game g, Game h) {
        // The stops settle most pairs, which then need no nodes.
        if (g.upper < h.upper || g.lower < h.lower) {
            return false;
        }
        return g.lower >= h.upper || order.atLeast(graph.node(own(g)), graph.node(own(h)));
    }

    public Relation compare(Game g, Game h) {
        return Relation.of(atLeast(g, h), atLeast(h, g));
    }

    /** The outcome of G + H, found without forming the sum. */
    public Outcome outcomeOfSum(Game g, Game h) {
        Game bound = negative(h);
        return Outcome.of(!atLeast(bound, g), !atLeast(g, bound));
    }

    /** The antichain of maximal elements. */
    public List<Game> maximal(Collection<Game> games) {
        select(form.left, games);
        return List.of(form.left.games(graph, Game.NONE));
    }

    /** The antichain of minimal elements. */
    public List<Game> minimal(Collection<Game> games) {
        select(form.right, games);
        return List.of(form.right.games(graph, Game.NONE));
    }

    /** How many distinct positions the canonical forms have between them; empty if one is too old to walk. */
    public OptionalInt positions(Collection<Game> roots) {
        return positionCounter.count(owned(roots));
    }

    private void select(BestOptions options, Collection<Game> candidates) {
        int[] nodes = new int[candidates.size()];
        int count = 0;
        for (Game candidate : candidates) {
            nodes[count++] = graph.node(own(candidate));
        }
        options.select(nodes, count);
    }

    private Game[] owned(Collection<Game> games) {
        return interner.own(games.toArray(Game.NONE));
    }
}
