package org.cgtdb.ruleset.internal.wins;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.cgtdb.game.Cancellation;
import org.cgtdb.game.Game;
import org.cgtdb.game.Games;
import org.cgtdb.key.Encoding;
import org.cgtdb.key.Key;
import org.cgtdb.ruleset.Catalogue;
import org.cgtdb.ruleset.Position;
import org.cgtdb.ruleset.Proofs;
import org.cgtdb.ruleset.ProvedOutcome;
import org.cgtdb.ruleset.ProvedOutcome.Term;
import org.cgtdb.ruleset.Ruleset;
import org.cgtdb.ruleset.Solver;
import org.cgtdb.ruleset.Summand;
import org.jspecify.annotations.Nullable;

/**
 * A {@link SumSearch} that starts from stored values and outcomes, and stores the outcomes that took long to prove. Those
 * alone save little of a stopped search: lines of play meet, so most of what a table settles rests on proofs of a few
 * positions. A stopped search therefore leaves its whole table too.
 */
public final class ResumableSearch implements SumSearch.Listener {
    /** A proof is stored if it took this many positions, and one part in so many of all those searched. */
    private static final long WORTH_STORING = 100;

    private static final long SHARE_WORTH_STORING = 500;

    /** The table is saved now and then in case the process is killed, which may take a fiftieth of the time. */
    private static final long SEARCHING_PER_SAVING = 50;

    private static final long MIN_NANOS_BETWEEN_SAVES = 60_000_000_000L;

    private final Solver solver;
    private final Games games;
    private final Catalogue catalogue;
    private final Proofs proofs;
    private final Table table;
    private final SumSearch search;
    private final Set<String> loaded = new HashSet<>();
    private @Nullable Key question;
    private long nextSave;

    /** The entries read from saved tables. Each stands for at least one position that was searched. */
    private long restored;

    /** The solver values the small pieces. The table keeps to about so many bytes. */
    public ResumableSearch(Solver solver, Catalogue catalogue, Proofs proofs, Guides guides, long heapBytes) {
        this.solver = solver;
        this.catalogue = catalogue;
        this.proofs = proofs;
        games = solver.games();
        table = new Table(solver, guides, heapBytes, proofs::used);
        search = new SumSearch(games, table, this);
    }

    public long positions() {
        return search.positions();
    }

    /** Whether Left wins the sum, or its negative, moving first. The answer is stored, however quickly it was found. */
    public boolean leftWins(List<Summand> terms, boolean negated) {
        Sum sum = search.reduced(sum(terms, negated));
        if (sum.parts.length == 0) {
            return search.wins(sum);
        }
        Key key = outcome(sum, false).key();
        Optional<ProvedOutcome> stored = proofs.find(key);
        if (stored.isPresent()) {
            proofs.used(stored.get());
            return stored.get().leftWins();
        }
        boolean wins = resumably(key, () -> search.wins(sum));
        proofs.add(outcome(sum, wins));
        return wins;
    }

    /** The index of one of these sums that Left loses moving first, or whose negative she does; or else -1. */
    public int findLoss(List<List<Summand>> sums, boolean negated) {
        List<Sum> options =
                sums.stream().map(terms -> search.reduced(sum(terms, negated))).toList();
        List<Key> keys =
                options.stream().map(option -> outcome(option, false).key()).toList();
        return resumably(Encoding.of("choice of outcomes").sorted(keys).key(), () -> {
            readProofs();
            Sum loss = search.findLoss(options);
            return loss == null ? -1 : options.indexOf(loss);
        });
    }

    /** Starts from the table that a stopped search of the same question left, and leaves one if it is stopped itself. */
    private <T> T resumably(Key key, Supplier<T> work) {
        question = key;
        proofs.loadTable(key, in -> restored += TableReader.read(table, games, in));
        // An interrupt may have cut the reading short, and part of a table must not replace the whole.
        Cancellation.poll();
        nextSave = System.nanoTime() + MIN_NANOS_BETWEEN_SAVES;
        try {
            T answer = work.get();
            proofs.dropTable(key);
            return answer;
        } catch (CancellationException stopped) {
            saveTable();
            throw stopped;
        }
    }

    private void saveTable() {
        long began = System.nanoTime();
        proofs.saveTable(requireNonNull(question), out -> TableWriter.write(table, games, out));
        long ended = System.nanoTime();
        nextSave = ended + Math.max(MIN_NANOS_BETWEEN_SAVES, SEARCHING_PER_SAVING * (ended - began));
    }

    private Sum sum(List<Summand> terms, boolean negated) {
        List<Part<?>> parts = new ArrayList<>();
        Game rest = games.zero();
        for (Summand term : terms) {
            if (term instanceof Summand.Played played
                    && !played.position().ruleset().isLoopy()) {
                parts.addAll(split(played.position(), played.negated() != negated));
            } else {
                Game value = term.value(solver);
                rest = negated ? games.difference(rest, value) : games.sum(rest, value);
            }
        }
        parts.forEach(this::readValue);
        return Sum.of(Sum.NO_PARTS, parts.toArray(Sum.NO_PARTS), rest, games);
    }

    private <P> List<Part<?>> split(Position<P> position, boolean negated) {
        return Arrays.asList(table.parts(position.ruleset()).split(position.state(), negated));
    }

    /** A term of any size may have been valued before. */
    private <P> void readValue(Part<P> part) {
        Ruleset<P> ruleset = part.home.ruleset;
        Game value = part.value == null && catalogue.mayHold(ruleset.id(), part.size())
                ? catalogue.find(ruleset.id(), ruleset.text(part.piece))
                : null;
        if (value != null) {
            part.positive().setValue(games.own(value), games.negative(value));
        }
    }

    /**
     * A restored table already holds the outcomes that its search stored. So they are read only once this search has done
     * twice the work of that one, which makes reading them again a small share of its time.
     */
    private void readProofs() {
        if (positions() < 2 * restored) {
            return;
        }
        for (String ruleset : table.rulesets()) {
            if (loaded.add(ruleset)) {
                for (ProvedOutcome outcome : proofs.of(ruleset)) {
                    table.read(outcome, WORTH_STORING);
                }
            }
        }
    }

    @Override
    public void proved(Sum sum, boolean wins, long positions) {
        if (positions >= Math.max(WORTH_STORING, (restored + positions()) / SHARE_WORTH_STORING)) {
            proofs.add(outcome(sum, wins));
        }
    }

    /** A search that ends before its first pause never has to read the stored outcomes. */
    @Override
    public void searched(long positions) {
        readProofs();
        proofs.searched(positions);
        if (System.nanoTime() - nextSave > 0) {
            saveTable();
        }
    }

    private static ProvedOutcome outcome(Sum sum, boolean wins) {
        return new ProvedOutcome(
                Arrays.stream(sum.parts).map(ResumableSearch::term).toList(), sum.rest, wins);
    }

    private static Term term(Part<?> part) {
        return new Term(part.home.ruleset.id(), part.text(), part.negated);
    }
}
