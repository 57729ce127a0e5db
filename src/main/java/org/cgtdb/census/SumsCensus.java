package org.cgtdb.census;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.cgtdb.company.Company;
import org.cgtdb.game.BadInputException;
import org.cgtdb.game.Game;
import org.cgtdb.game.LimitException;
import org.cgtdb.loopy.Reading;
import org.cgtdb.loopy.Value;

/** Every sum of up to K parts from a set, with its exact onside and offside. 0 is always one of the parts. */
public final class SumsCensus implements Census {
    /** A row for each of this many sums already takes some hundreds of gigabytes. */
    public static final long MAX_SUMS = 1_000_000_000;

    public static final CensusType TYPE = new CensusType(
            "sums",
            1,
            "every sum of up to K parts from a set, with its exact sides",
            List.of(
                    new Parameter("from", "SET", "the parts (default: basic)"),
                    new Parameter("parts", "K", "the most parts in one sum (default: 3)")),
            given -> new SumsCensus(given.set("from", "basic"), given.integer("parts", 1, Parts.MAX_SIZE, 3)));

    private static final int CHUNK = 1000;
    private static final double SECONDS_PER_PART = 15e-6;

    private final Company from;
    private final int size;
    private final long sums;

    public SumsCensus(Company from, int size) {
        if (from.size() == 0) {
            throw new BadInputException("the set of parts is empty; give at least one game");
        }
        if (size > 1 && hasLoneSide(from, Reading.ONSIDE) && hasLoneSide(from, Reading.OFFSIDE)) {
            throw new BadInputException("the parts include an onside and an offside that are no stoppers, and those"
                    + " have no sum; give whole games, or sides of one reading");
        }
        BigInteger count = count(from, size);
        if (count.compareTo(BigInteger.valueOf(MAX_SUMS)) > 0) {
            throw new LimitException(String.format(
                    Locale.ROOT,
                    "there are %,d sums of up to %d of these %,d parts, and a census stores at most %,d",
                    count,
                    size,
                    from.size(),
                    MAX_SUMS));
        }
        this.from = from;
        this.size = size;
        sums = count.longValueExact();
    }

    private static boolean hasLoneSide(Company from, Reading reading) {
        return from.members().stream()
                .anyMatch(part -> part.isSide() && part.onside().reading().equals(Optional.of(reading)));
    }

    /** How many sums of up to that many parts there are. */
    public static BigInteger count(Company from, int size) {
        int withZero = 1;
        for (Value part : from.members()) {
            withZero += part.isShort() && part.shortGame().orElseThrow().isZero() ? 0 : 1;
        }
        return Multisets.count(withZero, size);
    }

    @Override
    public Definition definition() {
        return TYPE.define().with("from", from).with("parts", size);
    }

    @Override
    public int plan() {
        return 1;
    }

    @Override
    public long chunks() {
        return (sums + CHUNK - 1) / CHUNK;
    }

    @Override
    public void compute(long chunk, Workspace workspace, Findings findings) {
        Parts parts = workspace.cache(Parts.class, from, own -> new Parts(from, own));
        Multisets multisets = new Multisets(parts.members().size());
        long end = Math.min(sums, (chunk + 1) * CHUNK);
        int[] sum = multisets.get(chunk * CHUNK);
        for (long number = chunk * CHUNK; number < end; number++, sum = multisets.next(sum)) {
            List<Value> written = parts.written(sum);
            findings.sum(new Sum(number, parts.complexity(sum), written, value(written, workspace)));
        }
    }

    private static Value value(List<Value> parts, Workspace workspace) {
        Game sum = workspace.games().zero();
        for (Value part : parts) {
            if (!part.isShort()) {
                return workspace.values().sum(parts);
            }
            sum = workspace.games().sum(sum, part.shortGame().orElseThrow());
        }
        return Value.ofShort(sum);
    }

    @Override
    public List<Figure> figures(Results results) {
        return List.of(Figure.of("sums", results.sums()), Figure.of("sides", results.sides()));
    }

    @Override
    public double estimatedSeconds() {
        return SECONDS_PER_PART * size * sums;
    }
}
