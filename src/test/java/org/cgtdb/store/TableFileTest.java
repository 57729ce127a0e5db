package org.cgtdb.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Scanner;
import org.cgtdb.key.Encoding;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TableFileTest {
    private static final long TOKEN = 7;

    @TempDir
    Path directory;

    private static TableFile written(Path database) {
        TableFile file = new TableFile(database, Encoding.of("question").key());
        file.write(TOKEN, out -> new PrintStream(out, true, StandardCharsets.UTF_8).print("proofs"));
        return file;
    }

    private static List<String> read(TableFile file) {
        List<String> words = new ArrayList<>();
        file.read(TOKEN, in -> words.add(new Scanner(in, StandardCharsets.UTF_8).next()));
        return words;
    }

    @Test
    void aDamagedFileIsNotRead() throws IOException {
        TableFile file = written(directory.resolve("a.db"));
        assertThat(read(file)).containsExactly("proofs");
        byte[] whole = Files.readAllBytes(file.path());
        Files.write(file.path(), Arrays.copyOf(whole, whole.length - 1));
        assertThat(read(file)).isEmpty();
        whole[12] ^= 1;
        Files.write(file.path(), whole);
        assertThat(read(file)).isEmpty();
        file.delete();
        assertThat(directory).isEmptyDirectory();
    }

    @Test
    void aFileThatCannotBeWrittenIsNoError() {
        assertThat(read(written(directory.resolve("missing/a.db")))).isEmpty();
    }
}
