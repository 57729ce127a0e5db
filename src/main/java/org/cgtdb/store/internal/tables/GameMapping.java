package org.cgtdb.store.internal.tables;

import static org.cgtdb.store.schema.Tables.GAME;
import static org.cgtdb.store.schema.Tables.PROFILE;

import java.util.List;
import java.util.function.Predicate;
import org.cgtdb.census.Workspace;
import org.cgtdb.game.Atom;
import org.cgtdb.game.Dyadic;
import org.cgtdb.game.Game;
import org.cgtdb.game.Outcome;
import org.cgtdb.key.Key;
import org.cgtdb.loopy.Kind;
import org.cgtdb.loopy.OutcomeColumns;
import org.cgtdb.loopy.Reading;
import org.cgtdb.loopy.Side;
import org.cgtdb.loopy.Value;
import org.cgtdb.loopy.Values;
import org.cgtdb.store.internal.rows.Mapping;
import org.cgtdb.store.internal.rows.ObjectLoader;
import org.cgtdb.store.internal.rows.ObjectRow;
import org.cgtdb.store.internal.sqlite.Damage;
import org.cgtdb.store.internal.sqlite.Db;
import org.jooq.Field;
import org.jspecify.annotations.Nullable;

/** Values of every kind, each with its form and its invariants. */
public final class GameMapping extends Mapping<Value> {
    public static final GameMapping GAMES = new GameMapping();

    /** What the kind column holds for a short game, as most are. Format 1 wrote the word. */
    public static final String SHORT = "";

    private static final int KIND = GAME.indexOf(GAME.KIND);

    private GameMapping() {
        super(
                Value.class,
                GAME,
                new Reference(GAME.LEFT_OPTIONS, GAME),
                new Reference(GAME.RIGHT_OPTIONS, GAME),
                new Reference(GAME.ONSIDE_ID, GAME),
                new Reference(GAME.OFFSIDE_ID, GAME),
                new Reference(GAME.ATOMIC_WEIGHT_ID, GAME),
                new Reference(GAME.REDUCED_ID, GAME),
                new Reference(GAME.PROFILE_ID, PROFILE));
    }

    @Override
    public boolean isDisplay(Field<?> field) {
        return field.getName().equals(GAME.NAME.getName());
    }

    @Override
    public void abridge(@Nullable Object[] cells) {
        cells[KIND] = Kind.SHORT.word().equals(cells[KIND]) ? SHORT : cells[KIND];
    }

    @Override
    public void unabridge(@Nullable Object[] cells) {
        cells[KIND] = SHORT.equals(cells[KIND]) ? Kind.SHORT.word() : cells[KIND];
    }

    /**
     * Whether a text may stand for the usual one in the name column. Format 1 stored whole names, and another release may
     * print a game differently, unless a template could depend on the spelling.
     */
    public static boolean admitsName(String text, Value value, Workspace workspace, Predicate<String> readsBack) {
        String whole = StoredNames.of(workspace).cell(value);
        return text.equals(whole) || (!StoredNames.mayLoseBraces(whole) && readsBack.test(text));
    }

    @Override
    public String subject(ObjectRow row, ObjectLoader loader) {
        String name = row.has(GAME.NAME) ? row.get(GAME.NAME) : StoredNames.TEMPLATE;
        return row + (name.startsWith(StoredNames.TEMPLATE) ? "" : " (" + name + ")");
    }

    /** What a message calls a stored game, even a damaged one. */
    public static String storedName(Db db, Key key) {
        String name = db.sql()
                .select(GAME.NAME)
                .from(GAME)
                .where(GAME.KEY.eq(key.bytes()))
                .fetchOne(GAME.NAME);
        return name == null || name.startsWith(StoredNames.TEMPLATE) ? key.label() : name;
    }

    @Override
    public void describe(Value value, ObjectRow.Builder row) {
        if (value.isShort()) {
            ShortRows.of(row.workspace()).describe(value.shortGame().orElseThrow(), row);
        } else {
            describeLoopy(value, row);
        }
    }

    private static void describeLoopy(Value value, ObjectRow.Builder row) {
        Values values = row.workspace().values();
        row.set(GAME.KIND, value.kind().word());
        if (value.isSide()) {
            Side side = value.onside();
            row.referToSet(GAME.LEFT_OPTIONS, values.leftOptions(side));
            row.referToSet(GAME.RIGHT_OPTIONS, values.rightOptions(side));
            row.set(GAME.READING, side.reading().map(Reading::word).orElse(null));
            values.positions(side).ifPresent(count -> row.set(GAME.POSITIONS, (long) count));
        } else {
            row.refer(GAME.ONSIDE_ID, value.onside());
            row.refer(GAME.OFFSIDE_ID, value.offside());
        }

        row.set(GAME.DAY2_COLUMN, column(value, row.workspace()));
        row.set(GAME.NAME, StoredNames.of(row.workspace()).cell(value));
        row.refer(GAME.PROFILE_ID, Profile.of(value, row.workspace()));
    }

    /** The outcome beside each member of day 2, in key order. */
    public static String column(Value value, Workspace workspace) {
        OutcomeColumns columns = workspace.cache(
                OutcomeColumns.class,
                "day2",
                own -> new OutcomeColumns(
                        own.values(),
                        own.sets().day(2).inKeyOrder().stream()
                                .map(test -> test.shortGame().orElseThrow())
                                .toList()));
        StringBuilder column = new StringBuilder();
        for (Outcome outcome : columns.of(value)) {
            column.append(outcome.symbol());
        }
        return column.toString();
    }

    @Override
    public Value restore(ObjectRow row, ObjectLoader loader) {
        Values values = loader.workspace().values();
        if (row.has(GAME.UPS)) {
            return values.of(values.games().atom(atom(row)));
        }
        if (row.has(GAME.ONSIDE_ID)) {
            return values.of(
                    loader.get(this, row.reference(GAME.ONSIDE_ID)).onside(),
                    loader.get(this, row.reference(GAME.OFFSIDE_ID)).offside());
        }
        if (isShort(row)) {
            return values.of(values.games()
                    .of(shortOptions(row, GAME.LEFT_OPTIONS, loader), shortOptions(row, GAME.RIGHT_OPTIONS, loader)));
        }
        return new StoredSide(loader).restore(row);
    }

    public static boolean isShort(ObjectRow row) {
        return row.get(GAME.KIND).equals(Kind.SHORT.word());
    }

    private List<Game> shortOptions(ObjectRow row, Field<String> field, ObjectLoader loader) {
        List<Key> keys = row.references(field);
        Game[] options = new Game[keys.size()];
        for (int i = 0; i < options.length; i++) {
            options[i] = loader.get(this, keys.get(i))
                    .shortGame()
                    .orElseThrow(() -> Damage.of("short " + row + " has a loopy option"));
        }
        return List.of(options);
    }

    private static Atom atom(ObjectRow row) {
        return new Atom(
                Dyadic.parse(row.get(GAME.NUMBER)),
                Math.toIntExact(row.get(GAME.UPS)),
                Math.toIntExact(row.get(GAME.NIMBER)));
    }

    @Override
    public Key keyOfContent(ObjectRow row, ObjectLoader loader) {
        if (!row.has(GAME.UPS) && isShort(row)) {
            return Game.keyOf(row.references(GAME.LEFT_OPTIONS), row.references(GAME.RIGHT_OPTIONS));
        }
        return restore(row, loader).key();
    }
}
