package org.cgtdb.misere.internal;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.List;
import org.cgtdb.game.Cancellation;
import org.cgtdb.game.LimitException;
import org.cgtdb.misere.Form;
import org.cgtdb.misere.Summand;
import org.cgtdb.misere.Term;
import org.cgtdb.ruleset.Heaps;

/**
 * Whether a sum can be written out within the limits on literal forms. Real forms can take a minute to reach a limit, so
 * the additions are tried first on {@link NumberedForms}, counting pairs of positions as {@link PairMemo} does.
 */
public final class SumTrial {
    private final Trees trees;
    private final NumberedForms numbered = new NumberedForms();
    private final Long2IntOpenHashMap sums = new Long2IntOpenHashMap();

    /** The most pairs that one addition may need beyond those of the additions before it. */
    private final int maxNewPairs;

    /** The addition under way is given up past this many pairs, or this many forms. */
    private int lastPair;

    private int lastForm;

    private SumTrial(Trees trees, int knownPairs) {
        this.trees = trees;
        maxNewPairs = PairMemo.MAX_PAIRS + knownPairs;
    }

    /**
     * False only if the sum is past a limit.
     *
     * @param knownPairs how many sums of two positions are remembered from earlier questions, and so may cost nothing
     */
    public static boolean mayFit(Summand sum, Trees trees, int knownPairs) {
        SumTrial trial = new SumTrial(trees, knownPairs);
        try {
            if (trial.birthday(sum) > Form.MAX_BIRTHDAY) {
                return false;
            }
            trial.total(sum);
            return true;
        } catch (LimitException | Overrun pastLimit) {
            return false;
        }
    }

    private double birthday(Summand sum) {
        if (sum instanceof Summand.Bracket bracket) {
            return bracket.copies()
                    * bracket.summands().stream().mapToDouble(this::birthday).sum();
        }
        Term term = (Term) sum;
        if (term.part() instanceof Term.Played played && played.position().ruleset() instanceof Heaps) {
            MoveCount.check(played.position());
        }
        return (double) term.copies() * trees.of(term.part()).birthday();
    }

    private int total(Summand sum) {
        if (sum instanceof Summand.Bracket bracket) {
            return multiple(bracket.copies(), total(bracket.summands()));
        }
        Term term = (Term) sum;
        return multiple(term.copies(), numbered.of(trees.of(term.part())));
    }

    private int total(List<Summand> summands) {
        int[] parts = summands.stream().mapToInt(this::total).toArray();
        int[] largestLater = new int[parts.length];
        for (int i = parts.length - 1; i > 0; i--) {
            largestLater[i - 1] = Math.max(largestLater[i], numbered.nonzeroPositions(parts[i]));
        }
        int total = NumberedForms.ZERO;
        for (int i = 0; i < parts.length; i++) {
            total = add(total, parts[i], largestLater[i]);
        }
        return total;
    }

    private int multiple(long copies, int part) {
        int positions = copies > 2 ? numbered.nonzeroPositions(part) : 0;
        int total = NumberedForms.ZERO;
        for (long rest = copies; rest > 0 && part != NumberedForms.ZERO; rest--) {
            total = add(total, part, rest > 1 ? positions : 0);
        }
        return total;
    }

    /**
     * G + H needs a pair for each position of G with each of H, other than 0. So a total that is yet to be added to a form
     * with {@code later} positions is given up as soon as it has too many of its own, even for a full memo.
     */
    private int add(int g, int h, int later) {
        if (g == NumberedForms.ZERO || h == NumberedForms.ZERO || sums.containsKey(pair(g, h))) {
            return sum(g, h);
        }
        if (sums.size() > PairMemo.MAX_PAIRS) {
            sums.clear();
        }
        lastPair = sums.size() + maxNewPairs + Form.MAX_BIRTHDAY;
        lastForm = later == 0 ? Integer.MAX_VALUE : numbered.size() + 2 * PairMemo.MAX_PAIRS / later + 1;
        if ((long) numbered.nonzeroPositions(g) * numbered.nonzeroPositions(h) > lastPair) {
            throw new Overrun("too many pairs");
        }
        return sum(g, h);
    }

    private int sum(int g, int h) {
        if (g == NumberedForms.ZERO || h == NumberedForms.ZERO) {
            return g == NumberedForms.ZERO ? h : g;
        }
        int total = sums.getOrDefault(pair(g, h), -1);
        if (total < 0) {
            Cancellation.poll();
            if (sums.size() > lastPair || numbered.size() > lastForm) {
                throw new Overrun("too many pairs");
            }
            IntArrayList left = options(g, numbered.left(g), h, numbered.left(h));
            boolean alike = numbered.hasOneOptionSet(g) && numbered.hasOneOptionSet(h);
            total = numbered.of(left, alike ? left : options(g, numbered.right(g), h, numbered.right(h)));
            sums.put(pair(g, h), total);
        }
        return total;
    }

    private static long pair(int g, int h) {
        return (long) g << Integer.SIZE | h;
    }

    private IntArrayList options(int g, int[] ofG, int h, int[] ofH) {
        IntArrayList options = new IntArrayList(ofG.length + ofH.length);
        for (int option : ofG) {
            options.add(sum(option, h));
        }
        for (int option : ofH) {
            options.add(sum(g, option));
        }
        return options;
    }
}
