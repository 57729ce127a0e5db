package org.cgtdb.misere;

import org.cgtdb.ruleset.Position;

/** Some copies of one game, as part of a sum that may be far too large to write out as a literal form. */
public record Term(Part part, long copies) implements Summand {
    public sealed interface Part {}

    /** A position of a ruleset. In a negated one, each player has the other's moves. */
    public record Played(Position<?> position, boolean negated) implements Part {}

    public record Literal(Form form) implements Part {}
}
