package org.cgtdb.store.internal.tables;

import static org.cgtdb.store.schema.Tables.GAME;
import static org.cgtdb.store.schema.Tables.SHAPED;

import org.cgtdb.census.Workspace;
import org.cgtdb.key.Key;
import org.cgtdb.loopy.Shaped;
import org.cgtdb.loopy.Shapes;
import org.cgtdb.loopy.Side;
import org.cgtdb.loopy.Value;
import org.cgtdb.store.internal.rows.Mapping;
import org.cgtdb.store.internal.rows.ObjectLoader;
import org.cgtdb.store.internal.rows.ObjectRow;
import org.cgtdb.store.internal.sqlite.Damage;

/** The stoppers that are filed under their shapes, each with a hash that its whole shape shares. */
public final class ShapedMapping extends Mapping<Shaped> {
    public static final ShapedMapping SHAPED_STOPPERS = new ShapedMapping();

    private ShapedMapping() {
        super(Shaped.class, SHAPED, new Reference(SHAPED.GAME_ID, GAME));
    }

    public static long invariant(Side stopper, Workspace workspace) {
        return (int) workspace.shapes().invariant(stopper).low();
    }

    public static long hashOfDegree(Side degree) {
        return (int) Shapes.keyOfDegree(degree).low();
    }

    @Override
    public void describe(Shaped shaped, ObjectRow.Builder row) {
        row.refer(SHAPED.GAME_ID, Value.of(shaped.stopper()));
        row.set(SHAPED.INVARIANT, invariant(shaped.stopper(), row.workspace()));
        row.set(SHAPED.DEGREE, hashOfDegree(row.workspace().values().degree(shaped.stopper())));
    }

    @Override
    public Shaped restore(ObjectRow row, ObjectLoader loader) {
        Value game = loader.get(GameMapping.GAMES, row.reference(SHAPED.GAME_ID));
        if (!Shaped.admits(game, loader.workspace().values())) {
            throw Damage.of(row + " is of a game that has no shape");
        }
        return new Shaped(game.onside());
    }

    @Override
    public Key keyOfContent(ObjectRow row, ObjectLoader loader) {
        return Shaped.keyOf(row.reference(SHAPED.GAME_ID));
    }

    @Override
    public boolean showsLabels() {
        return false;
    }
}
