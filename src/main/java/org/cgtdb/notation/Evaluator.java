package org.cgtdb.notation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.cgtdb.key.Keyed;
import org.cgtdb.loopy.MoveGraph;
import org.cgtdb.loopy.Value;
import org.cgtdb.loopy.Values;
import org.cgtdb.notation.internal.eval.Datum;
import org.cgtdb.notation.internal.eval.Doubts;
import org.cgtdb.notation.internal.eval.FileGames;
import org.cgtdb.notation.internal.eval.FormulaMaker;
import org.cgtdb.notation.internal.eval.Holdings;
import org.cgtdb.notation.internal.eval.Scope;
import org.cgtdb.notation.internal.eval.TreeEvaluator;
import org.cgtdb.notation.internal.eval.Unknown;
import org.cgtdb.notation.internal.syntax.Head;
import org.cgtdb.notation.internal.syntax.Limits;

/** Finds the value of a syntax tree, in normal play. Like its table of values, it serves one thread at a time. */
public final class Evaluator {
    /** The highest power of up. ↑^n has n positions, and is built from them. */
    public static final int MAX_EXPONENT = Limits.MAX_EXPONENT;

    private final Resolver resolver;
    private final TreeEvaluator tree;
    private final Positions positions;

    public Evaluator(Values values, Resolver resolver) {
        this.resolver = resolver;
        tree = new TreeEvaluator(values, resolver.catalogue());
        positions = new Positions(tree, resolver);
    }

    /** Whichever the expression stands for: a {@link Value}, a {@link Company}, a {@link String} or a {@link Boolean}. */
    public Object evaluate(Expression expression) {
        return run(expression, scope -> tree.evaluate(expression, scope).plain());
    }

    /** The value of a formula that {@link #storable} made. */
    public Object evaluate(Formula constant) {
        return tree.evaluate(Parser.parse(constant.body()), Scope.quiet(new Holdings(constant)))
                .plain();
    }

    /**
     * A function that holds by content all that its body refers to. It may call itself.
     *
     * @param head the name and the parameters, as in {@code f(n, g)}
     */
    public Formula function(String head, Expression body) {
        return run(body, scope -> FormulaMaker.function(Head.parse(head), body, tree, scope));
    }

    /** The value in a shape that can be stored: a game, a set, or else a {@link Formula} that also keeps why its sets may lack members. */
    public Keyed storable(Expression expression) {
        return run(expression, scope -> {
            Datum datum = tree.evaluate(expression, scope);
            return scope.run().incomplete().isEmpty() && datum.plain() instanceof Keyed keyed
                    ? keyed
                    : FormulaMaker.constant(datum, expression.span(), tree, scope);
        });
    }

    private <T> T run(Expression expression, Function<Scope, T> evaluation) {
        Scope scope = Scope.of(resolver);
        Doubts.note(expression, scope);
        return evaluation.apply(scope);
    }

    public Value value(String text) {
        return value(Parser.parse(text));
    }

    public Value value(Expression expression) {
        return run(expression, scope -> tree.value(expression, scope));
    }

    /** The distinct members, in the order given. */
    public List<Value> set(String text) {
        return set(Parser.parse(text));
    }

    public List<Value> set(Expression expression) {
        return run(expression, scope -> tree.members(expression, scope));
    }

    /** The names of the built-in functions and the rulesets. */
    public List<String> functions() {
        return Unknown.functions(Scope.of(resolver));
    }

    public boolean isSet(Expression expression) {
        return tree.isSet(expression, Scope.quiet(resolver));
    }

    public Positions positions() {
        return positions;
    }

    TreeEvaluator tree() {
        return tree;
    }

    /** The graph of a form as typed: each form in it is a position, and every other option is an exit. */
    public MoveGraph graph(Expression expression) {
        return graph(expression, new ArrayList<>());
    }

    /** As {@link #graph(Expression)}, adding to the list the loop label of each position, or an empty one. */
    public MoveGraph graph(Expression expression, List<String> labels) {
        return tree.graph(expression, Scope.of(resolver), labels);
    }

    /**
     * The games in the lines of a user's file.
     *
     * @param column a heading, or a column's number from 1; empty to find the column
     */
    public GameFile file(List<String> lines, Optional<String> column) {
        return FileGames.of(lines, column, Scope.of(resolver));
    }
}
