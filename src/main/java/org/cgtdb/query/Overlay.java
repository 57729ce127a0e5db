package org.cgtdb.query;

import java.util.List;
import java.util.function.Supplier;
import org.cgtdb.key.Keyed;
import org.cgtdb.store.Store;
import org.jspecify.annotations.Nullable;

/**
 * A database, and a temporary one that takes whatever has to be stored while the first is read-only, or another process is writing it. Like a {@link
 * Store}, it serves one thread.
 */
public final class Overlay implements AutoCloseable {
    private final Supplier<Store> opener;
    private final boolean ownsStore;
    private @Nullable Store store;
    private @Nullable Store temporary;
    private Runnable busyListener = () -> {};
    private boolean couldStore = true;

    private Overlay(Supplier<Store> opener, boolean ownsStore) {
        this.opener = opener;
        this.ownsStore = ownsStore;
    }

    /** Over an open database, which the caller closes. */
    public static Overlay of(Store store) {
        return new Overlay(() -> store, false);
    }

    /** Over a database that is opened at first use, and closed with the overlay. */
    public static Overlay opening(Supplier<Store> opener) {
        return new Overlay(opener, true);
    }

    public Store store() {
        if (store == null) {
            store = opener.get();
        }
        return store;
    }

    /** Has the listener run when results first go to the temporary database because another process is writing. */
    public void onBusy(Runnable listener) {
        busyListener = listener;
    }

    /** Whether the database itself would take a result now. A question never waits long to store its answer. */
    public boolean canStore() {
        boolean can = store().canWriteSoon();
        if (!can && couldStore && !store().isReadOnly()) {
            busyListener.run();
        }
        couldStore = can;
        return can;
    }

    /** The database if it {@link #canStore}, and otherwise the temporary one. */
    public Store writable() {
        if (canStore()) {
            return store();
        }
        if (temporary == null) {
            temporary = Store.temporary(store().workspace());
        }
        return temporary;
    }

    /** The database, and then the temporary one if it has been needed. */
    public List<Store> stores() {
        return temporary == null ? List.of(store()) : List.of(store(), temporary);
    }

    /** Stores the objects, so that their labels read back. */
    public void save(List<? extends Keyed> objects) {
        // A store skips what it holds, so here it is enough to find the first object that is new.
        List<? extends Keyed> rest = objects.stream().dropWhile(this::isStored).toList();
        if (!rest.isEmpty()) {
            Store target = writable();
            target.save(
                    target.equals(store())
                            ? rest
                            : rest.stream().filter(object -> !isStored(object)).toList());
        }
    }

    private boolean isStored(Keyed object) {
        return store().holds(object);
    }

    /** Up to that many objects whose keys start with these hex digits, from the first store that has any. */
    public List<Keyed> labelled(String hexPrefix, int limit) {
        for (Store each : stores()) {
            List<Keyed> found = each.labelled(hexPrefix, limit);
            if (!found.isEmpty()) {
                return found;
            }
        }
        return List.of();
    }

    /** Drops the objects that the open stores have loaded. Call it after clearing their workspace. */
    public void forget() {
        if (store != null) {
            stores().forEach(Store::forget);
        }
    }

    @Override
    public void close() {
        try {
            if (temporary != null) {
                temporary.close();
            }
        } finally {
            if (ownsStore && store != null) {
                store.close();
            }
        }
    }
}
