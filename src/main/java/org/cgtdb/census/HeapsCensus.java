package org.cgtdb.census;

import java.math.BigInteger;
import java.util.List;
import org.cgtdb.game.BadInputException;
import org.cgtdb.game.Game;
import org.cgtdb.key.Keyed;
import org.cgtdb.ruleset.Catalogue;
import org.cgtdb.ruleset.GrundySequence;
import org.cgtdb.ruleset.Heaps;
import org.cgtdb.ruleset.Octal;
import org.cgtdb.ruleset.Piece;
import org.cgtdb.ruleset.Position;
import org.cgtdb.ruleset.Rules;
import org.jspecify.annotations.Nullable;

/** The Grundy values of a heap game from 1 up, and for an octal game the period, if the periodicity theorem proves one. */
public final class HeapsCensus implements Census {
    public static final int DEFAULT_HEAPS = 1000;
    public static final String NOT_PROVED = "not proved";

    public static final CensusType TYPE = new CensusType(
            "heaps",
            1,
            "the Grundy sequence of a heap game, with its period if one is proved",
            List.of(
                    new Parameter("ruleset", "R", "kayles, an octal code such as 0.137, or an impartial rule file"),
                    new Parameter("heaps", "N", "the largest heap (default: " + DEFAULT_HEAPS + ")")),
            given -> of(given.text("ruleset"), given));

    private static final int CHUNK = 2048;
    private static final String PERIOD = "period";
    private static final String PREPERIOD = "preperiod";

    private final Heaps game;
    private final int heaps;

    /**
     * Each Grundy value depends on all earlier ones, so the threads share one sequence and extend it together. Null if
     * the game is not octal.
     */
    private final @Nullable GrundySequence sequence;

    public HeapsCensus(Octal game, int heaps) {
        this((Heaps) game, heaps);
    }

    private HeapsCensus(Heaps game, int heaps) {
        this.game = game;
        this.heaps = heaps;
        sequence = game.asOctal().map(GrundySequence::new).orElse(null);
    }

    /** The census of the named game, as far as the option {@code heaps} says. */
    public static HeapsCensus of(String ruleset, Parameters given) {
        // The heaps of Nim are their own values, and are not catalogued.
        if (!(given.rulebook().named(ruleset) instanceof Heaps game)
                || !game.isImpartial()
                || game.id().equals("nim")) {
            throw new BadInputException(ruleset + " is no octal game; give kayles, a code such as 0.137, or a rule file"
                    + " for heaps in which the players have the same moves");
        }
        return new HeapsCensus(game, given.integer("heaps", 1, GrundySequence.MAX_COMPUTED, DEFAULT_HEAPS));
    }

    /** The octal game, if the ruleset is one. */
    public Octal game() {
        return game.asOctal().orElseThrow();
    }

    public Heaps ruleset() {
        return game;
    }

    public int heaps() {
        return heaps;
    }

    @Override
    public Definition definition() {
        return TYPE.define().with("ruleset", game.id()).with("heaps", heaps);
    }

    @Override
    public List<Keyed> objects() {
        return List.copyOf(Rules.behind(game).stream().toList());
    }

    @Override
    public boolean fillsCatalogue() {
        return true;
    }

    @Override
    public boolean catalogues(String name, int size, String text) {
        return name.equals(game.id()) && size >= 1 && size <= heaps;
    }

    @Override
    public int plan() {
        return 1;
    }

    @Override
    public long chunks() {
        return (heaps + CHUNK - 1L) / CHUNK;
    }

    @Override
    public void warmUp(Catalogue stored) {
        if (sequence != null) {
            sequence.readFrom(stored, heaps);
        }
    }

    @Override
    public void compute(long chunk, Workspace workspace, Findings findings) {
        int first = (int) chunk * CHUNK + 1;
        int last = Math.min(heaps, first + CHUNK - 1);
        if (sequence == null) {
            for (int heap = first; heap <= last; heap++) {
                keep(heap, workspace.solver().value(new Position<>(game, List.of(heap))), findings);
            }
            return;
        }
        // Asking for the last heap first lets this thread work ahead of the others.
        sequence.value(last);
        for (int heap = first; heap <= last; heap++) {
            keep(heap, workspace.games().nimber(sequence.value(heap)), findings);
        }
        if (last == heaps) {
            sequence.periodProvedBy(heaps).ifPresent(period -> {
                findings.tally(PERIOD, null, BigInteger.valueOf(period.length()), null);
                findings.tally(PREPERIOD, null, BigInteger.valueOf(period.start()), null);
            });
        }
    }

    private void keep(int heap, Game value, Findings findings) {
        findings.keep(new Piece(game.id(), heap, Integer.toString(heap), value));
        findings.tally(PIECE_VALUES, value, BigInteger.ONE, Integer.toString(heap));
    }

    @Override
    public List<Figure> figures(Results results) {
        boolean proved = results.total(PERIOD).signum() > 0;
        return List.of(
                Figure.of("heaps", results.total(PIECE_VALUES)),
                Figure.of("values", results.subjects(PIECE_VALUES)),
                proved ? Figure.of(PERIOD, results.total(PERIOD)) : new Figure(PERIOD, NOT_PROVED),
                proved ? Figure.of(PREPERIOD, results.total(PREPERIOD)) : new Figure(PREPERIOD, NOT_PROVED));
    }

    /** For a game with neither a period nor sparse values, which is the worst case. */
    @Override
    public double estimatedSeconds() {
        return 15e-6 * heaps + 0.3e-9 * heaps * heaps;
    }
}
