package org.cgtdb.ruleset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.cgtdb.Expected;
import org.cgtdb.game.Dyadic;
import org.cgtdb.game.Game;
import org.cgtdb.game.Outcome;
import org.cgtdb.key.Key;
import org.cgtdb.loopy.Values;
import org.cgtdb.notation.Evaluator;
import org.cgtdb.notation.Parser;
import org.cgtdb.notation.Resolver;
import org.cgtdb.ruleset.internal.wins.Estimate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Who wins by search, against who wins by value. */
class OutcomeSearchTest {
    private static final boolean SLOW = Boolean.getBoolean("slow");

    private final Values values = new Values();
    private final Evaluator evaluator = new Evaluator(values, Resolver.NONE);
    private final Solver solver = evaluator.positions().solver();
    private final OutcomeSearch search = new OutcomeSearch(values, Catalogue.NONE, Proofs.NONE);
    private final Random random = new Random(18);

    private List<Summand> terms(String sum) {
        return evaluator.positions().terms(Parser.parse(sum));
    }

    private Game game(String text) {
        return evaluator.value(text).shortGame().orElseThrow();
    }

    private Outcome byValue(List<Summand> sum) {
        return sum.stream()
                .map(term -> term.value(solver))
                .reduce(values.games().zero(), values.games()::sum)
                .outcome();
    }

    /** A position less its value is a win for the second player, which takes the whole search to show. */
    @Test
    void theExpectedValuesAreConfirmed() {
        for (Map<String, String> row : Expected.rows("rulesets")) {
            String position = row.get("position");
            if (!position.matches("(backsliding|foxgeese).*")
                    && (SLOW || row.get("value").length() < 12)) {
                assertThat(search.outcome(terms(position)))
                        .as(position)
                        .isEqualTo(game(row.get("value")).outcome());
                assertThat(search.outcome(terms(position + " - (" + row.get("value") + ")")))
                        .as(position)
                        .isEqualTo(Outcome.P);
            }
        }
        assertThat(search.positions()).isGreaterThan(100);
    }

    /** When slow, every filling if there are under 200,000. The boards are just too large to be valued by the search. */
    @ParameterizedTest
    @CsvSource({
        "domineering, 4, 4, .#",
        "cram, 3, 5, .#",
        "clobber, 1, 12, xo",
        "clobber, 3, 4, .xo",
        "toads, 1, 11, .TF",
        "nogo, 1, 11, .xo",
        "snort, 3, 4, .#",
        "konane, 3, 4, .xo"
    })
    void smallBoardsHaveTheOutcomesOfTheirValues(String name, int rows, int cols, String symbols) {
        int fillings = (int) Math.pow(symbols.length(), rows * cols);
        boolean all = SLOW && fillings < 200_000;
        for (int i = 0; i < (all ? fillings : SLOW ? 3000 : 6); i++) {
            StringBuilder board = new StringBuilder();
            for (int cell = 0, rest = i; cell < rows * cols; cell++, rest /= symbols.length()) {
                int sampled =
                        symbols.length() == 2 && symbols.contains("#") ? random.nextInt(7) / 6 : random.nextInt(6);
                board.append(cell > 0 && cell % cols == 0 ? "/" : "")
                        .append(symbols.charAt((all ? rest : sampled) % symbols.length()));
            }
            check(Rulebook.BUILT_IN.named(name), board.toString());
        }
    }

    private <P> void check(Ruleset<P> ruleset, String board) {
        ruleset.filling(board).ifPresent(state -> {
            Summand term = new Summand.Played(new Position<>(ruleset, state), false);
            Game near = values.games().difference(game(pick("0", "0", "*", "^", "-1/4", "+-1")), term.value(solver));
            for (List<Summand> sum : List.of(List.of(term), List.of(term, new Summand.Canonical(near)))) {
                assertThat(search.outcome(sum)).as("%s", sum).isEqualTo(byValue(sum));
            }
        });
    }

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    @Test
    void sumsOfLargePartsAndValuesHaveTheirOutcomes() {
        for (int i = 0; i < (SLOW ? 300 : 12); i++) {
            String sum = pick("0", "1", "-1/2", "*", "*2", "v", "{2|-1}", "kayles(5)");
            for (int parts = 0; parts < 2 + i % 2; parts++) {
                sum += pick(" + ", " - ")
                        + pick(
                                "domineering(3,4)",
                                "domineering(2,6)",
                                "domineering(1,11)",
                                "cram(3,4)",
                                "cram(1,13)",
                                "toads(\"T.TT.FT.FFF.\")",
                                "toads(\"T.........F\")",
                                "toppling(\"LRLRLRLRLRLR\")");
            }
            assertThat(search.outcome(terms(sum))).as(sum).isEqualTo(byValue(terms(sum)));
        }
    }

    @Test
    void theBoundsOfDomineeringHold() {
        DominoGuide guide = new DominoGuide(Dominoes.DOMINEERING);
        for (int i = 0; i < (SLOW ? 2000 : 100); i++) {
            for (Board piece : Definitions.randomBoard(random, 4, 5, 14).pieces()) {
                Estimate estimate = guide.estimate(piece);
                Game value = solver.value(new Position<>(Dominoes.DOMINEERING, piece));
                assertThat(value.atLeast(Dyadic.of(estimate.least())) && value.atMost(Dyadic.of(estimate.most())))
                        .as("%s", piece)
                        .isTrue();
            }
        }
    }

    /** MCGS 1.7 says that Right wins, whoever starts. */
    @Test
    void aFullTableChangesNoAnswer() {
        OutcomeSearch cramped = new OutcomeSearch(values, Catalogue.NONE, Proofs.NONE, 100_000);
        assertThat(cramped.outcome(terms("domineering(5,6)"))).isEqualTo(Outcome.R);
    }

    @Test
    void aStoppedSearchGoesOnFromItsProofs() {
        List<Summand> sum = terms("domineering(4,9)");
        Outcome outcome = search.outcome(sum);
        Remembered proofs = new Remembered(search.positions() * 3 / 4);
        assertThatThrownBy(() -> new OutcomeSearch(values, Catalogue.NONE, proofs).outcome(sum))
                .isInstanceOf(CancellationException.class);
        OutcomeSearch resumed = new OutcomeSearch(values, Catalogue.NONE, proofs);
        assertThat(resumed.outcome(sum)).isEqualTo(outcome);
        assertThat(resumed.positions()).isLessThan(search.positions() * 3 / 4);
        assertThat(proofs.all.values())
                .allMatch(proof -> ProvedOutcome.parse(proof.text()).equals(proof.terms()));
    }

    /** The stored outcomes alone save under half of the first board's work. The others have sums, and rests that are no atoms. */
    @ParameterizedTest
    @ValueSource(strings = {"toads(\"TTTT.....FFFF\")", "domineering(4,9)", "cram(3,9) - domineering(3,4)"})
    void aStoppedSearchRepeatsLittleGivenItsTable(String text) {
        List<Summand> sum = terms(text);
        Outcome outcome = search.outcome(sum);
        Remembered proofs = new Remembered(search.positions() / 2);
        proofs.keepsTables = true;
        OutcomeSearch stopped = new OutcomeSearch(values, Catalogue.NONE, proofs);
        assertThatThrownBy(() -> stopped.outcome(sum)).isInstanceOf(CancellationException.class);
        OutcomeSearch resumed = new OutcomeSearch(new Values(), Catalogue.NONE, proofs);
        assertThat(resumed.outcome(sum)).isEqualTo(outcome);
        assertThat(search.positions() - resumed.positions()).isGreaterThan(stopped.positions() * 8 / 10);
        assertThat(proofs.tables).isEmpty();
    }

    /** Stops the first search that gets so far. */
    private static final class Remembered implements Proofs {
        final Map<Key, ProvedOutcome> all = new LinkedHashMap<>();
        final Map<Key, byte[]> tables = new LinkedHashMap<>();
        boolean keepsTables;
        private long stopAt;

        Remembered(long stopAt) {
            this.stopAt = stopAt;
        }

        @Override
        public Optional<ProvedOutcome> find(Key key) {
            return Optional.ofNullable(all.get(key));
        }

        @Override
        public List<ProvedOutcome> of(String ruleset) {
            return new ArrayList<>(all.values());
        }

        @Override
        public void add(ProvedOutcome outcome) {
            all.put(outcome.key(), outcome);
        }

        @Override
        public void saveTable(Key question, Consumer<OutputStream> write) {
            if (keepsTables) {
                ByteArrayOutputStream out = new ByteArrayOutputStream();
                write.accept(out);
                tables.put(question, out.toByteArray());
            }
        }

        @Override
        public void loadTable(Key question, Consumer<InputStream> read) {
            if (tables.containsKey(question)) {
                read.accept(new ByteArrayInputStream(tables.get(question)));
            }
        }

        @Override
        public void dropTable(Key question) {
            tables.remove(question);
        }

        @Override
        public void searched(long positions) {
            if (positions >= stopAt) {
                stopAt = Long.MAX_VALUE;
                throw new CancellationException();
            }
        }
    }
}
