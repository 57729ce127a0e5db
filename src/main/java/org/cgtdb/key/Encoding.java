package org.cgtdb.key;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.Collection;

/**
 * The bytes that a key hashes: a tag that names the kind of object, then its fields. Every field has a fixed width
 * or starts with its length, so different objects of one kind never share an encoding.
 */
public final class Encoding {
    private static final ThreadLocal<MessageDigest> SHA_256 = ThreadLocal.withInitial(Encoding::sha256);

    // A plain array: every stored row comes through here, much of the time before a ByteBuffer's calls are inlined.
    private byte[] bytes = new byte[160];
    private int size;

    private Encoding() {}

    public static Encoding of(String tag) {
        return new Encoding().text(tag);
    }

    /** Eight bytes, big-endian, in two's complement. */
    public Encoding integer(long value) {
        int at = size;
        put(reserve(Long.BYTES), at, value);
        return this;
    }

    /** Four bytes, big-endian. */
    public Encoding count(int value) {
        int at = size;
        byte[] room = reserve(Integer.BYTES);
        room[at] = (byte) (value >> 24);
        room[at + 1] = (byte) (value >> 16);
        room[at + 2] = (byte) (value >> 8);
        room[at + 3] = (byte) value;
        return this;
    }

    /** The count of its UTF-8 bytes, then those bytes. */
    public Encoding text(String value) {
        byte[] utf8 = value.getBytes(UTF_8);
        int at = count(utf8.length).size;
        System.arraycopy(utf8, 0, reserve(utf8.length), at, utf8.length);
        return this;
    }

    public Encoding add(Key key) {
        int at = size;
        byte[] room = reserve(Key.BYTES);
        put(room, at, key.high());
        put(room, at + Long.BYTES, key.low());
        return this;
    }

    private static void put(byte[] room, int at, long value) {
        room[at + 7] = (byte) value;
        room[at + 6] = (byte) (value >> 8);
        room[at + 5] = (byte) (value >> 16);
        room[at + 4] = (byte) (value >> 24);
        room[at + 3] = (byte) (value >> 32);
        room[at + 2] = (byte) (value >> 40);
        room[at + 1] = (byte) (value >> 48);
        room[at] = (byte) (value >> 56);
    }

    /** The count of the keys, then the keys in ascending order. Repeats are kept. */
    public Encoding sorted(Collection<Key> keys) {
        Key[] ascending = keys.toArray(new Key[keys.size()]);
        Arrays.sort(ascending);
        count(ascending.length);
        for (Key key : ascending) {
            add(key);
        }
        return this;
    }

    public Key key() {
        MessageDigest sha256 = SHA_256.get();
        // A stack overflow may have left the last hash half done.
        sha256.reset();
        sha256.update(bytes, 0, size);
        ByteBuffer hash = ByteBuffer.wrap(sha256.digest());
        return new Key(hash.getLong(), hash.getLong());
    }

    /** Takes that many more bytes, and returns the array that has them. */
    private byte[] reserve(int more) {
        size += more;
        if (size > bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * size);
        }
        return bytes;
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java platform has SHA-256", e);
        }
    }
}
