package org.cgtdb.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cgtdb.Shell.runOn;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.cgtdb.Shell;
import org.cgtdb.Sql;
import org.cgtdb.census.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SharingTest {
    private static final String SUMS = "census run sums --from stoppers --parts 2";

    @TempDir
    Path directory;

    /** A new database in which these commands have run. */
    private Path made(String name, String... commands) {
        return Shell.createWith(directory.resolve(name + ".db"), commands);
    }

    private static String digest(Path file) {
        return runOn(file, "info").figures().get("digest");
    }

    @ParameterizedTest
    @ValueSource(strings = {"census run sums --from basic --parts 3", "census run regions --positions 4"})
    void overlappingShardsMergeIntoTheWholeRunInAnyOrder(String census) {
        String whole = digest(made("whole", census + " --threads 1"));
        Path a = made("a", census + " --shard 1/2");
        Path b = made("b", census + " --shard 2/2");
        Path c = made("c", census + " --chunks 3");
        Path forwards = made("forwards", "merge --trust " + a + " " + c, "merge --trust " + b);
        assertThat(digest(forwards)).isEqualTo(whole);
        assertThat(digest(made("backwards", "merge --trust " + b + " " + c + " " + a)))
                .isEqualTo(whole);
        assertThat(runOn(forwards, "merge " + a + " " + forwards).figures().values())
                .containsOnly("0");
        assertThat(digest(made("resumed", "merge " + c, "census resume"))).isEqualTo(whole);
        runOn(c, "merge --trust " + forwards).rows();
        assertThat(digest(c)).isEqualTo(whole);
        assertThat(runOn(c, "verify").rows()).isEmpty();
    }

    @Test
    void theChunksThatShardsShareAreComputedAgainWithProgress() {
        String census = "census run shapes --sides [on,off,over,under]";
        Path ours = made("ours", census + " --shard 1/2");
        Path theirs = made("theirs", census + " --chunks 2");
        List<Double> shares = new ArrayList<>();
        try (Store store = Store.open(ours, new Workspace())) {
            Merge.files(store, List.of(theirs), share -> {}, shares::add);
        }
        assertThat(shares).isSorted().startsWith(0.0).endsWith(1.0);
        assertThat(runOn(ours, "verify").rows()).isEmpty();
    }

    @Test
    void mergeReportsWhatWasNewAndKeepsClashingNames() {
        Path theirs = made("theirs", "let g = +-1", "let h = *", "a{0,{1|1,{*,{1*|1*,a}|*}}|0}", "a{0||||0|||a|*||*}");
        Path ours = made("ours", "let g = 1");
        Shell.Result merged = runOn(ours, "merge " + theirs);
        assertThat(merged.figures()).containsEntry("new names", "2");
        assertThat(merged.err()).contains("the name g means something else");
        assertThat(runOn(ours, "names").column("value")).containsExactly("1", "+-1", "*");
        assertThat(runOn(ours, "merge " + theirs).figures().values()).containsOnly("0");
        assertThat(runOn(ours, "verify").rows()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "UPDATE game SET positions = 9 WHERE name = 'over' => disagree on game .* \\(over\\): its positions",
                "UPDATE game SET left_options = right_options WHERE name = '{0|upon*}' => \\(\\{0\\|upon\\*}\\) does not have that key",
                "UPDATE sum_pack SET complexity = complexity + 1 => chunk 0 do not have its hash",
                "UPDATE sum_pack SET complexity = 1; UPDATE census SET digest = key => disagree on the sum 0 in census sums",
                "UPDATE figure SET value = '1' WHERE name = 'sides' => disagree on the figure 'sides'"
            })
    void aBadFileIsNamedAndNothingIsMerged(String alterationAndMessage) {
        String[] halves = alterationAndMessage.split(" => ", -1);
        Path ours = made("ours", SUMS);
        Path good = made("good", "{5|-3}");
        Path bad = made("bad", "{7|-3}", SUMS);
        Sql.execute(bad, halves[0]);
        String before = digest(ours);
        try (Shell shell = Shell.open(ours)) {
            Shell.Result result = shell.run("merge " + good + " " + bad);
            assertThat(result.status()).isEqualTo(1);
            assertThat(result.err()).contains("nothing was merged", "bad.db").containsPattern(halves[1]);
            assertThat(shell.run("info").figures()).containsEntry("digest", before);
            shell.run("merge " + good).rows();
            assertThat(shell.run("verify").rows()).isEmpty();
        }
    }

    @Test
    void aReceivedTriggerIsNeverRunOrPassedOn() {
        Path received = made("received", SUMS);
        String digest = digest(received);
        Sql.execute(received, "CREATE TRIGGER t AFTER INSERT ON game BEGIN DELETE FROM sum; END; DROP VIEW games");
        Shell.Result refused = runOn(received, "{9|-9}");
        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.err()).contains("trigger", "init --from");

        Path copy = directory.resolve("copy.db");
        Path passedOn = directory.resolve("passed-on.db");
        assertThat(runOn(copy, "init --from " + received).err()).contains("neither run nor copied");
        try (Shell shell = Shell.openReadOnly(received)) {
            shell.run("export " + passedOn).rows();
        }
        for (Path clean : new Path[] {copy, passedOn}) {
            assertThat(digest(clean)).isEqualTo(digest);
            assertThat(runOn(clean, "verify").rows()).isEmpty();
        }
    }

    @Test
    void anExportIsOneFileThatReadOnlySessionsLeaveAlone() throws IOException {
        Path source = made("source", SUMS);
        Path file = Files.createDirectory(directory.resolve("out")).resolve("shared.db");
        runOn(source, "export " + file).rows();
        byte[] bytes = Files.readAllBytes(file);
        assertThat(runOn(source, "export " + file).err()).contains("--overwrite");
        assertThat(runOn(source, "export " + source + " --overwrite").status()).isEqualTo(2);
        try (Shell shell = Shell.openReadOnly(file)) {
            assertThat(shell.run("info").figures()).containsEntry("digest", digest(source));
            assertThat(shell.run("writes {0|upon*} --parts 2").column("sum")).containsExactly("upon + upon");
            String label = shell.run("{9|-9}").column("label").get(0);
            assertThat(shell.run(label).column("name")).containsExactly("+-9");
            assertThat(shell.run("let x = 1").status()).isEqualTo(2);
            assertThat(shell.run("census run day --day 1").status()).isEqualTo(2);
        }
        assertThat(file).hasBinaryContent(bytes);
        assertThat(file.getParent().toFile().list()).containsExactly("shared.db");
        assertThat(Sql.value(file, "PRAGMA journal_mode")).isEqualTo("delete");
    }

    @Test
    void anExportOfChosenCensusesHoldsJustWhatTheyNeed() {
        String regions = "census run regions --positions 3";
        Path source = made("source", "{5|-3}", "census run day --day 2", SUMS, regions, "let x = 7");
        Path file = directory.resolve("chosen.db");
        Map<String, String> figures =
                runOn(source, "export " + file + " --census sums,regions").figures();
        assertThat(figures).containsEntry("census regions --positions 3", "complete");
        assertThat(digest(file)).isEqualTo(digest(made("alone", regions, SUMS)));
        assertThat(runOn(source, "export " + file + " --census boards --overwrite")
                        .status())
                .isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "boards --ruleset domineering --rows 2 --cols 3",
                "mirror --day 2",
                "companies --from day1 --generators 2"
            })
    void aCensusTakesAllItsObjectsWithIt(String census) {
        Path source = made("source", "census run " + census);
        Path file = directory.resolve("chosen.db");
        runOn(source, "export " + file + " --census " + census.substring(0, census.indexOf(' ')))
                .rows();
        assertThat(digest(file)).isEqualTo(digest(source));
    }

    @Test
    void censusesOverDifferentSetsOfOneNameKeepDifferentTitles() {
        String census = "census run sums --from mine --parts 2";
        Path theirs = made("theirs", "let mine = [^]", census);
        Path ours = made("ours", "let mine = [*]", census, "let mine = [1]", census, "merge " + theirs);
        assertThat(runOn(ours, "sql SELECT census FROM censuses").column("census"))
                .hasSize(3)
                .doesNotHaveDuplicates();
    }

    @Test
    void showSaysWhichCensusesHoldAGame() {
        Path file = made("a", "census run day --day 2", SUMS);
        assertThat(runOn(file, "show 0, +-1, over, 5").column("censuses"))
                .satisfiesExactly(
                        both -> assertThat(both).contains("day --day 2", "sums --from stoppers --parts 2"),
                        day -> assertThat(day).startsWith("day --day 2").doesNotContain("sums"),
                        sums -> assertThat(sums).isEqualTo("sums --from stoppers --parts 2"),
                        none -> assertThat(none).isEmpty());
    }
}
