package org.cgtdb.store;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.cgtdb.census.Workspace;
import org.cgtdb.key.Key;
import org.cgtdb.key.Keyed;
import org.cgtdb.ruleset.Rulebook;
import org.cgtdb.store.internal.rows.Mapping;
import org.cgtdb.store.internal.search.SqlPredicates;
import org.cgtdb.store.internal.sqlite.Bundled;
import org.cgtdb.store.internal.sqlite.Db;
import org.cgtdb.store.internal.tables.ClosureMapping;
import org.cgtdb.store.internal.tables.Mappings;
import org.cgtdb.store.internal.tables.NameTable;
import org.cgtdb.store.internal.tables.NoteTable;
import org.cgtdb.store.internal.tables.ObjectStore;
import org.cgtdb.store.internal.tables.Origin;
import org.cgtdb.store.internal.tables.PieceMapping;
import org.jspecify.annotations.Nullable;

/** One open database. It serves one thread; other threads and processes open their own. */
public final class Store implements AutoCloseable {
    /** Of a closure with more escapes than this, only their number is stored. */
    public static final int MAX_ESCAPES = ClosureMapping.MAX_ESCAPES;

    private final Db db;
    private final ObjectStore objects;

    private @Nullable SqlPredicates predicates;

    private Store(Db db, Workspace workspace) {
        this.db = db;
        objects = new ObjectStore(db, workspace);
    }

    /** Creates an empty working database, and refuses to replace a file. */
    public static void create(Path path) {
        try (NewFile file = NewFile.empty(path, false)) {
            file.publish(true);
        }
    }

    /** Creates a working database that starts as the precomputed atlas, and refuses to replace a file. */
    public static void createFromAtlas(Path path) {
        try (NewFile file = NewFile.from(Bundled.ATLAS, path, false)) {
            file.publish(true);
        }
    }

    /** Opens a database for reading and writing, migrating it first if its format is older. */
    public static Store open(Path path, Workspace workspace) {
        return new Store(Db.open(path, false), workspace);
    }

    /** Opens a database that will not be changed. */
    public static Store openReadOnly(Path path, Workspace workspace) {
        return new Store(Db.open(path, true), workspace);
    }

    /** An empty database that lasts until it is closed. */
    public static Store temporary(Workspace workspace) {
        return new Store(Db.temporary(), workspace);
    }

    /** A copy of the precomputed atlas that lasts until it is closed. */
    public static Store temporaryAtlas(Workspace workspace) {
        return new Store(Db.temporary(Bundled.ATLAS), workspace);
    }

    public Path path() {
        return db.path();
    }

    public boolean isReadOnly() {
        return db.isReadOnly();
    }

    /** Whether a write could begin within a moment: the file is not read-only, and no other process is writing it. */
    public boolean canWriteSoon() {
        return db.canWriteSoon();
    }

    /** Has the listener run whenever this store has waited a while for another process, and goes on waiting. */
    public void onWait(Runnable listener) {
        db.onWait(listener);
    }

    /** The format of the file. Only one that is open read-only can be behind {@link Format#VERSION}. */
    public int format() {
        return db.format();
    }

    public Workspace workspace() {
        return objects.workspace();
    }

    /** The rulesets of the workspace, and those that the database defines. */
    public Rulebook rulebook() {
        return PieceMapping.rulebook(objects.loader());
    }

    /** @deprecated Use {@link #find(Class, Key)}, {@link #labelled} and {@link #forget}. */
    @Deprecated
    public Loader loader() {
        return new Loader(objects);
    }

    public Ledger ledger() {
        return new Ledger(this);
    }

    public UserNames names() {
        return new UserNames(new NameTable(objects));
    }

    public Notes notes() {
        return new Notes(new NoteTable(objects));
    }

    public EqualityClasses classes() {
        return new EqualityClasses(objects.classes());
    }

    /** @deprecated Use {@link #find(Class, Key)}. */
    @Deprecated
    public <T extends Keyed> Optional<T> find(Shelf<T> shelf, Key key) {
        return loader().find(shelf, key);
    }

    /** The stored object of this class with this key. Games of every kind are found as {@code Value.class}. */
    public <T extends Keyed> Optional<T> find(Class<T> type, Key key) {
        return objects.loader()
                .find(Mappings.ofType(type), key)
                .filter(type::isInstance)
                .map(type::cast);
    }

    /** Where the stored row of this object came from; computed if it is not stored. */
    public Provenance provenance(Keyed object) {
        return objects.origin(object).provenance();
    }

    /** The least trusted provenance among all the stored objects of this class. */
    public Provenance provenance(Class<? extends Keyed> type) {
        Mapping<?> mapping = Mappings.ofType(type);
        return Origin.weakest(objects.origins(mapping).all());
    }

    /** Up to that many stored objects, of any kind, whose labels start with these hex digits. */
    public List<Keyed> labelled(String hexPrefix, int limit) {
        return objects.labelled(hexPrefix, limit);
    }

    /** Drops the objects that have been loaded, to free memory. */
    public void forget() {
        objects.loader().forget();
    }

    /** Stores the objects and all that they refer to. A read-only store keeps nothing, and does not complain. */
    public void save(Collection<? extends Keyed> objects) {
        this.objects.save(objects);
    }

    /** Whether the object is stored. */
    public boolean holds(Keyed object) {
        return objects.holds(object);
    }

    /** Runs the work against one state of the database, whatever other processes commit meanwhile. */
    public <T> T snapshot(Supplier<T> work) {
        return db.snapshot(work);
    }

    Db db() {
        return db;
    }

    ObjectStore objects() {
        return objects;
    }

    SqlPredicates predicates() {
        if (predicates == null) {
            predicates = new SqlPredicates(objects.loader());
        }
        return predicates;
    }

    @Override
    public void close() {
        db.close();
    }
}
