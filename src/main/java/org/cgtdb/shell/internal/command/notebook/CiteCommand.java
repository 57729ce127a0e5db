package org.cgtdb.shell.internal.command.notebook;

import org.cgtdb.company.GameSet;
import org.cgtdb.game.BadInputException;
import org.cgtdb.key.Key;
import org.cgtdb.key.Keyed;
import org.cgtdb.loopy.Kind;
import org.cgtdb.loopy.Value;
import org.cgtdb.misere.Form;
import org.cgtdb.notation.Parser;
import org.cgtdb.notation.Typeset;
import org.cgtdb.ruleset.Rules;
import org.cgtdb.shell.Arguments;
import org.cgtdb.shell.Brief;
import org.cgtdb.shell.CensusRuns;
import org.cgtdb.shell.Command;
import org.cgtdb.shell.Session;
import org.cgtdb.shell.Syntax;
import org.cgtdb.shell.command.company.Convention;
import org.cgtdb.shell.internal.Documents;
import org.cgtdb.shell.output.Counts;
import org.cgtdb.store.Format;
import org.cgtdb.store.Store;
import org.cgtdb.store.StoredCensus;
import org.cgtdb.store.Summary;

/** Prints a BibTeX entry from which a reader can find the same object, or compute the same results. */
public final class CiteCommand implements Command {
    private static final int MAX_NAME = 200;
    private static final int DIGITS_IN_KEY = 10;

    @Override
    public Syntax syntax() {
        return Syntax.of("cite", "[OBJECT]", "a BibTeX entry for a game, a set, a census or the whole database")
                .option(Convention.MISERE)
                .examples("cite {0|upon*}", "census run regions --positions 2", "cite \"regions --positions 2\"");
    }

    @Override
    public void run(Arguments arguments, Session session) {
        if (arguments.words().isEmpty()) {
            Store store = session.store();
            Key digest = store.snapshot(() -> Summary.digest(store));
            print(
                    digest,
                    "A database of combinatorial games",
                    "Digest " + code(digest.hex()) + ". Method: the hash of"
                            + " all its stored objects and census results, in file format " + Format.VERSION,
                    session);
            return;
        }
        Subject subject = Subject.of(arguments.operand(), arguments, session);
        if (subject instanceof Subject.OfCensus stored) {
            cite(stored.census(), session);
        } else {
            Keyed object = ((Subject.OfObject) subject).object();
            session.keep(object);
            print(
                    object.key(),
                    title(subject, object, session),
                    "Label " + code(object.key().label()) + ". Method: " + method(object),
                    session);
        }
    }

    private static void cite(StoredCensus census, Session session) {
        Key digest = census.digest()
                .orElseThrow(() -> new BadInputException(
                        CensusRuns.standing(census) + ", and only a complete census has a digest to cite"));
        if (!census.isCurrent()) {
            session.note(census + " is of a method that is " + census.state().word() + " to this cgtdb");
        }
        session.uses(census);
        print(
                census.key(),
                "The census " + code(census.title()),
                "Label " + code(census.key().label()) + ", digest " + code(digest.hex()) + ". Method: version "
                        + census.method() + " of " + code(census.name()) + ", run by cgtdb " + text(census.program())
                        + "; " + text(census.basis()),
                session);
    }

    private static String title(Subject subject, Keyed object, Session session) {
        String label = code(object.key().label());
        if (object instanceof GameSet<?> set) {
            String members = Brief.members(set, "", session);
            return members.isEmpty() || members.contains("@")
                    ? "A set of " + Counts.of(set.size(), "game")
                    : "The set " + math(members);
        }
        if (object instanceof Value value) {
            return "The game "
                    + session.printer()
                            .name(value, MAX_NAME)
                            .map(CiteCommand::math)
                            .orElse(label);
        }
        if (object instanceof Form form) {
            return "The literal form "
                    + session.formPrinter()
                            .spelling(form)
                            .filter(name -> name.length() <= MAX_NAME)
                            .map(CiteCommand::math)
                            .orElse(label);
        }
        return (object instanceof Rules ? "The rules " : "The stored object ")
                + subject.name(session).map(name -> code(name.toString())).orElse(label);
    }

    private static String method(Keyed object) {
        if (object instanceof Value value) {
            return value.kind() == Kind.LOOPY
                    ? "the hash of a simplified graph, as this value has no canonical form under normal play"
                    : "the hash of its canonical form, exact under normal play";
        }
        if (object instanceof Form) {
            return "the hash of its game tree";
        }
        return object instanceof GameSet ? "the hash of its members' labels" : "the hash of its definition";
    }

    private static void print(Key key, String title, String note, Session session) {
        // The inner braces keep a bibliography style from changing the case, which in a game would change its meaning.
        Documents.print(
                "bibtex",
                String.join(
                        "\n",
                        "@misc{cgtdb:" + key.hex().substring(0, DIGITS_IN_KEY) + ",",
                        "  key = {cgtdb},",
                        "  title = {{" + title + "}},",
                        "  howpublished = {cgtdb, version " + text(Format.program()) + "},",
                        "  note = {" + note + "}",
                        "}"),
                session);
    }

    /** BibTeX counts even escaped braces, so those are written as commands. */
    private static String text(String text) {
        return Typeset.latexText(text).replace("\\{", "\\textbraceleft{}").replace("\\}", "\\textbraceright{}");
    }

    private static String code(String text) {
        return "\\texttt{" + text(text) + "}";
    }

    private static String math(String notation) {
        return "$" + Typeset.latex(Parser.parse(notation)) + "$";
    }
}
