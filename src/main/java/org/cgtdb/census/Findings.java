package org.cgtdb.census;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.cgtdb.key.Keyed;
import org.jspecify.annotations.Nullable;

/** What one chunk found: sums and tallies. Every object that they mention is stored with them. */
public final class Findings {
    private final List<Sum> sums = new ArrayList<>();
    private final List<Keyed> kept = new ArrayList<>();
    private final Map<String, Map<@Nullable Keyed, Tally>> tallies = new LinkedHashMap<>();

    private final Consumer<Sum> onSum;

    public Findings() {
        onSum = sums::add;
    }

    /** Hands each sum to the consumer as it is found, and keeps none. */
    public Findings(Consumer<Sum> onSum) {
        this.onSum = onSum;
    }

    /** Has an object stored with this chunk. It adds no row to the census, so tally whatever the digest should cover. */
    public void keep(Keyed object) {
        kept.add(object);
    }

    public List<Keyed> kept() {
        return List.copyOf(kept);
    }

    public void sum(Sum sum) {
        onSum.accept(sum);
    }

    /** Counts one occurrence of an object, which is how a census lists its members. */
    public void member(String name, Keyed subject) {
        tally(name, subject, BigInteger.ONE, null);
    }

    /** Adds to a tally. The totals over all chunks, least examples included, must not depend on the plan. */
    public void tally(String name, @Nullable Keyed subject, BigInteger count, @Nullable String example) {
        tallies.computeIfAbsent(name, unused -> new LinkedHashMap<>())
                .merge(subject, new Tally(name, subject, count, example), Tally::plus);
    }

    public List<Sum> sums() {
        return List.copyOf(sums);
    }

    public List<Tally> tallies() {
        List<Tally> all = new ArrayList<>();
        for (Map<@Nullable Keyed, Tally> named : tallies.values()) {
            all.addAll(named.values());
        }
        return all;
    }
}
