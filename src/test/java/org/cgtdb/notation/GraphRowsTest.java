package org.cgtdb.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.cgtdb.notation.internal.table.GraphRows;
import org.junit.jupiter.api.Test;

class GraphRowsTest {
    /** The first row is bad, so an error that names it shows that the rows were being read. */
    @Test
    void tooManyRowsAreRefusedBeforeAnyIsRead() {
        List<String> lines =
                new ArrayList<>(List.of("from,player,to", "a,L,b,c", "", ",,", "from,player,to", "a,L,\"b", "c\""));
        lines.addAll(Collections.nCopies(1_999_998, "a"));
        assertThatThrownBy(() -> GraphRows.read(lines, "g.csv", note -> {}))
                .hasMessageStartingWith("g.csv, line 2: the row has 4 cells");
        lines.add("a");
        assertThatThrownBy(() -> GraphRows.read(lines, "g.csv", note -> {}))
                .hasMessage("g.csv, line 2000006: a move graph has at most 2,000,000 rows");
    }

    private static List<String> notes(String rows) {
        List<String> notes = new ArrayList<>();
        GraphRows.read(("from,player,to\n" + rows).lines().toList(), "g.csv", notes::add);
        return notes;
    }

    @Test
    void aDamagedNodeIsRefused() {
        assertThatThrownBy(() -> notes("a,L,b\nb,R,#NAME?")).hasMessageContaining("line 3: #NAME? is a spreadsheet's");
        assertThatThrownBy(() -> notes("\u001B[32ma,L,b")).hasMessageContainingAll("line 2", "U+001B");
        assertThat(notes("#.#,L,#..")).isEmpty();
    }

    @Test
    void nodesThatLookAlikeGetANote() {
        assertThat(notes("2,L,1.0\n1,R,0.0\n0,,"))
                .singleElement()
                .asString()
                .contains("line 3", "1.0", "different nodes");
        assertThat(notes("start,L,a\nSTART,R,a")).singleElement().asString().contains("start", "START");
        assertThat(notes("Ａ,L,b\nA,R,b")).hasSize(1);
        assertThat(notes("A,L,1.0\n1.0,R,1.05\ncafé,L,cafe\u0301")).isEmpty();
    }
}
