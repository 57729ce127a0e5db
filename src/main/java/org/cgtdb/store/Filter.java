package org.cgtdb.store;

import java.util.Set;
import org.cgtdb.company.Company;
import org.cgtdb.game.Relation;
import org.cgtdb.loopy.Value;

/** One condition on a stored game. */
public sealed interface Filter {
    /** A condition on one property, which a game without that property fails. */
    sealed interface OnProperty extends Filter {
        Property property();
    }

    /** A number lies in the range. An atomic weight, which is a game, does when it compares so with both ends. */
    record InRange(Property property, Range range) implements OnProperty {}

    /** The kind or the outcome is one of these. */
    record OneOf(Property property, Set<String> words) implements OnProperty {}

    record Flag(Property property, boolean holds) implements OnProperty {}

    /** A property that is a game equals this one, which for an atomic weight or a reduced form is short. */
    record Is(Property property, Value value) implements OnProperty {}

    /** The game stands in one of these relations to the value. */
    record Related(Set<Relation> relations, Value value) implements Filter {}

    record MemberOf(Company set) implements Filter {}

    /** The game is a result of the census: the subject of a tally, or a side of a sum. */
    record ProducedBy(StoredCensus census) implements Filter {}
}
