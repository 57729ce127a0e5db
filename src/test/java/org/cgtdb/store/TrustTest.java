package org.cgtdb.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cgtdb.Shell.runOn;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.cgtdb.Shell;
import org.cgtdb.Sql;
import org.cgtdb.census.Workspace;
import org.cgtdb.key.Encoding;
import org.cgtdb.key.Key;
import org.cgtdb.ruleset.Piece;
import org.cgtdb.store.internal.merge.MergeReport;
import org.cgtdb.store.internal.merge.Merger;
import org.cgtdb.store.internal.merge.Repairer;
import org.cgtdb.store.internal.results.CensusRecord;
import org.cgtdb.store.internal.results.Result;
import org.cgtdb.store.internal.results.TallyRow;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Forgeries that keep every hash right, provenance, and the budget of a checked merge. */
class TrustTest {
    private static final String HEAPS = "census run heaps --ruleset kayles --heaps 5";

    @TempDir
    Path directory;

    private Path made(String name, String... commands) {
        return Shell.createWith(directory.resolve(name + ".db"), commands);
    }

    private static void assertRefused(Path target, Path bad, String message) {
        String before = runOn(target, "info").figures().get("digest");
        Shell.Result result = runOn(target, "merge " + bad);
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("nothing was merged", bad.toString()).containsPattern(message);
        assertThat(runOn(target, "info").figures()).containsEntry("digest", before);
    }

    @Test
    void aCountOfChunksIsNotBelieved() {
        Path bad = made("bad", "census run boards --ruleset cram --rows 2 --cols 3 --chunks 2");
        Sql.execute(bad, "UPDATE census SET chunks = 2");
        assertThat(runOn(bad, "verify").out()).contains("its count of chunks is 2, and should be 11");
        assertThat(runOn(made("ours"), "merge --trust " + bad).err()).contains("nothing was merged", "count of chunks");
    }

    @Test
    void aWrongPieceIsRefusedUnlessTrusted() {
        Path bad = made("bad", "0", "domineering(2,3)");
        Sql.execute(bad, "UPDATE piece SET game_id = (SELECT id FROM game WHERE name = '0') WHERE size = 6");
        Path ours = made("ours");
        assertRefused(ours, bad, "piece @\\w+: game is");
        assertThat(runOn(ours, "domineering(2,3)").column("name")).containsExactly("{2|-1/2}");
        assertThat(runOn(made("trusting"), "merge --trust " + bad).figures()).containsEntry("new censuses", "0");
    }

    /** Gives one total another example, with its checksum and the digest to match. Weights do not cover examples. */
    private static void forgeExample(Path file, String example) {
        try (Store store = Store.open(file, new Workspace())) {
            CensusRecord census = store.ledger().all().get(0).record();
            List<TallyRow> totals = new ArrayList<>();
            Result.scan(census, (result, chunk, checksum) -> totals.add((TallyRow) result));
            totals.sort(Comparator.comparing(total -> total.example() == null));
            TallyRow old = totals.get(0);
            totals.set(0, new TallyRow(old.name(), old.shelf(), old.subject(), old.count(), example));
            Key sum = totals.stream().map(TallyRow::hash).reduce(Key.ZERO, Key::plus);
            store.db()
                    .sql()
                    .execute(
                            "UPDATE tally SET example = ?, checksum = ? WHERE checksum = ?",
                            example,
                            Result.checksum(totals.get(0).hash()),
                            Result.checksum(old.hash()));
            store.db().sql().execute("UPDATE census SET digest = ?", (Object)
                    Encoding.of("digest").add(census.key()).add(sum).key().bytes());
        }
    }

    @Test
    void anExampleForgedWithItsHashesIsFoundByComputingAgain() {
        Path bad = made("bad", HEAPS);
        forgeExample(bad, "77");
        assertThat(runOn(bad, "verify").rows()).isEmpty();
        assertThat(runOn(bad, "verify --deep").out()).contains("computed again, show that the tally 'value'");
        assertRefused(made("ours"), bad, "the tally 'value' of");

        Path mended = directory.resolve("mended.db");
        assertThat(runOn(bad, "repair " + mended).column("action"))
                .singleElement()
                .asString()
                .startsWith("reopened");
        assertThat(runOn(mended, "census resume").column("digest"))
                .containsExactly(runOn(made("good"), HEAPS).figures().get("digest"));
    }

    @Test
    @EnabledIfSystemProperty(named = "slow", matches = "true")
    void aForgedTotalDoesNotDisplaceChunksComputedHereEvenIfTrusted() {
        String heaps = "census run heaps --ruleset kayles --heaps 2049";
        Path bad = made("bad", heaps);
        forgeExample(bad, "99999");
        assertThat(runOn(made("ours", heaps + " --chunks 1"), "merge --trust " + bad)
                        .err())
                .contains("nothing was merged", "the files disagree");
    }

    @Test
    void allThatArrivesIsReceivedUntilItIsRecomputed() {
        Path theirs = made("theirs", HEAPS, "domineering(2,2)");
        String digest = runOn(theirs, "info").figures().get("digest");
        try (Shell ours = Shell.open(made("ours", "census run day --day 1", "cram(2,2)", "merge " + theirs))) {
            assertThat(ours.run("census status").column("provenance")).containsExactly("computed", "received");
            assertThat(ours.run("census status").column("source")).containsExactly("", digest);
            ours.run("domineering(2,3)").rows();
            String pieces = "sql SELECT DISTINCT ruleset || ' ' || provenance AS origin FROM pieces ORDER BY 1";
            assertThat(ours.run(pieces).column("origin"))
                    .containsExactly("cram computed", "domineering received", "kayles received");

            String before = ours.run("info").figures().get("digest");
            assertThat(ours.run("verify --deep --share 0.5 --record").status()).isEqualTo(2);
            ours.run("verify --deep --record").rows();
            assertThat(ours.run("sql SELECT provenance FROM censuses ORDER BY name")
                            .column("provenance"))
                    .containsExactly("computed", "recomputed");
            assertThat(ours.run(pieces).column("origin"))
                    .containsExactly("cram computed", "domineering recomputed", "kayles recomputed");
            assertThat(ours.run("info").figures()).containsEntry("digest", before);

            Path export = directory.resolve("export.db");
            ours.run("export " + export).rows();
            assertThat(
                            Sql.column(
                                    export,
                                    "SELECT provenance || ' ' || source FROM censuses UNION SELECT provenance || ' ' || source FROM pieces"))
                    .containsExactly("received " + before);
        }
    }

    @Test
    void aClaimThatWouldTakeForEverToCheckIsLeftUnconfirmed() {
        Path theirs = made("theirs");
        try (Store store = Store.open(theirs, new Workspace())) {
            String board = String.join("/", Collections.nCopies(8, "........"));
            store.save(List.of(new Piece(
                    "domineering", 64, board, store.workspace().games().integer(0))));
        }
        try (Store mended = Store.temporary(new Workspace())) {
            assertThat(new Repairer(mended.objects(), (subject, action, reason) -> {}, share -> {}).from(theirs, 0.1))
                    .isEqualTo(1);
            assertThat(mended.provenance(Piece.class)).isEqualTo(Provenance.COMPUTED);
        }
        try (Store ours = Store.temporary(new Workspace())) {
            MergeReport report = new Merger(ours.objects(), share -> {}, share -> {}).checked(List.of(theirs), 0.1);
            assertThat(report.remarks()).singleElement().asString().contains("the rest is as received");
            assertThat(ours.provenance(Piece.class)).isEqualTo(Provenance.RECEIVED);
        }
    }

    @Test
    void anExportOfOneCensusKeepsTheNamesOfWhatItHolds() {
        Path source = made("source", "let few = [0,*,on]", "let far = 77", "census run sums --from few --parts 2");
        Path file = directory.resolve("chosen.db");
        runOn(source, "export " + file + " --census sums").rows();
        assertThat(runOn(file, "names").column("name")).containsExactly("few");
    }
}
