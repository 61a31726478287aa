package org.stk4j.cli;

import java.io.PrintWriter;
import java.util.List;
import org.stk4j.io.Matrix;
import org.stk4j.io.Numbers;

/** Prints matrices as CSV. */
final class NumberRows {
  private static final int CHARACTERS_AT_ONCE = 1 << 13;

  private NumberRows() {}

  /** Prints the parts side by side, for as many rows as the first has. */
  static void print(PrintWriter out, List<Matrix> parts) {
    int rows = parts.get(0).size() == 0 ? 0 : parts.get(0).rows();
    StringBuilder text = new StringBuilder();
    for (int row = 0; row < rows; row++) {
      appendRow(text, parts, row);
      if (text.length() >= CHARACTERS_AT_ONCE) {
        out.append(text);
        text.setLength(0);
      }
    }
    out.append(text).flush();
  }

  private static void appendRow(StringBuilder text, List<Matrix> parts, int row) {
    for (Matrix part : parts) {
      for (int column = 0; column < part.columns(); column++) {
        text.append(row < part.rows() ? Numbers.format(part.get(row, column)) : "").append(',');
      }
    }
    text.setLength(text.length() - 1);
    text.append(System.lineSeparator());
  }
}
