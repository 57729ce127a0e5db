package org.cgtdb.misere;

import java.util.List;

/** A sum as it is bracketed. Brackets do not change a literal form, but they decide the work of writing it out. */
public sealed interface Summand permits Term, Summand.Bracket {
    /** The summands are added from left to right, and then that many copies of their total. */
    record Bracket(List<Summand> summands, long copies) implements Summand {}
}
