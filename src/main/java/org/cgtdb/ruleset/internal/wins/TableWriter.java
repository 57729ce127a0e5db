package org.cgtdb.ruleset.internal.wins;

import it.unimi.dsi.fastutil.io.FastBufferedOutputStream;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import org.cgtdb.game.Atom;
import org.cgtdb.game.Cancellation;
import org.cgtdb.game.Game;
import org.cgtdb.game.Games;

/**
 * Writes all that a {@link Table} has proved, for a {@link TableReader}. An entry is its parts, its work and its two lists
 * of games. A game is written out where it first appears, and by its number after that.
 */
final class TableWriter {
    static final int VERSION = 1;

    // These stand in place of a game's number.
    static final int NEW_ATOM = -1;
    static final int NEW_OPTIONS = -2;

    private final Games games;
    private final DataOutputStream out;
    private final Object2IntMap<Game> numbers = new Object2IntOpenHashMap<>();

    private TableWriter(Games games, DataOutputStream out) {
        this.games = games;
        this.out = out;
    }

    static void write(Table table, Games games, OutputStream stream) {
        DataOutputStream out = new DataOutputStream(new FastBufferedOutputStream(stream));
        try {
            out.writeInt(VERSION);
            table.forEachProved(new TableWriter(games, out)::entry);
            // No entry is without parts.
            out.writeInt(0);
            out.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void entry(List<Part<?>> parts, Bounds bounds) {
        Cancellation.poll();
        try {
            out.writeInt(parts.size());
            for (Part<?> part : parts) {
                out.writeUTF(part.home.ruleset.id());
                out.writeUTF(part.text());
                out.writeBoolean(part.negated);
            }
            out.writeLong(bounds.work);
            games(bounds.known(true));
            games(bounds.known(false));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void games(List<Game> list) throws IOException {
        out.writeInt(list.size());
        for (Game game : list) {
            game(game);
        }
    }

    private void game(Game game) throws IOException {
        if (numbers.containsKey(game)) {
            out.writeInt(numbers.getInt(game));
            return;
        }
        if (game.isAtom()) {
            Atom atom = game.atom().orElseThrow();
            out.writeInt(NEW_ATOM);
            out.writeLong(atom.number().numerator());
            out.writeInt(atom.number().exponent());
            out.writeInt(atom.ups());
            out.writeInt(atom.nimber());
        } else {
            out.writeInt(NEW_OPTIONS);
            games(games.leftOptions(game));
            games(games.rightOptions(game));
        }
        numbers.put(game, numbers.size());
    }
}
