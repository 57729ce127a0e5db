package org.cgtdb.loopy;

import java.util.Locale;

/** The classes of values, from the most special to the most general. All but the last have a canonical form. */
public enum Kind {
    SHORT,
    /** A stopper that is not short. */
    STOPPER,
    /** Two different stoppers as onside and offside. */
    SIDED,
    /** A side that equals no stopper, or a game that has one. */
    LOOPY;

    private final String word = name().toLowerCase(Locale.ROOT);

    public String word() {
        return word;
    }
}
