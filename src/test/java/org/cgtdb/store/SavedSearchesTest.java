package org.cgtdb.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import org.cgtdb.Sql;
import org.cgtdb.census.Workspace;
import org.cgtdb.key.Encoding;
import org.cgtdb.key.Key;
import org.cgtdb.store.internal.tables.Origin;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavedSearchesTest {
    private static final Key QUESTION = Encoding.of("question").key();

    @TempDir
    Path directory;

    private Path saved(Origin origin) {
        Path file = directory.resolve("a.db");
        Store.create(file);
        try (Store store = Store.open(file, new Workspace())) {
            new SavedSearches(store).save(QUESTION, origin, out -> new PrintStream(out, true, UTF_8).print("proofs"));
        }
        return file;
    }

    /** The words of the table that a search would go on from, and then whether it would count as received. */
    private static List<Object> resumed(Path file) {
        List<Object> found = new ArrayList<>();
        try (Store store = Store.open(file, new Workspace())) {
            StoredProofs proofs = new StoredProofs(store, new StoredCatalogue(store));
            proofs.loadTable(QUESTION, in -> found.add(new Scanner(in, UTF_8).next()));
            found.add(proofs.usedReceived());
        }
        return found;
    }

    @Test
    void aTableThatRestedOnReceivedResultsStillDoes() {
        assertThat(resumed(saved(new Origin(Provenance.RECEIVED, null)))).containsExactly("proofs", true);
    }

    @Test
    void aNewDatabaseAtTheSamePathDoesNotBelieveTheFile() throws IOException {
        Path file = saved(Origin.COMPUTED);
        assertThat(resumed(file)).containsExactly("proofs", false);
        Files.delete(file);
        Store.create(file);
        assertThat(resumed(file)).containsExactly(false);
    }

    @Test
    void norDoesAnotherVersionOrARowWithAnotherToken() {
        Path file = saved(Origin.COMPUTED);
        Sql.execute(file, "UPDATE saved_search SET token = ~token");
        assertThat(resumed(file)).containsExactly(false);
        Sql.execute(file, "UPDATE saved_search SET token = ~token, program = '0.0.1'");
        assertThat(resumed(file)).containsExactly(false);
    }
}
