package org.cgtdb.notation.internal.table;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.cgtdb.game.Cancellation;
import org.cgtdb.notation.internal.syntax.Quotes;
import org.cgtdb.ruleset.Rules;

/** Any text names a node, so a name that was damaged on its way into a file would silently give another graph. */
final class NodeSpellings {
    /** A data frame writes whole numbers so in a column that has an empty cell. */
    private static final Pattern WHOLE_WITH_POINT = Pattern.compile("-?\\d+\\.0+");

    private NodeSpellings() {}

    /** Why the cell cannot be the name that was meant. */
    static Optional<String> damage(String node) {
        if (GameCell.SPREADSHEET_ERROR.matcher(node).matches()) {
            return Optional.of(node + " is a spreadsheet's error, in place of a node: format the column as text");
        }
        for (int i = 0; i < node.length(); i++) {
            char c = node.charAt(i);
            if (Character.isISOControl(c) && c != '\t') {
                return Optional.of(
                        String.format(Locale.ROOT, "a node has the control character U+%04X in it", (int) c));
            }
        }
        return Optional.empty();
    }

    /** A note on the first two nodes that differ only in case, in the width of their letters, or as 1 and 1.0 do. */
    static Optional<String> lookalikes(List<Rules.Row> rows) {
        // Only names that folding changes are held, which in most large graphs is none.
        Map<String, String> unusual = new HashMap<>();
        for (Rules.Row row : rows) {
            Cancellation.poll();
            for (String node : List.of(row.from(), row.to())) {
                String folded = folded(node);
                if (!folded.equals(node)) {
                    unusual.putIfAbsent(folded, node);
                }
            }
        }
        for (int i = 0; i < rows.size() && !unusual.isEmpty(); i++) {
            Cancellation.poll();
            Rules.Row row = rows.get(i);
            for (String node : List.of(row.from(), row.to())) {
                String other = unusual.getOrDefault(folded(node), node);
                if (!other.equals(node) && !composed(other).equals(composed(node))) {
                    return Optional.of("line " + row.line() + ": " + Quotes.quote(node) + " and " + Quotes.quote(other)
                            + " are read as different nodes; if they are one, spell them alike");
                }
            }
        }
        return Optional.empty();
    }

    private static String folded(String node) {
        String plain = Normalizer.normalize(node, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
        int point = plain.indexOf(".0");
        return point > 0 && WHOLE_WITH_POINT.matcher(plain).matches() ? plain.substring(0, point) : plain;
    }

    private static String composed(String node) {
        return Normalizer.normalize(node, Normalizer.Form.NFC);
    }
}
