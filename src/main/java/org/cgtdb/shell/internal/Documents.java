package org.cgtdb.shell.internal;

import java.util.Optional;
import org.cgtdb.shell.Session;
import org.cgtdb.shell.output.Console;
import org.cgtdb.shell.output.Format;
import org.cgtdb.shell.output.Rows;

/** Prints an answer that is one text in a language of its own, such as BibTeX, and no table. */
public final class Documents {
    private Documents() {}

    /** In JSON the text is the only cell of one row. A file that is not named .json gets the text itself. */
    public static void print(String column, String text, Session session) {
        Console console = session.console();
        boolean asJson = console.format() == Format.JSON
                && console.outputFile()
                        .map(file -> Format.ofFile(file).equals(Optional.of(Format.JSON)))
                        .orElse(true);
        if (asJson) {
            try (Rows rows = session.rows(column)) {
                rows.add(text);
            }
        } else {
            console.text(text);
        }
    }
}
