package org.cgtdb.store.internal.results;

import static org.cgtdb.store.schema.Tables.GAME;
import static org.cgtdb.store.schema.Tables.SHAPED;
import static org.cgtdb.store.schema.Tables.SHAPE_MEMBER;
import static org.cgtdb.store.schema.Tables.SUM;
import static org.cgtdb.store.schema.Tables.SUM_PACK;
import static org.cgtdb.store.schema.Tables.TALLY;

import java.math.BigInteger;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.cgtdb.census.Results;
import org.cgtdb.census.Tally;
import org.cgtdb.census.Workspace;
import org.cgtdb.key.Key;
import org.cgtdb.key.Keyed;
import org.cgtdb.loopy.Value;
import org.cgtdb.store.StoreException;
import org.cgtdb.store.internal.tables.ClassLinks;
import org.cgtdb.store.internal.tables.GameMapping;
import org.cgtdb.store.internal.tables.Mappings;
import org.cgtdb.store.internal.tables.ObjectStore;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.Record4;
import org.jooq.impl.DSL;

/** Reads the results of a census from its tables. */
public final class StoredResults implements Results {
    private final ObjectStore store;
    private final long id;

    public StoredResults(CensusRecord census) {
        store = census.store();
        id = census.id();
    }

    @Override
    public Workspace workspace() {
        return store.workspace();
    }

    @Override
    public long sums() {
        long packed = store.sql()
                .select(DSL.coalesce(DSL.sum(SUM_PACK.SIZE), 0))
                .from(SUM_PACK)
                .where(SUM_PACK.CENSUS_ID.eq(id))
                .fetchSingle()
                .get(0, Long.class);
        return packed + store.sql().fetchCount(SUM, SUM.CENSUS_ID.eq(id));
    }

    @Override
    public long sides() {
        return new SumSides(store.db(), id).count();
    }

    @Override
    public long subjects(String name) {
        Condition named = TALLY.CENSUS_ID.eq(id).and(TALLY.NAME.eq(name));
        if (store.classes().isEmpty()) {
            return store.sql().fetchCount(TALLY, named);
        }
        Field<Long> subject = DSL.when(TALLY.SHELF.eq(GameMapping.GAMES.name()), ClassLinks.leaderOf(TALLY.SUBJECT_ID))
                .otherwise(TALLY.SUBJECT_ID);
        return store.sql()
                .fetchCount(DSL.selectDistinct(TALLY.SHELF, subject).from(TALLY).where(named));
    }

    @Override
    public BigInteger total(String name) {
        String query = store.sql()
                .select(TALLY.COUNT)
                .from(TALLY)
                .where(TALLY.CENSUS_ID.eq(id), TALLY.NAME.eq(name))
                .getSQL();
        BigInteger total = BigInteger.ZERO;
        try (ResultSet result = store.db().query(query, id, name)) {
            while (result.next()) {
                total = total.add(TallyRow.count(result.getString(1)));
            }
        } catch (SQLException e) {
            throw StoreException.translate(e);
        }
        return total;
    }

    @Override
    public List<String> names() {
        return store.sql()
                .selectDistinct(TALLY.NAME)
                .from(TALLY)
                .where(TALLY.CENSUS_ID.eq(id))
                .orderBy(TALLY.NAME)
                .fetch(TALLY.NAME);
    }

    @Override
    public List<Tally> tallies(String name) {
        Map<Key, Tally> bySubject = new LinkedHashMap<>();
        for (Record4<String, Long, String, String> row : store.sql()
                .select(TALLY.SHELF, TALLY.SUBJECT_ID, TALLY.COUNT, TALLY.EXAMPLE)
                .from(TALLY)
                .where(TALLY.CENSUS_ID.eq(id), TALLY.NAME.eq(name))
                .fetch()) {
            Keyed subject = row.value1().equals(TallyRow.NO_SHELF) ? null : subject(row.value1(), row.value2());
            Tally tally = new Tally(name, subject, TallyRow.count(row.value3()), row.value4());
            bySubject.merge(subjectKey(tally), tally, Tally::plus);
        }
        List<Tally> tallies = new ArrayList<>(bySubject.values());
        tallies.sort(Comparator.comparing(StoredResults::subjectKey));
        return tallies;
    }

    /** The stoppers were linked by shape as they were stored, which saves loading and comparing them again. */
    @Override
    public Collection<List<Integer>> positionsByShape(String name) {
        return store.sql()
                .select(SHAPE_MEMBER.LEADER_ID, GAME.POSITIONS)
                .from(TALLY.crossJoin(SHAPED).crossJoin(SHAPE_MEMBER).crossJoin(GAME))
                .where(
                        TALLY.CENSUS_ID.eq(id),
                        TALLY.NAME.eq(name),
                        TALLY.SHELF.eq(SHAPED.getName()),
                        SHAPED.ID.eq(TALLY.SUBJECT_ID),
                        SHAPE_MEMBER.GAME_ID.eq(SHAPED.GAME_ID),
                        GAME.ID.eq(SHAPED.GAME_ID),
                        GAME.POSITIONS.isNotNull())
                .fetchGroups(SHAPE_MEMBER.LEADER_ID, member -> member.value2().intValue())
                .values();
    }

    private Keyed subject(String shelf, long subjectId) {
        Keyed subject = store.loader().get(Mappings.named(shelf), subjectId);
        return subject instanceof Value value ? store.classes().leader(value) : subject;
    }

    private static Key subjectKey(Tally tally) {
        Keyed subject = tally.subject();
        return subject == null ? Key.ZERO : subject.key();
    }
}
