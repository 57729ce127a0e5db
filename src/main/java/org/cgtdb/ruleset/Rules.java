package org.cgtdb.ruleset;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.cgtdb.game.BadInputException;
import org.cgtdb.key.Encoding;
import org.cgtdb.key.Key;
import org.cgtdb.key.Keyed;
import org.cgtdb.ruleset.internal.rulefile.Defined;
import org.cgtdb.ruleset.internal.rulefile.Definition;
import org.cgtdb.ruleset.internal.rulefile.GraphBuilder;
import org.cgtdb.ruleset.internal.rulefile.RuleFile;

/**
 * The rules in a rule file or a move graph, without their name. The key hashes their normal form, so it does not
 * depend on how they were spelled. Rules are data: nothing in them is run as code or read as a path.
 */
public final class Rules implements Keyed {
    public static final int MAX_GRAPH_ROWS = GraphBuilder.MAX_ROWS;

    /** The built-in rulesets that are rule files. */
    static final List<String> BUILT_IN = List.of("konane", "toppling", "foxgeese");

    private static final String GRAPH = "graph";

    private final Definition definition;
    private final String text;
    private final Key key;

    /** Rules with a name, and the line of their file that gives it, or 0 if none does. */
    public record Named(String name, int line, Rules rules) {}

    /** A row of a move graph. One with no player and no target declares a node. */
    public record Row(int line, String from, String player, String to) {}

    private Rules(Definition definition) {
        this.definition = definition;
        text = definition.text();
        key = Encoding.of("rules").text(text).key();
    }

    /** Reads a rule file. The source names it in messages. */
    public static Named parse(List<String> lines, String source) {
        RuleFile file = new RuleFile(lines, source);
        return new Named(file.name(), file.nameLine(), new Rules(file.definition()));
    }

    /** Reads the rows of a move graph. The source names it in messages. */
    public static Rules ofGraph(Iterable<Row> rows, String source) {
        GraphBuilder graph = new GraphBuilder();
        for (Row row : rows) {
            try {
                graph.add(row.from, row.player, row.to);
            } catch (BadInputException e) {
                throw RuleFile.located(source, row.line, e);
            }
        }
        return new Rules(graph.build());
    }

    /** Reads back what {@link #kind} and {@link #text} give. */
    public static Rules of(String kind, String text) {
        if (kind.equals(GRAPH)) {
            return new Rules(GraphBuilder.parse(text));
        }
        List<String> lines = new ArrayList<>(List.of("name stored"));
        text.lines().forEach(lines::add);
        return parse(lines, "the stored rules").rules;
    }

    /** The rules of a built-in ruleset, if it is a rule file. */
    public static Optional<Rules> builtIn(String name) {
        if (!BUILT_IN.contains(name)) {
            return Optional.empty();
        }
        try (InputStream file = requireNonNull(Rules.class.getResourceAsStream(name + ".rules"))) {
            return Optional.of(
                    parse(new String(file.readAllBytes(), UTF_8).lines().toList(), name).rules);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The rules whose label is the ruleset's id. Whatever names that ruleset must be stored with them. */
    public static Optional<Rules> behind(Ruleset<?> ruleset) {
        return ruleset instanceof Defined defined && ruleset.id().charAt(0) == Key.SIGIL
                ? Optional.of(new Rules(defined.definition()))
                : Optional.empty();
    }

    /** The name in lower case. It is refused unless a ruleset can have it. */
    public static String checkedName(String typed) {
        return RuleFile.checkedName(typed);
    }

    /** "grid", "strip", "heaps" or "graph". */
    public String kind() {
        return definition.kind();
    }

    /** The normal form. */
    public String text() {
        return text;
    }

    /** A file that defines these rules. A graph takes its name from the name of its file. */
    public String file(String name) {
        return kind().equals(GRAPH) ? text : "name " + name + "\n" + text;
    }

    /** The ruleset that goes by this name in expressions. Its {@link Ruleset#id} is the label of the rules. */
    public Ruleset<?> ruleset(String name) {
        return ruleset(name, key.label());
    }

    Ruleset<?> ruleset(String name, String id) {
        return definition.ruleset(name, id);
    }

    @Override
    public Key key() {
        return key;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Rules that && key.equals(that.key);
    }

    @Override
    public int hashCode() {
        return key.hashCode();
    }
}
