package org.cgtdb.ruleset;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.cgtdb.key.Key;

/** Where an {@link OutcomeSearch} looks for what earlier searches proved, and leaves what took it long to prove. */
public interface Proofs {
    /** Holds nothing and keeps nothing. */
    Proofs NONE = new Proofs() {};

    default Optional<ProvedOutcome> find(Key key) {
        return Optional.empty();
    }

    /** The outcomes whose first terms are of the ruleset with this id. */
    default List<ProvedOutcome> of(String ruleset) {
        return List.of();
    }

    /** Called when an answer comes to rest on an outcome that was found here. */
    default void used(ProvedOutcome outcome) {}

    default void add(ProvedOutcome outcome) {}

    /** Offers the whole table of an unfinished search. The action writes it, and stops if its thread is interrupted. */
    default void saveTable(Key question, Consumer<OutputStream> write) {}

    /** Has the action read the table that was last saved for this question, if there is one. */
    default void loadTable(Key question, Consumer<InputStream> read) {}

    /** Called when a question is answered, so that its table is no longer needed. */
    default void dropTable(Key question) {}

    /** Called now and then with the number of positions searched so far. */
    default void searched(long positions) {}

    /** Called whenever a search ends, even by an interrupt or an error: the time to write what was added. */
    default void searchEnded() {}
}
