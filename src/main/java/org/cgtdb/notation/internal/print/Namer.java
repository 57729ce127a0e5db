package org.cgtdb.notation.internal.print;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.cgtdb.game.Atom;
import org.cgtdb.game.Cancellation;
import org.cgtdb.game.Dyadic;
import org.cgtdb.game.Game;
import org.cgtdb.game.GameCache;
import org.cgtdb.game.Games;
import org.cgtdb.loopy.MoveGraph;
import org.cgtdb.loopy.Reading;
import org.cgtdb.loopy.Side;
import org.cgtdb.loopy.Value;
import org.cgtdb.loopy.Values;
import org.cgtdb.notation.internal.print.Term.Shape;
import org.jspecify.annotations.Nullable;

/** Chooses the name of each position, once, from the names of its options. */
public final class Namer {
    /** Past this many remembered names all are forgotten, which bounds the memory of a census. */
    private static final int REMEMBERED = 1 << 17;

    private final Values values;
    private final Games games;
    private final Map<Side, Term> terms = new HashMap<>();
    private GameCache<Term> shortTerms = new GameCache<>();
    private int shortCount;

    public Namer(Values values) {
        this.values = values;
        games = values.games();
    }

    /** Forgets every name if there are too many. Forgetting in the middle of a name would make its cost exponential. */
    public void trim() {
        if (terms.size() + shortCount > REMEMBERED) {
            terms.clear();
            shortTerms = new GameCache<>();
            shortCount = 0;
        }
    }

    public Term of(Value value) {
        trim();
        Term onside = of(value.onside());
        Rope.Builder text = new Rope.Builder();
        if (value.isSide()) {
            return value.onside()
                    .reading()
                    .map(reading -> onside.renamed(
                            Shape.WORD,
                            onside.addTo(text.add(reading.word() + "("), false)
                                    .add(")")
                                    .build(),
                            onside.depth() + 1,
                            null))
                    .orElse(onside);
        }
        Term offside = of(value.offside());
        if (!value.onside().isStopper()
                && onside.shape() == offside.shape()
                && onside.text().spells(offside.text())) {
            // One graph has both sides.
            return onside;
        }
        Rope both = offside.addAsOperand(onside.addAsOperand(text).add(" & ")).build();
        boolean dud = both.spells(Rope.of("on & off"));
        int depth = Math.max(onside.depth(), offside.depth()) + 1;
        return dud ? Term.word("dud") : onside.renamed(Shape.DIFFERENCE, both, depth, null);
    }

    public Term of(Game game) {
        Game own = games.own(game);
        Term term = shortTerms.get(own);
        if (term == null) {
            term = once(own);
            shortTerms.put(own, term);
            shortCount++;
        }
        return term;
    }

    /** Whether the lengths of its options' names already show that the name of a game is longer than this. */
    public boolean isSurelyLonger(Game game, int length) {
        // Only switches and games with equal stops have familiar names. Any other spells out each option.
        if (game.leftStop().equals(game.rightStop())
                || game.leftStop().equals(game.rightStop().negative())) {
            return false;
        }
        return 1 + lengths(games.leftOptions(game)) + lengths(games.rightOptions(game)) > length;
    }

    /** At most the length of these options in a form, each with the character after it. */
    private long lengths(List<Game> options) {
        long length = 0;
        for (int i = 0; i < options.size(); i++) {
            Term term = of(options.get(i));
            length += term.text().length() + (term.shape() == Shape.FORM && options.size() > 1 ? 3 : 1);
        }
        return length;
    }

    /** Remembers the names of the options only: most games of a census are no option of any other. */
    public Term once(Game game) {
        Cancellation.poll();
        Atom atom = game.atom().orElse(null);
        return atom != null
                ? Term.of(game, atom)
                : familiar(
                        Term.form(game, shortOptions(games.leftOptions(game)), shortOptions(games.rightOptions(game))));
    }

    /** A side that is no stopper gets the name of its graph. The caller adds whether it is an onside or an offside. */
    public Term of(Side side) {
        if (side.isShort()) {
            return of(side.shortGame().orElseThrow());
        }
        Term term = terms.get(side);
        if (term == null) {
            Cancellation.poll();
            if (side.isOnLongCycle()) {
                term = new Cycle(side, values, this).term();
            } else {
                term = Term.form(
                        side, options(side, values.leftOptions(side)), options(side, values.rightOptions(side)));
                term = side.isStopper() ? familiar(term) : term;
            }
            terms.put(side, term);
        }
        return term;
    }

    private List<Term> shortOptions(List<Game> options) {
        List<Term> named = new ArrayList<>(options.size());
        for (Game option : options) {
            named.add(of(option));
        }
        named.sort(Term.DISPLAY_ORDER);
        return named;
    }

    private List<Term> options(Side side, List<Side> options) {
        List<Term> named = new ArrayList<>(options.size());
        for (Side option : options) {
            named.add(option.equals(side) ? Term.PASS : of(option));
        }
        named.sort(Term.DISPLAY_ORDER);
        return named;
    }

    /** The name that the literature has for a stopper in simplest form, or else the form. */
    private Term familiar(Term form) {
        Term name = oneSided(form, 1, form.left(), form.right());
        name = name != null ? name : oneSided(form, -1, form.right(), form.left());
        return name != null ? name : isSwitch(form) ? plusMinus(form) : form;
    }

    /** The names that come in pairs. "Own" options are Left's for sign 1, and Right's for sign -1. */
    private @Nullable Term oneSided(Term form, int sign, List<Term> own, List<Term> other) {
        Uptimal uptimal = Uptimal.recognise(sign, own, other);
        if (uptimal != null) {
            return uptimal.name(form);
        }
        if (own.size() != 1 || other.size() > 1) {
            return null;
        }
        if (other.isEmpty()) {
            return own.get(0).isPass() ? form.renamed(Shape.WORD, Rope.of(sign > 0 ? "on" : "off"), 1, null) : null;
        }
        Atom stop = own.get(0).atom();
        if (stop == null || !stop.isNumber()) {
            return null;
        }
        if (other.get(0).isPass()) {
            String name = Term.compound(stop.number(), sign > 0 ? "over" : "under", 0);
            return form.renamed(stop.number().signum() == 0 ? Shape.WORD : Shape.NAME, Rope.of(name), 1, null);
        }
        return tiny(form, sign, stop.number(), other.get(0));
    }

    /** x + Tiny(G) is {x || x | x - G}. That name is used only if G exceeds every short infinitesimal. */
    private @Nullable Term tiny(Term form, int sign, Dyadic number, Term threat) {
        List<Term> answers = sign > 0 ? threat.left() : threat.right();
        List<Term> followUps = sign > 0 ? threat.right() : threat.left();
        if (answers.size() != 1
                || !answers.get(0).is(number, 0)
                || followUps.size() != 1
                || followUps.get(0).isPass()) {
            return null;
        }
        Side followUp = side(followUps.get(0));
        Side loss = values.sum(followUp, side(games.number(number.negative())), Reading.ONSIDE);
        Side subscript = sign > 0 ? values.negative(loss) : loss;
        boolean large = subscript.isShort()
                ? subscript.shortGame().orElseThrow().rightStop().signum() > 0
                : values.atLeast(subscript, over());
        if (!large) {
            return null;
        }
        Term inner = of(subscript);
        Rope.Builder text = new Rope.Builder().add(Term.compound(number, sign > 0 ? "Tiny(" : "Miny(", 0));
        return form.renamed(Shape.NAME, inner.addTo(text, false).add(")").build(), inner.depth() + 1, null);
    }

    private Side over() {
        MoveGraph.Builder over = MoveGraph.builder();
        over.addPosition();
        over.leftMove(0, values.zero());
        over.rightMove(0, 0);
        return values.side(over.build(), Reading.ONSIDE);
    }

    private boolean isSwitch(Term form) {
        // These tests spare nearly every game the making of its negative.
        if (form.left().size() != form.right().size()
                || Term.deepest(form.left()) != Term.deepest(form.right())
                || (form.subject() instanceof Game game
                        && !game.leftStop().equals(game.rightStop().negative()))) {
            return false;
        }
        Side side = side(form);
        return values.negative(side).equals(side);
    }

    private static Term plusMinus(Term form) {
        Rope.Builder text = new Rope.Builder().add("+-");
        if (form.left().size() == 1) {
            Term option = form.left().get(0);
            option.addTo(text, option.shape() != Shape.WORD);
        } else {
            Term.addList(text.add("{"), form.left()).add("}");
        }
        return form.renamed(Shape.NAME, text.build(), form.depth() + 1, null);
    }

    private Side side(Term term) {
        return term.subject() instanceof Game game ? side(game) : (Side) requireNonNull(term.subject());
    }

    private Side side(Game game) {
        return values.of(game).onside();
    }
}
