package org.cgtdb.store.internal.tables;

import static org.cgtdb.store.schema.Tables.GAME;
import static org.cgtdb.store.schema.Tables.SHAPED;
import static org.cgtdb.store.schema.Tables.SHAPE_MEMBER;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.cgtdb.loopy.Shapes;
import org.cgtdb.loopy.Side;
import org.cgtdb.store.Fault;
import org.cgtdb.store.internal.rows.ObjectLoader;
import org.cgtdb.store.internal.rows.ObjectRow;
import org.cgtdb.store.internal.sqlite.Batch;
import org.jooq.DSLContext;

/**
 * Links the filed stoppers into shapes. Shapes have no canonical form, so each is led by its simplest stored member,
 * which makes the links independent of the order of arrival.
 */
public final class ShapeLinks {
    private static final String LEADERS = """
            SELECT s.game_id FROM shaped s JOIN shape_member m ON m.game_id = s.game_id AND m.leader_id = s.game_id
            WHERE s.invariant = ?""";

    /** Comparing shapes takes longer than all else that a census of them does, so this many are compared on every core. */
    private static final int WORTH_THREADS = 200;

    private final ObjectLoader loader;
    private final DSLContext sql;

    /** Stoppers with one invariant: some leaders, whose shapes all differ, and others. */
    private record Alike(List<Side> leaders, List<Side> stoppers) {
        List<List<Side>> partition(Shapes table) {
            List<List<Side>> shapes = new ArrayList<>();
            leaders.forEach(leader -> shapes.add(new ArrayList<>(List.of(leader))));
            for (Side stopper : stoppers) {
                shapes.stream()
                        .filter(shape ->
                                table.translation(stopper, shape.get(0)).isPresent())
                        .findFirst()
                        .ifPresentOrElse(
                                shape -> shape.add(stopper), () -> shapes.add(new ArrayList<>(List.of(stopper))));
            }
            return shapes;
        }
    }

    public ShapeLinks(ObjectLoader loader) {
        this.loader = loader;
        sql = loader.tables().db().sql();
    }

    /** The simplest filed stopper with the shape of this one. */
    public Optional<Side> leader(Side stopper) {
        return leaders(ShapedMapping.invariant(stopper, loader.workspace())).stream()
                .filter(leader -> shapes().translation(stopper, leader).isPresent())
                .findFirst();
    }

    /** Asked for nearly every stopper that is filed, so it is a prepared statement. */
    private List<Side> leaders(long invariant) {
        return loader.tables().db().list(LEADERS, row -> row.getLong(1), invariant).stream()
                .map(this::stopper)
                .toList();
    }

    /** Links these newly inserted rows. */
    void link(List<ObjectRow> fresh) {
        Map<Long, Alike> byInvariant = new LinkedHashMap<>();
        for (ObjectRow row : fresh) {
            byInvariant
                    .computeIfAbsent(
                            row.get(SHAPED.INVARIANT), invariant -> new Alike(leaders(invariant), new ArrayList<>()))
                    .stoppers()
                    .add(ShapedMapping.SHAPED_STOPPERS.restore(row, loader).stopper());
        }
        Batch links = new Batch(loader.tables().db(), SHAPE_MEMBER.GAME_ID, SHAPE_MEMBER.LEADER_ID);
        List<Alike> contested = new ArrayList<>();
        for (Alike alike : byInvariant.values()) {
            if (fresh.size() < WORTH_THREADS
                    || alike.leaders().size() + alike.stoppers().size() == 1) {
                link(alike, alike.partition(shapes()), links);
            } else {
                contested.add(alike);
            }
        }
        if (!contested.isEmpty()) {
            loader.workspace()
                    .cache(WorkerPool.class, own -> new WorkerPool(own.rulebook()))
                    .forEach(
                            contested,
                            contested.size(),
                            (alike, workspace) -> alike.partition(workspace.shapes()),
                            (alike, shapes) -> link(alike, shapes, links),
                            share -> {});
        }
        links.flush();
    }

    private void link(Alike alike, List<List<Side>> shapes, Batch links) {
        for (List<Side> shape : shapes) {
            long leader = id(Collections.min(shape, shapes().simplestFirst()));
            for (Side member : shape) {
                if (!alike.leaders().contains(member)) {
                    links.add(id(member), leader);
                } else if (id(member) != leader) {
                    sql.update(SHAPE_MEMBER)
                            .set(SHAPE_MEMBER.LEADER_ID, leader)
                            .where(SHAPE_MEMBER.LEADER_ID.eq(id(member)))
                            .execute();
                }
            }
        }
    }

    /** Each filed stopper must be linked to the simplest of its shape, and nothing else may be linked. */
    public void check(Consumer<Fault> faults) {
        Map<Long, Long> links =
                new HashMap<>(sql.selectFrom(SHAPE_MEMBER).fetchMap(SHAPE_MEMBER.GAME_ID, SHAPE_MEMBER.LEADER_ID));
        for (List<Long> ids : sql.selectFrom(SHAPED)
                .fetchGroups(SHAPED.INVARIANT, SHAPED.GAME_ID)
                .values()) {
            for (List<Side> shape :
                    new Alike(List.of(), ids.stream().map(this::stopper).toList()).partition(shapes())) {
                Long leader = id(Collections.min(shape, shapes().simplestFirst()));
                for (Side member : shape) {
                    if (!leader.equals(links.remove(id(member)))) {
                        faults.accept(new Fault(
                                "game " + member, "it is not linked to the simplest stored stopper of its shape"));
                    }
                }
            }
        }
        if (!links.isEmpty()) {
            faults.accept(new Fault("shape_member table", "it links a game that is not filed under a shape"));
        }
    }

    private Side stopper(long id) {
        return loader.get(GameMapping.GAMES, id).onside();
    }

    private long id(Side stopper) {
        return loader.tables().ids(GAME).of(stopper.key());
    }

    private Shapes shapes() {
        return loader.workspace().shapes();
    }
}
