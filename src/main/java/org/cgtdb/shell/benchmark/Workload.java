package org.cgtdb.shell.benchmark;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * One thing to measure.
 *
 * @param given the commands that fill its database first, unmeasured
 * @param commands the measured commands. If one says {@link #SOURCE}, they run on an empty database instead, and that
 *     word names the filled one
 * @param items how many rows or queries the time is spread over
 * @param main the class that reads the commands
 */
public record Workload(String name, List<String> given, List<String> commands, long items, String main) {
    static final String SOURCE = "SOURCE";

    /** In a command, each of these words names a file that holds its rules. */
    static final Map<String, String> RULE_FILES =
            Map.of("CLOBBER_RULES", """
            name myclobber
            grid .xo
            start xo/ox
            left orthogonal: xo -> .x
            right orthogonal: ox -> .o
            """, "TOADS_RULES", """
            name mytoads
            strip .TF
            left e: TF?. -> .F?T
            right w: FT?. -> .T?F
            """, "AMAZONS_RULES", """
            name myamazons
            grid .xo
            left orthogonal diagonal: x.*. -> ..*x then orthogonal diagonal: x.*. -> __*#
            right orthogonal diagonal: o.*. -> ..*o then orthogonal diagonal: o.*. -> __*#
            """);

    private static final String SHELL = "org.cgtdb.shell.Main";
    private static final List<String> MILLION = List.of("census run sums --from day3 --parts 2");
    private static final List<String> BASIC = List.of("census run sums --from basic --parts 3");
    private static final List<String> FIVE = List.of("census run regions --positions 5");
    private static final int QUERIES = 500;

    public static final List<Workload> ALL = List.of(
            of("writes-once", BASIC, List.of("writes {0|upon*}"), 1),
            fromEmpty("basic-4", "census run sums --from basic --parts 4", 31_465),
            fromEmpty("extended-4", "census run sums --from extended --parts 4", 135_751),
            fromEmpty("extended-5", "census run sums --from extended --parts 5", 1_221_759),
            fromEmpty("regions-3", "census run regions --positions 3", 1),
            fromEmpty("regions-4", "census run regions --positions 4", 1),
            fromEmpty("plumtrees-6", "census run plumtrees --positions 6", 93_140),
            fromEmpty("plumtrees-7", "census run plumtrees --positions 7", 2_529_975),
            fromEmpty("verdict-once", "writes {0,*,pass|0,*||0} --from extended --parts any", 1),
            of("verdicts-5", FIVE, List.of("census run verdicts --sides (sides --positions 5) --from extended"), 5_066),
            fromEmpty("regions-5", "census run regions --positions 5", 1),
            fromEmpty("regions-5-one-thread", "census run regions --positions 5 --threads 1", 1),
            fromEmpty("domineering-5x5", "domineering(5,5)", 1),
            fromEmpty("cram-4x7", "cram(4,7)", 1),
            fromEmpty("clobber-2x7", "clobber(2,7)", 1),
            fromEmpty("clobber-1x22", "clobber(1,22)", 1),
            fromEmpty("toads", "toads(\"TTTTT....FFFF\")", 1),
            fromEmpty("amazons-2x6", "amazons(\"x...../.....o\")", 1),
            fromEmpty("backsliding", "backsliding(\"TTT.FF..F\")", 1),
            of("clobber-2x7-rule-file", List.of("rules add CLOBBER_RULES"), List.of("myclobber(2,7)"), 1),
            of("toads-rule-file", List.of("rules add TOADS_RULES"), List.of("mytoads(\"TTTTT....FFFF\")"), 1),
            of("amazons-2x6-rule-file", List.of("rules add AMAZONS_RULES"), List.of("myamazons(\"x...../.....o\")"), 1),
            fromEmpty("wins-domineering-5x6", "wins domineering(5,6)", 1),
            fromEmpty("wins-clobber-2x11", "wins clobber(2,11)", 1),
            fromEmpty("wins-toads", "wins toads(\"TTTTTT.....FFFFFF\")", 1),
            fromEmpty("wins-nogo-2x8", "wins nogo(2,8)", 1),
            fromEmpty("quotient-0.07", "quotient 0.07 --heaps 33", 1),
            fromEmpty("quotient-0.4107", "quotient 0.4107", 1),
            fromEmpty("quotient-0.26", "quotient 0.26 --heaps 63", 1),
            fromEmpty("quotient-0.644", "quotient 0.644", 1),
            fromEmpty("quotient-cap", "quotient 0.26", 1),
            fromEmpty("quotients-3", "census run quotients --digits 3", 574),
            new Workload("day3-computed", List.of(), List.of(PairSums.SET), 1_087_075, PairSums.class.getName()),
            fromEmpty("check-relation", "check g >= h or g < h or g <> h for g in day3 for h in day3", 2_172_676),
            fromEmpty("check-sums", "check (g + h >= g) == (h >= 0) for g in day3 for h in day3", 2_172_676),
            of("day3-stored", List.of(), MILLION, 1_087_075),
            of("million-writes", MILLION, queries("writes {%d|-1/%d} --from day3 --parts 2"), QUERIES),
            of("million-show", MILLION, queries("show {%d|-1/%d}"), QUERIES),
            of("million-find", MILLION, queries("find --left-stop %d --temperature 1/%d..1"), QUERIES),
            of("million-verify", MILLION, List.of("verify"), 1_076_001),
            of("million-merge", MILLION, List.of("merge " + SOURCE), 1_076_001));

    private static Workload of(String name, List<String> given, List<String> commands, long items) {
        return new Workload(name, given, commands, items, SHELL);
    }

    private static Workload fromEmpty(String name, String command, long items) {
        return of(name, List.of(), List.of(command), items);
    }

    /** The same query about a few different numbers, in turn. */
    private static List<String> queries(String pattern) {
        return IntStream.range(0, QUERIES)
                .mapToObj(i -> pattern.formatted(i % 3, 1 << (i % 2)))
                .toList();
    }

    /** The workload that fills this one's database. */
    Workload preparation() {
        return of(name, List.of(), given, 1);
    }
}
