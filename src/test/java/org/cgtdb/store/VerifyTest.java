package org.cgtdb.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.cgtdb.Expected;
import org.cgtdb.Shell;
import org.cgtdb.Sql;
import org.cgtdb.census.Definition;
import org.cgtdb.census.SumsCensus;
import org.cgtdb.census.Workspace;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VerifyTest {
    @TempDir
    static Path shared;

    @TempDir
    Path directory;

    private Path file;

    @BeforeAll
    static void fill() {
        try (Shell shell = Shell.create(shared.resolve("sound.db"))) {
            for (String command : List.of(
                    "census run sums --from stoppers --parts 2",
                    "census run regions --positions 2",
                    "census run regions --positions 4 --chunks 1",
                    "census run boards --ruleset domineering --rows 2 --cols 3",
                    "census run heaps --ruleset kayles --heaps 5",
                    "domineering(1,5) + domineering(3,3)",
                    "let hot = {2|-1/2}",
                    "let few = [^, +-1]",
                    "a{0,{1|1,{*,{1*|1*,a}|*}}|0}")) {
                shell.run(command).rows();
            }
        }
    }

    @BeforeEach
    void copy() throws IOException {
        file = Files.copy(shared.resolve("sound.db"), directory.resolve("copy.db"));
    }

    private Shell.Result run(String command) {
        return Shell.runOn(file, command);
    }

    @Test
    void aSoundFileHasNoFault() {
        Shell.Result result = run("verify --deep");
        assertThat(result.rows()).isEmpty();
        assertThat(result.err()).containsPattern("(\\d+) of \\1 chunks were computed again");
    }

    @Test
    void sidesThatAreNoStoppersComeBackUnderTheirKeysThoughTheyHaveEqualPositions() {
        run("let side = onside(a{0|||*|0,a||0||||0})").rows();
        run("let twin = onside(a:{b|0};b:{0,c|f};c:{0,b|0,d};d:{|e};e:{*,f|*};f:{c,g|0};g:{*|0,a})")
                .rows();
        run("census run sums --from [twin, *] --parts 2").rows();
        assertThat(run("verify").rows()).isEmpty();
        run("export '" + directory.resolve("sums.db") + "' --census sums").rows();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '"', textBlock = """
            UPDATE profile SET temperature = '5' WHERE temperature = '5/4'         => of {2|-1/2}\ttemperature is 5, and should be 5/4
            UPDATE profile SET mean_value = 9 WHERE temperature = '5/4'            => mean_value is 9.0
            UPDATE game SET profile_id = 1 WHERE name = '{2|-1/2}'                 => ({2|-1/2})\tprofile is
            UPDATE game SET positions = 9 WHERE name = 'over'                      => (over)\tpositions is 9, and should be 2
            UPDATE game SET name = '{3|-1/2}' WHERE name = '{2|-1/2}'              => name is {3|-1/2}
            UPDATE game SET left_options = '[' || (SELECT id FROM game WHERE name = '1') || ']' WHERE name = '{2|-1/2}'           => ({2|-1/2})\tits content is not the canonical form
            UPDATE game SET left_options = '[' || id || ']' WHERE name = '+-1'     => defined in terms of itself
            UPDATE game SET right_options = left_options WHERE name = 'upon'       => (upon)\tits content
            UPDATE game SET right_options = '[99999]' WHERE name = '{2|-1/2}'      => leads to no game
            UPDATE game SET nimber = 7 WHERE name = '^'                            => (^)\tits content
            UPDATE company SET size = 3 WHERE size = 2                             => size is 3, and should be 2
            UPDATE sum_pack SET complexity = 1                                     => chunk 0 do not have its hash
            UPDATE sum_pack SET sums = replace(sums, ',', ', ')                    => not in their stored form
            UPDATE sum_side SET onsides = onsides & (onsides - 1)                  => index of sums by side
            UPDATE folded_chunk SET weight = '1'                                   => running totals
            UPDATE folded_chunk SET tally_hash = zeroblob(16)                      => chunk 0 do not have its hash
            UPDATE tally SET count = '7' WHERE subject_id = (SELECT id FROM game WHERE name = 'over') => of over in census regions
            DELETE FROM tally WHERE subject_id = (SELECT id FROM game WHERE name = 'over') => do not have its digest
            UPDATE chunk_tally SET count = count || '0'                            => in census regions --positions 4
            UPDATE figure SET value = '29' WHERE name = 'sums'                     => figure 'sums' is 29
            UPDATE census SET parameters = '--positions 3' WHERE parameters = '--positions 2' => do not have its key
            UPDATE census SET digest = key WHERE digest IS NULL                    => marked complete with 1 of
            UPDATE game_class SET class_id = (SELECT min(game_id) FROM game_class) => not linked
            DELETE FROM piece WHERE ruleset = 'domineering' AND size = 2           => the catalogue has only
            DELETE FROM piece WHERE ruleset = 'kayles' AND size = 3                => only 4 of its 5 pieces
            UPDATE user_name SET object_id = 99999 WHERE name = 'hot'              => the name hot
            CREATE TRIGGER t AFTER INSERT ON game BEGIN DELETE FROM sum; END       => trigger t\tnot part of the format
            DROP VIEW sums; CREATE VIEW sums AS SELECT 1                           => view sums\taltered
            DROP TABLE figure                                                      => table figure\tmissing
            """)
    void anAlteredRowIsFoundAndNamed(String alteration, String named) {
        Sql.execute(file, alteration);
        Shell.Result result = run("verify");
        assertThat(result.status()).as(result.err()).isEqualTo(1);
        assertThat(result.out()).contains(named);
    }

    @Test
    void onlyComputingAgainFindsAForgedChunkHashAmongTotals() {
        Sql.execute(
                file,
                "UPDATE chunk SET hash = zeroblob(16) WHERE census_id = (SELECT id FROM census WHERE parameters = '--positions 2')");
        Shell.Result result = run("verify --deep");
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.out()).contains("chunk 0 gives other results");
    }

    @Test
    void aDamagedCensusIsDroppedAndRunAgain() {
        String digest = run("info").figures().get("digest");
        Sql.execute(file, "DELETE FROM sum_pack");
        run("census drop sums").rows();
        run("census run sums --from stoppers --parts 2").rows();
        assertThat(run("verify").rows()).isEmpty();
        assertThat(run("info").figures()).containsEntry("digest", digest);
    }

    @Test
    void aStaleCensusIsMarkedAndNotUsed() {
        String parameters = Sql.value(file, "SELECT parameters FROM census WHERE name = 'sums'");
        String key = Definition.keyOf("sums", 0, parameters).hex();
        Sql.execute(file, "UPDATE census SET method = 0, key = x'" + key + "' WHERE name = 'sums'");
        assertThat(run("census status sums").column("state")).containsExactly("stale");
        assertThat(run("writes on --from stoppers --parts 2").err()).contains("stale");
        assertThat(run("census status sums").column("state")).containsExactly("stale", "complete");
        run("census drop --stale").rows();
        assertThat(run("census status sums").column("state")).containsExactly("complete");
    }

    @Test
    void aTitleInACallersOwnWordsIsNoFaultAndIsKept() {
        Path own = directory.resolve("own.db");
        Store.create(own);
        Workspace workspace = new Workspace();
        List<String> titles = List.of("Table 2 -- pairs", "sums for my thesis", "sums --parts 4 (second try)");
        try (Store store = Store.open(own, workspace)) {
            for (int i = 0; i < titles.size(); i++) {
                store.ledger().begin(new SumsCensus(workspace.sets().day(1), i + 2), titles.get(i));
            }
        }
        assertThat(Shell.runOn(own, "verify").rows()).isEmpty();
        Path merged = directory.resolve("merged.db");
        Path repaired = directory.resolve("repaired.db");
        Shell.runOn(merged, "init --from " + own);
        Shell.runOn(merged, "repair " + repaired);
        assertThat(Shell.runOn(repaired, "sql SELECT census FROM censuses").column("census"))
                .containsExactlyInAnyOrderElementsOf(titles);

        Sql.execute(own, "UPDATE census SET title = iif(title LIKE 'T%', 'day --day 1', replace(title, '4', '5'))");
        assertThat(Expected.parseTsv(Shell.runOn(own, "verify").out()))
                .hasSize(2)
                .allMatch(row -> row.get("fault").startsWith("its title does not describe sums"));
    }
}
