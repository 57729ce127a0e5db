package org.cgtdb.notation;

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
}
