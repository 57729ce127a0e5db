package org.cgtdb.store.internal.search;

import static org.cgtdb.store.schema.Tables.GAME;
import static org.cgtdb.store.schema.Tables.PROFILE;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cgtdb.census.Workspace;
import org.cgtdb.game.Outcome;
import org.cgtdb.game.Relation;
import org.cgtdb.loopy.Kind;
import org.cgtdb.loopy.Side;
import org.cgtdb.loopy.Value;
import org.cgtdb.store.internal.tables.GameMapping;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.impl.DSL;

/** Tests whether stored games stand in one of some relations to a given game. */
final class OrderTest {
    private static final Pattern SYMBOL = Pattern.compile("[LRNPD][+-]?");
    private static final Map<String, Outcome> OUTCOMES =
            Arrays.stream(Outcome.values()).collect(Collectors.toUnmodifiableMap(Outcome::symbol, outcome -> outcome));

    private final Set<Relation> relations;
    private final Value value;
    private final Workspace workspace;
    private final List<Outcome> outcomes;

    private OrderTest(Set<Relation> relations, Value value, Workspace workspace) {
        this.relations = relations;
        this.value = value;
        this.workspace = workspace;
        outcomes = outcomes(GameMapping.column(value, workspace));
    }

    static GameTest of(Set<Relation> relations, Value value, Workspace workspace) {
        OrderTest order = new OrderTest(relations, value, workspace);
        Map<String, Optional<Boolean>> verdicts = new HashMap<>();
        return new GameTest(
                DSL.coalesce(order.byExtreme(), order.byStops()),
                column -> verdicts.computeIfAbsent(column, order::byColumn),
                game -> relations.contains(workspace.values().compare(game, value)));
    }

    /** The stops settle most comparisons of a short game, which is at least the value if it is at least the onside. */
    private Field<Boolean> byStops() {
        if (value.kind() == Kind.LOOPY) {
            return GameTest.OPEN;
        }
        Field<Double> left = PROFILE.LEFT_STOP_VALUE;
        Field<Double> right = PROFILE.RIGHT_STOP_VALUE;
        double onLeft = finite(value.onside().roundedLeftStop());
        double offRight = finite(value.offside().roundedRightStop());
        Condition mayBeAtLeast =
                left.ge(onLeft).and(right.ge(finite(value.onside().roundedRightStop())));
        Condition mayBeAtMost =
                left.le(finite(value.offside().roundedLeftStop())).and(right.le(offRight));
        boolean confused = relations.contains(Relation.CONFUSED);
        Condition open = (confused || relations.contains(Relation.GREATER) ? mayBeAtLeast : DSL.falseCondition())
                .or(confused || relations.contains(Relation.LESS) ? mayBeAtMost : DSL.falseCondition())
                .or(mayBeAtLeast.and(mayBeAtMost));
        return DSL.when(right.gt(onLeft), relations.contains(Relation.GREATER))
                .when(left.lt(offRight), relations.contains(Relation.LESS))
                .when(PROFILE.BIRTHDAY.isNotNull().andNot(open), confused);
    }

    /** SQL has no infinity. The largest double is as far beyond every short game's stop. */
    private static double finite(double stop) {
        return Math.max(-Double.MAX_VALUE, Math.min(Double.MAX_VALUE, stop));
    }

    /** Every game is less than on = {on|}, and greater than off = {|off}, or is that very game. */
    private Field<Boolean> byExtreme() {
        List<Side> left = workspace.values().leftOptions(value.onside());
        List<Side> right = workspace.values().rightOptions(value.onside());
        if (!value.isSide()
                || !(left.isEmpty() ? right : right.isEmpty() ? left : List.of()).equals(List.of(value.onside()))) {
            return GameTest.OPEN;
        }
        return DSL.when(GAME.KEY.eq(value.key().bytes()), relations.contains(Relation.EQUAL))
                .otherwise(relations.contains(right.isEmpty() ? Relation.LESS : Relation.GREATER));
    }

    /** If G >= H, then Left does at least as well in G + X as in H + X, for every X. */
    private Optional<Boolean> byColumn(String column) {
        List<Outcome> other = outcomes(column);
        if (other.size() != outcomes.size()) {
            return Optional.empty();
        }
        boolean mayBeAtLeast = atLeast(other, outcomes);
        boolean mayBeAtMost = atLeast(outcomes, other);
        List<Boolean> answers = Stream.of(Relation.values())
                .filter(relation -> switch (relation) {
                    case GREATER -> mayBeAtLeast;
                    case LESS -> mayBeAtMost;
                    case EQUAL -> mayBeAtLeast && mayBeAtMost;
                    case CONFUSED -> true;
                })
                .map(relations::contains)
                .distinct()
                .toList();
        return answers.size() == 1 ? Optional.of(answers.get(0)) : Optional.empty();
    }

    /** Winners are declared with Left's favourite first. */
    private static boolean atLeast(List<Outcome> a, List<Outcome> b) {
        return IntStream.range(0, a.size())
                .allMatch(i -> a.get(i).leftFirst().compareTo(b.get(i).leftFirst()) <= 0
                        && a.get(i).rightFirst().compareTo(b.get(i).rightFirst()) <= 0);
    }

    private static List<Outcome> outcomes(String column) {
        return SYMBOL.matcher(column)
                .results()
                .map(symbol -> OUTCOMES.getOrDefault(symbol.group(), Outcome.D))
                .toList();
    }
}
