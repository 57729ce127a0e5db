package org.cgtdb.shell.command.company;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.cgtdb.company.FormSet;
import org.cgtdb.company.Play;
import org.cgtdb.company.Witness;
import org.cgtdb.game.LimitException;
import org.cgtdb.game.Relation;
import org.cgtdb.misere.Form;
import org.cgtdb.misere.Forms;
import org.cgtdb.misere.MisereOrder;
import org.cgtdb.misere.MiserePlay;
import org.cgtdb.misere.Term;
import org.cgtdb.misere.universe.CanonicalForm;
import org.cgtdb.misere.universe.Universe;
import org.cgtdb.misere.universe.UniverseTable;
import org.cgtdb.notation.Expression;
import org.cgtdb.notation.NotationException;
import org.cgtdb.notation.Parser;
import org.cgtdb.shell.Session;
import org.cgtdb.shell.internal.record.FormRecord;
import org.jspecify.annotations.Nullable;

/** Literal forms, where the player who cannot move wins. With a universe, every form must lie in it. */
record MisereConvention(Session session, Optional<Universe> universe) implements Convention<Form> {
    /** A sum this large is always written out for one who asks for a column of its literal form by name. */
    private static final int MAX_SELECTED_POSITIONS = 100_000;

    @Override
    public String name() {
        return "misère play"
                + universe.map(chosen -> " in the universe " + chosen.word()).orElse("");
    }

    @Override
    public Play<Form> play() {
        return session.workspace().forms()::outcomeOfSum;
    }

    @Override
    public Form game(Expression expression) {
        return inUniverse(session.formEvaluator().form(expression), expression);
    }

    private Form inUniverse(Form form, Expression expression) {
        if (isOutside(form)) {
            throw new NotationException(expression.span(), whyOutside(form));
        }
        return form;
    }

    private boolean isOutside(Form form) {
        return universe.isPresent() && !universe.get().contains(form);
    }

    private String whyOutside(Form form) {
        return universe.orElseThrow()
                .whyOutside(session.formPrinter().spelling(form).orElse("this form"));
    }

    @Override
    public FormSet set(String text) {
        return FormSet.of(members(Parser.parse(text)));
    }

    @Override
    public FormSet setOf(List<Form> members) {
        return FormSet.of(members);
    }

    @Override
    public boolean isSet(Expression expression) {
        return session.formEvaluator().isSet(expression);
    }

    @Override
    public List<Form> members(Expression set) {
        List<Form> members = session.formEvaluator().set(set).members();
        for (Form member : members) {
            if (isOutside(member)) {
                throw new NotationException(set.span(), "its member " + whyOutside(member));
            }
        }
        return members;
    }

    @Override
    public String basis() {
        return "literal forms, with their outcomes under misère play; a canonical form is exact in its universe";
    }

    @Override
    public List<String> columns() {
        return FormRecord.COLUMNS;
    }

    @Override
    public List<@Nullable Object> cells(Form game) {
        return FormRecord.cells(game, universe, session);
    }

    @Override
    public Described<Form> describe(Expression expression) {
        List<Term> sum = session.formEvaluator().terms(expression);
        MiserePlay play = session.formEvaluator().play();
        Supplier<Optional<Form>> slowly =
                () -> play.writeOut(session.formEvaluator().bracketed(expression));
        List<String> printed =
                columns().stream().filter(session.console()::prints).toList();
        boolean onlyOutcome = FormRecord.OUTCOME_COLUMNS.containsAll(printed);
        boolean needsForm = !onlyOutcome || universe.isPresent();
        Optional<Form> form = (onlyOutcome || printed.equals(columns())
                        ? play.literal(sum)
                        : play.literal(sum, MAX_SELECTED_POSITIONS))
                .or(needsForm ? slowly : Optional::empty);
        if (form.isPresent()) {
            return describe(inUniverse(form.get(), expression));
        }
        if (universe.isPresent()) {
            throw new NotationException(
                    expression.span(),
                    "this sum is too large to write out, so its canonical form is not computed; with --misere in"
                            + " place of --universe, show gives its outcome");
        }
        MiserePlay.Verdict verdict;
        try {
            verdict = play.verdict(sum);
        } catch (LimitException undecided) {
            return describe((needsForm ? Optional.<Form>empty() : slowly.get()).orElseThrow(() -> undecided));
        }
        session.note(expression.span().text() + (needsForm ? " is too large to write out" : " is not written out")
                + "; its outcome is exact, " + verdict.basis());
        return new Described<>(Optional.empty(), () -> FormRecord.cells(verdict.outcome()));
    }

    @Override
    public Relation compare(Form g, Form h) {
        if (universe.isEmpty()) {
            return order().compare(g, h);
        }
        UniverseTable table = session.workspace().forms().in(universe.get());
        session.keep(CanonicalForm.of(g, table));
        session.keep(CanonicalForm.of(h, table));
        return table.compare(g, h);
    }

    @Override
    public Optional<Witness<Form>> anyWitness(Form g, Form h) {
        if (universe.isPresent()) {
            Optional<Form> witness =
                    session.workspace().forms().in(universe.get()).witness(g, h);
            return play().witness(g, h, witness.stream().toList());
        }
        if (compare(g, h) == Relation.EQUAL) {
            return Optional.empty();
        }
        return play().witness(g, h, FormSet.of(Forms.bornBy(2)).simplestFirst())
                .or(() -> play().witness(g, h, order().witness(g, h).stream().toList()));
    }

    private MisereOrder order() {
        return session.workspace().cache(MisereOrder.class, unused -> new MisereOrder());
    }
}
