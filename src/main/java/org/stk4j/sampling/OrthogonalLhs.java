package org.stk4j.sampling;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.stk4j.numerics.StkException;
import org.stk4j.numerics.kernels.Arguments;

/** The orthogonal Latin hypercubes of Ye (1998), and their extension by Cioppa and Lucas (2007). */
final class OrthogonalLhs {
  private OrthogonalLhs() {}

  /**
   * In row i, the level at {@code i ^ flipped} of the permutation, negated once for each of the
   * {@code signBits} that is clear in i.
   */
  private record Column(int flipped, int signBits) {
    static Column basic(int j) {
      return new Column((1 << j) - 1, 1 << (j - 1));
    }

    Column times(Column other) {
      return new Column(flipped ^ other.flipped, signBits ^ other.signBits);
    }

    int level(int row, int[] permut) {
      int size = permut[row ^ flipped] + 1;
      return Integer.bitCount(~row & signBits) % 2 == 0 ? size : -size;
    }
  }

  static int dim(int n, boolean extended) {
    return columns(order(n), extended).size();
  }

  /** The r for which n = 2^(r + 1) + 1. */
  private static int order(int n) {
    if (n < 5 || Integer.bitCount(n - 1) != 1) {
      throw new StkException(
          "IncorrectArgument", "n is " + n + " but must be 5, 9, 17, 33 or another 2^k + 1");
    }
    return Integer.numberOfTrailingZeros(n - 1) - 1;
  }

  static double[][] points(int n, Box box, int[] permut, boolean extended) {
    List<Column> columns = columns(order(n), extended);
    if (box.dim() != columns.size()) {
      throw new StkException(
          "IncorrectArgument",
          "the box has " + box.dim() + " axes but " + n + " points need " + columns.size());
    }
    Arguments.requireResultSize(n, box.dim());
    int half = n / 2;
    if (!Arrays.equals(
        Arrays.stream(permut).sorted().toArray(), IntStream.range(0, half).toArray())) {
      throw new StkException(
          "IncorrectArgument", "permut must hold each of 0 to " + (half - 1) + " once");
    }
    double[][] x = new double[n][];
    for (int i = 0; i < n; i++) {
      int sign = Integer.signum(half - i);
      int row = i > half ? i - half - 1 : i % half;
      double[] point = new double[box.dim()];
      for (int j = 0; j < point.length; j++) {
        point[j] = box.fromUnit(j, 0.5 + (double) (sign * columns.get(j).level(row, permut)) / n);
      }
      x[i] = point;
    }
    return x;
  }

  private static List<Column> columns(int r, boolean extended) {
    List<Column> columns = new ArrayList<>();
    columns.add(new Column(0, 0));
    for (int j = 1; j <= r; j++) {
      columns.add(Column.basic(j));
    }
    for (int j = 1; j < r; j++) {
      if (extended) {
        for (int k = j + 1; k <= r; k++) {
          columns.add(Column.basic(j).times(Column.basic(k)));
        }
      } else {
        columns.add(new Column(Column.basic(j).times(Column.basic(r)).flipped, 1 | 1 << j));
      }
    }
    return columns;
  }
}
