package org.cgtdb.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.cgtdb.Shell;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AnyLengthCommandsTest {
    @TempDir
    Path directory;

    private Shell shell;

    @BeforeEach
    void open() {
        shell = Shell.create(directory.resolve("own.db"));
    }

    @AfterEach
    void close() {
        shell.close();
    }

    @Test
    void writesGivesAVerdictForEachSide() {
        Shell.Result result = shell.run("writes [{0|upon*}, {on|0}, tis] --parts any");
        assertThat(result.column("verdict")).containsExactly("written", "never", "undecided");
        assertThat(result.column("sum")).containsExactly("upon + upon", "", "");
        assertThat(result.err()).contains("any length from basic", "does not mean that none exists");
        assertThat(shell.run("writes {on|0} --parts any --proof")
                        .column("proof")
                        .get(0))
                .contains("As an onside", "As an offside", "on: R = off and X + R = on");
        assertThat(shell.run("writes 1/4 + upon --from [upon] --any-short").column("sum"))
                .containsExactly("1/4 + upon");
    }

    @Test
    void filtersApplyAtAnyLength() {
        assertThat(shell.run("writes over --parts any --avoiding over").column("verdict"))
                .containsExactly("never");
        assertThat(shell.run("writes over --parts any --using under").column("sum"))
                .containsExactly("under + over");
        assertThat(shell.run("writes over --parts any --using under --reading both")
                        .column("verdict"))
                .containsExactly("never");
        for (String options :
                List.of("--parts any --in day2", "--parts 3 --any-short", "--parts all", "--proof --limit 1")) {
            assertThat(shell.run("writes over " + options).status()).as(options).isEqualTo(2);
        }
    }

    @Test
    void aBoundedSearchSaysWhatLongerSumsWouldDo() {
        assertThat(shell.run("writes {on|0} --from stoppers").err()).contains("at any length: never");
        assertThat(shell.run("writes 2over --from [1/2, over]").err())
                .contains("at any length: written, by 1/2 + 1/2 + 1/2 + 1/2 + over");
    }

    @Test
    void minimalSumsHaveNothingToSpare() {
        assertThat(shell.run("writes 1over --from [1, 1/2, over, upon] --parts 4 --minimal")
                        .column("sum"))
                .containsExactly("1 + over", "1/2 + 1/2 + over");
        assertThat(shell.run("writes 0 --from day1 --minimal").column("sum")).containsExactly("0");
    }

    @Test
    void unfoldingKeepsTheSidesThatMatch() {
        assertThat(shell.run("writes {0|upon*} + 2 --from [2, {0|upon*}] --parts 2 --unfold [1, upon]")
                        .column("unfolded"))
                .containsExactly("1 + 1 + upon + upon");
        // Only the onside of dud is on.
        assertThat(shell.run("writes on --from [on] --parts 1 --unfold [dud]").column("unfolded"))
                .containsExactly("on");
    }

    @Test
    void verdictsAreStoredResumedMergedAndVerified() {
        Shell.Result computed = shell.run("sides --positions 3 --parts any --any-short --from stoppers");
        assertThat(computed.err()).contains("37 written, 15 never", "stored in census verdicts");
        assertThat(shell.run("census run verdicts --positions 3 --from basic --chunks 0")
                        .status())
                .isZero();
        assertThat(shell.run("census resume").status()).isZero();
        Map<String, String> figures =
                shell.run("census run verdicts --positions 3 --from basic").figures();
        assertThat(figures).containsEntry("written_at_3", "27").containsEntry("never_at_3", "15");

        Path exported = directory.resolve("exported.db");
        assertThat(shell.run("export " + exported + " --census verdicts").status())
                .isZero();
        try (Shell other = Shell.create(directory.resolve("other.db"))) {
            assertThat(other.run("merge " + exported).status()).isZero();
            assertThat(other.run("verify --deep").rows()).isEmpty();
            Shell.Result received = other.run("writes upon* --from stoppers --any-short");
            assertThat(received.column("sum")).containsExactly("* + upon");
            assertThat(received.err()).contains("stored in census verdicts");
        }
    }

    @Test
    void aShapeIsStoredOnceInAnyOrderOfArrival() {
        // A local search does not get from the first of these to the second.
        assertThat(shell.run("show {v<on>|off}").column("shape")).containsExactly("{v<on>|off}");
        Path file = directory.resolve("other.db");
        try (Shell other = Shell.create(file)) {
            Shell.Result shown = other.run("show {upon*|off}, 1upon, {0|upon*}, ^, tis");
            assertThat(shown.column("shape")).containsExactly("{upon*|off}", "upon*", "upon*", "0", "");
            assertThat(shown.column("shift").get(1)).isEqualTo("1*");
        }
        assertThat(shell.run("merge " + file).status()).isZero();
        assertThat(shell.run("sql SELECT name || ' ' || members AS shape FROM shapes")
                        .column("shape"))
                .containsExactlyInAnyOrder("{upon*|off} 2", "upon* 3");
        assertThat(shell.run("show {v<on>|off}").column("shape")).containsExactly("{upon*|off}");
        assertThat(shell.run("verify --deep").rows()).isEmpty();
        assertThat(shell.run("census run shapes --positions 3").figures())
                .containsEntry("shapes_at_2", "4")
                .containsEntry("shapes_at_3", "11");
    }

    @Test
    void plumtreesAreCountedAndStored() {
        assertThat(shell.run("census run plumtrees --positions 4").figures())
                .containsEntry("values", "414")
                .containsEntry("short", "103");
        Shell.Result small = shell.run("find --positions ..4 --count");
        assertThat(small.column("count")).containsExactly("414");
        assertThat(small.err()).contains("complete: every game in this range is stored, by census plumtrees");
        assertThat(shell.run("find --positions ..5 --kind stopper --count").err())
                .contains("not complete");
        assertThat(shell.run("find --positions 6 --plumtree --count").err())
                .contains("not complete", "census run plumtrees --positions 6");
        assertThat(shell.run("find --positions ..3 --shape over").column("name"))
                .containsExactlyInAnyOrder("over", "1over", "-1over");
    }

    @Test
    void filingStoppersUnderTheirShapesChangesNoSearch() {
        shell.run("census run sums --from stoppers --parts 2").rows();
        List<String> searches = List.of(
                "find --degree over --select label",
                "find --degree on --select label",
                "find --degree over --count",
                "find --shape upon --select label",
                "find --shape 1over --group-by outcome");
        List<List<Map<String, String>>> unfiled =
                searches.stream().map(search -> shell.run(search).rows()).toList();
        assertThat(unfiled).noneMatch(List::isEmpty);
        shell.run("census run shapes --sides (find --kind stopper)").rows();
        assertThat(searches.stream().map(search -> shell.run(search).rows())).isEqualTo(unfiled);
    }
}
