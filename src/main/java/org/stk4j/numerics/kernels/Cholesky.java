package org.stk4j.numerics.kernels;

import static org.stk4j.numerics.kernels.Products.TILE_ROWS;

import java.util.Arrays;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/**
 * The factorisation {@code A + jitter * diag(A) = L L'} of a symmetric matrix, and solves with it.
 *
 * <p>One square array holds L below its diagonal and L' above, so that solves in both directions
 * read rows.
 */
public final class Cholesky {
  private static final double EPSILON = Math.ulp(1.0);

  /** A matrix that needs more than about 2e-4 is indefinite, not merely rounded. */
  private static final int LARGEST_JITTER_EXPONENT = 12;

  private final double[][] factor;
  private final double[] inversePivots;
  private final double floor;
  private final double jitter;

  private Cholesky(double[][] factor, double[] inversePivots, double floor, double jitter) {
    this.factor = factor;
    this.inversePivots = inversePivots;
    this.floor = floor;
    this.jitter = jitter;
  }

  /**
   * Factorises with the smallest relative jitter that works, of 0 and {@code eps * 10^k}.
   *
   * @param storage a square array, which the result then owns
   * @param fillLower writes the lower triangle of A, diagonal included; called once an attempt
   * @param floor what {@link #smallestEigenvalue} must reach; with 0 any positive pivots do
   * @return empty if the matrix is indefinite or not finite
   */
  public static Optional<Cholesky> of(
      double[][] storage, Consumer<double[][]> fillLower, double floor) {
    double[] inversePivots = new double[storage.length];
    for (int exponent = 0; exponent <= LARGEST_JITTER_EXPONENT; exponent++) {
      double jitter = exponent == 0 ? 0 : EPSILON * Math.pow(10, exponent);
      fillLower.accept(storage);
      for (int i = 0; i < storage.length; i++) {
        storage[i][i] += jitter * storage[i][i];
      }
      Cholesky attempt = new Cholesky(storage, inversePivots, floor, jitter);
      if (Factorisation.run(storage, inversePivots) && attempt.reachesFloor()) {
        return Optional.of(attempt);
      }
    }
    return Optional.empty();
  }

  /** Allocates storage for {@link #of}. */
  public static double[][] allocate(int size) {
    return new double[size][Products.alignedLength(size)];
  }

  /** Wraps a known factor L, given as the lower triangle of a square array that it then owns. */
  public static Cholesky ofLowerFactor(double[][] lower) {
    Shapes.mirrorLower(lower);
    double[] inversePivots = new double[lower.length];
    for (int i = 0; i < inversePivots.length; i++) {
      inversePivots[i] = 1 / lower[i][i];
    }
    return new Cholesky(lower, inversePivots, 0, 0);
  }

  /**
   * Adds rows and columns, in O(n²) each. The result equals a new factorisation bit for bit.
   *
   * @param lowerRows the new rows of A, each up to its diagonal
   * @return empty if the larger matrix needs more jitter
   */
  public Optional<Cholesky> extend(double[][] lowerRows) {
    int size = size() + lowerRows.length;
    double[][] grown = new double[size][];
    Arrays.setAll(grown, i -> Arrays.copyOf(i < size() ? factor[i] : lowerRows[i - size()], size));
    Cholesky result = new Cholesky(grown, Arrays.copyOf(inversePivots, size), floor, jitter);
    for (int i = size(); i < size; i++) {
      double[] row = grown[i];
      double diagonal = row[i];
      result.solveLower(row, i);
      row[i] = diagonal + jitter * diagonal;
      for (int k = 0; k < i; k++) {
        grown[k][i] = row[k];
        row[i] = Fma.mulAdd(-row[k], row[k], row[i]);
      }
      if (!Factorisation.takePivot(grown, result.inversePivots, i)) {
        return Optional.empty();
      }
    }
    return Optional.of(result).filter(Cholesky::reachesFloor);
  }

  /** Returns the order of the matrix. */
  public int size() {
    return factor.length;
  }

  /** Returns the share of each diagonal entry that was added to it. */
  public double jitter() {
    return jitter;
  }

  /** Returns a copy of L. */
  public double[][] lower() {
    double[][] lower = new double[size()][size()];
    for (int i = 0; i < size(); i++) {
      System.arraycopy(factor[i], 0, lower[i], 0, i + 1);
    }
    return lower;
  }

  /** Returns L' in the array that held the factor, which is thereby used up. */
  public double[][] intoUpper() {
    Parallel.forRows(size(), i -> Arrays.fill(factor[i], 0, i, 0));
    return factor;
  }

  /** Returns the logarithm of the determinant of {@code L L'}. */
  public double logDeterminant() {
    double sum = 0;
    for (int i = 0; i < size(); i++) {
      sum += Math.log(factor[i][i]);
    }
    return 2 * sum;
  }

  /**
   * Estimates from above the smallest eigenvalue of {@code L L'} scaled to a unit diagonal, by two
   * steps of inverse iteration. Pivots alone can exceed it by many orders of magnitude.
   */
  public double smallestEigenvalue() {
    int size = size();
    double[] deviations = new double[size];
    for (int i = 0; i < deviations.length; i++) {
      deviations[i] = Math.sqrt(Products.dot(factor[i], factor[i], i + 1));
    }
    SplittableRandom fixed = new SplittableRandom(0);
    double[] x = new double[size];
    for (int i = 0; i < x.length; i++) {
      x[i] = fixed.nextDouble() - 0.5;
    }
    for (int step = 0; step < 2; step++) {
      double length = Math.sqrt(Products.dot(x, x, size));
      for (int i = 0; i < x.length; i++) {
        x[i] = x[i] * deviations[i] / length;
      }
      solveLower(x);
      solveUpper(x);
      for (int i = 0; i < x.length; i++) {
        x[i] = x[i] * deviations[i];
      }
    }
    return 1 / Math.sqrt(Products.dot(x, x, size));
  }

  /** Replaces b by the solution of {@code L x = b}. */
  public void solveLower(double[] b) {
    solveLower(b, size());
  }

  private void solveLower(double[] b, int size) {
    for (int start = 0; start < size; start += 4) {
      int end = Math.min(size, start + 4);
      for (int i = start; i < end; i++) {
        double[] row = factor[i];
        double rest = b[i];
        for (int k = start; k < i; k++) {
          rest = Fma.mulAdd(-b[k], row[k], rest);
        }
        b[i] = rest * inversePivots[i];
      }
      Products.subtract(b, b, factor, start, end, end, size);
    }
  }

  /** Replaces the first {@code width} columns of b by the solution of {@code L X = B}. */
  public void solveLower(double[][] b, int width) {
    for (int tile = 0; tile < size(); tile += TILE_ROWS) {
      int end = Math.min(size(), tile + TILE_ROWS);
      Products.subtract(b, tile, end, factor, b, 0, tile, 0, width);
      solveWithinBand(b, tile, end, width);
    }
  }

  /** Replaces b by the solution of {@code L' x = b}. */
  public void solveUpper(double[] b) {
    for (int end = size(); end > 0; end -= 4) {
      int start = Math.max(0, end - 4);
      for (int i = end - 1; i >= start; i--) {
        double[] row = factor[i];
        double rest = b[i];
        for (int k = i + 1; k < end; k++) {
          rest = Fma.mulAdd(-b[k], row[k], rest);
        }
        b[i] = rest * inversePivots[i];
      }
      Products.subtract(b, b, factor, start, end, 0, start);
    }
  }

  /** Replaces the first {@code width} columns of b by the solution of {@code L' X = B}. */
  public void solveUpper(double[][] b, int width) {
    for (int end = size(); end > 0; end -= TILE_ROWS) {
      int tile = Math.max(0, end - TILE_ROWS);
      Products.subtract(b, tile, end, factor, b, end, size(), 0, width);
      for (int i = end - 1; i >= tile; i--) {
        Products.subtract(b[i], factor[i], b, i + 1, end, 0, width);
        Products.scale(b[i], inversePivots[i], 0, width);
      }
    }
  }

  /** Rows worked on together: more for a large matrix, so that it leaves memory less often. */
  static int bandRows(int size) {
    return TILE_ROWS * Math.max(1, Math.min(8, size / 250));
  }

  /** Allocates the rows that {@link #invertInto} fills: about half of a square. */
  public static double[][] allocateInverse(int size) {
    int band = bandRows(size);
    double[][] rows = new double[size][];
    for (int i = 0; i < rows.length; i++) {
      rows[i] = new double[Products.alignedLength(Math.min(size, (i / band + 1) * band))];
    }
    return rows;
  }

  /** Writes the lower triangle of the inverse of {@code L L'}; the rest of a row is undefined. */
  public void invertInto(double[][] inverse) {
    int size = size();
    int band = bandRows(size);
    invertFactor(inverse);
    // Row i of inverse(L)' inverse(L) needs only rows from i on, so it can replace row i.
    double[][] sums = new double[band][Products.alignedLength(size)];
    double[][] columns = new double[band][size];
    for (int start = 0; start < size; start += band) {
      int end = Math.min(size, start + band);
      for (int k = start; k < size; k++) {
        double[] row = inverse[k];
        for (int i = start; i < end; i++) {
          columns[i - start][k] = -row[i];
        }
      }
      Products.subtract(sums, 0, end - start, columns, inverse, start, size, 0, end);
      for (int i = start; i < end; i++) {
        System.arraycopy(sums[i - start], 0, inverse[i], 0, end);
        Arrays.fill(sums[i - start], 0, end, 0);
      }
    }
  }

  private void invertFactor(double[][] inverse) {
    int band = bandRows(size());
    for (int start = 0; start < size(); start += band) {
      int end = Math.min(size(), start + band);
      for (int i = start; i < end; i++) {
        Arrays.fill(inverse[i], 0);
        inverse[i][i] = 1;
      }
      for (int k = 0; k < start; k += band) {
        Products.subtract(inverse, start, end, factor, inverse, k, k + band, 0, k + band);
      }
      solveWithinBand(inverse, start, end, end);
    }
  }

  private void solveWithinBand(double[][] b, int start, int end, int width) {
    for (int i = start; i < end; i += 2) {
      Products.subtract(b, i, Math.min(end, i + 2), factor, b, start, i, 0, width);
      if (i + 1 < end) {
        Products.solvePair(
            b[i], inversePivots[i], factor[i + 1][i], b[i + 1], inversePivots[i + 1], 0, width);
      } else {
        Products.scale(b[i], inversePivots[i], 0, width);
      }
    }
  }

  private boolean reachesFloor() {
    return floor == 0 || smallestEigenvalue() >= floor;
  }
}
