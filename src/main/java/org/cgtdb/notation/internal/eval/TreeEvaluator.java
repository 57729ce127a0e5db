package org.cgtdb.notation.internal.eval;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.cgtdb.game.Atom;
import org.cgtdb.game.BadInputException;
import org.cgtdb.game.Cancellation;
import org.cgtdb.game.Game;
import org.cgtdb.game.LimitException;
import org.cgtdb.loopy.MoveGraph;
import org.cgtdb.loopy.Value;
import org.cgtdb.loopy.Values;
import org.cgtdb.misere.Form;
import org.cgtdb.misere.Forms;
import org.cgtdb.misere.Summand;
import org.cgtdb.misere.Term;
import org.cgtdb.notation.Expression;
import org.cgtdb.notation.Expression.Call;
import org.cgtdb.notation.Formula;
import org.cgtdb.notation.NotationException;
import org.cgtdb.notation.internal.syntax.Operator;
import org.cgtdb.notation.internal.syntax.Trees;
import org.cgtdb.ruleset.Catalogue;
import org.cgtdb.ruleset.Position;
import org.cgtdb.ruleset.Solver;

/** Finds what a syntax tree stands for, in normal play. It hands each kind of node to the class that knows it. */
public final class TreeEvaluator implements Evaluation {
    private final Tables tables;
    private final Values values;
    private final RulesetCalls rulesetCalls = new RulesetCalls(this);
    private final UserFunctions functions = new UserFunctions(this);
    private final Names names = new Names(this, functions);
    private final Sets sets = new Sets(this);
    private final Operations operations = new Operations(this, sets);
    private final Loops loops;

    public TreeEvaluator(Values values, Catalogue catalogue) {
        this.values = values;
        tables = new Tables(values, Solver.of(values, catalogue));
        loops = new Loops(this, tables);
    }

    /** An evaluator with empty tables, which keeps only the results of users' functions. */
    TreeEvaluator renewed(Catalogue catalogue) {
        TreeEvaluator renewed = new TreeEvaluator(new Values(), catalogue);
        renewed.functions.rememberFrom(functions);
        return renewed;
    }

    @Override
    public Tables tables() {
        return tables;
    }

    public RulesetCalls rulesetCalls() {
        return rulesetCalls;
    }

    @Override
    public List<Term> terms(Expression sum, Scope scope) {
        return new TermReader(this, functions).terms(sum, scope);
    }

    public Summand bracketed(Expression sum, Scope scope) {
        return new TermReader(this, functions).bracketed(sum, false, scope);
    }

    public FormReader formReader(Forms forms) {
        return new FormReader(forms, this, new ComputedForms(forms, this, functions));
    }

    @Override
    public Form form(Expression expression, Scope scope) {
        return formReader(tables.forms()).form(expression, scope);
    }

    @Override
    public List<Form> forms(Expression set, Scope scope) {
        return formReader(tables.forms()).set(set, scope).members();
    }

    @Override
    public Position<?> position(Call call, Scope scope) {
        return rulesetCalls.position(call, scope);
    }

    /** Where an expression is evaluated for many cases, each part that no variable changes is evaluated once. */
    @Override
    public Datum evaluate(Expression expression, Scope scope) {
        if (expression instanceof Expression.Literal literal) {
            return Datum.of(values.of(values.games().atom(literal.atom())));
        } else if (expression instanceof Expression.Name name && scope.find(name.name()) instanceof Variable variable) {
            return variable.datum();
        } else if (!scope.isRepeated()) {
            return compute(expression, scope);
        }
        Optional<Datum> known = scope.run().constants.get(expression);
        if (known != null) {
            return known.isPresent() ? known.get() : compute(expression, scope);
        }
        Datum datum = compute(expression, scope);
        scope.run()
                .constants
                .put(expression, Trees.mentions(expression, scope::binds) ? Optional.empty() : Optional.of(datum));
        return datum;
    }

    private Datum compute(Expression typed, Scope scope) {
        Cancellation.poll();
        Expression expression = Rereadings.of(typed, scope);
        if (expression instanceof Call call) {
            Operator operator = Operator.of(call);
            return operator != null ? operations.apply(operator, call, scope) : call(call, scope);
        } else if (expression instanceof Expression.Name name) {
            return names.named(name, scope);
        } else if (expression instanceof Expression.Label label) {
            return names.labelled(label, scope);
        } else if (expression instanceof Expression.Listing) {
            return sets.listed(expression, scope);
        }
        return expression instanceof Expression.Text text ? Datum.of(text.text()) : Datum.of(game(expression, scope));
    }

    private Value game(Expression expression, Scope scope) {
        if (expression instanceof Expression.Sum sum) {
            List<Value> terms = new ArrayList<>(sum.terms().size());
            for (Expression term : sum.terms()) {
                terms.add(value(term, scope));
            }
            return tables.sums().sum(terms, sum.span());
        } else if (expression instanceof Expression.Form || expression instanceof Expression.Graph) {
            return loops.value(expression, scope);
        } else if (expression instanceof Expression.Negative negative) {
            return values.negative(value(negative.operand(), scope));
        } else if (expression instanceof Expression.Switch plusMinus) {
            List<Value> options = new ArrayList<>();
            plusMinus.options().forEach(option -> options.addAll(games(option, scope)));
            return tables.form(options, options.stream().map(values::negative).toList());
        } else if (expression instanceof Expression.Compound compound) {
            Game rest = values.games().atom(new Atom(compound.number(), 0, compound.nimber()));
            return tables.sums().sum(List.of(value(compound.small(), scope), values.of(rest)), compound.span());
        } else if (expression instanceof Expression.Power power) {
            Value positive = Powers.of(power.summed(), power.exponent(), power.span(), tables);
            return power.sign() > 0 ? positive : values.negative(positive);
        } else if (expression instanceof Expression.Multiple multiple) {
            return tables.sums().multiple(multiple.copies(), value(multiple.operand(), scope), multiple.span());
        } else if (expression instanceof Expression.Sided sided) {
            return sided(sided, scope);
        }
        throw new NotationException(expression.span(), "'pass' can only be an option of a form, as in {0|pass}");
    }

    private Value sided(Expression.Sided sided, Scope scope) {
        Value first = value(sided.onside(), scope);
        Value second = value(sided.offside(), scope);
        try {
            return values.of(first.onside(), second.offside());
        } catch (LimitException e) {
            throw e;
        } catch (BadInputException e) {
            throw new NotationException(sided.span(), String.valueOf(e.getMessage()));
        }
    }

    /** A user's function comes first, so that no function that a later release adds changes an answer. */
    private Datum call(Call call, Scope scope) {
        Formula formula = UserFunctions.find(call, scope);
        if (formula != null) {
            return functions.apply(formula, call, scope);
        }
        if (Sets.isFile(call)) {
            return sets.listed(call, scope);
        }
        Builtin builtin = Builtins.find(call.function());
        if (builtin != null) {
            return builtin.apply(new Invocation(builtin.name(), call.span(), call.arguments(), this, scope));
        }
        if (RulesetCalls.isPosition(call, scope)) {
            return Datum.of(rulesetCalls.value(call, scope));
        }
        throw Unknown.function(call, scope);
    }

    /** Only a conditional, a user's function or a name is evaluated to find out. */
    @Override
    public boolean isSet(Expression typed, Scope scope) {
        Expression expression = Rereadings.of(typed, scope);
        if (expression instanceof Expression.Name || expression instanceof Expression.Label) {
            return names.isSet(expression, scope);
        }
        if (!(expression instanceof Call call)) {
            return expression instanceof Expression.Listing;
        }
        Operator operator = Operator.of(call);
        if (operator == Operator.IF || (operator == null && UserFunctions.find(call, scope) != null)) {
            return evaluate(call, scope) instanceof Datum.OfSet;
        }
        Builtin builtin = Builtins.calledBy(call);
        return builtin != null
                ? builtin.result() == Datum.Type.SET
                : Sets.isFile(call)
                        || operator == Operator.RANGE
                        || operator == Operator.COMPREHENSION
                        || operator == Operator.QUERY;
    }

    /** The graph of a form as typed. Adds to the list the loop label of each position, or an empty one. */
    public MoveGraph graph(Expression expression, Scope scope, List<String> labels) {
        if (!(expression instanceof Expression.Form || expression instanceof Expression.Graph)) {
            throw new NotationException(expression.span(), "expected a form or a graph, such as a:{b|a};b:{|}");
        }
        return loops.graph(expression, scope, labels);
    }
}
