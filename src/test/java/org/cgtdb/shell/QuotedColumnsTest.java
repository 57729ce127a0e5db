package org.cgtdb.shell;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class QuotedColumnsTest extends OnEmptyDatabase {
    @Test
    void aQuotedColumnIsAText() {
        assertThat(shell.run("table \"n + 1\", n + 1, \"a for x in y\" for n in [1]")
                        .rows()
                        .get(0)
                        .values())
                .containsExactlyInAnyOrder("1", "n + 1", "2", "a for x in y");
        assertThat(shell.run("table --misere \"1 + 1\"").rows().get(0).values()).containsExactly("1 + 1");
        assertThat(Words.split("census run table \"a\" for n in \"[1, 2]\""))
                .endsWith("\"a\"", "for", "n", "in", "[1, 2]");
    }

    @Test
    void quotesRoundAWholeTableOrAnOptionsValueAreDropped() {
        assertThat(shell.run("table --select \"m\" \"n + 1 as m for n in [1]\"").column("m"))
                .containsExactly("2");
    }
}
