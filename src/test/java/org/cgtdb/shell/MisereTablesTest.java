package org.cgtdb.shell;

import static org.assertj.core.api.Assertions.assertThat;

import org.cgtdb.Shell;
import org.junit.jupiter.api.Test;

/** No part of a table or a check in a universe silently answers for normal play. */
class MisereTablesTest extends OnEmptyDatabase {
    @Test
    void columnsAreReadInTheUniverse() {
        String table = "table g + g as twice, g + g == 0 as cancels, outcome(g) as wins, birthday(g) as day"
                + " for g in [0, *, *2]";
        shell.run("census run " + table);
        Shell.Result result = shell.run(table + " --universe dicot");
        assertThat(result.column("twice")).startsWith("0", "0").doesNotContainSequence("0", "0", "0");
        assertThat(result.column("cancels")).containsExactly("true", "true", "false");
        assertThat(result.column("wins")).containsExactly("N", "P", "N");
        assertThat(result.column("day")).containsExactly("0", "1", "2");
        assertThat(shell.run(table + " --misere").column("cancels")).containsExactly("true", "false", "false");
    }

    @Test
    void everyFormIsACase() {
        assertThat(shell.run("check birthday(g) <= 2 for g in forms2 --misere").column("cases"))
                .containsExactly("256");
    }

    @Test
    void outcomesAreThoseOfMiserePlay() {
        assertThat(shell.run("check outcome(*) == \"P\" and outcome(*2 + *2) == \"P\" --misere")
                        .status())
                .isZero();
    }

    @Test
    void aStoredFunctionMayGiveATruthValueOrAText() {
        shell.run("let big(n) = n > 1");
        shell.run("let who(g) = misere_outcome(g)");
        assertThat(shell.run("check big(n) for n in 2..3 --misere").status()).isZero();
        assertThat(shell.run("table who(g) as w for g in [*] --misere").column("w"))
                .containsExactly("P");
    }

    /** The labels are those that release 0.1.0 printed. */
    @Test
    void aSumWithinTheLimitsOfLiteralFormsIsWrittenOut() {
        Shell.Result result = shell.run("show 200.kayles(2), 1000.nim(0) + nim(2), octal(\"0.1\",200000) --misere");
        assertThat(result.column("birthday")).containsExactly("400", "2", "0");
        assertThat(result.column("label"))
                .containsExactly(
                        "@e263c42d7f8c1d306f2681eb61ba7311",
                        "@47d41bed8d78e8f46540e9ac44030bcf",
                        "@02154784bb1693d7f1a6f32855a96dcf");
    }

    @Test
    void aSumThatIsTooLargeGivesItsNotesOnce() {
        shell.run("let two = *2");
        assertThat(shell.run("show 1000.two --misere").err()).containsOnlyOnce("names a normal-play value");
    }

    @Test
    void theOutcomeAloneNeedsNoLiteralForm() {
        Shell.Result result = shell.run("show 200.nim(2), 1000000.nim(3) + nim(1) --misere --select outcome");
        assertThat(result.column("outcome")).containsExactly("P", "N");
        assertThat(result.err()).contains("200.nim(2) is not written out");
    }

    @Test
    void quickWorkLogsNoProgress() {
        assertThat(shell.run("census run table n + 1 for n in 1..4").err()).doesNotContain("%");
    }
}
