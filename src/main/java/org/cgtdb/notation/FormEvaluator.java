package org.cgtdb.notation;

import java.util.List;
import org.cgtdb.company.FormSet;
import org.cgtdb.misere.Form;
import org.cgtdb.misere.Forms;
import org.cgtdb.misere.MiserePlay;
import org.cgtdb.misere.Summand;
import org.cgtdb.misere.Term;
import org.cgtdb.notation.internal.eval.FormReader;
import org.cgtdb.notation.internal.eval.Scope;
import org.cgtdb.notation.internal.eval.TreeEvaluator;

/**
 * Reads a syntax tree as a literal form, for misère play. Braces, sums and boards stay as they are; a name such as ^
 * stands for the tree of its canonical form.
 */
public final class FormEvaluator {
    private final FormReader reader;
    private final TreeEvaluator tree;
    private final Resolver resolver;
    private final MiserePlay play;

    public FormEvaluator(Forms forms, Evaluator evaluator, Resolver resolver) {
        tree = evaluator.tree();
        reader = tree.formReader(forms);
        play = new MiserePlay(forms, resolver.quotients());
        this.resolver = resolver;
    }

    public Form form(Expression expression) {
        return reader.form(expression, Scope.of(resolver));
    }

    /** The terms of a sum in the order typed, with no position or multiple written out. */
    public List<Term> terms(Expression sum) {
        return tree.terms(sum, Scope.of(resolver));
    }

    /** The same terms, in their brackets. The notes that {@link #terms} gives are not repeated. */
    public Summand bracketed(Expression sum) {
        return tree.bracketed(sum, Scope.quiet(resolver));
    }

    /** Decides such sums, with the resolver's quotients. It keeps those that it computes. */
    public MiserePlay play() {
        return play;
    }

    /** The distinct forms of a set, in the order given. A set of values stands for their canonical trees. */
    public FormSet set(Expression expression) {
        return reader.set(expression, Scope.of(resolver));
    }

    public boolean isSet(Expression expression) {
        return reader.isSet(expression, Scope.of(resolver));
    }
}
