package org.cgtdb.store;

import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.cgtdb.census.Figure;
import org.cgtdb.store.internal.merge.MergeReport;
import org.cgtdb.store.internal.merge.Merger;

/**
 * The union of databases by key, in one transaction: all of the files are merged, or none. A source is only ever read.
 * Every key is computed again, every census is checked against its hashes, and all that is new is marked as received.
 * The listener {@code progress} hears the share that is done, from 0 to 1. Whenever shards overlap, so that some chunks are
 * computed again, {@code recomputing} hears the share of those in the same way.
 */
public final class Merge {
    private static final double RECOMPUTING_SECONDS = 10;

    /** What was new, and what else the user should know. */
    public record Outcome(List<Figure> figures, List<String> remarks) {}

    private Merge() {}

    /** Recomputes all that fits in about ten CPU seconds, and a random share of the rest, and refuses a wrong file. */
    public static Outcome checked(Store target, List<Path> files, DoubleConsumer progress, DoubleConsumer recomputing) {
        return outcome(new Merger(target.objects(), progress, recomputing).checked(files, RECOMPUTING_SECONDS));
    }

    /** Recomputes no result, and so suits only files that are trusted, such as one's own shards. */
    public static Outcome files(Store target, List<Path> files, DoubleConsumer progress) {
        return files(target, files, progress, share -> {});
    }

    public static Outcome files(Store target, List<Path> files, DoubleConsumer progress, DoubleConsumer recomputing) {
        return outcome(new Merger(target.objects(), progress, recomputing).trusted(files));
    }

    private static Outcome outcome(MergeReport report) {
        return new Outcome(report.figures(), report.remarks());
    }
}
