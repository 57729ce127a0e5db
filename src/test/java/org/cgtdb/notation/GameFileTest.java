package org.cgtdb.notation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.cgtdb.game.BadInputException;
import org.cgtdb.loopy.Values;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GameFileTest {
    private static final List<String> CLEAN = List.of("{0,*|-1}", "-1/2", "+-1", "over");

    private final Values values = new Values();
    private final Evaluator evaluator = new Evaluator(values, Resolver.NONE);
    private final Printer printer = new Printer(values);

    private List<String> read(byte[] bytes, Optional<String> column) throws IOException {
        List<String> lines = TextFile.lines(new ByteArrayInputStream(bytes), "the file");
        return evaluator.file(lines, column).entries().stream().map(this::name).toList();
    }

    private List<String> read(String text) throws IOException {
        return read(text.getBytes(UTF_8), Optional.empty());
    }

    private String name(GameFile.Entry entry) {
        try {
            return printer.name(evaluator.value(entry.parse()));
        } catch (BadInputException e) {
            return "line " + entry.line();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{0,*|-1}\n-1/2\n+-1\na:{b|a};b:{|}",
                "\uFEFF{0,*|-1}\r\n\r\n  −1/2\u00a0\r\n\t±1 # hot, and even\r\nover\r\n\u001a",
                "# my games\r{0,*|-1},\r-0.5,\r+-1,\rover\r",
                "Games for the paper\n===\n\n{0,*|-1}\n-1/2\n+-1\nover\n",
                "Game\n\"{0,*|-1}\"\n\"-0,5\"\n'+-1\n“over”\n",
                "id,game,note\n1,\"{0,*|-1}\",\"a \"\"hot\"\"\none\"\n2,-1/2,\n3,=\"+-1\",x\n,,\n4,over,on\n",
                "id,game\n1,{0,*|-1}\n2,-1/2\nid,game\n3,+-1\n4,over\n",
                "Results,2024,\n,,\nname, Expression ,mean\na,{0,*|-1},0\nb,-1/2,0\nc,+-1,0\nd,over,0\n",
                "sep=;\nn;game\n1;{0,*|-1}\n2;-0,5\n3;+-1\n4;a:{b|a};b:{|}\n",
                "Nr;Spiel;Notiz\n1;{0,*|-1};heiß\n2;-1/2;eine Zahl\n3;+-1;\n4;over;klein\n",
                "first\t{0,*|-1}\nsecond\t-1/2\nthird\t+-1\nfourth\tover\n",
                "game,note\n\"{0,*|-1}\",hot, really\n-1/2,\"stray\n+-1,x\nover,y\n",
                "'id','game'\n'1','{0,*|-1}'\n'2','-1/2'\n'3','+-1'\n'4','over'\n"
            })
    void readsLikeTheCleanFile(String text) throws IOException {
        assertThat(read(text)).isEqualTo(CLEAN);
    }

    @ParameterizedTest
    @CsvSource({"UTF-16", "UTF-16LE", "UTF-16BE", "x-UTF-16LE-BOM", "X-UTF-32LE-BOM", "windows-1252"})
    void readsAnyEncoding(String charset) throws IOException {
        byte[] bytes = "# café\n{0,*|–1}\n-½\n±1\nover\n".getBytes(Charset.forName(charset));
        assertThat(read(bytes, Optional.empty())).isEqualTo(CLEAN);
    }

    @Test
    void aBadLineIsReportedAndTheRestAreRead() throws IOException {
        assertThat(read("uppon\n1\n\n{1|\n#NAME?\n2024-01-02\n1,5\n2\n*\n"))
                .containsExactly("line 1", "1", "line 4", "line 5", "line 6", "line 7", "2", "*");
        assertThat(read("id,game\n1,\n2,0,5\n3,\"1,125\"\n4,*\n")).containsExactly("line 2", "line 3", "line 4", "*");
    }

    @Test
    void aNumberWithAnExponentIsNamedAsSuch() {
        assertThat(evaluator
                        .file(List.of("game", "1", "1.50E+11"), Optional.empty())
                        .entries()
                        .get(1)
                        .problem())
                .contains("exponent");
    }

    @Test
    void saysWhatItTookForATitle() {
        assertThat(evaluator.file(List.of("", "Spiele", "1"), Optional.empty()).notes())
                .containsExactly("line 2, 'Spiele', is read as a heading");
    }

    @Test
    void asksWhichColumnWhenSeveralHoldGames() throws IOException {
        String text = "before,after\n*,^\n1,v\n";
        assertThatThrownBy(() -> read(text)).hasMessageContaining("columns 1 'before', 2 'after' could each be");
        assertThatThrownBy(() -> read("0,5\n1,5\n")).hasMessageContaining("could each be");
        assertThat(read(text.getBytes(UTF_8), Optional.of("After"))).containsExactly("^", "v");
        assertThat(read(text.getBytes(UTF_8), Optional.of("1"))).containsExactly("*", "1");
        assertThatThrownBy(() -> read(text.getBytes(UTF_8), Optional.of("3"))).hasMessageContaining("no column '3'");
    }

    @Test
    void namesFilesThatAreNotText() {
        assertThatThrownBy(() -> read("PK\3\4")).hasMessageContaining("save it as CSV");
        assertThatThrownBy(() -> read("SQLite format 3\0 and more")).hasMessageContaining("not a text file");
    }

    @Test
    void aFileIsASetOnlyIfEveryLineIsGood(@TempDir Path directory) throws IOException {
        Path file = Files.writeString(directory.resolve("my games.csv"), "a,b\n*,0\n{0|0},1\n^,2\n");
        assertThat(printer.set(evaluator.set("[on, file(\"" + file + "\", \"a\")]")))
                .isEqualTo("[on, *, ^]");
        Files.writeString(file, "1\n{2|\n3\n");
        assertThatThrownBy(() -> evaluator.set("file(\"" + file + "\")"))
                .hasMessageContaining("my games.csv, line 2: this '{' is never closed");
        assertThatThrownBy(() -> evaluator.set("file(\"" + file + "x\")")).hasMessageContaining("there is no file");
    }
}
