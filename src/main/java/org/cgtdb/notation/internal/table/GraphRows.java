package org.cgtdb.notation.internal.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.cgtdb.game.BadInputException;
import org.cgtdb.game.LimitException;
import org.cgtdb.notation.internal.syntax.Quotes;
import org.cgtdb.ruleset.Rules;

/** The rows of a move graph's file. The header shows the delimiter, and which column is which. */
public final class GraphRows {
    private static final List<String> HEADINGS = List.of("from", "player", "to");
    private static final String DELIMITERS = ",\t;|";
    private static final String QUOTES = "\"'“‘=";
    private static final String FENCE = "```";
    private static final Pattern PLAYER = Pattern.compile("(?i)l|left|r|right|both");
    private static final Pattern DECLARED_DELIMITER = Pattern.compile("(?i)\"?sep=.\"?");

    /** The header is looked for in so many lines, and a quoted cell may run over as many. */
    private static final int MAX_LINES = 30;

    private final List<String> lines;
    private final String source;
    private char delimiter;
    private List<String> header = List.of();
    private int next;

    private GraphRows(List<String> lines, String source) {
        this.lines = lines;
        this.source = source;
    }

    /**
     * The moves and nodes below the header.
     *
     * @param source names the file in messages
     * @param notes is told of each line that is taken for a title, and of nodes that look alike
     */
    public static List<Rules.Row> read(List<String> lines, String source, Consumer<String> notes) {
        GraphRows file = new GraphRows(lines, source);
        file.findHeader();
        file.noteTitles(notes);
        file.checkLength();
        List<Rules.Row> rows = file.body();
        NodeSpellings.lookalikes(rows).ifPresent(notes);
        return rows;
    }

    private void findHeader() {
        for (next = 1; next <= Math.min(lines.size(), MAX_LINES); next++) {
            for (int i = 0; i < DELIMITERS.length(); i++) {
                delimiter = DELIMITERS.charAt(i);
                header = lowerCase(FileLayout.texts(new Cells(lines.get(next - 1), delimiter)));
                if (header.containsAll(HEADINGS)) {
                    if (HEADINGS.stream().anyMatch(heading -> header.indexOf(heading) != header.lastIndexOf(heading))) {
                        throw error(next, "the header has from, player or to twice");
                    }
                    return;
                }
            }
        }
        throw error(1, "a move graph begins with the header from,player,to");
    }

    private void noteTitles(Consumer<String> notes) {
        for (int line = 1; line < next; line++) {
            String text = lines.get(line - 1);
            List<String> cells = cells(text);
            if (PLAYER.matcher(cell(cells, "player")).matches()) {
                throw error(line, "this move stands above the header, which is on line " + next);
            }
            if (!cells.isEmpty() && !DECLARED_DELIMITER.matcher(text).matches()) {
                notes.accept("line " + line + ", " + Quotes.quote(String.join(" ", cells)) + ", is read as a heading");
            }
        }
    }

    /** Refuses too many rows before any is split into cells. It counts only lines that plainly start a row. */
    private void checkLength() {
        if (lines.size() - next <= Rules.MAX_GRAPH_ROWS) {
            return;
        }
        boolean fenced = isFenced();
        boolean inQuotes = false;
        int rows = 0;
        for (int line = next; !endsBody(line, fenced); line++) {
            String text = lines.get(line);
            boolean hasWord = false;
            boolean startsRow = !inQuotes;
            for (int i = 0; i < text.length(); i++) {
                hasWord |= Character.isLetterOrDigit(text.charAt(i));
                inQuotes ^= text.charAt(i) == '"';
            }
            if (startsRow && hasWord && !mayBeHeader(text) && ++rows > Rules.MAX_GRAPH_ROWS) {
                throw new LimitException(source + ", line " + (line + 1) + ": a move graph has at most 2,000,000 rows");
            }
        }
    }

    private static boolean mayBeHeader(String text) {
        String lower = text.toLowerCase(Locale.ROOT);
        return lower.contains("player") && lower.contains("from");
    }

    private boolean isFenced() {
        return lines.stream().limit(next).anyMatch(text -> text.startsWith(FENCE));
    }

    private boolean endsBody(int line, boolean fenced) {
        return line >= lines.size() || (fenced && lines.get(line).strip().equals(FENCE));
    }

    private List<Rules.Row> body() {
        List<Rules.Row> rows = new ArrayList<>();
        boolean fenced = isFenced();
        while (!endsBody(next, fenced)) {
            int line = next + 1;
            List<String> cells = cells(record());
            if (cells.size() > header.size()) {
                throw error(
                        line,
                        "the row has " + cells.size() + " cells and the header " + header.size()
                                + ": quote the cell that holds the delimiter");
            }
            Rules.Row row = new Rules.Row(line, cell(cells, "from"), cell(cells, "player"), cell(cells, "to"));
            if (row.from().contains("\n") || row.to().contains("\n")) {
                throw error(line, "a quote is not closed on this line");
            }
            Optional<String> damage = NodeSpellings.damage(row.from()).or(() -> NodeSpellings.damage(row.to()));
            if (damage.isPresent()) {
                throw error(line, damage.get());
            }
            if (cells.size() == 1 && looksLikeMove(row.from())) {
                throw error(
                        line, "this row is not divided like the header; if it is one node, end it with a delimiter");
            }
            // Files that were joined repeat their header.
            if (!cells.isEmpty()
                    && !(row.player().equalsIgnoreCase("player")
                            && lowerCase(cells).equals(header))) {
                rows.add(row);
            }
        }
        if (rows.isEmpty()) {
            throw error(lines.size(), "the graph has no rows below its header");
        }
        return rows;
    }

    /** A move with another delimiter would silently become a node with no moves. */
    private boolean looksLikeMove(String node) {
        String[] parts = node.split("[" + DELIMITERS + "]", -1);
        return parts.length == HEADINGS.size()
                && PLAYER.matcher(parts[1].strip()).matches()
                && !lines.get(next - 1).endsWith(String.valueOf(delimiter));
    }

    /** The next line, with those that a quoted cell runs over. */
    private String record() {
        String text = lines.get(next++);
        StringBuilder joined = new StringBuilder(text);
        int end = next;
        while (text.indexOf('"') >= 0 && new Cells(joined.toString(), delimiter).hasUnclosedQuote()) {
            if (end == Math.min(lines.size(), next + MAX_LINES)) {
                return text;
            }
            joined.append('\n').append(lines.get(end++));
        }
        next = end;
        return joined.toString();
    }

    /** Without the empty ones at the end. Brackets keep a delimiter in its cell only where the row has too many. */
    private List<String> cells(String text) {
        List<String> cells = new ArrayList<>(header.size());
        boolean quoted = false;
        for (int start = 0, end = 0; end >= 0; start = end + 1) {
            end = text.indexOf(delimiter, start);
            String cell = Cells.strip(text.substring(start, end < 0 ? text.length() : end));
            quoted |= !cell.isEmpty() && QUOTES.indexOf(cell.charAt(0)) >= 0;
            cells.add(cell);
        }
        boolean plain = !quoted
                && cells.size() == header.size()
                && !cells.get(cells.size() - 1).isEmpty();
        return plain ? cells : FileLayout.texts(new Cells(text, delimiter));
    }

    private String cell(List<String> cells, String heading) {
        int column = header.indexOf(heading);
        return column < cells.size() ? cells.get(column) : "";
    }

    private static List<String> lowerCase(List<String> cells) {
        return cells.stream().map(cell -> cell.toLowerCase(Locale.ROOT)).toList();
    }

    private BadInputException error(int line, String cause) {
        return new BadInputException(source + ", line " + line + ": " + cause);
    }
}
