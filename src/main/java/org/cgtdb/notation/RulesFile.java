package org.cgtdb.notation;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.cgtdb.game.BadInputException;
import org.cgtdb.notation.internal.table.GraphRows;
import org.cgtdb.ruleset.Rules;
import org.jspecify.annotations.Nullable;

/** Reads a user's rules: a move graph from a .csv or .tsv file, and a rule file from any other. */
public final class RulesFile {
    /** Room for a blank line after each row of the largest graph. */
    private static final int MAX_LINES = 2 * TextFile.MAX_LINES + 100;

    private RulesFile() {}

    /**
     * The rules in a file, with their name.
     *
     * @param name replaces the name that the file gives, unless null
     * @param notes is told of each line that is taken for a title, and of nodes that look alike
     */
    public static Rules.Named read(Path path, @Nullable String name, Consumer<String> notes) {
        String chosen = name == null ? null : Rules.checkedName(name);
        List<String> lines = TextFile.lines(path, MAX_LINES);
        String file = String.valueOf(path.getFileName());
        String lower = file.toLowerCase(Locale.ROOT);
        if (!lower.endsWith(".csv") && !lower.endsWith(".tsv")) {
            Rules.Named named = Rules.parse(lines, path.toString());
            return chosen == null ? named : new Rules.Named(chosen, 0, named.rules());
        }
        Rules graph = Rules.ofGraph(GraphRows.read(lines, path.toString(), notes), path.toString());
        try {
            return new Rules.Named(
                    chosen != null ? chosen : Rules.checkedName(file.substring(0, file.lastIndexOf('.'))), 0, graph);
        } catch (BadInputException e) {
            throw new BadInputException(path + ": " + e.getMessage() + "; give one with --name", e);
        }
    }
}
