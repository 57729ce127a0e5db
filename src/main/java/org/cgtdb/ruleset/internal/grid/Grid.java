package org.cgtdb.ruleset.internal.grid;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.cgtdb.game.LimitException;

/**
 * An immutable rectangle of ASCII symbols. Rows and columns count from 0 at the top left, and cell number
 * {@code row * cols + col} is in that row and column. Everything beyond the edge is blocked.
 */
public final class Grid {
    public static final int MAX_SIDE = 256;
    public static final int MAX_CELLS = 4096;
    public static final char FREE = '.';
    public static final char BLOCKED = '#';

    private final int rows;
    private final int cols;
    private final byte[] cells;
    private final int hash;

    /** Keeps the array, which the caller must not change afterwards. */
    public Grid(int rows, int cols, byte[] cells) {
        this.rows = rows;
        this.cols = cols;
        this.cells = cells;
        // Arrays.hashCode multiplies by 31, under which grids of a few symbols collide in droves.
        int mixed = cols;
        for (byte cell : cells) {
            mixed = (mixed + cell) * 0x9E3779B1;
        }
        hash = mixed;
    }

    /** From rows of equal length. */
    public static Grid of(List<String> rows) {
        int cols = rows.isEmpty() ? 0 : rows.get(0).length();
        checkSize(rows.size(), cols);
        if (rows.stream().anyMatch(row -> row.length() != cols)) {
            throw new IllegalArgumentException("the rows of a grid differ in length");
        }
        return new Grid(rows.size(), cols, String.join("", rows).getBytes(StandardCharsets.US_ASCII));
    }

    /** From the form that {@link #toString} gives. For what people type, see {@link GridText}. */
    public static Grid of(String text) {
        int cols = text.indexOf('/') < 0 ? text.length() : text.indexOf('/');
        byte[] cells = text.replace("/", "").getBytes(StandardCharsets.US_ASCII);
        int rows = text.length() - cells.length + 1;
        checkSize(rows, cols);
        boolean isRectangle = cells.length == rows * cols;
        for (int row = 1; isRectangle && row < rows; row++) {
            isRectangle = text.charAt(row * (cols + 1) - 1) == '/';
        }
        if (!isRectangle) {
            throw new IllegalArgumentException("the rows of a grid differ in length");
        }
        return new Grid(rows, cols, cells);
    }

    public static void checkSize(int rows, int cols) {
        if (rows > MAX_SIDE || cols > MAX_SIDE || rows * cols > MAX_CELLS) {
            throw new LimitException("a board has at most " + MAX_SIDE + " rows or columns and " + MAX_CELLS
                    + " cells; this one is " + rows + " by " + cols);
        }
    }

    public int rows() {
        return rows;
    }

    public int cols() {
        return cols;
    }

    public int area() {
        return cells.length;
    }

    public char at(int cell) {
        return (char) cells[cell];
    }

    public char at(int row, int col) {
        return row >= 0 && row < rows && col >= 0 && col < cols ? at(row * cols + col) : BLOCKED;
    }

    public int count(char symbol) {
        int count = 0;
        for (byte cell : cells) {
            count += cell == symbol ? 1 : 0;
        }
        return count;
    }

    /** The cells from the first number up to the second, as a strip. */
    public Grid run(int start, int end) {
        return rows == 1 && end - start == cols
                ? this
                : new Grid(1, end - start, Arrays.copyOfRange(cells, start, end));
    }

    /** A copy of the cells, to change and pass to {@link #withCells}. */
    public byte[] cells() {
        return cells.clone();
    }

    /** A grid of the same shape, which keeps the array. */
    public Grid withCells(byte[] changed) {
        return new Grid(rows, cols, changed);
    }

    public Grid with(int cell, char symbol) {
        byte[] changed = cells();
        changed[cell] = (byte) symbol;
        return withCells(changed);
    }

    /** A rectangle filled with copies of this grid, from the top left. */
    public Grid tiled(int height, int width) {
        checkSize(height, width);
        byte[] tiled = new byte[height * width];
        for (int cell = 0; cell < tiled.length; cell++) {
            tiled[cell] = cells[cell / width % rows * cols + cell % width % cols];
        }
        return new Grid(height, width, tiled);
    }

    /** The least rectangle that holds the chosen cell numbers, with a symbol in place of every other cell. */
    public Grid keeping(IntPredicate chosen, char elsewhere) {
        int top = rows;
        int bottom = -1;
        int left = cols;
        int right = -1;
        for (int row = 0, cell = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++, cell++) {
                if (chosen.test(cell)) {
                    top = Math.min(top, row);
                    bottom = row;
                    left = Math.min(left, col);
                    right = Math.max(right, col);
                }
            }
        }
        int height = Math.max(0, bottom - top + 1);
        int width = Math.max(0, right - left + 1);
        byte[] kept = new byte[height * width];
        for (int row = top, next = 0; row <= bottom; row++) {
            for (int cell = row * cols + left; cell <= row * cols + right; cell++) {
                kept[next++] = chosen.test(cell) ? cells[cell] : (byte) elsewhere;
            }
        }
        return new Grid(height, width, kept);
    }

    /** One line for each row. */
    public List<String> lines() {
        List<String> lines = new ArrayList<>(rows);
        for (int row = 0; row < rows; row++) {
            lines.add(new String(cells, row * cols, cols, StandardCharsets.US_ASCII));
        }
        return lines;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Grid that && hash == that.hash && cols == that.cols && Arrays.equals(cells, that.cells);
    }

    @Override
    public int hashCode() {
        return hash;
    }

    /** The rows, with a slash between them. A grid with no cells is written as one blocked cell. */
    @Override
    public String toString() {
        return cells.length == 0 ? String.valueOf(BLOCKED) : String.join("/", lines());
    }
}
