package org.cgtdb.misere;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.cgtdb.Expected;
import org.cgtdb.game.LimitException;
import org.cgtdb.game.Outcome;
import org.cgtdb.loopy.Values;
import org.cgtdb.notation.Evaluator;
import org.cgtdb.notation.FormEvaluator;
import org.cgtdb.notation.Parser;
import org.cgtdb.notation.Resolver;
import org.cgtdb.ruleset.Player;
import org.junit.jupiter.api.Test;

class MiserePlayTest {
    private final Values values = new Values();
    private final FormEvaluator reader =
            new FormEvaluator(new Forms(values.games()), new Evaluator(values, Resolver.NONE), Resolver.NONE);
    private final MiserePlay play = reader.play();

    private List<Term> sum(String text) {
        return reader.terms(Parser.parse(text));
    }

    private Outcome after(List<Term> sum, MiserePlay.Move move) {
        List<Term> after = new ArrayList<>(sum);
        Term moved = after.remove(move.index());
        after.addAll(List.of(new Term(moved.part(), moved.copies() - 1), new Term(move.after(), 1)));
        return play.verdict(after).outcome();
    }

    @Test
    void outcomesAreThoseOfTheTableAndEveryNPositionHasAMoveToP() {
        for (Map<String, String> row : Expected.rows("misere-outcomes")) {
            List<Term> sum = sum(row.get("expression"));
            assertThat(play.verdict(sum).outcome().symbol()).as(row.toString()).isEqualTo(row.get("outcome"));
            assertThat(play.winningMoves(sum, Player.LEFT, false).stream().map(move -> after(sum, move)))
                    .as(row.toString())
                    .isEqualTo(row.get("outcome").equals("N") ? List.of(Outcome.P) : List.of());
        }
    }

    @Test
    void everyMethodAgreesWithTheLiteralForm() {
        play.verdict(sum("kayles(1000)"));
        for (String text : List.of(
                "kayles(5,4) + 2.kayles(3)",
                "nim(3,4) + *5",
                "3.* + nim(1)",
                "domineering(2,3) - domineering(2,2) + *",
                "-2.(1 - (^ + kayles(2)))",
                "2.{0,*|1} - 1 + octal(\"0.07\",6)")) {
            List<Term> sum = sum(text);
            Form form = reader.form(Parser.parse(text));
            assertThat(play.literal(sum)).contains(form);
            assertThat(play.writeOut(reader.bracketed(Parser.parse(text)))).contains(form);
            assertThat(play.verdict(sum).outcome()).as(text).isEqualTo(form.outcome());
        }
    }

    @Test
    void aSumPastALimitIsRefusedWithoutBeingWrittenOut() {
        for (String text : List.of("kayles(1000000007)", "251.nim(2)", "*20 + *20 + *20 + (*20 + *20 + *20)")) {
            assertThat(play.writeOut(reader.bracketed(Parser.parse(text))))
                    .as(text)
                    .isEmpty();
        }
    }

    @Test
    void hugeHeapsAndManyCopiesAreDecided() {
        List<Term> huge = sum("kayles(1000000007) + kayles(999999999) + kayles(5)");
        assertThat(play.verdict(huge).outcome())
                .isEqualTo(
                        play.verdict(sum("kayles(83) + kayles(75) + kayles(5)")).outcome());
        assertThat(play.winningMoves(huge, Player.RIGHT, false).stream().map(move -> after(huge, move)))
                .containsExactly(Outcome.P);
        // A heap of 2 in Kayles is *2, and by Bouton's rule an even number of those is a P-position.
        assertThat(play.verdict(sum("999.kayles(2) + *2")).outcome()).isEqualTo(Outcome.P);
        assertThat(play.verdict(sum("1000000.kayles(2) + *2")).outcome()).isEqualTo(Outcome.N);
    }

    @Test
    void aSumWithNoKnownQuotientIsNotComputed() {
        assertThatThrownBy(() -> play.verdict(sum("octal(\"0.3122\",900)")))
                .isInstanceOf(LimitException.class)
                .hasMessageContainingAll("not computed", "verified only to heap 6");
    }
}
