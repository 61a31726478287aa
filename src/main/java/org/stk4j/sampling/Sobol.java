package org.stk4j.sampling;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.stk4j.numerics.StkException;
import org.stk4j.numerics.kernels.Arguments;

/**
 * The Sobol sequence in Gray-code order, with the direction numbers of Joe and Kuo (2003).
 * Hipparchus has their 2008 numbers, which give other points.
 */
final class Sobol {
  private static final int BITS = 31;
  private static final List<String> TABLE = readTable();
  private static final AtomicReferenceArray<int[]> DIRECTIONS =
      new AtomicReferenceArray<>(TABLE.size());

  private Sobol() {}

  static double[][] points(int n, Box box, int skipped) {
    int dim = box.dim();
    Arguments.requireResultSize(n, dim);
    if (dim > TABLE.size()) {
      throw new StkException(
          "InvalidArgument", "the dimension is " + dim + " but Sobol stops at " + TABLE.size());
    }
    if (n == 0) {
      return new double[0][];
    }
    int[][] byBit = new int[Integer.SIZE - Integer.numberOfLeadingZeros(skipped + n)][dim];
    int[] state = new int[dim];
    int grayCode = skipped ^ (skipped >>> 1);
    for (int j = 0; j < dim; j++) {
      int[] directions = directions(j);
      for (int bit = 0; bit < byBit.length; bit++) {
        byBit[bit][j] = directions[bit];
        state[j] ^= (grayCode >>> bit & 1) * directions[bit];
      }
    }
    double[][] x = new double[n][];
    for (int i = 0; i < n; i++) {
      int[] step = byBit[Integer.numberOfTrailingZeros(skipped + i + 1)];
      x[i] = advance(state, step, box);
    }
    return x;
  }

  private static double[] advance(int[] state, int[] step, Box box) {
    double[] point = new double[state.length];
    for (int j = 0; j < point.length; j++) {
      state[j] ^= step[j];
      point[j] = box.interpolate(j, state[j] * 0x1p-31);
    }
    return point;
  }

  /** Parses an axis on first use, since most programs need few of them. */
  private static int[] directions(int axis) {
    int[] directions = DIRECTIONS.get(axis);
    if (directions == null) {
      directions = expand(TABLE.get(axis).split(" ", -1));
      DIRECTIONS.set(axis, directions);
    }
    return directions;
  }

  /** Runs the recurrence of a line: a polynomial's bits, then its initial odd integers. */
  private static int[] expand(String[] line) {
    int polynomial = Integer.parseInt(line[0]);
    int degree = line.length - 1;
    int[] directions = new int[BITS];
    for (int k = 0; k < BITS; k++) {
      if (degree == 0) {
        directions[k] = 1 << (BITS - 1 - k);
      } else if (k < degree) {
        directions[k] = Integer.parseInt(line[k + 1]) << (BITS - 1 - k);
      } else {
        directions[k] = directions[k - degree] >>> degree;
        for (int lag = 1; lag <= degree; lag++) {
          directions[k] ^= (polynomial >>> (degree - lag) & 1) * directions[k - lag];
        }
      }
    }
    return directions;
  }

  private static List<String> readTable() {
    try (InputStream in =
        Objects.requireNonNull(Sobol.class.getResourceAsStream("sobol-directions.txt"))) {
      return new String(in.readAllBytes(), StandardCharsets.US_ASCII)
          .lines()
          .filter(line -> !line.startsWith("#"))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
