package org.cgtdb.store.internal.verify;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cgtdb.census.Censuses;
import org.cgtdb.company.Company;
import org.cgtdb.key.Key;
import org.cgtdb.loopy.Value;
import org.cgtdb.notation.Evaluator;
import org.cgtdb.store.Fault;
import org.cgtdb.store.internal.results.CensusRecord;
import org.cgtdb.store.internal.rows.Ids;
import org.cgtdb.store.internal.tables.CompanyMapping;
import org.cgtdb.store.internal.tables.NameTable;
import org.cgtdb.store.internal.tables.ObjectStore;

/**
 * Checks the title of a census, which is its name and options as first typed. A set may be called by a user's name,
 * which cannot be checked; all else must agree with the parameters. A caller of the library may give a title in
 * words of its own, which claim nothing.
 */
public final class CensusTitles {
    /** An option with a quoted value, a bare one, or none. */
    private static final Pattern OPTION = Pattern.compile("\\G --([\\w-]+)(?: '([^']*)'| (?!--)([^\\s']+))?");

    private CensusTitles() {}

    /** A title that is always right. */
    public static String plain(CensusRecord census) {
        return (census.name() + " " + census.parameters()).strip();
    }

    public static void check(CensusRecord census, Consumer<Fault> faults) {
        if (misleads(census)) {
            faults.accept(new Fault(census.toString(), "its title does not describe " + plain(census)));
        }
    }

    /** Whether the title starts as a census's name and options do, and they are not this census's. */
    public static boolean misleads(CensusRecord census) {
        String name = census.title().split(" --", 2)[0];
        boolean hasOptions = !name.equals(census.title());
        return hasOptions
                && (name.equals(census.name()) || Censuses.named(name).isPresent())
                && afterRightOptions(census).isEmpty();
    }

    /** Whether the title is this census's name and options, and nothing else. */
    public static boolean describes(CensusRecord census) {
        return afterRightOptions(census).filter(String::isEmpty).isPresent();
    }

    /** What follows the name and the options in the title, unless one of those is wrong. */
    private static Optional<String> afterRightOptions(CensusRecord census) {
        if (census.title().strip().equals(plain(census))) {
            return Optional.of("");
        }
        if (!(census.title() + " ").startsWith(census.name() + " ")) {
            return Optional.empty();
        }
        String options = census.title().substring(census.name().length());
        int end = 0;
        for (Matcher option = OPTION.matcher(options); option.find(); end = option.end()) {
            String typed = option.group(2) != null ? option.group(2) : Objects.toString(option.group(3), "");
            if (census.parameter(option.group(1))
                    .filter(value -> mayMean(typed, value, census.store()))
                    .isEmpty()) {
                return Optional.empty();
            }
        }
        return Optional.of(options.substring(end)).filter(rest -> rest.isEmpty() || rest.startsWith(" "));
    }

    private static boolean mayMean(String typed, String value, ObjectStore store) {
        if (typed.equals(value) || !value.startsWith(String.valueOf(Key.SIGIL))) {
            return typed.equals(value);
        }
        // A user's name may be older than a built-in set that is spelled the same.
        return new NameTable(store).all().contains(typed)
                || StoredText.<List<Value>>evaluate(typed, store.workspace(), Evaluator::set)
                        .map(members -> isSet(value, members, store))
                        .orElse(true);
    }

    /** A parameter that gives a set starts with its label. A label of anything else, such as forms, is not judged. */
    private static boolean isSet(String value, List<Value> members, ObjectStore store) {
        Key key = Key.parse(value.split(":", -1)[0]);
        return Company.of(members).key().equals(key)
                || store.ids(CompanyMapping.COMPANIES).find(key) == Ids.ABSENT;
    }
}
