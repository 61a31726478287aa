package org.stk4j.cli;

import java.io.PrintWriter;
import java.util.Arrays;
import java.util.List;
import org.stk4j.io.Matrix;
import org.stk4j.io.Numbers;
import org.stk4j.numerics.Parallel;

/** Prints matrices as CSV. Turning numbers into text takes longer than computing most of them. */
final class NumberRows {
  private static final int NUMBERS_IN_A_BLOCK = 1 << 12;
  private static final int BLOCKS_AT_ONCE = 32;

  private NumberRows() {}

  /** Prints the parts side by side, for as many rows as the first has. */
  static void print(PrintWriter out, List<Matrix> parts) {
    int rows = parts.get(0).size() == 0 ? 0 : parts.get(0).rows();
    int width = parts.stream().mapToInt(Matrix::columns).sum();
    int blockRows = Math.max(1, NUMBERS_IN_A_BLOCK / Math.max(1, width));
    for (int done = 0; done < rows; done += BLOCKS_AT_ONCE * blockRows) {
      int first = done;
      String[] blocks = new String[BLOCKS_AT_ONCE];
      Arrays.fill(blocks, "");
      Parallel.forBlocks(
          Math.min(rows - first, BLOCKS_AT_ONCE * blockRows),
          blockRows,
          (from, to) -> blocks[from / blockRows] = lines(parts, first + from, first + to));
      Arrays.stream(blocks).forEach(out::write);
    }
    out.flush();
  }

  private static String lines(List<Matrix> parts, int from, int to) {
    StringBuilder text = new StringBuilder();
    for (int row = from; row < to; row++) {
      for (Matrix part : parts) {
        for (int column = 0; column < part.columns(); column++) {
          text.append(row < part.rows() ? Numbers.format(part.get(row, column)) : "").append(',');
        }
      }
      text.setLength(text.length() - 1);
      text.append(System.lineSeparator());
    }
    return text.toString();
  }
}
