package org.cgtdb.ruleset.internal.wins;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.cgtdb.game.Dyadic;
import org.cgtdb.game.Game;
import org.cgtdb.game.Games;
import org.cgtdb.ruleset.ProvedOutcome;
import org.cgtdb.ruleset.ProvedOutcome.Term;
import org.cgtdb.ruleset.Ruleset;
import org.cgtdb.ruleset.Solver;
import org.cgtdb.ruleset.internal.wins.Bounds.Verdict;
import org.jspecify.annotations.Nullable;

/** The transposition table. When it outgrows its share of the heap, it drops the proofs that were cheapest. */
final class Table {
    /** A generous guess at the heap that a part holds, with its options and its share of the sums. */
    private static final long BYTES_PER_ENTRY = 1000;

    private final Solver solver;
    private final Games games;
    private final Guides guides;
    private final long capacity;
    private final Consumer<ProvedOutcome> onUse;
    private final Map<Ruleset<?>, Parts<?>> parts = new HashMap<>();
    private final Map<String, Parts<?>> partsById = new HashMap<>();
    private final Map<List<Part<?>>, Bounds> sums = new HashMap<>();
    private long numbered;

    /** The listener hears of each stored outcome on which a verdict may rest. */
    Table(Solver solver, Guides guides, long heapBytes, Consumer<ProvedOutcome> onUse) {
        this.onUse = onUse;
        this.solver = solver;
        this.guides = guides;
        games = solver.games();
        capacity = heapBytes / BYTES_PER_ENTRY;
    }

    @SuppressWarnings("unchecked") // Each is filed under its own ruleset.
    <P> Parts<P> parts(Ruleset<P> ruleset) {
        Parts<?> found = parts.computeIfAbsent(
                ruleset, unused -> new Parts<>(ruleset, guides.of(ruleset), solver, () -> numbered += 2));
        partsById.put(ruleset.id(), found);
        return (Parts<P>) found;
    }

    /** The ids of the rulesets in play. */
    Set<String> rulesets() {
        return partsById.keySet();
    }

    /** Whether Left wins moving first, as far as that is known without a search. */
    Verdict verdict(Sum sum) {
        if (sum.parts.length == 0) {
            return Verdict.of(!sum.rest.atMost(Dyadic.ZERO));
        }
        boolean isSingle = sum.parts.length == 1;
        Bounds bounds = isSingle ? sum.parts[0] : sums.get(Arrays.asList(sum.parts));
        Verdict verdict = bounds == null ? Verdict.OPEN : bounds.verdict(sum.rest, games);
        if (verdict != Verdict.OPEN) {
            noteUse(requireNonNull(bounds));
            return verdict;
        }
        Bounds negative = isSingle ? sum.parts[0].negative : sums.get(Arrays.asList(sum.negativesWithout(-1)));
        if (negative == null || !negative.provesWinOfNegative(sum.rest, games)) {
            return Verdict.OPEN;
        }
        noteUse(negative);
        return Verdict.WINS;
    }

    private void noteUse(Bounds bounds) {
        if (!bounds.unusedSources.isEmpty()) {
            bounds.unusedSources.forEach(onUse);
            bounds.unusedSources = List.of();
        }
    }

    /** As {@link #verdict}, from the integers that bound the parts. */
    Verdict verdictOfEstimates(Sum sum) {
        long least = 0;
        long most = 0;
        for (Part<?> part : sum.parts) {
            Estimate estimate = part.estimate();
            if (estimate.most() == Estimate.UNBOUNDED) {
                return Verdict.OPEN;
            }
            least += estimate.least();
            most += estimate.most();
        }
        if (!sum.rest.atMost(Dyadic.of(-least))) {
            return Verdict.WINS;
        }
        return sum.rest.atMost(Dyadic.of(-most)) ? Verdict.LOSES : Verdict.OPEN;
    }

    /** Adds a stored outcome, unless the table settles it already. */
    void read(ProvedOutcome outcome, long work) {
        Bounds bounds = entry(outcome.terms(), false);
        Game plus = games.own(outcome.plus());
        if (bounds != null && bounds.verdict(plus, games) == Verdict.OPEN) {
            bounds.add(plus, outcome.leftWins(), games);
            bounds.work += work;
            bounds.unusedSources = new ArrayList<>(bounds.unusedSources);
            bounds.unusedSources.add(outcome);
        }
    }

    void add(Sum sum, boolean wins, long work) {
        Bounds bounds = entry(sum.parts);
        bounds.add(sum.rest, wins, games);
        bounds.work += work;
    }

    private Bounds entry(Part<?>[] sum) {
        return sum.length == 1 ? sum[0] : sums.computeIfAbsent(Arrays.asList(sum), unused -> new Bounds());
    }

    /**
     * The entry for a sum of pieces; null if a piece has a value, cancels another or is of a ruleset not in play.
     *
     * @param areParts whether each text is known to be that of a part
     */
    @Nullable
    Bounds entry(List<Term> terms, boolean areParts) {
        List<Part<?>> pieces = new ArrayList<>(terms.size());
        for (Term term : terms) {
            Parts<?> home = partsById.get(term.ruleset());
            if (home == null) {
                return null;
            }
            Collections.addAll(
                    pieces,
                    areParts ? home.restore(term.text(), term.negated()) : home.read(term.text(), term.negated()));
        }
        Sum sum = Sum.of(Sum.NO_PARTS, pieces.toArray(Sum.NO_PARTS), games.zero(), games);
        return pieces.isEmpty() || sum.parts.length < pieces.size() ? null : entry(sum.parts);
    }

    /** Visits each sum about which something is proved, except where that is a stored outcome that was never used. */
    void forEachProved(BiConsumer<List<Part<?>>, Bounds> action) {
        sums.forEach((sum, bounds) -> {
            if (bounds.unusedSources.isEmpty()) {
                action.accept(sum, bounds);
            }
        });
        for (Parts<?> ofRuleset : parts.values()) {
            ofRuleset.forEach(part -> {
                if (part.work > 0 && part.unusedSources.isEmpty()) {
                    action.accept(List.of(part), part);
                }
            });
        }
    }

    void trim() {
        if (size() > capacity) {
            for (long work = 2; size() > capacity / 2 && work > 0; work *= 2) {
                long least = work;
                sums.values().removeIf(bounds -> bounds.work < least);
                parts.values().forEach(ofRuleset -> ofRuleset.forgetBelow(least));
            }
        }
    }

    private long size() {
        long size = sums.size();
        for (Parts<?> ofRuleset : parts.values()) {
            size += ofRuleset.size();
        }
        return size;
    }
}
