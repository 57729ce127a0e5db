package org.cgtdb.notation;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.cgtdb.game.BadInputException;
import org.cgtdb.key.Keyed;
import org.cgtdb.loopy.Value;
import org.cgtdb.loopy.Values;

/**
 * Any text in or near the expression language gives a value or a message. One that has a value keeps it when it is
 * stored as a function, which writes it out and reads it back. For a longer run, pass -Djqwik.tries.default=100000.
 */
class LanguageFuzzTest {
    private static final List<String> GAMES = List.of(
            "0",
            "1",
            "2",
            "-1",
            "3/4",
            "*",
            "*2",
            "^",
            "v*",
            "1^*",
            "-1^",
            "^<2>",
            "over",
            "1upon*",
            "2Tiny(1)",
            "tiny-2",
            "up",
            "n",
            "n",
            "g",
            "G + G",
            "G - G",
            "-G",
            "(G)",
            "+-G",
            "+-(G, G)",
            "{G|G}",
            "{G, S|G||G}",
            "{S|}",
            "a{G|a}",
            "(a:{b|G};b:{|a})",
            "G & off",
            "N.G",
            "N·G",
            "N/2",
            "N/N·N",
            "*n",
            "*(N)",
            "^<N>",
            "v[N]*",
            "G.Mean",
            "(G).Cool(N)",
            "chill(G)",
            "size(S)",
            "sum(S)",
            "kayles(N)",
            "if C then G else G",
            "sum(G for k in S)");
    private static final List<String> NUMBERS = List.of("1", "2", "n", "(n + 1)", "(-n)", "mod(N, 2)", "1/2");
    private static final List<String> SETS = List.of(
            "day1",
            "[]",
            "N..N",
            "[G, S]",
            "[G + k for k in S]",
            "[k for k, j in day1 if C]",
            "left_options(G)",
            "union(S, S)",
            "maximal(S)",
            "(if C then S else S)");
    private static final List<String> CONDITIONS = List.of(
            "true",
            "G == G",
            "G<G",
            "G<>G",
            "G >= G",
            "G in S",
            "G not in S",
            "S != S",
            "not C",
            "C and C",
            "C or C",
            "(C)",
            "outcome(G) == \"N\"",
            "all(k <= G for k in S)");
    private static final List<String> TOKENS = List.of(
            "if then else not and or for in as == != < > <> .. . · / * ^< ^[ ( ) [ ] { } | , ; \" // /* - +- n k 1 ≤ ∈ $ ^ _ \\in (find --x @1( .Mean"
                    .split(" "));
    private static final Map<Character, List<String>> RULES =
            Map.of('G', GAMES, 'N', NUMBERS, 'S', SETS, 'C', CONDITIONS);

    /** A capital that stands alone is a place for a game, a number, a set or a condition. */
    private static final Pattern PLACE = Pattern.compile("(?<![\\w\"])[GNSC](?!\\w)");

    private static final Map<String, String> LEAVES = Map.of("G", "g", "N", "n", "S", "day1", "C", "false");

    private final Values values = new Values();
    private final Map<String, Keyed> names = new HashMap<>();
    private final Evaluator evaluator = new Evaluator(values, new Resolver() {
        @Override
        public Optional<Value> game(String name) {
            return object(name).filter(Value.class::isInstance).map(Value.class::cast);
        }

        @Override
        public Optional<Keyed> object(String name) {
            return Optional.ofNullable(names.get(name));
        }
    });

    @Property(seed = "5")
    void textGivesAValueOrAMessage(@ForAll long seed) {
        names.put("n", evaluator.value("2"));
        names.put("g", evaluator.value("{1|*}"));
        Random random = new Random(seed);
        for (int i = 0; i < 3; i++) {
            StringBuilder text = new StringBuilder(
                    expand(List.of("G", "G", "S", "C").get(random.nextInt(4)), 1 + random.nextInt(3), random));
            if (random.nextBoolean()) {
                int at = random.nextInt(text.length());
                text.replace(at, at + random.nextInt(3), TOKENS.get(random.nextInt(TOKENS.size())));
            }
            try {
                check(text.toString());
            } catch (RuntimeException | StackOverflowError e) {
                throw new AssertionError(text.toString(), e);
            }
        }
    }

    private void check(String text) {
        Object value;
        try {
            value = evaluator.evaluate(Parser.parse(text));
        } catch (BadInputException e) {
            FuzzTest.assertIsClear(e, text);
            return;
        }
        Formula function;
        try {
            function = evaluator.function("f(n)", Parser.parse(text));
        } catch (NotationException e) {
            // Storing looks up the names in branches that evaluation did not take.
            assertThat(e.span().source()).as(text).isEqualTo(text);
            return;
        }
        names.put("f", function);
        assertThat(evaluator.evaluate(Parser.parse("f(2)")))
                .as("%s as %s", text, function)
                .isEqualTo(value);
    }

    private static String expand(String template, int depth, Random random) {
        return PLACE.matcher(template).replaceAll(place -> {
            List<String> rules = requireNonNull(RULES.get(place.group().charAt(0)));
            return depth == 0
                    ? requireNonNull(LEAVES.get(place.group()))
                    : expand(rules.get(random.nextInt(rules.size())), depth - 1, random);
        });
    }
}
