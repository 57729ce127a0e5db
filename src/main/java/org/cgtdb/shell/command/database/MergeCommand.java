package org.cgtdb.shell.command.database;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.cgtdb.census.Figure;
import org.cgtdb.game.BadInputException;
import org.cgtdb.notation.TextFile;
import org.cgtdb.run.Progress;
import org.cgtdb.shell.Arguments;
import org.cgtdb.shell.Command;
import org.cgtdb.shell.Session;
import org.cgtdb.shell.Syntax;
import org.cgtdb.store.Merge;
import org.cgtdb.store.Store;
import org.jspecify.annotations.Nullable;

/** Adds other databases to this one. */
public final class MergeCommand implements Command {
    static final String TRUST = "check keys and hashes but recompute no result, as for your own shards";

    @Override
    public Syntax syntax() {
        return Syntax.of("merge", "FILE ...", "check other databases and add all that they hold, or else nothing")
                .flag("trust", TRUST)
                .examples("export copy.db --overwrite", "merge copy.db", "merge copy.db --trust");
    }

    @Override
    public void run(Arguments arguments, Session session) {
        if (arguments.words().isEmpty()) {
            throw arguments.misuse("merge needs at least one file");
        }
        List<Path> files = arguments.words().stream().map(TextFile::path).toList();
        session.print(merge(session.store(), files, arguments.has("trust"), session));
    }

    static List<Figure> merge(Store target, List<Path> files, boolean trust, Session session) {
        for (Path file : files) {
            if (Files.notExists(file)) {
                throw new BadInputException(file + " does not exist, so nothing was merged");
            }
        }
        Merge.Outcome outcome;
        try (Progress progress = session.progress("merging");
                RecomputingBar recomputing = new RecomputingBar(session)) {
            outcome = trust
                    ? Merge.files(target, files, progress::update, recomputing)
                    : Merge.checked(target, files, progress::update, recomputing);
        }
        outcome.remarks().forEach(session::note);
        if (trust) {
            session.note("keys and hashes were checked; results are as received, and `verify --deep` checks those");
        }
        return outcome.figures();
    }

    /** A new bar for each file that overlaps, so that the time left is that of its chunks. */
    private static final class RecomputingBar implements DoubleConsumer, AutoCloseable {
        private final Session session;
        private @Nullable Progress bar;

        RecomputingBar(Session session) {
            this.session = session;
        }

        @Override
        public void accept(double share) {
            if (bar == null) {
                bar = session.progress("computing overlapping chunks again");
            }
            bar.update(share);
            if (share == 1) {
                close();
            }
        }

        @Override
        public void close() {
            if (bar != null) {
                bar.close();
                bar = null;
            }
        }
    }
}
