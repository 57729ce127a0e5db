package org.cgtdb.store.internal.verify;

import static org.cgtdb.store.schema.Tables.GAME;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.cgtdb.game.BadInputException;
import org.cgtdb.key.Key;
import org.cgtdb.key.Keyed;
import org.cgtdb.loopy.Value;
import org.cgtdb.notation.Evaluator;
import org.cgtdb.store.Fault;
import org.cgtdb.store.StoreException;
import org.cgtdb.store.internal.rows.Mapping;
import org.cgtdb.store.internal.rows.ObjectRow;
import org.cgtdb.store.internal.rows.ObjectTable;
import org.cgtdb.store.internal.rows.ResultMapping;
import org.cgtdb.store.internal.rows.RowDescriber;
import org.cgtdb.store.internal.sqlite.Damage;
import org.cgtdb.store.internal.tables.GameMapping;
import org.cgtdb.store.internal.tables.Mappings;
import org.cgtdb.store.internal.tables.ObjectStore;
import org.jooq.Field;
import org.jspecify.annotations.Nullable;

/** Checks stored objects: each is rebuilt from its content and described again, and must give the same row. */
public final class RowAudit implements ObjectTable.Visitor {
    private final ObjectStore store;
    private final Mapping<?> mapping;
    private final Consumer<Fault> faults;

    private final Consumer<String> unchecked;

    /** The second listener hears why, for each row whose result this program cannot work out again. */
    public RowAudit(ObjectStore store, Mapping<?> mapping, Consumer<Fault> faults, Consumer<String> unchecked) {
        this.unchecked = unchecked;
        this.store = store;
        this.mapping = mapping;
        this.faults = faults;
    }

    @Override
    public void row(ObjectRow row) {
        examine(row);
    }

    /** Reports what is wrong with the row, and returns the true object that has its key, if that can be had. */
    public Optional<Keyed> examine(ObjectRow row) {
        try {
            Optional<String> uncheckable = mapping.uncheckable(row, store.loader());
            uncheckable.ifPresent(unchecked);
            if (uncheckable.isPresent() && !(mapping instanceof ResultMapping)) {
                return Optional.empty();
            }
            Keyed object = mapping.recompute(row, store.loader());
            if (!object.key().equals(row.key())) {
                faults.accept(new Fault(subject(row), "its content is not the canonical form that has this key"));
                return Optional.empty();
            }
            // A short game is quickly loaded again, and few are wanted again.
            if (!(object instanceof Value value && value.isShort())) {
                store.loader().remember(object);
            }
            ObjectRow expected = RowDescriber.alone(mapping, object, store.workspace());
            for (int i = ObjectRow.FIRST_CELL; i < mapping.fields().size(); i++) {
                if (!Objects.equals(row.cell(i), expected.cell(i)) && !isOtherName(row, i, object)) {
                    faults.accept(new Fault(subject(row), difference(row, expected, i, "and should be")));
                }
            }
            return Optional.of(object);
        } catch (StoreException e) {
            // It may lie in a part of this object, and so be met once for everything above that part.
            faults.accept(new Fault(mapping.name() + " table", Damage.reason(e)));
        } catch (BadInputException | IllegalArgumentException | ArithmeticException | IndexOutOfBoundsException e) {
            faults.accept(new Fault(subject(row), "its content makes no sense: " + e.getMessage()));
        }
        return Optional.empty();
    }

    @Override
    public void unreadable(String label, StoreException fault) {
        faults.accept(new Fault(mapping.name() + " " + label, Damage.reason(fault)));
    }

    private boolean isOtherName(ObjectRow row, int column, Keyed object) {
        return object instanceof Value value
                && GAME.NAME.equals(mapping.fields().get(column))
                && row.has(GAME.NAME)
                && GameMapping.admitsName(row.get(GAME.NAME), value, store.workspace(), name -> readsBack(name, value));
    }

    private boolean readsBack(String name, Value value) {
        return StoredText.<Value>evaluate(name, store.workspace(), Evaluator::value)
                .filter(named -> store.workspace().values().equal(named, value))
                .isPresent();
    }

    private String subject(ObjectRow row) {
        return mapping.subject(row, store.loader());
    }

    public static String difference(ObjectRow row, ObjectRow other, int column, String link) {
        Field<?> field = Mappings.named(row.table()).fields().get(column);
        return field.getName().replaceFirst("_id$", "") + " is " + shown(row.cell(column)) + ", " + link + " "
                + shown(other.cell(column));
    }

    private static String shown(@Nullable Object cell) {
        if (cell instanceof List<?> keys && keys.size() > 8) {
            return "a list of " + keys.size();
        }
        return cell == null ? "empty" : cell instanceof Key key ? key.label() : cell.toString();
    }
}
