package org.cgtdb.store.internal.tables;

import static org.cgtdb.store.schema.Tables.GAME;
import static org.cgtdb.store.schema.Tables.PROFILE;

import java.util.List;
import java.util.Optional;
import org.cgtdb.game.Dyadic;
import org.cgtdb.key.Key;
import org.cgtdb.store.internal.rows.Ids;
import org.cgtdb.store.internal.rows.Mapping;
import org.cgtdb.store.internal.rows.ObjectLoader;
import org.cgtdb.store.internal.rows.ObjectRow;
import org.cgtdb.store.internal.rows.ObjectTables;
import org.jooq.Field;

/** The profiles of the stored games. */
public final class ProfileMapping extends Mapping<Profile> {
    public static final ProfileMapping PROFILES = new ProfileMapping();

    // In the order of the numbers of a profile.
    private static final List<Field<String>> EXACT =
            List.of(PROFILE.LEFT_STOP, PROFILE.RIGHT_STOP, PROFILE.MEAN, PROFILE.TEMPERATURE);
    private static final List<Field<Double>> ROUNDED =
            List.of(PROFILE.LEFT_STOP_VALUE, PROFILE.RIGHT_STOP_VALUE, PROFILE.MEAN_VALUE, PROFILE.TEMPERATURE_VALUE);

    private ProfileMapping() {
        super(Profile.class, PROFILE);
    }

    @Override
    public boolean showsLabels() {
        return false;
    }

    @Override
    public void describe(Profile profile, ObjectRow.Builder row) {
        row.set(PROFILE.KIND, profile.kind);
        row.set(PROFILE.OUTCOME, profile.outcome);
        row.flag(PROFILE.SELF_NEGATIVE, profile.selfNegative);
        Profile.OfShort game = profile.ofShort;
        if (game != null) {
            row.set(PROFILE.BIRTHDAY, game.birthday());
            row.flag(PROFILE.ALL_SMALL, game.allSmall());
            row.flag(PROFILE.IS_REDUCED, game.reduced());
            for (int i = 0; i < EXACT.size(); i++) {
                row.set(EXACT.get(i), game.numbers().get(i).toString());
                row.set(ROUNDED.get(i), game.numbers().get(i).doubleValue());
            }
        }
    }

    /** From a game that has it, so that an altered invariant is reported beside the right one. */
    @Override
    public Profile recompute(ObjectRow row, ObjectLoader loader) {
        return someGame(row, loader.tables())
                .map(game -> Profile.of(loader.get(GameMapping.GAMES, game), loader.workspace()))
                .filter(profile -> profile.key().equals(row.key()))
                .orElseGet(() -> restore(row, loader));
    }

    @Override
    public String subject(ObjectRow row, ObjectLoader loader) {
        return row
                + someGame(row, loader.tables())
                        .map(game ->
                                " of " + GameMapping.storedName(loader.tables().db(), game))
                        .orElse("");
    }

    private Optional<Key> someGame(ObjectRow row, ObjectTables tables) {
        return tables.db()
                .sql()
                .select(GAME.KEY)
                .from(GAME)
                .where(GAME.PROFILE_ID.eq(tables.ids(PROFILE).of(row.key())))
                .limit(1)
                .fetchOptional(game -> Ids.key(game.value1()));
    }

    @Override
    public Profile restore(ObjectRow row, ObjectLoader loader) {
        Profile.OfShort game = !row.has(PROFILE.BIRTHDAY)
                ? null
                : new Profile.OfShort(
                        row.get(PROFILE.BIRTHDAY),
                        row.flag(PROFILE.ALL_SMALL),
                        row.flag(PROFILE.IS_REDUCED),
                        Dyadic.parse(row.get(PROFILE.LEFT_STOP)),
                        Dyadic.parse(row.get(PROFILE.RIGHT_STOP)),
                        Dyadic.parse(row.get(PROFILE.MEAN)),
                        Dyadic.parse(row.get(PROFILE.TEMPERATURE)));
        return new Profile(row.get(PROFILE.KIND), row.get(PROFILE.OUTCOME), row.flag(PROFILE.SELF_NEGATIVE), game);
    }
}
