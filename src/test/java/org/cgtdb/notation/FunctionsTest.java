package org.cgtdb.notation;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.cgtdb.Expected;
import org.cgtdb.company.Company;
import org.cgtdb.loopy.Values;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The functions and the constants, against the values that CGSuite gives. */
class FunctionsTest {
    private final Values values = new Values();
    private final Evaluator evaluator = new Evaluator(values, Resolver.NONE);

    @Test
    void agreeWithCgsuite() {
        List<Map<String, String>> rows = Expected.rows("functions");
        assertThat(rows).hasSizeGreaterThan(200);
        for (Map<String, String> row : rows) {
            String expression = requireNonNull(row.get("expression"));
            String value = requireNonNull(row.get("value"));
            Object expected = switch (requireNonNull(row.get("kind"))) {
                case "text" -> value;
                case "boolean" -> Boolean.valueOf(value);
                case "set" -> Company.of(evaluator.set(value));
                default -> evaluator.value(value);
            };
            assertThat(evaluator.evaluate(Parser.parse(expression)))
                    .as(expression)
                    .isEqualTo(expected);
            assertThat(evaluator.isSet(Parser.parse(expression))).as(expression).isEqualTo(expected instanceof Company);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            cool(on, 1)            => 6  => cool needs a short game, and 'on' is not one
            cool(*, -1)            => 9  => cool needs a number above -1
            cool(*, ^)             => 9  => cool needs a number
            cool(*)                => 1  => cool takes 2 arguments: write cool(G, t)
            *.Cool                 => 1  => cool takes 2 arguments
            mean(day1)             => 6  => mean needs a game
            size(1)                => 6  => size needs a set
            degree(dud)            => 8  => degree needs a stopper
            uptimal(+-1)           => 9  => uptimal needs a sum of
            atomic_weight(+-1)     => 15 => atomic_weight needs a game with
            1 + outcome(0)         => 5  => is a text, and a game is needed
            1/2.Cool(0)            => 1  => write (1/2).Cool
            -1^.Mean               => 1  => write (-1^).Mean
            {3|1}.cool(1)          => 1  => methods, such as G.Mean
            mod(1, 0)              => 8  => mod needs a divisor other than 0
            pow(3, -1)             => 1  => pow: 1 divided by 3 is not a short game
            pow(2, 100)            => 1  => pow: a number is too large
            repeat("ab", 1000000)  => 1  => at most 1,000,000 characters
            all(day1)              => 5  => all needs a condition with cases
            """)
    void refuseWhatIsOutsideTheirDomains(String text, int column, String reason) {
        assertThatThrownBy(() -> evaluator.evaluate(Parser.parse(text)))
                .isInstanceOfSatisfying(NotationException.class, error -> {
                    assertThat(error.reason()).contains(reason);
                    assertThat(error.column()).isEqualTo(column);
                });
    }
}
