package org.stk4j.numerics.kernels;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.stk4j.numerics.StkException;

/** Refuses bad values, naming the argument and the rows at fault. {@link Shapes} checks sizes. */
public final class Arguments {
  /** The most numbers in one result: 8 GB. */
  private static final long MAX_VALUES = 1_000_000_000L;

  /** A row's header and the reference to it, in doubles. */
  private static final double ROW_OVERHEAD = 2.5;

  private static final int ROWS_NAMED = 8;
  private static final double ASYMMETRY = 1e-8;

  private Arguments() {}

  /** Throws STK's {@code InvalidArgument} with this message unless the condition holds. */
  public static void require(boolean condition, String message) {
    if (!condition) {
      throw invalid(message);
    }
  }

  /** Throws if the argument is null. */
  public static void requireNonNull(String name, @Nullable Object argument) {
    if (argument == null) {
      throw invalid(name + " is null");
    }
  }

  /** The same for several, whose names are separated by a comma and a space. */
  public static void requireNonNull(
      String names, @Nullable Object first, @Nullable Object second, @Nullable Object... others) {
    int missing = first == null ? 0 : second == null ? 1 : -1;
    for (int i = 0; missing < 0 && i < others.length; i++) {
      missing = others[i] == null ? i + 2 : -1;
    }
    if (missing >= 0) {
      throw invalid(names.split(", ", -1)[missing] + " is null");
    }
  }

  /** Throws if the matrix or one of its rows is null. */
  public static void requireNonNullRows(String name, double[][] rows) {
    requireNonNull(name, rows);
    for (int i = 0; i < rows.length; i++) {
      if (rows[i] == null) {
        throw invalid(name + "[" + i + "] is null");
      }
    }
  }

  /** Throws if a count is too small. */
  public static void requireAtLeast(String name, int value, int least) {
    if (value < least) {
      throw invalid(name + " is " + value + " but must be at least " + least);
    }
  }

  /** Throws unless there is at least one coordinate. */
  public static void requireDimension(int dim) {
    requireAtLeast("the dimension", dim, 1);
  }

  /** Takes {@code rows} as a double because a product of counts can overflow a long. */
  public static void requireResultSize(double rows, int columns) {
    if (rows < 0) {
      throw invalid("n is " + (long) rows + " but cannot be negative");
    }
    if (rows * columns > MAX_VALUES) {
      throw invalid(
          String.format(
              "a result of %.0f rows and %d columns is over the limit of %d numbers",
              rows, columns, MAX_VALUES));
    }
    Heap.require(rows * (columns + ROW_OVERHEAD), "the result");
  }

  /** Throws unless there are enough points, all of one dimension, which it returns. */
  public static int requirePoints(String name, double[][] x, int leastCount) {
    int columns = Shapes.columns(name, x);
    if (x.length < leastCount) {
      throw new StkException(
          "IncorrectSize", name + " has " + x.length + " rows but needs at least " + leastCount);
    }
    int dim = x.length == 0 ? 1 : columns;
    requireDimension(dim);
    return dim;
  }

  /** As {@link #requirePoints}, and they must be finite. */
  public static int requireFinitePoints(String name, double[][] x, int leastCount) {
    int dim = requirePoints(name, x, leastCount);
    requireFinite(name, x);
    return dim;
  }

  /** Throws if a value is NaN or infinite. */
  public static void requireFinite(String name, double[] values) {
    if (!allFinite(values)) {
      throw invalid(notFinite(name, values.length, i -> !Double.isFinite(values[i])));
    }
  }

  /** Throws if a row holds a value that is NaN or infinite. */
  public static void requireFinite(String name, double[][] rows) {
    for (int i = 0; i < rows.length; i++) {
      for (int j = 0; j < rows[i].length; j++) {
        if (!Double.isFinite(rows[i][j])) {
          String where = notFinite(name, rows.length, row -> !allFinite(rows[row]));
          throw invalid(where + ": " + name + "[" + i + "][" + j + "] is " + rows[i][j]);
        }
      }
    }
  }

  /** Throws unless the matrix is square, finite, and symmetric but for rounding. */
  public static void requireSymmetric(String name, double[][] matrix) {
    requireNonNull(name, matrix);
    Shapes.requireColumns(name, matrix, matrix.length);
    if (isExactlySymmetric(matrix)) {
      return;
    }
    requireFinite(name, matrix);
    for (int i = 0; i < matrix.length; i++) {
      double[] row = matrix[i];
      for (int j = 0; j < i; j++) {
        double gap = Math.abs(row[j] - matrix[j][i]);
        if (gap > 0 && gap > ASYMMETRY * Math.max(Math.abs(row[i]), Math.abs(matrix[j][j]))) {
          throw invalid(name + " is not symmetric at row " + i + ", column " + j);
        }
      }
    }
  }

  /** Two rows at a time, which halves the walks down a column. What is not finite never cancels. */
  private static boolean isExactlySymmetric(double[][] matrix) {
    for (int i = matrix.length - 1; i >= 0; i -= 2) {
      int above = Math.max(0, i - 1);
      double[] row = matrix[i];
      double[] rowAbove = matrix[above];
      double gaps = 0;
      for (int j = 0; j <= i; j++) {
        double[] other = matrix[j];
        gaps += Math.abs(row[j] - other[i]) + Math.abs(rowAbove[j] - other[above]);
      }
      if (gaps != 0) {
        return false;
      }
    }
    return true;
  }

  /** Describes the rows that pass a test, such as "rows 2, 5 (counting from 0)". */
  public static String rows(int count, IntPredicate test) {
    int[] rows = IntStream.range(0, count).filter(test).toArray();
    String named =
        Arrays.stream(rows)
            .limit(ROWS_NAMED)
            .mapToObj(Integer::toString)
            .collect(Collectors.joining(", "));
    String more = rows.length > ROWS_NAMED ? " and " + (rows.length - ROWS_NAMED) + " more" : "";
    return (rows.length == 1 ? "row " : "rows ") + named + more + " (counting from 0)";
  }

  /** Whether no value is NaN or infinite. */
  public static boolean allFinite(double[] values) {
    for (double value : values) {
      if (!Double.isFinite(value)) {
        return false;
      }
    }
    return true;
  }

  private static String notFinite(String name, int count, IntPredicate bad) {
    return name + " holds NaN or infinite values in " + rows(count, bad);
  }

  private static StkException invalid(String message) {
    return new StkException("InvalidArgument", message);
  }
}
