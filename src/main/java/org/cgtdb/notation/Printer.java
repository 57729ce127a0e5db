package org.cgtdb.notation;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.cgtdb.game.Game;
import org.cgtdb.game.LimitException;
import org.cgtdb.key.Keyed;
import org.cgtdb.loopy.MoveGraph;
import org.cgtdb.loopy.Side;
import org.cgtdb.loopy.Value;
import org.cgtdb.loopy.Values;
import org.cgtdb.notation.internal.print.Cycle;
import org.cgtdb.notation.internal.print.Namer;
import org.cgtdb.notation.internal.print.Rope;
import org.cgtdb.notation.internal.print.Term;
import org.cgtdb.notation.internal.print.Term.Shape;

/**
 * Names values. A name depends on the value alone, and reads back as that value. One that would not, because it is
 * too long or too deep for the parser, is refused without being written. A printer remembers the names of positions,
 * and like its table of values serves one thread at a time.
 */
public final class Printer {
    private final Namer namer;

    public Printer(Values values) {
        namer = new Namer(values);
    }

    public String name(Game game) {
        namer.trim();
        return required(namer.of(game), game);
    }

    public String name(Side side) {
        return name(Value.of(side));
    }

    public String name(Value value) {
        return required(namer.of(value), value);
    }

    /** The name, unless it is longer than that. The cost is that of the positions that have not been named before. */
    public Optional<String> name(Value value, int maxLength) {
        return value.isShort() ? name(value.shortGame().orElseThrow(), maxLength) : text(namer.of(value), maxLength);
    }

    public Optional<String> name(Game game, int maxLength) {
        namer.trim();
        return namer.isSurelyLonger(game, maxLength) ? Optional.empty() : text(namer.once(game), maxLength);
    }

    /** The first characters of the name, however long it is. */
    public String beginning(Value value, int length) {
        return namer.of(value).addTo(new Rope.Builder(), false).build().prefix(length);
    }

    /** The parts joined by plus signs, as in {@code 1 + +-1}. The sum of none is 0. */
    public String sum(List<Value> parts) {
        if (parts.size() <= 1) {
            return parts.isEmpty() ? "0" : name(parts.get(0));
        }
        return parts.stream().map(part -> enclosed(part, Shape.DIFFERENCE)).collect(Collectors.joining(" + "));
    }

    /** The members in the order given, as in {@code [0, *, +-1]}. */
    public String set(Collection<Value> members) {
        return members.stream().map(this::name).collect(Collectors.joining(", ", "[", "]"));
    }

    /** Every position under a label, the root first, as in {@code a:{b|a};b:{|}}. */
    public String graph(MoveGraph graph) {
        List<String> positions = new ArrayList<>();
        for (int p = 0; p < graph.size(); p++) {
            positions.add(Cycle.label(p) + ":{" + moves(graph.left().get(p)) + "|"
                    + moves(graph.right().get(p)) + "}");
        }
        return String.join(";", positions);
    }

    private String moves(MoveGraph.Options options) {
        List<String> moves = new ArrayList<>();
        options.exits().forEach(exit -> moves.add(enclosed(exit, Shape.GRAPH)));
        moves.sort(null);
        options.positions().stream().sorted().forEach(position -> moves.add(Cycle.label(position)));
        return String.join(",", moves);
    }

    /** In parentheses if it is a graph or has that shape. */
    private String enclosed(Value value, Shape loose) {
        Term term = namer.of(value);
        String name = required(term, value);
        return term.shape() == Shape.GRAPH || term.shape() == loose ? "(" + name + ")" : name;
    }

    private static Optional<String> text(Term term, int maxLength) {
        long length = term.text().length() + (term.shape() == Shape.FORM ? 2 : 0);
        if (length > Math.min(maxLength, Parser.MAX_LENGTH) || term.depth() >= Parser.MAX_DEPTH) {
            return Optional.empty();
        }
        return Optional.of(
                term.shape() == Shape.FORM
                        ? "{" + term.text() + "}"
                        : term.text().toString());
    }

    private static String required(Term term, Keyed subject) {
        return text(term, Parser.MAX_LENGTH)
                .orElseThrow(() -> new LimitException(String.format(
                        Locale.ROOT,
                        "the name of %s is past the limit of %,d characters and %d levels",
                        subject.key().label(),
                        Parser.MAX_LENGTH,
                        Parser.MAX_DEPTH)));
    }
}
