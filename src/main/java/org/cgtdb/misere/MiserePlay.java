package org.cgtdb.misere;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.cgtdb.game.Cancellation;
import org.cgtdb.game.LimitException;
import org.cgtdb.game.Outcome;
import org.cgtdb.game.Winner;
import org.cgtdb.misere.internal.FormJudge;
import org.cgtdb.misere.internal.HeapJudge;
import org.cgtdb.misere.internal.HeapSum;
import org.cgtdb.misere.internal.Judge;
import org.cgtdb.misere.internal.KnownQuotients;
import org.cgtdb.misere.internal.NimJudge;
import org.cgtdb.misere.internal.SearchJudge;
import org.cgtdb.misere.internal.SumTrial;
import org.cgtdb.misere.internal.Trees;
import org.cgtdb.misere.quotient.FormHeaps;
import org.cgtdb.misere.quotient.QuotientCatalogue;
import org.cgtdb.ruleset.Player;

/**
 * Who wins a sum in misère play, and how: by Bouton's rule for Nim, by a quotient where the sum is large, and otherwise
 * by search. It keeps caches, and serves one thread at a time.
 */
public final class MiserePlay {
    /** An impartial sum with more positions than this is slow to write out as a literal form. */
    public static final int MAX_LITERAL_POSITIONS = 20_000;

    /** With few moves in all, many copies of a form are written out even so. */
    private static final int MAX_LITERAL_MOVES = 400_000;

    public static final int MAX_LISTED_MOVES = 10_000;

    /** Up to this many positions, a search costs less than most quotients. */
    private static final int SMALL = 2_000;

    /** With up to this many counters, play is short enough to search. */
    private static final int SHALLOW = Form.MAX_BIRTHDAY / 2;

    private final Forms forms;
    private final Trees trees;
    private final KnownQuotients quotients;

    /** An outcome, and what it rests on, such as "by search". */
    public record Verdict(Outcome outcome, String basis) {
        public Winner winner(Player first) {
            return first.winnerStarting(outcome);
        }
    }

    /** A move in one copy of the term at this index. */
    public record Move(int index, Term.Part after) {}

    public MiserePlay(Forms forms, QuotientCatalogue catalogue) {
        this.forms = forms;
        trees = new Trees(forms);
        quotients = new KnownQuotients(catalogue);
    }

    /** The literal form of the sum, unless that is slow to write out. */
    public Optional<Form> literal(List<Term> sum) {
        return literal(sum, MAX_LITERAL_POSITIONS);
    }

    /** As {@link #literal(List)}, with another limit on the positions of an impartial sum. */
    public Optional<Form> literal(List<Term> sum, int maxPositions) {
        if (HeapSum.of(sum).filter(heaps -> isTooLarge(heaps, maxPositions)).isPresent()) {
            return Optional.empty();
        }
        try {
            if (isTooLarge(sum, maxPositions)) {
                return Optional.empty();
            }
            return Optional.of(form(new Summand.Bracket(List.copyOf(sum), 1)));
        } catch (LimitException tooLarge) {
            return Optional.empty();
        }
    }

    /** The literal form of the sum, however long that takes, unless it is past a limit of literal forms. That is soon seen. */
    public Optional<Form> writeOut(Summand sum) {
        try {
            return SumTrial.mayFit(sum, trees, forms.rememberedSums()) ? Optional.of(form(sum)) : Optional.empty();
        } catch (LimitException tooLarge) {
            return Optional.empty();
        }
    }

    private Form form(Summand sum) {
        if (sum instanceof Summand.Bracket bracket) {
            List<Form> parts = bracket.summands().stream().map(this::form).toList();
            return forms.multiple(bracket.copies(), parts.stream().reduce(Form.ZERO, forms::sum));
        }
        Term term = (Term) sum;
        return forms.multiple(term.copies(), trees.of(term.part()));
    }

    /** Many counters make positions slow to count. In Nim they also make play too long for a literal form. */
    private static boolean isTooLarge(HeapSum heaps, int maxPositions) {
        return heaps.counters() > Form.MAX_BIRTHDAY
                ? NimJudge.of(heaps.terms()).isPresent() || heaps.exceeds(MAX_LITERAL_POSITIONS)
                : heaps.exceeds(maxPositions);
    }

    /** Too deep, or with too many ways for the copies of an impartial form to be at its different positions. */
    private boolean isTooLarge(List<Term> sum, int maxPositions) {
        double birthday = 0;
        for (Term term : sum) {
            Form form = trees.of(term.part());
            birthday += (double) term.copies() * form.birthday();
            if (birthday > Form.MAX_BIRTHDAY) {
                return true;
            }
            if (term.copies() > 1 && form.isImpartial()) {
                int positions = new FormHeaps(List.of(form)).usualHeaps();
                double ways = 1;
                for (int i = 1; i <= positions; i++) {
                    ways *= (double) (term.copies() + i) / i;
                }
                double moves = ways
                        * Math.min(term.copies(), positions)
                        * form.leftOptions().size();
                if (ways > maxPositions && moves > MAX_LITERAL_MOVES) {
                    return true;
                }
            }
        }
        return false;
    }

    public Verdict verdict(List<Term> sum) {
        Judge judge = judge(sum);
        return new Verdict(judge.outcome(sum), judge.basis());
    }

    /** The player's winning moves, or only the first of them. A player with no move at all wins without one. */
    public List<Move> winningMoves(List<Term> sum, Player player, boolean all) {
        Judge judge = judge(sum);
        Winner mover = player.asWinner();
        List<Move> moves = new ArrayList<>();
        if (player.winnerStarting(judge.outcome(sum)) != mover) {
            return moves;
        }
        for (int i = 0; i < sum.size() && (all || moves.isEmpty()); i++) {
            int index = i;
            Stream<Term.Part> options = sum.get(i).copies() == 0 ? Stream.empty() : judge.options(sum, i, player, all);
            options.filter(after -> player.opponent().winnerStarting(judge.outcome(after(sum, index, after))) == mover)
                    .limit(all ? MAX_LISTED_MOVES + 1 : 1)
                    .forEach(after -> moves.add(new Move(index, after)));
            if (moves.size() > MAX_LISTED_MOVES) {
                throw new LimitException("there are more than 10,000 winning moves, which is the most that are listed");
            }
        }
        return moves;
    }

    private static List<Term> after(List<Term> sum, int index, Term.Part option) {
        Cancellation.poll();
        List<Term> after = new ArrayList<>(sum);
        after.set(index, new Term(sum.get(index).part(), sum.get(index).copies() - 1));
        after.add(new Term(option, 1));
        return after;
    }

    /** The first method that can decide the sum. If none can, the error is that of the first one tried. */
    private Judge judge(List<Term> sum) {
        List<Supplier<Optional<Judge>>> methods = List.of(
                () -> NimJudge.of(sum),
                () -> HeapSum.of(sum)
                        .filter(heaps -> quotients.has(heaps.game(), heaps.largest())
                                || heaps.counters() > SHALLOW
                                || heaps.exceeds(SMALL))
                        .map(heaps -> new HeapJudge(quotients.covering(heaps.game(), heaps.largest()))),
                () -> Optional.of(new SearchJudge(trees, sum)),
                () -> FormJudge.of(sum, trees, quotients));
        List<LimitException> refusals = new ArrayList<>();
        for (Supplier<Optional<Judge>> method : methods) {
            try {
                Optional<Judge> judge = method.get();
                if (judge.isPresent()) {
                    return judge.get();
                }
            } catch (LimitException refusal) {
                refusals.add(refusal);
            }
        }
        throw new LimitException("not computed: " + refusals.get(0).getMessage());
    }
}
