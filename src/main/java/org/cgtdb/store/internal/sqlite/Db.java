package org.cgtdb.store.internal.sqlite;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.cgtdb.file.OpenDatabases;
import org.cgtdb.game.BadInputException;
import org.cgtdb.store.Format;
import org.cgtdb.store.StoreException;
import org.jooq.DSLContext;
import org.jooq.Log;
import org.jooq.SQLDialect;
import org.jooq.conf.Settings;
import org.jooq.impl.DSL;
import org.jooq.tools.JooqLogger;
import org.jspecify.annotations.Nullable;

/** One connection to a database file, with its statements and transactions. It serves one thread. */
public final class Db implements AutoCloseable {
    /** How long a question waits for another process's write before it answers without storing. */
    private static final long BRIEF_WAIT_MILLIS = 1_000;

    private final Path path;
    private final boolean readOnly;
    private final Connection connection;
    private final DSLContext sql;
    private final Transactions transactions;
    private final Waiting waiting;
    private final Map<String, PreparedStatement> statements = new HashMap<>();
    private final List<Runnable> rollbackListeners = new ArrayList<>();

    private int format;
    private boolean wasBusy;
    private boolean pagesChecked;

    /** The temporary file that this database lives in, and removes when it is closed. */
    private @Nullable ScratchFile scratch;

    private OpenDatabases.@Nullable Entry entry;

    private Db(Path path, boolean readOnly, Connection connection, Waiting waiting, int format) throws SQLException {
        this.waiting = waiting;
        this.path = path;
        this.format = format;
        this.readOnly = readOnly;
        this.connection = connection;
        JooqLogger.globalThreshold(Log.Level.ERROR);
        sql = DSL.using(connection, SQLDialect.SQLITE, new Settings().withExecuteLogging(false));
        transactions = new Transactions(connection, () -> rollbackListeners.forEach(Runnable::run));
    }

    /** An empty database that lasts until it is closed. */
    public static Db temporary() {
        return temporary(Bundled.EMPTY_DATABASE);
    }

    /** A copy of one of the {@link Bundled} databases that lasts until it is closed. */
    public static Db temporary(String bundled) {
        ScratchFile file = new ScratchFile(bundled);
        Db db = open(file.path(), false);
        db.pagesChecked = true;
        db.scratch = file;
        return db;
    }

    public static Db open(Path path, boolean readOnly) {
        FileHeader.check(path);
        OpenDatabases.Entry entry;
        try {
            entry = OpenDatabases.add(path);
        } catch (IOException e) {
            throw new StoreException(path + " cannot be read", e);
        }
        try {
            Db db = connect(path, readOnly);
            db.entry = entry;
            return db;
        } catch (RuntimeException e) {
            entry.close();
            throw e;
        }
    }

    private static Db connect(Path path, boolean readOnly) {
        try {
            Waiting waiting = new Waiting();
            Connection connection = Sqlite.connect(path, readOnly, waiting);
            try {
                int format = FileHeader.format(path, connection);
                if (!readOnly) {
                    FileHeader.refuseTriggers(path, connection);
                    format = format < Format.VERSION ? migrate(path, connection) : format;
                } else if (format < Format.VERSION) {
                    OlderFormat.cover(connection, format);
                }
                return new Db(path, readOnly, connection, waiting, format);
            } catch (SQLException | RuntimeException e) {
                connection.close();
                throw e;
            }
        } catch (SQLException e) {
            RuntimeException failure = StoreException.translate(e);
            throw failure instanceof StoreException
                    ? new StoreException(path + ": " + failure.getMessage(), e)
                    : failure;
        }
    }

    private static int migrate(Path path, Connection connection) throws SQLException {
        Damage.refuseCorruptPages(path, connection);
        try {
            Migrations.migrate(path, Migrations.LOCATION);
        } catch (RuntimeException e) {
            // Another process may have migrated the file meanwhile.
            if (FileHeader.format(path, connection) < Format.VERSION) {
                String reason = String.valueOf(StoreException.translate(e).getMessage());
                throw new StoreException(
                        path + " could not be brought up to format " + Format.VERSION + ", and is unchanged ("
                                + reason.lines().findFirst().orElse("")
                                + "); --read-only reads it, and `init --from` makes a clean copy",
                        e);
            }
        }
        return Format.VERSION;
    }

    /** A second connection to the same file, which cannot write. The caller closes it. */
    public Connection connectReadOnly() throws SQLException {
        Connection other = Sqlite.connect(path, true);
        try {
            if (format() < Format.VERSION) {
                OlderFormat.cover(other, format);
            }
            return other;
        } catch (SQLException | RuntimeException e) {
            other.close();
            throw e;
        }
    }

    /** The format of the file itself. Only a read-only one can be behind, and it reads as if it were not. */
    public int format() {
        noticeMigration();
        return format;
    }

    private void noticeMigration() {
        if (format < Format.VERSION) {
            try {
                if (Integer.parseInt(Sqlite.value(connection, "PRAGMA user_version")) >= Format.VERSION) {
                    OlderFormat.uncover(connection, format);
                    format = FileHeader.format(path, connection);
                }
            } catch (SQLException e) {
                throw StoreException.translate(e);
            }
        }
    }

    public Path path() {
        return path;
    }

    public boolean isTemporary() {
        return scratch != null;
    }

    public boolean isReadOnly() {
        return readOnly;
    }

    /** For registering SQL functions. Statements go through {@link #sql} or {@link #query}. */
    public Connection connection() {
        return connection;
    }

    /** Has the listener run after each rollback, so that a cache can drop what was never committed. */
    public void onRollback(Runnable listener) {
        rollbackListeners.add(listener);
    }

    /** Replaces a file by a compact copy of one state of the database. */
    public void copyTo(Path file) {
        try {
            Sqlite.vacuumInto(connection, file);
        } catch (SQLException | IOException e) {
            throw StoreException.translate(e);
        }
    }

    /** Runs the work in one write transaction: all of it commits, or none. */
    public <T> T write(Supplier<T> work) {
        if (readOnly) {
            throw new BadInputException(path + " is open read-only, so nothing can be stored in it");
        }
        if (!pagesChecked) {
            Damage.refuseCorruptPages(path, connection);
            pagesChecked = true;
        }
        return transactions.run("BEGIN IMMEDIATE", work);
    }

    /** Whether a write could begin now or in a moment. After one "no", it waits no more until the answer is "yes". */
    public boolean canWriteSoon() {
        if (readOnly) {
            return false;
        }
        wasBusy = !waiting.atMost(wasBusy ? 0 : BRIEF_WAIT_MILLIS, transactions::canBeginWriting);
        return !wasBusy;
    }

    /** Has the listener run whenever this connection has waited a while for another process, and goes on waiting. */
    public void onWait(Runnable listener) {
        waiting.announceTo(listener);
    }

    /** As {@link #write}, without SQLite's checks of references: for work that has looked up every id. */
    public <T> T writeInBulk(Supplier<T> work) {
        return transactions.withoutForeignKeys(() -> write(work));
    }

    /** Runs the work against one state of the database, whatever other processes commit meanwhile. */
    public <T> T snapshot(Supplier<T> work) {
        noticeMigration();
        return transactions.run("BEGIN", work);
    }

    public Transactions transactions() {
        return transactions;
    }

    public DSLContext sql() {
        noticeMigration();
        return sql;
    }

    private PreparedStatement prepare(String text) {
        try {
            return connection.prepareStatement(text);
        } catch (SQLException e) {
            throw StoreException.translate(e);
        }
    }

    /** A statement that is kept for reuse. */
    public PreparedStatement prepared(String text) {
        return statements.computeIfAbsent(text, this::prepare);
    }

    /** Stops keeping a statement that failed, since the driver may have closed it. */
    void discard(PreparedStatement statement) {
        statements.values().remove(statement);
    }

    /** Runs a kept statement through JDBC, for look-ups and scans too hot for jOOQ's records. */
    public ResultSet query(String text, Object... bindings) throws SQLException {
        PreparedStatement statement = prepared(text);
        for (int i = 0; i < bindings.length; i++) {
            statement.setObject(i + 1, bindings[i]);
        }
        return statement.executeQuery();
    }

    /** Reads the row that a result is at. */
    public interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    /** All the rows of a {@link #query}. */
    public <T> List<T> list(String text, RowReader<T> reader, Object... bindings) {
        List<T> all = new ArrayList<>();
        try (ResultSet rows = query(text, bindings)) {
            while (rows.next()) {
                all.add(reader.read(rows));
            }
        } catch (SQLException e) {
            throw StoreException.translate(e);
        }
        return all;
    }

    /** The driver's own getString makes a direct buffer for each call, at several times the cost. */
    public static @Nullable String text(ResultSet result, int column) throws SQLException {
        byte[] utf8 = result.getBytes(column);
        return utf8 == null ? null : new String(utf8, UTF_8);
    }

    @Override
    public void close() {
        try {
            connection.close();
        } catch (SQLException e) {
            throw StoreException.translate(e);
        } finally {
            if (entry != null) {
                entry.close();
            }
            if (scratch != null) {
                scratch.close();
            }
        }
    }
}
