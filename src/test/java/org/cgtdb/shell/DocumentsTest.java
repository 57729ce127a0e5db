package org.cgtdb.shell;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Answers that are one text, under JSON. */
class DocumentsTest extends OnEmptyDatabase {
    @ParameterizedTest
    @CsvSource({"cite ^, bibtex", "rules show konane, rules", "draw quotient [*2], picture"})
    void theTextIsTheOnlyCell(String command, String column) throws IOException {
        String text = shell.run(command).out().stripTrailing();
        try (JsonParser json = new JsonFactory()
                .createParser(shell.run(command + " --format json").out())) {
            assertThat(json.nextToken()).isEqualTo(JsonToken.START_ARRAY);
            assertThat(json.nextToken()).isEqualTo(JsonToken.START_OBJECT);
            assertThat(json.nextFieldName()).isEqualTo(column);
            assertThat(json.nextTextValue()).contains("\n").isEqualTo(text);
            assertThat(json.nextToken()).isEqualTo(JsonToken.END_OBJECT);
            assertThat(json.nextToken()).isEqualTo(JsonToken.END_ARRAY);
            assertThat(json.nextToken()).isNull();
        }
    }

    @Test
    void aFileOfAnotherKindGetsTheTextItself() {
        Path file = directory.resolve("up.bib");
        shell.run("cite ^ --format json --output " + file);
        assertThat(file).content().startsWith("@misc{");
    }

    @Test
    void theDrawCommandsOfTheFirstReleasePrintThePictureItself() {
        assertThat(shell.run("draw domineering(2,2) --format json").out()).isEqualTo(". .\n. .\ndomineering\n");
    }
}
