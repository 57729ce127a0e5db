package org.cgtdb.store;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import org.cgtdb.key.Key;
import org.cgtdb.ruleset.Proofs;
import org.cgtdb.ruleset.ProvedOutcome;
import org.cgtdb.store.internal.rows.Ids;
import org.cgtdb.store.internal.tables.Origin;
import org.cgtdb.store.internal.tables.OutcomeMapping;
import org.jspecify.annotations.Nullable;

/**
 * The proved outcomes in a database. New ones are written every few seconds, so that a search that is killed loses only
 * the last. Once a search has used a received outcome or piece, all that it proves is recorded as received too.
 */
public final class StoredProofs implements Proofs {
    private static final long MAX_WAIT_NANOS = 2_000_000_000L;

    private final Store store;
    private final StoredCatalogue catalogue;
    private final SavedSearches saved;
    private final List<ProvedOutcome> unwritten = new ArrayList<>();
    private long lastWritten = System.nanoTime();
    private long written;
    private @Nullable Origin received;
    private @Nullable LongFunction<Optional<Origin>> receivedIds;

    /** The catalogue is the one that the search reads. */
    public StoredProofs(Store store, StoredCatalogue catalogue) {
        this.store = store;
        this.catalogue = catalogue;
        saved = new SavedSearches(store);
    }

    public boolean usedReceived() {
        return origin().isReceived();
    }

    /** How many outcomes have been written. */
    public long written() {
        return written;
    }

    @Override
    public Optional<ProvedOutcome> find(Key key) {
        return store.find(ProvedOutcome.class, key);
    }

    /** Most searches ask this, and starting jOOQ takes as long as a small one, so it is a prepared statement. */
    @Override
    public List<ProvedOutcome> of(String ruleset) {
        List<Key> keys = store.objects()
                .db()
                .list("SELECT key FROM proved_outcome WHERE ruleset = ?", row -> Ids.key(row.getBytes(1)), ruleset);
        return store.objects().loader().get(OutcomeMapping.OUTCOMES, keys);
    }

    @Override
    public void used(ProvedOutcome outcome) {
        if (receivedIds == null) {
            receivedIds = store.objects().origins(OutcomeMapping.OUTCOMES).received();
        }
        if (received == null) {
            received = receivedIds
                    .apply(store.objects().ids(OutcomeMapping.OUTCOMES).find(outcome.key()))
                    .orElse(null);
        }
    }

    @Override
    public void add(ProvedOutcome outcome) {
        unwritten.add(outcome);
    }

    @Override
    public void saveTable(Key question, Consumer<OutputStream> write) {
        StoredCatalogue.despiteInterrupt(() -> saved.save(question, origin(), write));
    }

    @Override
    public void loadTable(Key question, Consumer<InputStream> read) {
        saved.load(question, this::restOn, read);
    }

    private void restOn(Origin origin) {
        if (received == null && origin.isReceived()) {
            received = origin;
        }
    }

    @Override
    public void dropTable(Key question) {
        saved.drop(question);
    }

    @Override
    public void searched(long positions) {
        if (System.nanoTime() - lastWritten > MAX_WAIT_NANOS) {
            write();
        }
    }

    @Override
    public void searchEnded() {
        receivedIds = null;
        StoredCatalogue.despiteInterrupt(this::write);
    }

    private void write() {
        if (!unwritten.isEmpty() && store.canWriteSoon()) {
            store.objects().save(unwritten, origin());
            written += unwritten.stream().map(ProvedOutcome::key).distinct().count();
        }
        unwritten.clear();
        lastWritten = System.nanoTime();
    }

    private Origin origin() {
        return received != null ? received : catalogue.receivedOrigin().orElse(Origin.COMPUTED);
    }
}
