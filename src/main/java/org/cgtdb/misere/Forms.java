package org.cgtdb.misere;

import static org.cgtdb.misere.internal.Literals.map;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.cgtdb.game.Game;
import org.cgtdb.game.Games;
import org.cgtdb.game.LimitException;
import org.cgtdb.game.Outcome;
import org.cgtdb.misere.impartial.ImpartialForms;
import org.cgtdb.misere.internal.Literals;
import org.cgtdb.misere.internal.Memos;
import org.cgtdb.misere.internal.PairMemo;
import org.cgtdb.misere.universe.Universe;
import org.cgtdb.misere.universe.UniverseTable;
import org.cgtdb.ruleset.Position;

/** The arithmetic of literal forms, with its caches. Drop the table to free them. It serves one thread at a time. */
public final class Forms {
    private final Games games;
    private final Map<Game, Form> trees = new HashMap<>();
    private final Map<Form, Game> values = new HashMap<>();
    private final Literals literals = new Literals();
    private final PairMemo<Form> sums = new PairMemo<>(this::add);
    private final Map<Position<?>, Form> positions = new HashMap<>();
    private final Map<Universe, UniverseTable> universes = new EnumMap<>(Universe.class);
    private final ImpartialForms impartial = new ImpartialForms();

    public Forms(Games games) {
        this.games = games;
    }

    /** Every literal form born by a day: 1, 4 and 256 of them. Day 3 has 2^512. */
    public static List<Form> bornBy(int day) {
        if (day > 2) {
            throw new LimitException("literal forms are listed up to day 2; day 3 has 2^512 of them");
        }
        if (day <= 0) {
            return List.of(Form.ZERO);
        }
        List<List<Form>> subsets = new ArrayList<>(List.of(List.of()));
        for (Form older : bornBy(day - 1)) {
            for (List<Form> subset : List.copyOf(subsets)) {
                List<Form> larger = new ArrayList<>(subset);
                larger.add(older);
                subsets.add(larger);
            }
        }
        return subsets.stream()
                .flatMap(left -> subsets.stream().map(right -> Form.of(left, right)))
                .toList();
    }

    /** The tree of a game's normal-play canonical form. */
    public Form tree(Game game) {
        Form.checkBirthday(game.birthday());
        return Memos.get(
                trees,
                game,
                g -> Form.of(map(games.leftOptions(g), this::tree), map(games.rightOptions(g), this::tree)));
    }

    /** The whole game tree of a position. */
    public Form tree(Position<?> position) {
        return Memos.get(positions, position, GameTree::of);
    }

    /** Order and canonical forms in a universe. */
    public UniverseTable in(Universe universe) {
        return universes.computeIfAbsent(universe, UniverseTable::new);
    }

    public ImpartialForms impartial() {
        return impartial;
    }

    /** What the form is worth in normal play. */
    public Game normalValue(Form form) {
        return Memos.get(
                values,
                form,
                f -> games.of(map(f.leftOptions(), this::normalValue), map(f.rightOptions(), this::normalValue)));
    }

    /** The form with the players' roles exchanged. In misère play it is no inverse: 1 + -1 is not 0. */
    public Form conjugate(Form form) {
        return literals.conjugate(form);
    }

    /** The literal disjunctive sum. */
    public Form sum(Form g, Form h) {
        if (g.isZero() || h.isZero()) {
            return g.isZero() ? h : g;
        }
        Form.checkBirthday(g.birthday() + h.birthday());
        return sums.get(g, h);
    }

    int rememberedSums() {
        return sums.remembered();
    }

    private Form add(Form g, Form h) {
        List<Form> left = map(g.leftOptions(), option -> sum(option, h));
        left.addAll(map(h.leftOptions(), option -> sum(g, option)));
        List<Form> right = map(g.rightOptions(), option -> sum(option, h));
        right.addAll(map(h.rightOptions(), option -> sum(g, option)));
        return Form.of(left, right);
    }

    /** The sum of that many copies of the form, or of its conjugate. */
    public Form multiple(long copies, Form form) {
        Form part = copies < 0 ? conjugate(form) : form;
        Form total = Form.ZERO;
        for (long rest = copies; rest != 0 && !part.isZero(); rest -= Long.signum(rest)) {
            total = sum(total, part);
        }
        return total;
    }

    /** The misère outcome of G + H, found without forming the sum. */
    public Outcome outcomeOfSum(Form g, Form h) {
        return literals.outcomeOfSum(g, h);
    }
}
