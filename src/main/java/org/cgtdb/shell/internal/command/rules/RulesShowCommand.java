package org.cgtdb.shell.internal.command.rules;

import java.util.Locale;
import org.cgtdb.game.BadInputException;
import org.cgtdb.key.Key;
import org.cgtdb.ruleset.Rules;
import org.cgtdb.shell.Arguments;
import org.cgtdb.shell.Command;
import org.cgtdb.shell.Session;
import org.cgtdb.shell.Syntax;
import org.cgtdb.shell.internal.Documents;
import org.cgtdb.store.StoredRules;

/** Prints stored rules in their normal form. */
public final class RulesShowCommand implements Command {
    private static final int LABEL_DIGITS = 6;

    @Override
    public Syntax syntax() {
        return Syntax.of("rules show", "RULESET", "the rules with a name or label, as a file that `rules add` reads")
                .examples("rules show konane");
    }

    @Override
    public void run(Arguments arguments, Session session) {
        String wanted = arguments.operand().toLowerCase(Locale.ROOT);
        Rules rules = Rules.builtIn(wanted)
                .or(() -> new StoredRules(session.store())
                        .find(wanted)
                        .flatMap(key -> session.store().find(Rules.class, key)))
                .orElseThrow(() -> new BadInputException(
                        session.workspace().rulebook().has(wanted)
                                ? wanted
                                        + " is written in Java, and has no rule file; docs/rules has some for such games"
                                : "there are no rules " + wanted + "; `rules list` shows those that there are"));
        String name =
                wanted.charAt(0) == Key.SIGIL ? "rules_" + rules.key().hex().substring(0, LABEL_DIGITS) : wanted;
        Documents.print("rules", rules.file(name).stripTrailing(), session);
    }
}
