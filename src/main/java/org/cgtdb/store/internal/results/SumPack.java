package org.cgtdb.store.internal.results;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import org.cgtdb.store.StoreException;
import org.cgtdb.store.internal.sqlite.Damage;
import org.cgtdb.store.internal.sqlite.Db;

/**
 * A run of sums with consecutive numbers, stored as one row. The text is a JSON array of [onside, complexity, part, part,
 * ...], in which an onside is how far its id lies below {@code gameId}, and a complexity is how far it lies above {@code
 * complexity}. A sum with another offside ends in minus that id.
 */
public record SumPack(long id, long firstNumber, long chunk, long size, long complexity, long gameId, String text) {
    /** The columns that {@link #read} takes, of sum_pack as k. */
    static final String COLUMNS = "k.id, k.first_number, k.chunk, k.size, k.complexity, k.game_id, k.sums";

    private static final String ALL =
            "SELECT " + COLUMNS + " FROM sum_pack k WHERE census_id = ? ORDER BY first_number";

    private static final int FIRST_PART = 2;

    static SumPack of(long id, long firstNumber, long chunk, List<StoredSum> sums) {
        long complexity = Long.MAX_VALUE;
        long gameId = 0;
        for (StoredSum sum : sums) {
            complexity = Math.min(complexity, sum.complexity());
            gameId = Math.max(gameId, sum.onside());
        }
        StringBuilder text = new StringBuilder(32 * sums.size());
        for (StoredSum sum : sums) {
            append(sum, complexity, gameId, text.append(text.isEmpty() ? '[' : ','));
        }
        return new SumPack(
                id,
                firstNumber,
                chunk,
                sums.size(),
                complexity,
                gameId,
                text.append(']').toString());
    }

    private static void append(StoredSum sum, long complexity, long gameId, StringBuilder text) {
        text.append('[').append(gameId - sum.onside());
        text.append(',').append(sum.complexity() - complexity);
        for (int i = 0; i < sum.parts().size(); i++) {
            text.append(',').append(sum.parts().getLong(i));
        }
        if (sum.offside() != sum.onside()) {
            text.append(',').append(-sum.offside());
        }
        text.append(']');
    }

    static SumPack read(ResultSet row) throws SQLException {
        return new SumPack(
                row.getLong(1),
                row.getLong(2),
                row.getLong(3),
                row.getLong(4),
                row.getLong(5),
                row.getLong(6),
                String.valueOf(Db.text(row, 7)));
    }

    /** Visits the packs of a census in order of number. */
    public static void scan(CensusRecord census, Consumer<SumPack> visitor) {
        try (ResultSet rows = census.store().db().query(ALL, census.id())) {
            while (rows.next()) {
                visitor.accept(read(rows));
            }
        } catch (SQLException e) {
            throw StoreException.translate(e);
        }
    }

    /** All the sums, in order. Text that {@link #of} would not have written is damage, as a search may miss its sums. */
    public List<StoredSum> sums() {
        List<StoredSum> sums = new ArrayList<>();
        for (int at = text.indexOf('[', 1); at >= 0; at = text.indexOf('[', at + 1)) {
            sums.add(sumAt(at));
        }
        if (!equals(of(id, firstNumber, chunk, sums))) {
            throw malformed();
        }
        return sums;
    }

    /** Visits the sums with this onside, each with its place in the text. The others are not parsed. */
    void forEachWithOnside(long onside, ObjIntConsumer<StoredSum> visitor) {
        String start = "[" + (gameId - onside) + ",";
        for (int at = text.indexOf(start); at >= 0; at = text.indexOf(start, at + 1)) {
            visitor.accept(sumAt(at), at);
        }
    }

    /** As {@link #forEachWithOnside}, for the sums with this offside and another onside. */
    void forEachWithOffside(long offside, ObjIntConsumer<StoredSum> visitor) {
        String field = "-" + offside + "]";
        for (int at = text.indexOf(field); at >= 0; at = text.indexOf(field, at + 1)) {
            int start = text.lastIndexOf('[', at);
            visitor.accept(sumAt(start), start);
        }
    }

    /** The sum whose opening bracket is at this place. */
    private StoredSum sumAt(int start) {
        LongList fields = new LongArrayList(FIRST_PART + 4);
        long field = 0;
        boolean hasOffside = false;
        for (int at = start + 1; at < text.length(); at++) {
            char next = text.charAt(at);
            if (next >= '0' && next <= '9') {
                field = 10 * field + next - '0';
                continue;
            }
            if (next == '-') {
                hasOffside = true;
                continue;
            }
            fields.add(field);
            field = 0;
            int end = hasOffside ? fields.size() - 1 : fields.size();
            if (next == ']' && end >= FIRST_PART) {
                long onside = gameId - fields.getLong(0);
                return new StoredSum(
                        complexity + fields.getLong(1),
                        fields.subList(FIRST_PART, end),
                        onside,
                        hasOffside ? fields.getLong(end) : onside);
            }
            if (next != ',') {
                break;
            }
        }
        throw malformed();
    }

    private StoreException malformed() {
        return Damage.of("the sums of chunk " + chunk + " are not in their stored form");
    }
}
