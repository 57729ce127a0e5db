package org.cgtdb.store.internal.tables;

import java.util.List;
import org.cgtdb.census.Workspace;
import org.cgtdb.game.Game;
import org.cgtdb.game.GameCache;
import org.cgtdb.game.Games;
import org.cgtdb.loopy.Value;
import org.cgtdb.notation.Printer;
import org.cgtdb.store.Printers;
import org.jspecify.annotations.Nullable;

/**
 * What the name column of a game holds. A long name that only lists its options is stored as a template, such as {@code
 * #1,0||}, which the view {@code _named_game} fills in. A number is a place in that player's list of options, and an empty
 * side is the player's one option without its braces.
 */
final class StoredNames {
    /** A longer name is printed from the form when it is wanted, and the views show the label. */
    static final int MAX_NAME = 100;

    /** A name this short is stored whole. Templates refer only to such names, so the view needs no recursion. */
    private static final int MAX_WHOLE = 48;

    static final String TEMPLATE = "#";

    private static final String TOO_LONG = "";

    private final Games games;
    private final Printer printer;
    private final GameCache<String> wholeNames = new GameCache<>();

    private StoredNames(Workspace workspace) {
        games = workspace.games();
        printer = Printers.ofValues(workspace);
    }

    static StoredNames of(Workspace workspace) {
        return workspace.cache(StoredNames.class, StoredNames::new);
    }

    @Nullable
    String cell(Value value) {
        return printer.name(value, MAX_NAME).orElse(null);
    }

    /** Whether a template may use this name without its braces. */
    static boolean mayLoseBraces(@Nullable String name) {
        return name != null && name.length() <= MAX_WHOLE && name.startsWith("{");
    }

    /** The options are in the order of the row's lists. */
    @Nullable
    String cell(Game game, List<Game> left, List<Game> right) {
        String name = printer.name(game, MAX_NAME).orElse(null);
        if (name == null || name.length() <= MAX_WHOLE || !name.startsWith("{")) {
            return name;
        }
        StringBuilder template = new StringBuilder(TEMPLATE);
        int at = appendSide(name, 1, left, template);
        if (at < 0 || name.charAt(at) != '|') {
            return name;
        }
        while (name.charAt(at) == '|') {
            template.append(name.charAt(at++));
        }
        at = appendSide(name, at, right, template);
        return at == name.length() - 1 && name.endsWith("}") ? template.toString() : name;
    }

    /** Matches one player's options from this place in the name on. Returns where they end, or -1 if they do not fit. */
    private int appendSide(String name, int start, List<Game> options, StringBuilder template) {
        String[] names = new String[options.size()];
        for (int i = 0; i < names.length; i++) {
            names[i] = wholeName(options.get(i));
            if (names[i].equals(TOO_LONG)) {
                return -1;
            }
        }
        if (names.length == 1
                && names[0].startsWith("{")
                && name.regionMatches(start, names[0], 1, names[0].length() - 2)) {
            return start + names[0].length() - 2;
        }
        for (int at = start; ; at++) {
            int place = placeOfOption(name, at, names);
            if (place < 0) {
                return -1;
            }
            template.append(place);
            at += names[place].length();
            if (name.charAt(at) != ',') {
                return at;
            }
            template.append(',');
        }
    }

    private static int placeOfOption(String name, int at, String[] names) {
        for (int place = 0; place < names.length; place++) {
            int end = at + names[place].length();
            if (end < name.length() && ",|}".indexOf(name.charAt(end)) >= 0 && name.startsWith(names[place], at)) {
                return place;
            }
        }
        return -1;
    }

    private String wholeName(Game option) {
        Game own = games.own(option);
        String name = wholeNames.get(own);
        if (name == null) {
            name = printer.name(own, MAX_WHOLE).orElse(TOO_LONG);
            wholeNames.put(own, name);
        }
        return name;
    }
}
