package org.cgtdb.store;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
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

    boolean exists() {
        return Files.exists(path);
    }

    /** Returns whether it could. If not, the search can still go on from its rows. */
    boolean write(long token, Consumer<OutputStream> table) {
        try (PartialFile file = new PartialFile(path)) {
            try (DataOutputStream out = new DataOutputStream(new QuickGzip(Files.newOutputStream(file.path())))) {
                out.writeLong(token);
                table.accept(out);
            }
            file.replaceTarget();
            return true;
        } catch (IOException | UncheckedIOException unwritable) {
            return false;
        }
    }

    /** Has the table read, if the file is whole and was written with this token. */
    void read(long token, Consumer<InputStream> table) {
        try {
            byte[] packed = Files.readAllBytes(path);
            // The checksum comes last, and nothing may be believed before it.
            try (InputStream in = unpack(packed)) {
                in.transferTo(OutputStream.nullOutputStream());
            }
            try (DataInputStream in = new DataInputStream(unpack(packed))) {
                if (in.readLong() == token) {
                    table.accept(in);
                }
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
