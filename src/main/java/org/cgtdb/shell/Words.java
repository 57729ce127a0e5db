package org.cgtdb.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Splits a line as a shell would split a command line, except that brackets hold a word together. So a line works at
 * the prompt with or without the quotes that it needs outside. An option parser would not do: a game can start with a
 * minus sign and run over several words.
 */
public final class Words {
    private static final Pattern BEFORE_TEXT = Pattern.compile("(?s)(?!--).*[=!]=|then|else|as");
    private static final Pattern AFTER_TEXT = Pattern.compile("\\s*[=!]=|\\s+as\\s");
    private static final Pattern FOR_CLAUSE = Pattern.compile("\\sfor\\s+\\S+\\s+in\\b");

    private Words() {}

    /** The words, less the quotes round any whole word, up to a # that starts a word. */
    public static List<String> split(String line) {
        List<String> words = new ArrayList<>();
        int at = 0;
        while (at < line.length()) {
            char first = line.charAt(at);
            if (isSpace(first)) {
                at++;
            } else if (first == '#' || isSlashComment(line, at)) {
                int end = line.indexOf('\n', at);
                at = end < 0 ? line.length() : end;
            } else {
                int close = first == '\'' || first == '"' ? line.indexOf(first, at + 1) : -1;
                int end = endOfWord(line, close < 0 ? at : close + 1);
                words.add(
                        close < 0
                                        || (first == '"'
                                                && (isText(words, line, close + 1) || isColumn(words, line, at, close)))
                                ? line.substring(at, end)
                                : line.substring(at + 1, close) + line.substring(close + 1, end));
                at = end;
            }
        }
        return words;
    }

    /** CGSuite's comment. A path may start with two slashes, but has no space after them. */
    private static boolean isSlashComment(String line, int at) {
        return line.startsWith("//", at) && (at + 2 == line.length() || isSpace(line.charAt(at + 2)));
    }

    /** Whether the quotes that end here belong to an expression, as in {@code outcome(g) == "N"}. */
    private static boolean isText(List<String> before, String line, int end) {
        return (!before.isEmpty()
                        && BEFORE_TEXT.matcher(before.get(before.size() - 1)).matches())
                || AFTER_TEXT.matcher(line).region(end, line.length()).lookingAt();
    }

    /** Whether these quotes stand among the columns of a table, and not round the whole table or an option's value. */
    private static boolean isColumn(List<String> before, String line, int open, int close) {
        if (!(startsWith(before, "table") || startsWith(before, "census", "run", "table")) || before.contains("for")) {
            return false;
        }
        boolean holdsTable = FOR_CLAUSE.matcher(line).region(open, close).find()
                && !FOR_CLAUSE.matcher(line).region(close, line.length()).find();
        return !holdsTable && !awaitsValue(before);
    }

    private static boolean startsWith(List<String> words, String... first) {
        return words.size() >= first.length && words.subList(0, first.length).equals(List.of(first));
    }

    private static boolean awaitsValue(List<String> command) {
        String last = command.get(command.size() - 1);
        return Stream.concat(
                        Commands.find(command).orElseThrow().syntax().options().stream(),
                        Interpreter.COMMON_OPTIONS.stream())
                .anyMatch(option -> !option.isFlag() && last.equals("--" + option.name()));
    }

    private static int endOfWord(String line, int start) {
        int depth = 0;
        int at = start;
        for (; at < line.length() && (depth > 0 || !isSpace(line.charAt(at))); at++) {
            char c = line.charAt(at);
            if (c == '"') {
                at = Math.max(at, line.indexOf('"', at + 1));
            } else if (c == '(' || c == '[' || c == '{') {
                depth++;
            } else if (c == ')' || c == ']' || c == '}') {
                depth--;
            }
        }
        return at;
    }

    private static boolean isSpace(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c);
    }
}
