package org.stk4j.sampcrit;

import static org.stk4j.numerics.kernels.Arguments.requireNonNull;

import java.util.Arrays;
import org.stk4j.numerics.kernels.Shapes;

/**
 * The criteria of {@link SampCrit} for matrices stored column after column, as MATLAB's {@code
 * C(:)}. The large matrices are read in place, and their sizes follow from the vectors.
 */
public final class ColumnMajor {
  private ColumnMajor() {}

  /** As {@link SampCrit#akgEval}; the covariance of candidate i and reference j is at i + M j. */
  public static double[] akgEval(
      double[] zcMean, double[] zcStd, double[] zrMean, double[] zrStd, double[] zcrCov) {
    requireNonNull("zcMean, zcStd, zrMean, zrStd", zcMean, zcStd, zrMean, zrStd);
    return akg(zcMean, zcStd, zrMean, zrStd, zcrCov, false);
  }

  /** The logarithms of {@link #akgEval}, finite where those underflow. */
  public static double[] logAkgEval(
      double[] zcMean, double[] zcStd, double[] zrMean, double[] zrStd, double[] zcrCov) {
    requireNonNull("zcMean, zcStd, zrMean, zrStd", zcMean, zcStd, zrMean, zrStd);
    return akg(zcMean, zcStd, zrMean, zrStd, zcrCov, true);
  }

  private static double[] akg(
      double[] zcMean,
      double[] zcStd,
      double[] zrMean,
      double[] zrStd,
      double[] zcrCov,
      boolean log) {
    int candidates = zcMean.length;
    int references = zrMean.length;
    Shapes.requireLength("zcrCov", zcrCov, Math.multiplyExact(candidates, references));
    return new KnowledgeGradient(zrMean, zrStd, 0)
        .evaluate(
            zcMean, zcStd, (i, buffer) -> row(zcrCov, candidates, i, buffer, references), log);
  }

  /** As {@link SampCrit#ehviEval}; each matrix has one column for each entry of {@code zr}. */
  public static double[] ehviEval(double[] mean, double[] std, double[] zi, double[] zr) {
    requireNonNull("mean, zi, zr", mean, zi, zr);
    int p = zr.length;
    int observations = rows("zi", zi, p);
    double[][] points = new double[observations][];
    Arrays.setAll(points, i -> row(zi, observations, i, new double[p], p));
    int candidates = rows("mean", mean, p);
    Shapes.requireLength("std", std, mean.length);
    return Ehvi.of(points, zr)
        .evaluate(
            candidates,
            i -> row(mean, candidates, i, new double[p], p),
            i -> row(std, candidates, i, new double[p], p),
            false);
  }

  private static int rows(String name, double[] matrix, int columns) {
    int rows = columns == 0 ? 0 : matrix.length / columns;
    Shapes.requireLength(name, matrix, rows * columns);
    return rows;
  }

  private static double[] row(double[] matrix, int rows, int i, double[] buffer, int columns) {
    for (int j = 0; j < columns; j++) {
      buffer[j] = matrix[i + rows * j];
    }
    return buffer;
  }
}
