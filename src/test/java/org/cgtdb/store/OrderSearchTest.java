package org.cgtdb.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.cgtdb.census.Workspace;
import org.cgtdb.game.Relation;
import org.cgtdb.loopy.Value;
import org.cgtdb.notation.Evaluator;
import org.cgtdb.notation.Resolver;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The shortcuts of a search by order, against comparing every stored game. */
class OrderSearchTest {
    private static final Workspace WORKSPACE = new Workspace();
    private static final Store STORE = Store.temporary(WORKSPACE);
    private static final Evaluator EVALUATOR = new Evaluator(WORKSPACE.values(), Resolver.NONE);
    private static final List<Value> STORED = new ArrayList<>();

    @BeforeAll
    static void fill() {
        STORE.save(WORKSPACE.sets().get("extended").members());
        STORE.save(EVALUATOR.set("[dud, tis, tisn, 9 + over, {on|off}, {5|-5}]"));
        new GameSearch(STORE, List.of()).forEach(Property.BIRTHDAY, false, Long.MAX_VALUE, STORED::add);
    }

    @AfterAll
    static void close() {
        STORE.close();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0",
                "+-1",
                "on",
                "off",
                "upon",
                "tis",
                "dud",
                "{on|off}",
                "{on|0}",
                "1 + over",
                "{2|1} & {0|-1}",
                "{1|off} + {on|0}",
                "a{0,{1|1,{*,{1*|1*,a}|*}}|0}"
            })
    void aPageAndACountHoldJustTheGamesInThatRelation(String text) {
        Value value = EVALUATOR.value(text);
        for (Relation relation : Relation.values()) {
            List<Value> expected = STORED.stream()
                    .filter(game -> WORKSPACE.values().compare(game, value) == relation)
                    .toList();
            GameSearch search = new GameSearch(STORE, List.of(new Filter.Related(Set.of(relation), value)));
            List<Value> page = new ArrayList<>();
            assertThat(search.forEach(Property.BIRTHDAY, false, 30, page::add)).isEqualTo(expected.size() > 30);
            assertThat(page)
                    .as("%s %s", relation, text)
                    .isEqualTo(expected.stream().limit(30).toList());
            assertThat(search.count()).isEqualTo(expected.size());
        }
    }
}
