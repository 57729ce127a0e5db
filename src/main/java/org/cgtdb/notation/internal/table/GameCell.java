package org.cgtdb.notation.internal.table;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.cgtdb.notation.GameFile;

/** Turns the text of a cell into the games that it holds, undoing what spreadsheets and TSV do to text. */
public final class GameCell {
    static final Pattern SPREADSHEET_ERROR =
            Pattern.compile("#(NAME\\?|VALUE!|REF!|DIV/0!|N/A|ERROR!|NUM!)|Err:5\\d\\d");
    private static final Pattern DATE = Pattern.compile("(?i)\\d{4}-\\d\\d-\\d\\d.*|\\d\\d?([-/.])\\d\\d?\\1\\d{4}"
            + "|\\d\\d?[-. ]+(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec).*");
    private static final Pattern EXPONENT = Pattern.compile("[-−+]?\\d+([.,]\\d+)?[Ee][-+]\\d+");
    private static final Pattern DECIMAL_COMMA = Pattern.compile("[-−+]?\\d+,\\d+");
    private static final Pattern THOUSANDS = Pattern.compile("[-−+]?[1-9]\\d{0,2},\\d{3}");

    private static final Pattern TSV_ESCAPE = Pattern.compile("\\\\([tnr\\\\])");

    private final char delimiter;
    private final Predicate<String> isGame;

    public GameCell(char delimiter, Predicate<String> isGame) {
        this.delimiter = delimiter;
        this.isGame = isGame;
    }

    /** Whether the cell is a game, or a list that starts with one. */
    public boolean holdsGames(Cells.Cell cell) {
        return entries(0, cell).stream()
                .limit(1)
                .allMatch(entry -> entry.problem() == null && isGame.test(entry.text()));
    }

    /** One entry, or for a list in brackets, one for each item. */
    public List<GameFile.Entry> entries(int line, Cells.Cell cell) {
        String text = cell.text();
        if (text.startsWith("'") || text.startsWith("=")) {
            text = text.substring(1);
        }
        if (text.endsWith(",") || text.endsWith(";")) {
            text = text.substring(0, text.length() - 1);
        }
        Optional<List<GameFile.Entry>> items = BracketedList.items(line, text);
        if (items.isPresent()) {
            return items.get();
        }
        String problem = null;
        if (SPREADSHEET_ERROR.matcher(text).matches()) {
            problem = "a spreadsheet took this game for a formula and lost it: format the column as text";
        } else if (DATE.matcher(text).matches()) {
            problem = "this is a date, which a spreadsheet makes of 1/2: format the column as text";
        } else if (EXPONENT.matcher(text).matches()) {
            problem =
                    "a number with an exponent may have been rounded: write it in full, and format the column as text";
        } else if (DECIMAL_COMMA.matcher(text).matches()) {
            if (THOUSANDS.matcher(text).matches() || (delimiter == Cells.NONE && !cell.quoted())) {
                problem = "it is unclear what the comma in " + text + " means: write the number with a point, as a"
                        + " fraction, or with no separator";
            } else {
                text = text.replace(',', '.');
            }
        }
        return List.of(new GameFile.Entry(line, unescaped(AlignedTables.undecorated(text)), problem));
    }

    /** LaTeX has commands such as \text, so a backslash starts an escape of TSV's only if that alone gives a game. */
    private String unescaped(String text) {
        if (text.indexOf('\\') < 0 || !TSV_ESCAPE.matcher(text).find() || isGame.test(text)) {
            return text;
        }
        String decoded =
                TSV_ESCAPE.matcher(text).replaceAll(escape -> escape.group(1).equals("\\") ? "\\\\" : " ");
        return isGame.test(decoded) ? decoded : text;
    }
}
