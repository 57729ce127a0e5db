package org.cgtdb.shell.internal.command.misere;

import org.cgtdb.algebra.CanonicalMonoid;
import org.cgtdb.census.QuotientCensus.End;
import org.cgtdb.draw.MonoidPicture;
import org.cgtdb.draw.Picture;
import org.cgtdb.shell.Arguments;
import org.cgtdb.shell.Command;
import org.cgtdb.shell.Session;
import org.cgtdb.shell.Syntax;
import org.cgtdb.shell.internal.Drawing;

/** The monoid of a misère quotient. */
public final class DrawQuotientCommand implements Command {
    @Override
    public Syntax syntax() {
        return Syntax.of("draw quotient", "RULESET|SET", "the multiplication table of a misère quotient")
                .parameters(QuotientRequest.LIMITS)
                .flag("idempotents", "draw the lattice of its idempotents instead")
                .options(Drawing.OPTIONS)
                .examples("draw quotient 0.75", "draw quotient 0.123 --idempotents --as dot");
    }

    @Override
    public void run(Arguments arguments, Session session) {
        Drawing.drawAsDocument(
                arguments,
                session,
                () -> QuotientRequest.labelled(arguments, session)
                        .map(monoid -> picture(monoid, "monoid " + arguments.operand(), arguments))
                        .orElseGet(() -> computed(arguments, session)));
    }

    private static Picture computed(Arguments arguments, Session session) {
        QuotientRequest request = new QuotientRequest(arguments, session);
        End end = request.end();
        session.note(request.basis(end));
        String extent =
                end.quotient().isSolved() ? "" : " to heap " + end.quotient().heaps();
        return picture(end.quotient().monoid(), "quotient of " + arguments.operand() + extent, arguments);
    }

    private static Picture picture(CanonicalMonoid monoid, String name, Arguments arguments) {
        return arguments.has("idempotents")
                ? MonoidPicture.idempotents("idempotents of the " + name, monoid)
                : MonoidPicture.table("the " + name, monoid);
    }
}
