package org.cgtdb.game;

import java.util.BitSet;

/** A set of games that takes one bit for each game of a table. */
public final class GameMarks {
    private final Games games;
    private final BitSet marked = new BitSet();

    public GameMarks(Games games) {
        this.games = games;
    }

    /** Adds a game from any table, and returns whether it was new. */
    public boolean add(Game game) {
        int id = games.own(game).id;
        boolean isNew = !marked.get(id);
        if (isNew) {
            marked.set(id);
        }
        return isNew;
    }
}
