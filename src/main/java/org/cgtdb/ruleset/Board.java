package org.cgtdb.ruleset;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.cgtdb.ruleset.internal.grid.Grid;

/**
 * A rectangle of cells, each free or blocked. Rows and columns count from 0 at the top left.
 *
 * @param free one bit for each cell, row by row, the first cell being the most significant
 */
public record Board(int rows, int cols, BigInteger free) {
    public static final int MAX_SIDE = Grid.MAX_SIDE;
    public static final int MAX_CELLS = Grid.MAX_CELLS;
    public static final char FREE = Grid.FREE;
    public static final char BLOCKED = Grid.BLOCKED;

    public Board {
        Grid.checkSize(rows, cols);
    }

    /** Says which cells of a new board are free. */
    public interface Cells {
        boolean isFree(int row, int col);
    }

    public static Board of(int rows, int cols, Cells cells) {
        Grid.checkSize(rows, cols);
        byte[] bytes = new byte[rows * cols / Byte.SIZE + 1];
        int bit = rows * cols;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                bit--;
                if (cells.isFree(row, col)) {
                    bytes[bytes.length - 1 - bit / Byte.SIZE] |= (byte) (1 << bit % Byte.SIZE);
                }
            }
        }
        return new Board(rows, cols, new BigInteger(1, bytes));
    }

    public static Board rectangle(int rows, int cols) {
        return of(rows, cols, (row, col) -> true);
    }

    /** False off the board. */
    public boolean isFree(int row, int col) {
        return row >= 0 && row < rows && col >= 0 && col < cols && free.testBit(bit(row, col));
    }

    public int freeCells() {
        return free.bitCount();
    }

    public boolean isRectangle() {
        return freeCells() == rows * cols;
    }

    public Board block(int row, int col) {
        return new Board(rows, cols, free.clearBit(bit(row, col)));
    }

    private int bit(int row, int col) {
        return (rows - row) * cols - 1 - col;
    }

    public Board transposed() {
        return of(cols, rows, (row, col) -> isFree(col, row));
    }

    public Board mirrored() {
        return of(rows, cols, (row, col) -> isFree(row, cols - 1 - col));
    }

    public Board upsideDown() {
        return of(rows, cols, (row, col) -> isFree(rows - 1 - row, col));
    }

    /** The least rectangle that holds the free cells. With none, it has no rows. */
    public Board cropped() {
        return crop(this::isFree);
    }

    private Board crop(Cells cells) {
        int top = rows;
        int bottom = -1;
        int left = cols;
        int right = -1;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (cells.isFree(row, col)) {
                    top = Math.min(top, row);
                    bottom = row;
                    left = Math.min(left, col);
                    right = Math.max(right, col);
                }
            }
        }
        int firstRow = top;
        int firstCol = left;
        return bottom < 0
                ? rectangle(0, 0)
                : of(bottom - top + 1, right - left + 1, (row, col) -> cells.isFree(firstRow + row, firstCol + col));
    }

    /** The sets of free cells that are joined edge to edge, each cropped, in the order of their first cells. */
    public List<Board> pieces() {
        List<Board> pieces = new ArrayList<>();
        int[] pieceOf = new int[rows * cols];
        for (int cell = 0; cell < pieceOf.length; cell++) {
            int number = pieces.size() + 1;
            if (fill(cell / cols, cell % cols, pieceOf, number)) {
                pieces.add(crop((row, col) -> pieceOf[row * cols + col] == number));
            }
        }
        return pieces;
    }

    private boolean fill(int row, int col, int[] pieceOf, int number) {
        if (!isFree(row, col) || pieceOf[row * cols + col] != 0) {
            return false;
        }
        pieceOf[row * cols + col] = number;
        fill(row - 1, col, pieceOf, number);
        fill(row + 1, col, pieceOf, number);
        fill(row, col - 1, pieceOf, number);
        fill(row, col + 1, pieceOf, number);
        return true;
    }

    /** One line for each row. */
    public List<String> lines() {
        List<String> lines = new ArrayList<>(rows);
        char[] line = new char[cols];
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                line[col] = isFree(row, col) ? FREE : BLOCKED;
            }
            lines.add(new String(line));
        }
        return lines;
    }

    // The generated equals and hashCode take longer to link, and to run until compiled, than a small search takes.
    @Override
    public boolean equals(Object other) {
        return other instanceof Board that && rows == that.rows && cols == that.cols && free.equals(that.free);
    }

    @Override
    public int hashCode() {
        return (rows * 31 + cols) * 31 + free.hashCode();
    }

    /** The rows, with a slash between them. */
    @Override
    public String toString() {
        return String.join("/", lines());
    }
}
