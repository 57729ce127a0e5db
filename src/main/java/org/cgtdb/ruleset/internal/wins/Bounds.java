package org.cgtdb.ruleset.internal.wins;

import java.util.Arrays;
import java.util.List;
import org.cgtdb.game.Game;
import org.cgtdb.game.Games;
import org.cgtdb.ruleset.ProvedOutcome;

/**
 * An entry of the transposition table: what is proved about a sum B of pieces. It lists short games g for which Left,
 * moving first, wins or loses B + g. One proof settles many questions, because she likes a greater g at least as well.
 */
class Bounds {
    private static final Game[] NONE = {};

    /** Games g with B + g ⧐ 0. */
    private Game[] wins = NONE;

    /** Games g with B + g ≤ 0. */
    private Game[] losses = NONE;

    /** How many positions the proofs took, which says what is worth keeping. */
    long work;

    /** The stored outcomes that were read into this entry, until it first settles a question. */
    List<ProvedOutcome> unusedSources = List.of();

    enum Verdict {
        WINS,
        LOSES,
        OPEN;

        static Verdict of(boolean wins) {
            return wins ? WINS : LOSES;
        }
    }

    /** The games with which Left is proved to win, or to lose. */
    final List<Game> known(boolean won) {
        return Arrays.asList(won ? wins : losses);
    }

    final Verdict verdict(Game g, Games games) {
        for (Game known : wins) {
            if (games.atLeast(g, known)) {
                return Verdict.WINS;
            }
        }
        for (Game known : losses) {
            if (games.atLeast(known, g)) {
                return Verdict.LOSES;
            }
        }
        return Verdict.OPEN;
    }

    /** Whether Left wins -B + g moving first. If B + h ≤ 0 then -B + g ≥ h + g, so it is enough that h + g ⧐ 0. */
    final boolean provesWinOfNegative(Game g, Games games) {
        for (Game known : losses) {
            if (!games.atLeast(games.negative(known), g)) {
                return true;
            }
        }
        return false;
    }

    final void add(Game g, boolean won, Games games) {
        Game[] old = won ? wins : losses;
        Game[] kept = new Game[old.length + 1];
        int count = 0;
        for (Game known : old) {
            if (won ? !games.atLeast(known, g) : !games.atLeast(g, known)) {
                kept[count++] = known;
            }
        }
        kept[count++] = g;
        kept = count == kept.length ? kept : Arrays.copyOf(kept, count);
        wins = won ? kept : wins;
        losses = won ? losses : kept;
    }
}
