package org.cgtdb.census;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cgtdb.census.writer.AnyLength;
import org.cgtdb.census.writer.AnySum;
import org.cgtdb.census.writer.Readings;
import org.cgtdb.census.writer.Reason;
import org.cgtdb.census.writer.Verdict;
import org.cgtdb.census.writer.Verdict.Answer;
import org.cgtdb.company.Company;
import org.cgtdb.key.Key;
import org.cgtdb.loopy.Kind;
import org.cgtdb.loopy.Reading;
import org.cgtdb.loopy.Value;
import org.cgtdb.loopy.Values;

/**
 * For each of some sides, whether a sum of any length writes it. A side is tallied under its verdict. The example is
 * the sum, as labels, or else the reason under each reading, as in {@code fit/shape}.
 */
public final class VerdictsCensus implements Census {
    public static final String ANY_SHORT = "any-short";

    public static final CensusType TYPE = new CensusType(
            "verdicts",
            1,
            "for each side, whether a sum of any length writes it",
            List.of(
                    SideSource.SIDES,
                    SideSource.POSITIONS,
                    new Parameter("from", "SET", "the parts (default: basic)"),
                    new Parameter(ANY_SHORT, "", "let every short game be a part too")),
            given -> new VerdictsCensus(SideSource.of(given), given.set("from", "basic"), given.has(ANY_SHORT)));

    /** The tally of the parts of the sums, which keeps them with the census. */
    private static final String PART = "part";

    private static final String PLUS = " + ";
    private static final double CHUNK_SECONDS = 1;

    private final SideSource sides;
    private final AnySum sums;

    private VerdictsCensus(SideSource sides, Company from, boolean anyShort) {
        this.sides = sides;
        sums = new AnySum(from, anyShort);
    }

    public static VerdictsCensus of(Company sides, Company from, boolean anyShort) {
        return new VerdictsCensus(SideSource.of(sides), from, anyShort);
    }

    public static VerdictsCensus ofPlumtrees(int positions, Company from, boolean anyShort) {
        return new VerdictsCensus(SideSource.plumtrees(positions), from, anyShort);
    }

    /** The name of the figure that counts one verdict among the stoppers of exactly this many positions. */
    public static String figure(Answer answer, int positions) {
        return answer.word() + "_at_" + positions;
    }

    @Override
    public Definition definition() {
        Definition definition = sides.addTo(TYPE.define()).with("from", sums.from());
        return sums.anyShort() ? definition.withFlag(ANY_SHORT) : definition;
    }

    @Override
    public int plan() {
        return 1;
    }

    @Override
    public long chunks() {
        return sides.shares(Math.min(sides.roughCount(), (long) (estimatedSeconds() / CHUNK_SECONDS) + 1));
    }

    @Override
    public void compute(long chunk, Workspace workspace, Findings findings) {
        AnyLength decider = new AnyLength(workspace, sums);
        sides.forEach(chunk, chunks(), workspace, side -> {
            Verdict verdict = decider.verdict(side);
            findings.tally(verdict.answer().word(), side, BigInteger.ONE, example(verdict));
            verdict.sum().forEach(part -> findings.member(PART, part));
            if (side.kind() == Kind.SHORT || side.kind() == Kind.STOPPER) {
                int positions = workspace.values().positions(side.onside()).orElse(Integer.MAX_VALUE);
                if (positions <= SideSource.MAX_POSITIONS) {
                    findings.tally(figure(verdict.answer(), positions), null, BigInteger.ONE, null);
                }
            }
        });
    }

    private static String example(Verdict verdict) {
        if (verdict.answer() == Answer.WRITTEN) {
            return verdict.sum().stream().map(part -> part.key().label()).collect(Collectors.joining(PLUS));
        }
        return Stream.of(Reading.values())
                .map(reading -> verdict.reasons().get(reading))
                .map(reason -> reason == null ? "" : reason.word())
                .collect(Collectors.joining("/"));
    }

    /**
     * The verdict that a tally of this census records. A sum is added up again.
     *
     * @param games gives the stored game with a key
     * @throws IllegalArgumentException if the tally cannot be one that this census made
     */
    public static Verdict verdict(Value side, String name, String example, Values values, Function<Key, Value> games) {
        if (name.equals(Answer.WRITTEN.word())) {
            List<Value> sum = Stream.of(example.split(" \\+ ", -1))
                    .map(label -> games.apply(Key.parse(label)))
                    .toList();
            return Verdict.written(
                    sum,
                    Readings.matched(values, side, values.sum(sum))
                            .orElseThrow(() -> new IllegalArgumentException("its sum does not write it")));
        }
        Map<Reading, Reason> reasons = new EnumMap<>(Reading.class);
        String[] words = example.split("/", -1);
        for (int i = 0; i < words.length; i++) {
            if (!words[i].isEmpty()) {
                reasons.put(i == 0 ? Reading.ONSIDE : Reading.OFFSIDE, Reason.named(words[i]));
            }
        }
        Verdict verdict = Verdict.unwritten(reasons);
        if (reasons.isEmpty() || !verdict.answer().word().equals(name)) {
            throw new IllegalArgumentException("its reasons do not give its verdict");
        }
        return verdict;
    }

    @Override
    public List<Figure> figures(Results results) {
        List<Figure> figures = new ArrayList<>();
        BigInteger all = BigInteger.ZERO;
        for (Answer answer : Answer.values()) {
            figures.add(Figure.of(answer.word(), results.total(answer.word())));
            all = all.add(results.total(answer.word()));
        }
        figures.add(0, Figure.of("sides", all));
        List<String> names = results.names();
        for (int positions = 1; positions <= SideSource.MAX_POSITIONS; positions++) {
            int size = positions;
            List<String> ofSize = Stream.of(Answer.values())
                    .map(answer -> figure(answer, size))
                    .toList();
            if (ofSize.stream().anyMatch(names::contains)) {
                ofSize.forEach(name -> figures.add(Figure.of(name, results.total(name))));
            }
        }
        return figures;
    }

    /** Measured on small plumtrees. The sums that are tried grow with the square of the parts. */
    @Override
    public double estimatedSeconds() {
        double parts = Math.min(sums.from().size(), 2_000);
        return sides.roughCount() * (1.2e-3 + 3e-7 * parts * parts);
    }

    @Override
    public String basis() {
        return "exact; a side is undecided where a cap or a hypothesis of the method stopped it";
    }
}
