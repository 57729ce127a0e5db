package org.cgtdb.notation.internal.eval;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.cgtdb.game.Game;
import org.cgtdb.misere.Form;
import org.cgtdb.misere.Summand;
import org.cgtdb.misere.Term;
import org.cgtdb.notation.Expression;
import org.cgtdb.notation.Expression.Call;
import org.cgtdb.notation.Formula;
import org.cgtdb.notation.NotationException;
import org.cgtdb.notation.internal.syntax.Operator;
import org.cgtdb.notation.internal.syntax.Trees;
import org.cgtdb.ruleset.Arguments;
import org.cgtdb.ruleset.Rulebook;

/** Reads a sum as its terms, for misère play. Positions and multiples are not written out, so they can be of any size. */
final class TermReader {
    private static final int MAX_TERMS = 10_000;

    private final Evaluation evaluation;
    private final UserFunctions functions;

    /** What a user's function adds up, as one object that can be remembered. */
    record Terms(List<Term> terms) {}

    TermReader(Evaluation evaluation, UserFunctions functions) {
        this.evaluation = evaluation;
        this.functions = functions;
    }

    /** In the order typed. */
    List<Term> terms(Expression sum, Scope scope) {
        Expression read = Rereadings.of(sum, scope);
        if (read instanceof Expression.Sum inner) {
            List<Term> terms = new ArrayList<>();
            inner.terms().forEach(term -> add(terms(term, scope), terms, sum));
            return terms;
        } else if (read instanceof Expression.Negative negative) {
            return times(-1, negative.operand(), scope);
        } else if (read instanceof Expression.Multiple multiple) {
            return times(multiple.copies(), multiple.operand(), scope);
        }
        Optional<List<Term>> computed = read instanceof Call call ? computed(call, scope) : Optional.empty();
        return computed.orElseGet(() -> List.of(new Term(part(read, scope), 1)));
    }

    /** With the brackets and multiples as typed, and each sign moved to the terms. */
    Summand bracketed(Expression sum, boolean negated, Scope scope) {
        Expression read = Rereadings.of(sum, scope);
        if (read instanceof Expression.Sum inner) {
            return new Summand.Bracket(
                    inner.terms().stream()
                            .map(term -> bracketed(term, negated, scope))
                            .toList(),
                    1);
        } else if (read instanceof Expression.Negative negative) {
            return bracketed(negative.operand(), !negated, scope);
        } else if (read instanceof Expression.Multiple multiple) {
            Summand operand = bracketed(multiple.operand(), negated != (multiple.copies() < 0), scope);
            return new Summand.Bracket(List.of(operand), Math.abs(multiple.copies()));
        }
        return new Summand.Bracket(List.copyOf(times(negated ? -1 : 1, sum, scope)), 1);
    }

    private static void add(List<Term> more, List<Term> terms, Expression sum) {
        terms.addAll(more);
        if (terms.size() > MAX_TERMS) {
            throw new NotationException(sum.span(), "a sum in misère play has at most 10,000 terms");
        }
    }

    private Optional<List<Term>> computed(Call call, Scope scope) {
        Operator operator = Operator.of(call);
        List<Expression> operands = call.arguments();
        if (operator == Operator.IF) {
            return Optional.of(terms(Operations.branch(call, evaluation, scope), scope));
        } else if (operator == Operator.COPIES || operator == Operator.TIMES) {
            return evaluation
                    .value(operands.get(0), scope)
                    .shortGame()
                    .filter(Game::isInteger)
                    .map(count -> times(count.leftStop().numerator(), operands.get(1), scope));
        }
        Formula function = operator == null ? UserFunctions.find(call, scope) : null;
        if (function != null) {
            return Optional.of(functions
                    .terms(function, call, scope, (body, inner) -> new Terms(terms(body, inner)))
                    .terms());
        }
        boolean sumOfCases = call.function().equals("sum")
                && operands.size() == 1
                && Operator.of(operands.get(0)) == Operator.COMPREHENSION;
        return sumOfCases ? Optional.of(cases((Call) operands.get(0), scope)) : Optional.empty();
    }

    private List<Term> cases(Call comprehension, Scope scope) {
        Expression element = comprehension.arguments().get(0);
        List<Term> terms = new ArrayList<>();
        new CaseWalk(Trees.clauses(comprehension), variable -> true, evaluation).run(0, scope, inner -> {
            add(
                    evaluation.isSet(element, inner)
                            ? evaluation.forms(element, inner).stream()
                                    .map(form -> new Term(new Term.Literal(form), 1))
                                    .toList()
                            : terms(element, inner),
                    terms,
                    comprehension);
            return true;
        });
        return terms;
    }

    private List<Term> times(long count, Expression operand, Scope scope) {
        List<Term> terms = new ArrayList<>();
        for (Term term : terms(operand, scope)) {
            if (term.copies() > 0 && Math.abs(count) > Long.MAX_VALUE / term.copies()) {
                throw new NotationException(operand.span(), "a term has fewer than 2^63 copies");
            }
            terms.add(new Term(count < 0 ? conjugate(term.part()) : term.part(), Math.abs(count) * term.copies()));
        }
        return terms;
    }

    private Term.Part conjugate(Term.Part part) {
        return part instanceof Term.Played played
                ? new Term.Played(played.position(), !played.negated())
                : new Term.Literal(evaluation.tables().forms().conjugate(((Term.Literal) part).form()));
    }

    private Term.Part part(Expression term, Scope scope) {
        if (term instanceof Call call && RulesetCalls.isPosition(call, scope)) {
            return new Term.Played(evaluation.position(call, scope), false);
        }
        boolean star = Operator.of(term) == Operator.NIMBER
                || (term instanceof Expression.Literal literal && literal.atom().isNimber());
        int heap = star ? nimber(term, scope) : 0;
        return heap > Form.MAX_BIRTHDAY
                ? new Term.Played(Rulebook.BUILT_IN.position("nim", Arguments.of("" + heap)), false)
                : new Term.Literal(evaluation.form(term, scope));
    }

    private int nimber(Expression star, Scope scope) {
        return evaluation
                .value(star, scope)
                .shortGame()
                .flatMap(Game::atom)
                .orElseThrow()
                .nimber();
    }
}
