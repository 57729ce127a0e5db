package org.cgtdb.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.cgtdb.loopy.Value;
import org.cgtdb.loopy.Values;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Relations, logic, ranges, comprehensions and computed arguments. Each meaning is in the notation alone. */
class LanguageTest {
    private final Values values = new Values();
    private final Evaluator evaluator = new Evaluator(values, Resolver.NONE);

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            ^ > 0 and ^ <> * and v < 0 and 1 >= 1 and 1 <= 1 => true
            * != 0 and not * > 0 and not * <= 0              => true
            false and true or true                           => true
            not true or true                                 => true
            true or 1/(0) == 1 or nothing                    => true
            ^<1 and v<0 and ^<>* and ^<2>>0 and ^<=^         => true
            1 & 0 <> 1/2 and on > 1000 and dud == on + off   => true
            ^ ≤ ⇑ ∧ ¬ ∗ ∈ 0..3                               => true
            * in day1 and 2 not in day1 and 7 in 1..4000000000 => true
            [0, 1] == [1, 0] and [0] != day1                 => true
            outcome(*) == "N"                                => true
            agree(2, 3, day1) and not agree(2, 3, day2)      => true
            all(g + * <> g for g in day2)                    => true
            any(g > 2 for g in day2)                         => false
            if ^ > 0 then 1 else 2 + 3                       => 1
            1 + if ^ < 0 then 1 else 2 + 3                   => 6
            1..5                                             => [1, 2, 3, 4, 5]
            -1..3 - 2                                        => [-1, 0, 1]
            3..2                                             => []
            [x + y for x in day1 for y in day1 if x <> y]    => [*]
            [x - y for x, y in 1..2]                         => [-1, 0, 1]
            [k for n in 1..3 if n != 2 for k in n..n + 1]    => [1, 2, 3, 4]
            [left_options(g) for g in [1, 2]]                => [0, 1]
            [[x for x in 0..x] for x in [1]]                 => [0, 1]
            sum([1 for k in 1..4])                           => 4
            sum(k·k for k in 1..4)                           => 30
            sum([^, ^, *])                                   => ^*
            size(day2)                                       => 22
            union([0], [1], [0, *])                          => [0, 1, *]
            intersection(day2, -5..5)                        => [-2, -1, 0, 1, 2]
            difference(day1, [0, 1])                         => [-1, *]
            maximal([0, *, -1, v])                           => [0, *]
            minimal(day2)                                    => [-2]
            {day1|0}                                         => {1|0}
            {[*k for k in 0..2] | [*k for k in 0..2]}        => *3
            +-{[0, ^*]}                                      => +-{0,^*}
            a{[0, *]|a}                                      => {0,*|pass}
            [n.^ + *(n+1) for n in [2]]                      => [^^*3]
            [n·^ for n in [-3]]                              => [v3]
            [1^<n>* + v[n+1] for n in [2]]                   => [1* + ^<2> + v[3]]
            [kayles(n) + domineering(2, n - 1) for n in [4]] => [kayles(4) + domineering(2,3)]
            [n·(n+1)·(2·n+1)/6 for n in [4]]                 => [30]
            [[n/2/2, n/2·3, n·2/3, -n/4] for n in [3]]       => [3/4, 9/2, 2, -3/4]
            [+-n/2 for n in [3]]                             => [+-3/2]
            1/2·3/4                                          => 3/8
            [mod(-7, 3), mod(7, -3), mod(7/4, 1/2)]          => [2, -2, 1/4]
            [floor(-1/2), pow(2, -3), pow(-3/2, 3), pow(0, 0)] => [-1, 1/8, -27/8, 1]
            concat("T", repeat(".", 2), "F", 1/2)            => "T..F1/2"
            domineering(concat("../", repeat(".", 2)))       => +-1
            subtraction(1..2, 5)                             => *2
            -3.Birthday                                      => -3
            (-3).Birthday                                    => 3
            4.Temperature.Birthday                           => 1
            2.Cool(1)                                        => 2
            tiny - 2                                         => -2 + Tiny(on)
            1 + tiny-2 + miny-1/2                            => 1 + Tiny(2) + Miny(1/2)
            (1|0) + * /* a switch */ ;                       => {1*|*}
            """)
    void means(String text, String meaning) {
        assertThat(evaluator.evaluate(Parser.parse(text))).isEqualTo(evaluator.evaluate(Parser.parse(meaning)));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            [2*n for n in 1..2]              => 2  => write 2·n or 2.n for a multiple, and 2 + *n
            [2*(n) for n in 1..2]            => 2  => a star never multiplies
            [n*2 for n in 1..2]              => 3  => write n·2 or n.2 for a multiple, and n + *2
            [a*b for a, b in 1..2]           => 3  => write a·b or a.b
            [2^n for n in 1..2]              => 4  => pow(2, n)
            [1/(7 - n) for n in 6..7]        => 5  => divisor other than 0, and '7 - n' is not one, for n = 7
            [cool(g, 1) for g in [0, on]]    => 7  => is not one, for g = on
            [n/3 for n in 1..2]              => 2  => 1 divided by 3 is not a short game
            [*n for n in -1..1]              => 3  => for n = -1
            [^<n> for n in 0..1]             => 4  => from 1 up
            1/2·^                            => 1  => only a whole number can multiply a game
            1..1000000000                    => 1  => this range has 1,000,000,000 members
            [0 for n in 1..1000000000]       => 13 => the most is 100,000,000
            1/2..3                           => 1  => a range needs a whole number
            1...3                            => 2  => two dots
            0 < 1 < 2                        => 1  => do not chain
            1 = 1                            => 3  => write == to compare
            * || 0                           => 3  => G <> H
            1 == "1"                         => 1  => compares a game with a text
            day1 < day2                      => 1  => is a set, and a game is needed
            1 and true                       => 1  => is a game, and a truth value
            if true then 1                   => 15 => expected 'else'
            [v for v in day1]                => 8  => cannot be a variable
            [x for x in day1 for x in day1]  => 22 => two variables
            [x for x in 3]                   => 13 => expected a set
            [x > 0 for x in day1]            => 2  => is a truth value, and a game is needed
            -tiny-2                          => 2  => write tiny(G) for a subscript
            sql("SELECT 1")                  => 1  => needs a database
            """)
    void pointsAtTheError(String text, int column, String reason) {
        assertThatThrownBy(() -> evaluator.evaluate(Parser.parse(text)))
                .isInstanceOfSatisfying(NotationException.class, error -> {
                    assertThat(error.reason()).contains(reason);
                    assertThat(error.column()).isEqualTo(column);
                });
    }

    /** Every new word is the name of the game 3 here, as it may be in a database of the first release. */
    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            cool + for       => 6
            if + not - then  => 3
            not - 1          => 2
            not + if         => 6
            not              => 3
            true + tiny-2    => 4
            2.Mean           => 6
            -2.Mean          => -6
            {in|as}          => 3*
            up{0|up}         => over
            not{0|not}       => over
            if:{0|if}        => over
            x{cram(x)|x}     => over
            (find - sides)   => 0
            cool({5|1}, 1)   => {4|2}
            """)
    void keepsTheValueOfTextThatUsesNewWordsAsNames(String text, String meaning) {
        Resolver threes = new Resolver() {
            @Override
            public Optional<Value> game(String name) {
                return Optional.of(values.of(values.games().integer(3)));
            }
        };
        assertThat(new Evaluator(values, threes).value(text)).isEqualTo(evaluator.value(meaning));
    }

    @Test
    void asksAQueryOnceAndKeepsWhyItIsIncomplete() {
        List<String> asked = new ArrayList<>();
        List<String> notes = new ArrayList<>();
        Evaluator asking = new Evaluator(values, new Resolver() {
            @Override
            public Found query(String command, String words) {
                asked.add(command + ":" + words);
                return new Found(evaluator.set("day1"), Optional.of("only stored games"));
            }

            @Override
            public void note(String text) {
                notes.add(text);
            }
        });
        assertThat(asking.evaluate(Parser.parse("[n for n in 0..5 if n in (find --mean (1/2) --all-small)]")))
                .isEqualTo(evaluator.evaluate(Parser.parse("[0, 1]")));
        assertThat(notes).containsExactly("only stored games");
        asking.evaluate(Parser.parse("[size(sides --positions n) for n in 1..2]"));
        assertThat(asked)
                .containsExactly("find:--mean (1/2) --all-small", "sides:--positions 1", "sides:--positions 2");
    }
}
