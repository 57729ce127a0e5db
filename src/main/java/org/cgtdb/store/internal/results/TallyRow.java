package org.cgtdb.store.internal.results;

import static org.cgtdb.store.schema.Tables.CHUNK_TALLY;
import static org.cgtdb.store.schema.Tables.TALLY;

import java.math.BigInteger;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.cgtdb.census.Tally;
import org.cgtdb.key.Encoding;
import org.cgtdb.key.Key;
import org.cgtdb.store.StoreException;
import org.cgtdb.store.internal.rows.Ids;
import org.cgtdb.store.internal.sqlite.Damage;
import org.cgtdb.store.internal.sqlite.Db;
import org.cgtdb.store.internal.tables.GameMapping;
import org.cgtdb.store.internal.tables.Mappings;
import org.cgtdb.store.internal.tables.ObjectStore;
import org.jooq.Condition;
import org.jooq.Select;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/**
 * A tally named by keys. Its shelf is the name of its subject's table, as in the column of that name. With no subject,
 * the shelf is {@link #NO_SHELF} and the subject is {@link Key#ZERO}.
 */
public record TallyRow(
        String name,
        String shelf,
        Key subject,
        BigInteger count,
        @Nullable String example) implements Result {
    public static final String NO_SHELF = "";

    @Override
    public Key hash() {
        return Encoding.of("tally")
                .text(name)
                .text(shelf)
                .add(subject)
                .text(countText())
                .text(example == null ? "" : example)
                .key();
    }

    /** In decimal. BigInteger takes ten times as long as Long to print a small number. */
    String countText() {
        return count.bitLength() < Long.SIZE ? Long.toString(count.longValue()) : count.toString();
    }

    @Override
    public String describe(ObjectStore store) {
        String counted = shelf.equals(GameMapping.GAMES.name())
                ? GameMapping.storedName(store.db(), subject)
                : shelf + " " + subject;
        return "the tally '" + name + "'" + (shelf.equals(NO_SHELF) ? "" : " of " + counted);
    }

    /** The count times a hash of what is counted. These add up the same before and after tallies are totalled. */
    public BigInteger weight() {
        return new BigInteger(new TallyRow(name, shelf, subject, BigInteger.ONE, null)
                        .hash()
                        .bytes())
                .multiply(count);
    }

    public TallyRow plus(TallyRow other) {
        return new TallyRow(name, shelf, subject, count.add(other.count), Tally.least(example, other.example));
    }

    /** The tally that takes this one's count away again. */
    public TallyRow negated() {
        return new TallyRow(name, shelf, subject, count.negate(), null);
    }

    long subjectId(ObjectStore store) {
        if (shelf.equals(NO_SHELF)) {
            return Ids.ABSENT;
        }
        Ids ids = store.ids(Mappings.named(shelf));
        return ids.of(subject);
    }

    /** The sum of the weights of a census's totals, which the tallies of its chunks must add up to. */
    public static BigInteger totalWeight(CensusRecord census) {
        BigInteger[] weight = {BigInteger.ZERO};
        scanTotals(census, (total, chunk, checksum) -> weight[0] = weight[0].add(((TallyRow) total).weight()));
        return weight[0];
    }

    /** Visits the totals of a complete census. */
    static void scanTotals(CensusRecord census, Visitor visitor) {
        scan(
                census,
                DSL.select(
                                DSL.inline(TOTAL),
                                TALLY.NAME,
                                TALLY.SHELF,
                                TALLY.SUBJECT_ID,
                                TALLY.COUNT,
                                TALLY.EXAMPLE,
                                TALLY.CHECKSUM)
                        .from(TALLY)
                        .where(TALLY.CENSUS_ID.eq(census.id())),
                visitor);
    }

    /** Visits the running totals of an unfinished census, and the tallies that format 1 kept apart for each chunk. */
    static void scanChunks(CensusRecord census, Condition chunks, Visitor visitor) {
        scan(
                census,
                DSL.select(
                                CHUNK_TALLY.CHUNK,
                                CHUNK_TALLY.NAME,
                                CHUNK_TALLY.SHELF,
                                CHUNK_TALLY.SUBJECT_ID,
                                CHUNK_TALLY.COUNT,
                                CHUNK_TALLY.EXAMPLE,
                                CHUNK_TALLY.CHECKSUM)
                        .from(CHUNK_TALLY)
                        .where(CHUNK_TALLY.CENSUS_ID.eq(census.id()), chunks),
                visitor);
    }

    private static void scan(CensusRecord census, Select<?> select, Visitor visitor) {
        ObjectStore store = census.store();
        try (ResultSet result = store.db().query(store.sql().render(select), census.id())) {
            while (result.next()) {
                String shelf = String.valueOf(Db.text(result, 3));
                long id = result.getLong(4);
                Key subject = Key.ZERO;
                if (!shelf.equals(NO_SHELF)) {
                    Ids ids = store.ids(Mappings.named(shelf));
                    subject = ids.keyOf(id);
                    // The id is cached, since adding this tally to the running totals looks it up again at once.
                    ids.trim();
                    ids.claim(subject, id);
                }
                visitor.visit(
                        new TallyRow(
                                String.valueOf(Db.text(result, 2)),
                                shelf,
                                subject,
                                count(String.valueOf(Db.text(result, 5))),
                                Db.text(result, 6)),
                        result.getLong(1),
                        result.getLong(7));
            }
        } catch (SQLException e) {
            throw StoreException.translate(e);
        }
    }

    public static BigInteger count(String stored) {
        try {
            return new BigInteger(stored);
        } catch (NumberFormatException e) {
            throw Damage.of("a tally has the count '" + stored + "'");
        }
    }
}
