package org.cgtdb.store.internal.rows;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.cgtdb.census.Workspace;
import org.cgtdb.game.Cancellation;
import org.cgtdb.game.Game;
import org.cgtdb.game.GameMarks;
import org.cgtdb.key.Key;
import org.cgtdb.key.Keyed;
import org.cgtdb.loopy.Side;
import org.cgtdb.loopy.Value;
import org.jspecify.annotations.Nullable;

/**
 * Turns objects, and all that they refer to, into rows, without touching a database. It describes each object once,
 * so the batches that it hands out must be written in order, and all of them.
 */
public final class RowDescriber {
    private final Workspace workspace;
    private final Function<Keyed, Mapping<?>> mappings;
    private final Predicate<Keyed> isStored;
    private final KeyMap described = new KeyMap();
    private final Function<Keyed, Key> referrer = this::add;
    private final GameMarks describedGames;
    private int size;
    private List<ObjectRow> rows = new ArrayList<>();

    /** The function gives the mapping of each object. Objects that pass the test get no row. */
    public RowDescriber(Workspace workspace, Function<Keyed, Mapping<?>> mappings, Predicate<Keyed> isStored) {
        this.mappings = mappings;
        this.workspace = workspace;
        this.isStored = isStored;
        describedGames = new GameMarks(workspace.games());
    }

    /** The object as its table holds it: a short game or a side is stored as a value. */
    public static Keyed storable(Keyed object, Workspace workspace) {
        if (object instanceof Game game) {
            return Value.ofShort(workspace.games().own(game));
        }
        return object instanceof Side side ? Value.of(side) : object;
    }

    public Workspace workspace() {
        return workspace;
    }

    /** How many objects it remembers having described. */
    public int size() {
        return size;
    }

    public Key add(Keyed object) {
        Key key = object.key();
        if (isNew(object, key)) {
            size++;
            Cancellation.poll();
            Keyed storable = storable(object, workspace);
            if (!isStored.test(storable)) {
                Mapping<?> mapping = mappings.apply(storable);
                ObjectRow row = describe(mapping, storable, new ObjectRow.Builder(mapping, workspace, referrer));
                rows.add(row);
            }
        }
        return key;
    }

    private boolean isNew(Keyed object, Key key) {
        Game game = shortGame(object);
        return game != null ? describedGames.add(game) : described.putIfAbsent(key, size + 1L);
    }

    private static @Nullable Game shortGame(Keyed object) {
        if (object instanceof Game game) {
            return game;
        } else if (object instanceof Side side) {
            return side.shortGame().orElse(null);
        }
        return object instanceof Value value ? value.shortGame().orElse(null) : null;
    }

    /** The row of one object, and none for what it refers to. */
    public static ObjectRow alone(Mapping<?> mapping, Keyed object, Workspace workspace) {
        return describe(mapping, object, new ObjectRow.Builder(mapping, workspace, Keyed::key));
    }

    private static <T extends Keyed> ObjectRow describe(Mapping<T> mapping, Keyed object, ObjectRow.Builder row) {
        mapping.describe(mapping.type().cast(object), row);
        return row.build(object.key());
    }

    /** The rows described since the last call, each after those it refers to, cycles aside. */
    public List<ObjectRow> drain() {
        List<ObjectRow> batch = rows;
        rows = new ArrayList<>();
        return batch;
    }
}
