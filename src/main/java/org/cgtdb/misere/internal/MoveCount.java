package org.cgtdb.misere.internal;

import java.util.HashSet;
import java.util.Set;
import org.cgtdb.game.Cancellation;
import org.cgtdb.misere.Form;
import org.cgtdb.ruleset.Player;
import org.cgtdb.ruleset.Position;
import org.cgtdb.ruleset.Ruleset;

/** Counts the moves in all the play from one position, which is far quicker than building its literal form. */
public final class MoveCount<P> {
    /** The most moves, of both players, that the literal form of a position is built from. */
    public static final int MAX = 1_000_000;

    private final Ruleset<P> rules;
    private final Set<P> seen = new HashSet<>();
    private int moves;

    private MoveCount(Ruleset<P> rules) {
        this.rules = rules;
    }

    /** Throws {@link Overrun} if there are too many moves, or play is too long. Heaps are kept in the order they lie in. */
    static <P> void check(Position<P> position) {
        new MoveCount<>(position.ruleset()).visit(position.state(), 0);
    }

    private void visit(P state, int depth) {
        if (moves > MAX || depth > Form.MAX_BIRTHDAY) {
            throw new Overrun("too many moves");
        }
        if (seen.add(state)) {
            Cancellation.poll();
            if (rules.isImpartial()) {
                follow(state, Player.LEFT, 2, depth);
            } else {
                follow(state, Player.LEFT, 1, depth);
                follow(state, Player.RIGHT, 1, depth);
            }
        }
    }

    private void follow(P state, Player player, int weight, int depth) {
        rules.moves(state, player).forEach(option -> {
            moves += weight;
            visit(option, depth + 1);
        });
    }
}
