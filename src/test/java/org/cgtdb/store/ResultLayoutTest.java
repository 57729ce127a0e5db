package org.cgtdb.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cgtdb.Shell.runOn;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.cgtdb.Frozen;
import org.cgtdb.Shell;
import org.cgtdb.Sql;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Packed sums and folded tallies answer as the rows of format 1 do, alone and beside them. */
class ResultLayoutTest {
    private static final String SAMPLE = "census run regions --positions 1 --density 0.3 --sample 400001";

    @TempDir
    Path directory;

    private Path made(String name, String... commands) {
        return Shell.createWith(directory.resolve(name + ".db"), commands);
    }

    @Test
    void aCensusBegunInFormat1AndFinishedInPacksAnswersLikeOneOfPacksAlone() throws IOException {
        String census = "sums --from day1 --parts 17";
        try (Shell mixed = Shell.open(Frozen.database(1, directory.resolve("mixed.db")));
                Shell packed = Shell.open(made("packed", "census run " + census))) {
            mixed.run("census resume").rows();
            String where = " WHERE census = '" + census + "'";
            for (String question : List.of(
                    "sql SELECT digest FROM censuses" + where,
                    "sql SELECT * FROM figures" + where,
                    "sql SELECT * FROM sums" + where + " ORDER BY number",
                    "sql SELECT * FROM sum_parts" + where + " AND number % 50 = 0 ORDER BY number, place",
                    "writes 1* --from day1 --parts 17 --limit 200",
                    "writes 2 --from day1 --parts 17 --using * --avoiding -1 --limit 1000",
                    "find --census '" + census + "' --select label --limit 1000")) {
                assertThat(packed.run(question).rows())
                        .as(question)
                        .isNotEmpty()
                        .isEqualTo(mixed.run(question).rows());
            }
        }
    }

    @Test
    void aPackKeepsEachOffsideThatDiffersFromItsOnside() {
        try (Shell shell = Shell.open(made("sided", "census run sums --from [on,off,1] --parts 2"))) {
            assertThat(shell.run("sql SELECT parts, onside, offside FROM sums WHERE onside <> offside")
                            .rows())
                    .containsExactly(Map.of("parts", "2", "onside", "on", "offside", "off"));
            assertThat(shell.run(
                                    "sql SELECT name FROM sum_parts JOIN sums USING (census, number) WHERE onside <> offside")
                            .column("name"))
                    .containsExactlyInAnyOrder("on", "off");
        }
    }

    @Test
    void runningTotalsMergeExactlyHoweverTheirChunksOverlap() throws IOException {
        String whole = runOn(made("whole", SAMPLE), "info").figures().get("digest");
        Path first = made("0", SAMPLE + " --chunks 1");
        Path even = made("024", SAMPLE + " --shard 1/2");
        Path low = made("0123", SAMPLE + " --chunks 4");
        Path thirds = made("03", SAMPLE + " --shard 1/3");
        Path odd = made("13", SAMPLE + " --shard 2/2");
        // Disjoint; more chunks replace fewer; fewer add nothing; shared ones subtracted; new ones added.
        List<List<Path>> orders = List.of(
                List.of(even, odd), List.of(first, even, first, odd), List.of(thirds, even, odd), List.of(low, even));
        for (List<Path> order : orders) {
            Path file = Files.copy(order.get(0), directory.resolve("merged" + orders.indexOf(order) + ".db"));
            try (Shell shell = Shell.open(file)) {
                for (Path next : order.subList(1, order.size())) {
                    shell.run("merge --trust " + next).rows();
                }
                assertThat(shell.run("info").figures()).as(order.toString()).containsEntry("digest", whole);
            }
        }
    }

    @Test
    void anAlteredRunningTotalIsNotCarriedIntoTheDigest() {
        Path file = made("a", SAMPLE + " --chunks 1");
        Sql.execute(file, "DELETE FROM chunk_tally WHERE subject_id = (SELECT id FROM game WHERE name = 'on')");
        assertThat(runOn(file, "verify").out()).contains("running totals are not those of its chunks");
        assertThat(runOn(file, "census resume").err()).contains("running totals");
        assertThat(runOn(file, "sql SELECT complete FROM censuses").column("complete"))
                .containsExactly("0");
    }
}
