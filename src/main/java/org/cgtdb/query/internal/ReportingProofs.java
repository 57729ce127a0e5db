package org.cgtdb.query.internal;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.cgtdb.key.Key;
import org.cgtdb.query.QueryListener;
import org.cgtdb.ruleset.Proofs;
import org.cgtdb.ruleset.ProvedOutcome;
import org.cgtdb.store.StoredProofs;

/** The proved outcomes of a database. A long search reports how many positions it has searched. */
public final class ReportingProofs implements Proofs {
    private final StoredProofs stored;
    private final QueryListener listener;
    private final SearchProgress progress;

    public ReportingProofs(StoredProofs stored, QueryListener listener) {
        this.stored = stored;
        this.listener = listener;
        progress = new SearchProgress(listener, "positions searched:");
    }

    @Override
    public Optional<ProvedOutcome> find(Key key) {
        return stored.find(key);
    }

    @Override
    public List<ProvedOutcome> of(String ruleset) {
        return stored.of(ruleset);
    }

    @Override
    public void used(ProvedOutcome outcome) {
        stored.used(outcome);
    }

    @Override
    public void add(ProvedOutcome outcome) {
        stored.add(outcome);
    }

    @Override
    public void saveTable(Key question, Consumer<OutputStream> write) {
        stored.saveTable(question, write);
    }

    @Override
    public void loadTable(Key question, Consumer<InputStream> read) {
        stored.loadTable(question, read);
    }

    @Override
    public void dropTable(Key question) {
        stored.dropTable(question);
    }

    @Override
    public void searched(long positions) {
        stored.searched(positions);
        progress.update(positions);
    }

    @Override
    public void searchEnded() {
        progress.hide();
        stored.searchEnded();
        if (Thread.currentThread().isInterrupted() && stored.written() > 0) {
            listener.outcomeSearchInterrupted(stored.written());
        }
    }
}
