package org.stk4j.kriging;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.stk4j.numerics.StkException;
import org.stk4j.numerics.kernels.Shapes;

/** Checks on values, with messages that name the rows at fault. */
final class Require {
  private static final int ROWS_NAMED = 8;
  private static final double ASYMMETRY = 1e-8;

  private Require() {}

  static void finite(String name, double[] values) {
    noRow(name, values.length, i -> !Double.isFinite(values[i]));
  }

  static void finite(String name, double[][] rows) {
    noRow(name, rows.length, i -> !allFinite(rows[i]));
  }

  static void symmetric(String name, double[][] matrix) {
    Shapes.requireColumns(name, matrix, matrix.length);
    finite(name, matrix);
    for (int i = 0; i < matrix.length; i++) {
      double[] row = matrix[i];
      for (int j = 0; j < i; j++) {
        double gap = Math.abs(row[j] - matrix[j][i]);
        if (gap > 0 && gap > ASYMMETRY * Math.max(Math.abs(row[i]), Math.abs(matrix[j][j]))) {
          throw new StkException(
              "InvalidArgument", name + " is not symmetric at row " + i + ", column " + j);
        }
      }
    }
  }

  /** Describes the rows that pass a test, such as "rows 2, 5 (counting from 0)". */
  static String rows(int count, IntPredicate test) {
    int[] rows = IntStream.range(0, count).filter(test).toArray();
    String named =
        Arrays.stream(rows)
            .limit(ROWS_NAMED)
            .mapToObj(Integer::toString)
            .collect(Collectors.joining(", "));
    String more = rows.length > ROWS_NAMED ? " and " + (rows.length - ROWS_NAMED) + " more" : "";
    return (rows.length == 1 ? "row " : "rows ") + named + more + " (counting from 0)";
  }

  private static boolean allFinite(double[] values) {
    for (double value : values) {
      if (!Double.isFinite(value)) {
        return false;
      }
    }
    return true;
  }

  private static void noRow(String name, int count, IntPredicate bad) {
    for (int i = 0; i < count; i++) {
      if (bad.test(i)) {
        throw new StkException(
            "InvalidArgument", name + " holds NaN or infinite values in " + rows(count, bad));
      }
    }
  }
}
