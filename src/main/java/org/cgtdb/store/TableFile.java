package org.cgtdb.store;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.cgtdb.file.PartialFile;
import org.cgtdb.key.Key;

/**
 * The transposition table of an unfinished search, in a file beside the database. As rows, its many cheap proofs would
 * take longer to write and read than to find again. The file only saves work, so one that cannot be written, or fails its
 * checksum, is passed over.
 */
final class TableFile {
    private static final int BUFFER_BYTES = 1 << 16;

    private final Path path;

    TableFile(Path database, Key question) {
        path = Path.of(database + "-wins-" + question.label().substring(1, 17));
    }

    Path path() {
        return path;
    }

    void write(Consumer<OutputStream> table) {
        try (PartialFile file = new PartialFile(path)) {
            try (OutputStream out = new QuickGzip(Files.newOutputStream(file.path()))) {
                table.accept(out);
            }
            file.replaceTarget();
        } catch (IOException | UncheckedIOException unwritable) {
            // The search can still go on from its rows.
        }
    }

    void read(Consumer<InputStream> table) {
        if (!Files.exists(path)) {
            return;
        }
        try {
            byte[] packed = Files.readAllBytes(path);
            // The checksum comes last, and nothing may be believed before it.
            try (InputStream in = unpack(packed)) {
                in.transferTo(OutputStream.nullOutputStream());
            }
            try (InputStream in = unpack(packed)) {
                table.accept(in);
            }
        } catch (IOException | UncheckedIOException damaged) {
            // The next save replaces it.
        }
    }

    private static InputStream unpack(byte[] packed) throws IOException {
        return new GZIPInputStream(new ByteArrayInputStream(packed), BUFFER_BYTES);
    }

    void delete() {
        try {
            Files.deleteIfExists(path);
        } catch (IOException notOurs) {
            // It takes only room.
        }
    }

    private static final class QuickGzip extends GZIPOutputStream {
        QuickGzip(OutputStream out) throws IOException {
            super(out, BUFFER_BYTES);
            def.setLevel(Deflater.BEST_SPEED);
        }
    }
}
