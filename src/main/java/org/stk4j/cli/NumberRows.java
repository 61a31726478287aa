package org.stk4j.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.function.ObjIntConsumer;
import org.stk4j.io.Matrix;
import org.stk4j.io.Numbers;
import org.stk4j.numerics.kernels.Parallel;

/** Prints long tables as CSV, on every core: writing a number takes longer than computing it. */
final class NumberRows {
  private static final int ROWS_A_TASK = 256;
  private static final int ROWS_AT_ONCE = 32 * ROWS_A_TASK;

  private NumberRows() {}

  /** Prints the parts side by side, for as many rows as the first has. */
  static void print(PrintWriter out, List<Matrix> parts) {
    int rows = parts.get(0).size() == 0 ? 0 : parts.get(0).rows();
    print(out, rows, (text, row) -> appendRow(text, parts, row));
  }

  /** Prints so many rows, each of which is appended without its line end. */
  static void print(PrintWriter out, int rows, ObjIntConsumer<StringBuilder> appendRow) {
    for (int done = 0; done < rows; done += ROWS_AT_ONCE) {
      int first = done;
      int count = Math.min(ROWS_AT_ONCE, rows - done);
      String[] texts = new String[(count - 1) / ROWS_A_TASK + 1];
      Parallel.forBlocks(
          count,
          ROWS_A_TASK,
          (from, to) -> {
            StringBuilder text = new StringBuilder();
            for (int row = first + from; row < first + to; row++) {
              appendRow.accept(text, row);
              text.append(System.lineSeparator());
            }
            texts[from / ROWS_A_TASK] = text.toString();
          });
      out.write(String.join("", texts));
    }
    out.flush();
  }

  private static void appendRow(StringBuilder text, List<Matrix> parts, int row) {
    for (Matrix part : parts) {
      for (int column = 0; column < part.columns(); column++) {
        text.append(row < part.rows() ? Numbers.format(part.get(row, column)) : "").append(',');
      }
    }
    text.setLength(text.length() - 1);
  }
}
