package org.stk4j.numerics.kernels;

import static org.stk4j.numerics.kernels.Products.TILE_ROWS;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.stk4j.numerics.StkException;

/**
 * A square root C of a covariance matrix that may be singular, such that {@code C C' = A}, with as
 * few columns as the rank. It is Cholesky with pivoting, and needs no jitter.
 */
public final class SemidefiniteRoot {
  /** Pivots taken between two updates of the remaining matrix. */
  private static final int BLOCK = 24;

  /** In the order of the pivots: C on and below the diagonal, what remains of A above it. */
  private final double[][] a;

  private final int size;
  private final int[] order;
  private final double[] unexplained;
  private final double[] roundingErrors;
  private final double[] slacks;
  private int rank;

  private SemidefiniteRoot(double[][] a, double[] scales, double accuracy) {
    this.a = a;
    size = a.length;
    order = IntStream.range(0, size).toArray();
    unexplained = new double[size];
    roundingErrors = new double[size];
    slacks = new double[size];
    for (int i = 0; i < size; i++) {
      unexplained[i] = a[i][i];
      roundingErrors[i] = 4 * Math.ulp(scales[i]);
      slacks[i] = Math.sqrt(accuracy * scales[i]);
    }
  }

  /**
   * Factorises a matrix.
   *
   * @param a the whole symmetric matrix, which the result then owns
   * @param scales for each row, the size of the numbers that its variance was computed from
   * @param accuracy the share of those by which an entry may be wrong; beyond it A is indefinite
   */
  public static SemidefiniteRoot of(double[][] a, double[] scales, double accuracy) {
    SemidefiniteRoot root = new SemidefiniteRoot(a, scales, accuracy);
    root.factorise();
    return root;
  }

  /** Returns the number of columns of C. */
  public int rank() {
    return rank;
  }

  /** Returns {@code -C B}, for a B of {@link #rank} rows and {@code width} columns. */
  public double[][] negatedProduct(double[][] b, int width) {
    double[][] pivoted = new double[size][width];
    double[][] product = new double[size][];
    for (int tile = 0; tile < size; tile += TILE_ROWS) {
      int end = Math.min(size, tile + TILE_ROWS);
      for (int i = tile; i < end; i++) {
        Arrays.fill(a[i], i + 1, end, 0);
        product[order[i]] = pivoted[i];
      }
      Products.subtract(pivoted, tile, end, a, b, 0, Math.min(rank, end), 0, width);
    }
    return product;
  }

  private void factorise() {
    double[] column = new double[size];
    int start = 0;
    for (int pivot = nextPivot(); pivot >= 0; pivot = nextPivot()) {
      if (rank == start + BLOCK) {
        updateRemainder(start);
        start = rank;
      }
      moveToFront(pivot, start);
      for (int k = start; k < rank; k++) {
        column[k] = a[k][rank];
        a[rank][k] = column[k];
      }
      Products.subtract(a[rank], column, a, start, rank, rank + 1, size);
      finishRow(a[rank]);
      rank++;
    }
    Shapes.mirrorBlock(a, start, rank, rank, size);
  }

  private int nextPivot() {
    int pivot = -1;
    double largest = 0;
    for (int j = rank; j < size; j++) {
      if (unexplained[j] > largest && unexplained[j] > roundingErrors[j]) {
        pivot = j;
        largest = unexplained[j];
      }
    }
    return pivot;
  }

  private void updateRemainder(int start) {
    for (int tile = rank; tile < size; tile += TILE_ROWS) {
      int end = Math.min(size, tile + TILE_ROWS);
      Shapes.mirrorBlock(a, start, rank, tile, end);
      Products.subtract(a, tile, end, a, a, start, rank, tile, size);
    }
  }

  /** Swaps the pivot's row and column with the next ones. */
  private void moveToFront(int pivot, int start) {
    // Swapping the arrays moves C's finished columns, and all of A beyond the pivot.
    double[] front = a[pivot];
    double[] back = a[rank];
    a[rank] = front;
    a[pivot] = back;
    front[pivot] = back[pivot];
    for (int j = rank + 1; j < pivot; j++) {
      front[j] = a[j][pivot];
      a[j][pivot] = back[j];
    }
    for (int k = start; k < rank; k++) {
      swap(a[k], rank, pivot);
    }
    swap(unexplained, rank, pivot);
    swap(roundingErrors, rank, pivot);
    swap(slacks, rank, pivot);
    int original = order[pivot];
    order[pivot] = order[rank];
    order[rank] = original;
  }

  private void finishRow(double[] row) {
    double deviation = Math.sqrt(unexplained[rank]);
    double slack = slacks[rank] / deviation;
    row[rank] = deviation;
    Products.scale(row, 1 / deviation, rank + 1, size);
    for (int j = rank + 1; j < size; j++) {
      double left = unexplained[j] - row[j] * row[j];
      if (!(left >= 0)) {
        double most = Math.sqrt(unexplained[j] > 0 ? unexplained[j] : 0);
        if (!(Math.abs(row[j]) <= most + slack * slacks[j])) {
          throw new StkException(
              "InvalidArgument",
              "the covariance matrix is not positive semi-definite, as seen at row " + order[j]);
        }
        // Dividing rounding errors by a small pivot must not add variance that is not there.
        row[j] = Math.copySign(most, row[j]);
        left = 0;
      }
      unexplained[j] = left;
    }
  }

  private static void swap(double[] values, int i, int j) {
    double value = values[i];
    values[i] = values[j];
    values[j] = value;
  }
}
