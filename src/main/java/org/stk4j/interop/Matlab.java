package org.stk4j.interop;

import static org.stk4j.numerics.kernels.Arguments.require;
import static org.stk4j.numerics.kernels.Arguments.requireNonNull;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.hipparchus.util.MathArrays;
import org.stk4j.numerics.StkException;
import org.stk4j.numerics.kernels.Entries;
import org.stk4j.numerics.kernels.Ranks;
import org.stk4j.numerics.kernels.Shapes;

/**
 * The array idioms that a ported MATLAB script needs and Java lacks. Ties and NaN are treated as
 * there, but indices start at 0. Results share no array with the arguments.
 */
public final class Matlab {
  /**
   * The outputs of {@code [C, ia, ic] = unique (A, 'rows')}.
   *
   * @param rows the different rows, sorted
   * @param ia for each of them, where it first stands in A
   * @param ic for each row of A, which of them it is
   */
  public record UniqueRows(double[][] rows, int[] ia, int[] ic) {}

  private Matlab() {}

  /** {@code [~, i] = max (values)}: the first of the largest, skipping NaN. */
  public static int argmax(double[] values) {
    return extreme(values, 1);
  }

  /** {@code [~, i] = min (values)}: the first of the smallest, skipping NaN. */
  public static int argmin(double[] values) {
    return extreme(values, -1);
  }

  /** {@code max (values)}, skipping NaN. */
  public static double max(double[] values) {
    int at = argmax(values);
    return values[at];
  }

  /** {@code min (values)}, skipping NaN. */
  public static double min(double[] values) {
    int at = argmin(values);
    return values[at];
  }

  /** {@code [~, order] = sort (values)}: ties keep their order, and NaN comes last. */
  public static int[] sortOrder(double[] values) {
    requireNonNull("values", values);
    // Adding 0 makes -0 tie with 0.
    return Ranks.ascending(Arrays.stream(values).map(value -> value + 0.0).toArray());
  }

  /** {@code [a; b]} of columns, or a column and a value. */
  public static double[] append(double[] a, double... b) {
    requireNonNull("a, b", a, b);
    return MathArrays.concatenate(a, b);
  }

  /** {@code [a; row]}. */
  public static double[][] append(double[][] a, double[] row) {
    requireNonNull("a, row", a, row);
    if (a.length > 0) {
      Shapes.requireLength("row", row, Shapes.columns("a", a));
    }
    return append(a, new double[][] {row});
  }

  /** {@code [a; b]} of matrices. */
  public static double[][] append(double[][] a, double[][] b) {
    int columns = Shapes.columns("a", a);
    Shapes.requireColumns("b", b, a.length > 0 ? columns : Shapes.columns("b", b));
    double[][] both = Arrays.copyOf(a, a.length + b.length);
    System.arraycopy(b, 0, both, a.length, b.length);
    return Shapes.copy(both);
  }

  /** {@code a(:, k)}. */
  public static double[] column(double[][] a, int k) {
    int columns = Shapes.columns("a", a);
    return Arrays.stream(a).mapToDouble(row -> row[checked(k, columns, "columns")]).toArray();
  }

  /** {@code values(indices)}. */
  public static double[] select(double[] values, int... indices) {
    requireNonNull("values, indices", values, indices);
    return Arrays.stream(indices)
        .mapToDouble(i -> values[checked(i, values.length, "values")])
        .toArray();
  }

  /** {@code a(indices, :)}. */
  public static double[][] select(double[][] a, int... indices) {
    Shapes.columns("a", a);
    requireNonNull("indices", indices);
    return Arrays.stream(indices)
        .mapToObj(i -> a[checked(i, a.length, "rows")].clone())
        .toArray(double[][]::new);
  }

  /** {@code values(:)} as points in one dimension, one a row. */
  public static double[][] points(double... values) {
    requireNonNull("values", values);
    return transpose(values);
  }

  /** {@code rows'}; so, given columns, {@code [a b]}. */
  public static double[][] transpose(double[]... rows) {
    Shapes.columns("rows", rows);
    return Shapes.transpose(rows);
  }

  /** {@code unique (a, 'rows')}. Rows that hold NaN all differ. */
  public static UniqueRows uniqueRows(double[][] a) {
    Shapes.columns("a", a);
    Integer[] order = IntStream.range(0, a.length).boxed().toArray(Integer[]::new);
    Arrays.sort(order, (i, j) -> compare(a[i], a[j]));
    int[] ia = new int[a.length];
    int[] ic = new int[a.length];
    int count = 0;
    for (int row : order) {
      if (count == 0 || compare(a[ia[count - 1]], a[row]) != 0 || Entries.hasNaN(a[row])) {
        ia[count++] = row;
      }
      ic[row] = count - 1;
    }
    int[] first = Arrays.copyOf(ia, count);
    return new UniqueRows(select(a, first), first, ic);
  }

  private static int compare(double[] a, double[] b) {
    for (int k = 0; k < a.length; k++) {
      int order = Double.compare(a[k] + 0.0, b[k] + 0.0);
      if (order != 0) {
        return order;
      }
    }
    return 0;
  }

  private static int extreme(double[] values, double sign) {
    requireNonNull("values", values);
    require(values.length > 0, "values is empty");
    int best = 0;
    for (int i = 1; i < values.length; i++) {
      if (sign * values[i] > sign * values[best]
          || (Double.isNaN(values[best]) && !Double.isNaN(values[i]))) {
        best = i;
      }
    }
    return best;
  }

  private static int checked(int index, int count, String things) {
    if (index < 0 || index >= count) {
      throw new StkException(
          "InvalidArgument",
          "index " + index + " is not among " + count + " " + things + ", counted from 0");
    }
    return index;
  }
}
