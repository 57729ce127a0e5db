package org.cgtdb.store.internal.tables;

import static org.cgtdb.store.schema.Tables.GAME;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.cgtdb.census.Workspace;
import org.cgtdb.game.Atom;
import org.cgtdb.game.Game;
import org.cgtdb.game.Games;
import org.cgtdb.game.Invariants;
import org.cgtdb.key.Keyed;
import org.cgtdb.loopy.Kind;
import org.cgtdb.store.internal.rows.ObjectRow;

/** Fills in the rows of one workspace's short games. */
final class ShortRows {
    private final Games games;
    private final Invariants invariants;
    private final StoredNames names;

    /** One object for each profile, so that its key is computed once. */
    private final Map<Profile, Profile> profiles = new HashMap<>();

    private ShortRows(Workspace workspace) {
        games = workspace.games();
        invariants = workspace.invariants();
        names = StoredNames.of(workspace);
    }

    static ShortRows of(Workspace workspace) {
        return workspace.cache(ShortRows.class, ShortRows::new);
    }

    void describe(Game game, ObjectRow.Builder row) {
        row.set(GAME.KIND, Kind.SHORT.word());
        List<Game> left = List.of();
        List<Game> right = List.of();
        Optional<Atom> atom = game.atom();
        if (atom.isPresent()) {
            row.set(GAME.NUMBER, atom.get().number().toString());
            row.set(GAME.UPS, (long) atom.get().ups());
            row.set(GAME.NIMBER, (long) atom.get().nimber());
        } else {
            left = inKeyOrder(games.leftOptions(game));
            right = inKeyOrder(games.rightOptions(game));
            row.referInOrder(GAME.LEFT_OPTIONS, left);
            row.referInOrder(GAME.RIGHT_OPTIONS, right);
        }
        row.set(GAME.NAME, names.cell(game, left, right));
        Optional<Game> weight = invariants.atomicWeight(game);
        if (weight.isPresent()) {
            row.refer(GAME.ATOMIC_WEIGHT_ID, weight.get());
        }
        row.refer(GAME.REDUCED_ID, invariants.reduced(game));
        row.refer(GAME.PROFILE_ID, profiles.computeIfAbsent(Profile.of(game, invariants), first -> first));
        OptionalInt positions = games.positions(List.of(game));
        if (positions.isPresent()) {
            row.set(GAME.POSITIONS, (long) positions.getAsInt());
        }
    }

    private static List<Game> inKeyOrder(List<Game> options) {
        List<Game> sorted = new ArrayList<>(options);
        sorted.sort(Keyed.KEY_ORDER);
        return sorted;
    }
}
