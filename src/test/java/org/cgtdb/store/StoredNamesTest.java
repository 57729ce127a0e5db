package org.cgtdb.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cgtdb.Shell;
import org.cgtdb.Sql;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The views spell out the names that the file holds as templates. */
class StoredNamesTest {
    private static final String SUMS = "census run sums --from day3 --parts 2 --shard 137/150";

    @TempDir
    Path directory;

    @Test
    void theViewsGiveEachGameTheNameThatShowPrints() {
        Path file = Shell.createWith(directory.resolve("sums.db"), SUMS);
        try (Shell shell = Shell.open(file)) {
            assertThat(shell.run("sql SELECT name FROM game WHERE name GLOB '#*'")
                            .column("name"))
                    .as("templates that list options, and that drop an option's braces on each side")
                    .anyMatch(name -> name.matches("#[\\d,]+\\|[\\d,]+"))
                    .anyMatch(name -> name.startsWith("#|"))
                    .anyMatch(name -> name.endsWith("|"));
            assertNamesArePrinted(shell);
        }
        // A merge gives the options other ids.
        try (Shell shell = Shell.open(Shell.createWith(directory.resolve("merged.db"), "day3", "merge " + file))) {
            assertNamesArePrinted(shell);
            assertThat(shell.run("verify").rows()).isEmpty();
        }
    }

    @Test
    void verifyRefusesAnotherSpellingOnlyWhereATemplateCouldDependOnIt() {
        Path file = Shell.createWith(directory.resolve("spelled.db"), "show {3|1/2}");
        Sql.execute(file, "UPDATE game SET name = '2/4' WHERE name = '1/2'");
        assertThat(Shell.runOn(file, "verify").rows()).isEmpty();
        Sql.execute(file, "UPDATE game SET name = '7/4+-5/4' WHERE name = '{3|1/2}'");
        assertThat(Shell.runOn(file, "verify").out()).contains("name is 7/4+-5/4, and should be {3|1/2}");
    }

    private static void assertNamesArePrinted(Shell shell) {
        List<Map<String, String>> printed = shell.run("find --select label,name,kind --limit 1000000").rows().stream()
                .filter(game ->
                        game.get("name").length() <= 100 && !game.get("name").contains("..."))
                .toList();
        assertThat(printed).hasSizeGreaterThan(5_000);
        assertThat(Set.copyOf(shell.run("sql SELECT label, name, kind FROM games WHERE name <> label")
                        .rows()))
                .isEqualTo(Set.copyOf(printed));
    }
}
