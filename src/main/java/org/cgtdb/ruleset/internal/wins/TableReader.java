package org.cgtdb.ruleset.internal.wins;

import it.unimi.dsi.fastutil.io.FastBufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.cgtdb.game.Atom;
import org.cgtdb.game.Cancellation;
import org.cgtdb.game.Dyadic;
import org.cgtdb.game.Game;
import org.cgtdb.game.Games;
import org.cgtdb.ruleset.ProvedOutcome.Term;

/** Adds what a {@link TableWriter} wrote to a table. */
final class TableReader {
    private final Games games;
    private final DataInputStream in;
    private final List<Game> numbered = new ArrayList<>();

    private TableReader(Games games, DataInputStream in) {
        this.games = games;
        this.in = in;
    }

    /** Returns how many entries it read, which is none if the table is of another version. */
    static long read(Table table, Games games, InputStream stream) {
        DataInputStream in = new DataInputStream(new FastBufferedInputStream(stream));
        long entries = 0;
        try {
            if (in.readInt() == TableWriter.VERSION) {
                TableReader reader = new TableReader(games, in);
                for (int parts = in.readInt(); parts > 0; parts = in.readInt()) {
                    reader.entry(parts, table);
                    entries++;
                }
            }
            return entries;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void entry(int parts, Table table) throws IOException {
        Cancellation.poll();
        List<Term> terms = new ArrayList<>(parts);
        while (terms.size() < parts) {
            terms.add(new Term(in.readUTF(), in.readUTF(), in.readBoolean()));
        }
        long work = in.readLong();
        List<Game> wins = games();
        List<Game> losses = games();
        Bounds bounds = table.entry(terms, true);
        if (bounds != null) {
            bounds.work += work;
            for (Game game : wins) {
                bounds.add(game, true, games);
            }
            for (Game game : losses) {
                bounds.add(game, false, games);
            }
        }
        table.trim();
    }

    private List<Game> games() throws IOException {
        List<Game> list = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            list.add(game());
        }
        return list;
    }

    private Game game() throws IOException {
        int number = in.readInt();
        if (number >= 0) {
            return numbered.get(number);
        }
        Game game = number == TableWriter.NEW_ATOM
                ? games.atom(new Atom(Dyadic.of(in.readLong(), in.readInt()), in.readInt(), in.readInt()))
                : games.of(games(), games());
        numbered.add(game);
        return game;
    }
}
