package org.cgtdb.ruleset;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.cgtdb.loopy.MoveGraph;
import org.cgtdb.loopy.Value;
import org.cgtdb.loopy.Values;
import org.cgtdb.ruleset.Ruleset.Image;
import org.junit.jupiter.api.Test;

/** What is derived from a rule file, against a search that reads the patterns afresh and derives nothing. */
class RandomRuleFilesTest {
    private static final int FILES = Integer.getInteger("files", Boolean.getBoolean("slow") ? 5_000 : 50);
    private static final int BOARDS = 4;
    private static final int MOST_POSITIONS = 60;

    private final Values values = new Values();
    private int splits;
    private int negations;
    private int loopy;

    @Test
    void splittingAndSymmetryNeverChangeAValue() {
        RandomRuleFiles random = new RandomRuleFiles(new Random(16));
        for (int i = 0; i < FILES; i++) {
            List<String> file = random.file();
            Rules rules = Rules.parse(file, "random").rules();
            Rules normal = Rules.of(rules.kind(), rules.text());
            assertThat(normal.text()).as("%s", file).isEqualTo(rules.text());
            Ruleset<?> ruleset = (i % 2 == 0 ? rules : normal).ruleset("random");
            Solver solver = Solver.of(values, Catalogue.NONE);
            for (int j = 0; j < BOARDS; j++) {
                check(ruleset, solver, new PlainRuleFile(file), random.board(), file);
            }
        }
        assertThat(List.of(splits, negations, loopy)).allMatch(count -> count > FILES / 50);
    }

    @Test
    void aMoveThatCanOnlyBlockABlockedCellJoinsNothingOnAnyBoard() {
        List<String> file = List.of(
                "name random",
                "grid .xo",
                "left knight: .x -> _#",
                "right knight: [^x]x/o[.#] -> #x/__",
                "right n: x -> o");
        Ruleset<?> ruleset = Rules.parse(file, "random").rules().ruleset("random");
        check(ruleset, Solver.of(values, Catalogue.NONE), new PlainRuleFile(file), "##.x/x...", file);
        assertThat(splits).isOne();
    }

    private <P> void check(Ruleset<P> ruleset, Solver solver, PlainRuleFile plain, String board, List<String> file) {
        List<String> boards = new ArrayList<>(List.of(board));
        MoveGraph.Builder graph = MoveGraph.builder();
        graph.addPosition();
        for (int from = 0; from < boards.size(); from++) {
            P position = ruleset.read(Arguments.ofText(boards.get(from)));
            for (Player player : Player.values()) {
                List<String> options = List.copyOf(plain.options(boards.get(from), player));
                assertThat(ruleset.moves(position, player).map(ruleset::text).sorted())
                        .as("%s from %s in %s", player, boards.get(from), file)
                        .containsExactlyElementsOf(options);
                for (String option : options) {
                    if (!boards.contains(option)) {
                        boards.add(option);
                        graph.addPosition();
                    }
                    if (player == Player.LEFT) {
                        graph.leftMove(from, boards.indexOf(option));
                    } else {
                        graph.rightMove(from, boards.indexOf(option));
                    }
                }
            }
            if (boards.size() > MOST_POSITIONS) {
                return;
            }
        }
        Value expected = values.of(graph.build());
        P position = ruleset.read(Arguments.ofText(board));
        for (Image<P> image : ruleset.symmetries(position)) {
            Value value = solver.anyValue(new Position<>(ruleset, image.position()));
            assertThat(values.equal(image.swapsPlayers() ? values.negative(value) : value, expected))
                    .as("%s as %s in %s", board, image, file)
                    .isTrue();
            negations += image.swapsPlayers() ? 1 : 0;
        }
        for (P piece : ruleset.components(position)) {
            P stored = ruleset.representative(piece).position();
            assertThat(ruleset.components(stored)).as("%s in %s", board, file).containsExactly(stored);
            assertThat(ruleset.representative(stored).position()).isEqualTo(stored);
        }
        checkOnLargeBoard(ruleset, board, file);
        splits += ruleset.components(position).size() > 1 ? 1 : 0;
        loopy += expected.isShort() ? 0 : 1;
    }

    /** Boards of over 64 cells have an engine of their own. Blocked rows below a board must change nothing. */
    private static <P> void checkOnLargeBoard(Ruleset<P> ruleset, String board, List<String> file) {
        int cols = (board + "/").indexOf('/');
        if (cols >= 4) {
            String below = ("/" + "#".repeat(cols)).repeat(Long.SIZE / cols);
            P small = ruleset.read(Arguments.ofText(board));
            P large = ruleset.read(Arguments.ofText(board + below));
            assertThat(ruleset.components(large)).as("%s in %s", board, file).isEqualTo(ruleset.components(small));
            for (Player player : Player.values()) {
                assertThat(ruleset.moves(large, player).map(ruleset::text))
                        .containsExactlyInAnyOrderElementsOf(ruleset.moves(small, player)
                                .map(option -> ruleset.text(option) + below)
                                .toList());
            }
        }
    }
}
