package org.cgtdb.ruleset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cgtdb.ruleset.Definitions.position;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cgtdb.game.Games;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeapsTest {
    private final Games games = new Games();
    private final Solver solver = new Solver(games, Catalogue.NONE);

    @Test
    void kaylesBeginsAsInWinningWays() {
        GrundySequence kayles = new GrundySequence(Octal.KAYLES);
        assertThat(IntStream.range(0, 24).map(kayles::value))
                .containsExactly(0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4, 1, 2, 7, 1, 4, 3, 2, 1, 4, 6, 7);
    }

    /** Kayles, Dawson's chess, Dawson's Kayles, taking one or two, and a game with a long preperiod. */
    @ParameterizedTest
    @CsvSource({"0.77,12,71", "0.137,34,52", "0.07,34,53", "0.33,3,0", "0.156,349,3479"})
    void knownPeriods(String code, int length, int start) {
        assertThat(new GrundySequence(Octal.of(code)).periodProvedBy(10_000)).contains(new Period(length, start));
    }

    @Test
    void aPeriodIsClaimedOnlyOnceTheTheoremApplies() {
        // The theorem compares G(n + 12) with G(n) for n up to 2·71 + 12 + 2 - 1 = 155.
        GrundySequence kayles = new GrundySequence(Octal.KAYLES);
        assertThat(kayles.periodProvedBy(166)).isEmpty();
        assertThat(kayles.periodProvedBy(167)).isPresent();
        assertThat(new GrundySequence(Octal.of("0.6")).periodProvedBy(5000)).isEmpty();
    }

    @Test
    void aPeriodReachesHugeHeaps() {
        // 10^9 = 76 modulo 12, and Kayles has G(76) = 1.
        assertThat(solver.value(position("kayles", 1_000_000_000))).isEqualTo(games.nimber(1));
        assertThat(solver.value(position("nim", 1_000_000_000, 7))).isEqualTo(games.nimber(1_000_000_007));
    }

    @Test
    void sparseValuesAndPeriodsAgreeWithTheMexRule() {
        Random random = new Random(3);
        for (int i = 0; i < 200; i++) {
            String digits = Integer.toOctalString(0x1000 + random.nextInt(0x1000));
            Octal game = Octal.of((i % 5 == 0 ? "4." : ".") + digits.substring(1, 2 + i % 4));
            GrundySequence sequence = new GrundySequence(game);
            int[] plain = mexRule(game, 500);
            assertThat(IntStream.range(0, plain.length).map(sequence::value).toArray())
                    .as(game.name())
                    .isEqualTo(plain);
        }
    }

    /** The games have few rare values, many, and a period that is proved on the way. */
    @ParameterizedTest
    @CsvSource({"0.6", "0.106", "0.007", "4.064", "0.77"})
    void threadsThatShareASequenceAgreeWithTheMexRule(String code) {
        Octal game = Octal.of(code);
        int[] plain = mexRule(game, 3000);
        GrundySequence sequence = new GrundySequence(game);
        Stream.generate(() ->
                        CompletableFuture.supplyAsync(() -> sequence.value(2999), work -> new Thread(work).start()))
                .limit(4)
                .toList()
                .forEach(CompletableFuture::join);
        assertThat(IntStream.range(0, plain.length).map(sequence::value).toArray())
                .isEqualTo(plain);
    }

    @Test
    void optionsGatheredEarlyGiveTheSameMex() {
        Random random = new Random(5);
        for (String code : List.of("0.6", "0.106", "0.007", "0.376", "4.064")) {
            Octal game = Octal.of(code);
            int[] takes = IntStream.rangeClosed(0, game.mostTaken())
                    .filter(taken -> game.allows(taken, 2))
                    .toArray();
            int[] plain = mexRule(game, 1500);
            List<GrundyPrefix> prefixes = new ArrayList<>(List.of(GrundyPrefix.start()));
            for (int heap = 1; heap < plain.length; heap++) {
                GrundyPrefix all = prefixes.get(heap - 1);
                GrundyPrefix early = prefixes.get(Math.max(0, heap - 1 - random.nextInt(256)));
                assertThat(new HeapOptions(game, takes, heap, early).mex(all)).isEqualTo(plain[heap]);
                prefixes.add(all.plus(plain[heap], game));
            }
        }
    }

    @Test
    void sequencesAgreeWithTheMoves() {
        Definitions plain = new Definitions(games);
        for (String code : List.of("0.77", "0.137", "4.07", "0.6", "0.004", "0.15", "0.0")) {
            Position<?> position = position("octal", code, 9, 0, 4);
            assertThat(solver.value(position)).as(code).isEqualTo(plain.value(position));
        }
        assertThat(solver.value(position("nim", 3, 5))).isEqualTo(plain.value(position("nim", 3, 5)));
    }

    @Test
    void aCodeHasOneSpelling() {
        assertThat(position("octal", ".770", 5))
                .isEqualTo(position("kayles", 5))
                .hasToString("kayles(5)");
        assertThat(position("octal", ".1370", 5, 2)).hasToString("octal(\"0.137\",5,2)");
    }

    private static int[] mexRule(Octal game, int count) {
        int[] values = new int[count];
        for (int heap = 1; heap < count; heap++) {
            BitSet options = new BitSet();
            for (int taken = 0; taken <= Math.min(heap, game.mostTaken()); taken++) {
                int rest = heap - taken;
                if (game.allows(taken, rest == 0 ? 0 : 1)) {
                    options.set(values[rest]);
                }
                for (int part = 1; part < rest && game.allows(taken, 2); part++) {
                    options.set(values[part] ^ values[rest - part]);
                }
            }
            values[heap] = options.nextClearBit(0);
        }
        return values;
    }
}
