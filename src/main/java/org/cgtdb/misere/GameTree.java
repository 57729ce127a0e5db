package org.cgtdb.misere;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.cgtdb.game.BadInputException;
import org.cgtdb.game.LimitException;
import org.cgtdb.misere.internal.Memos;
import org.cgtdb.misere.internal.MoveCount;
import org.cgtdb.ruleset.Heaps;
import org.cgtdb.ruleset.Player;
import org.cgtdb.ruleset.Position;
import org.cgtdb.ruleset.Ruleset;

/** The literal form of a position of a real game: every move is an option. */
public final class GameTree<P> {
    static final int MAX_MOVES = MoveCount.MAX;

    private final Function<P, Stream<P>> left;
    private final Function<P, Stream<P>> right;
    private final Map<P, Form> known = new HashMap<>();
    private final Set<P> entered = new HashSet<>();
    private int moves;

    private GameTree(Function<P, Stream<P>> left, Function<P, Stream<P>> right) {
        this.left = left;
        this.right = right;
    }

    /** The form of a position, given the positions that each player can move to. */
    public static <P> Form of(P position, Function<P, Stream<P>> left, Function<P, Stream<P>> right) {
        return new GameTree<>(left, right).form(position, 0);
    }

    /** The form of a position of a ruleset. */
    static <P> Form of(Position<P> position) {
        Ruleset<P> rules = position.ruleset();
        // The order of heaps does not matter, and sorting them leaves far fewer positions.
        UnaryOperator<P> standard =
                rules instanceof Heaps ? state -> rules.symmetries(state).get(0).position() : UnaryOperator.identity();
        return of(
                position.state(),
                state -> rules.moves(state, Player.LEFT).map(standard),
                state -> rules.moves(state, Player.RIGHT).map(standard));
    }

    private Form form(P position, int depth) {
        Form.checkBirthday(depth);
        if (moves++ > MAX_MOVES) {
            throw new LimitException("the literal form of a position is built from at most 1,000,000 moves");
        }
        return Memos.get(known, position, p -> {
            if (!entered.add(p)) {
                throw new BadInputException("misère play takes only games that end, and this one is loopy");
            }
            return Form.of(forms(left.apply(p), depth), forms(right.apply(p), depth));
        });
    }

    private List<Form> forms(Stream<P> positions, int depth) {
        return positions.map(option -> form(option, depth + 1)).toList();
    }
}
