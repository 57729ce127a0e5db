package org.cgtdb.ruleset;

import org.cgtdb.ruleset.internal.grid.Grid;
import org.cgtdb.ruleset.internal.strip.ToadsAndFrogs;
import org.cgtdb.ruleset.internal.wins.Estimate;
import org.cgtdb.ruleset.internal.wins.Guide;

/**
 * Orders the moves of Toads and Frogs. Each move uses up one of the free cells ahead of a creature, and a jump gives one
 * to the enemy. So the player with more of those is taken to be ahead.
 */
final class ToadsGuide extends Guide<Grid> {
    private final ToadsAndFrogs ruleset;

    ToadsGuide(ToadsAndFrogs ruleset) {
        super(ruleset);
        this.ruleset = ruleset;
    }

    @Override
    public Estimate estimate(Grid strip) {
        int left = ruleset.countMoves(strip, Player.LEFT);
        int right = ruleset.countMoves(strip, Player.RIGHT);
        int lead = Estimate.MOVE * (left - right) + room(strip, Player.LEFT) - room(strip, Player.RIGHT);
        return new Estimate(lead, left, right, -Estimate.UNBOUNDED, Estimate.UNBOUNDED);
    }

    /** A move for each free cell ahead of each creature, and a little more unless two enemies in a row bar the way. */
    private static int room(Grid strip, Player player) {
        int forwards = ToadsAndFrogs.forwards(player);
        char enemy = ToadsAndFrogs.creature(player.opponent());
        int room = 0;
        int ahead = 0;
        int unbarred = 0;
        for (int i = 0; i < strip.area(); i++) {
            int cell = forwards > 0 ? strip.area() - 1 - i : i;
            if (strip.at(cell) == Grid.FREE) {
                ahead++;
                unbarred++;
            } else if (strip.at(cell) != enemy) {
                room += Estimate.MOVE * ahead + unbarred;
            } else if (strip.at(0, cell + forwards) == enemy) {
                unbarred = 0;
            }
        }
        return room;
    }
}
