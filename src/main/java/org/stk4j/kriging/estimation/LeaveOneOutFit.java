package org.stk4j.kriging.estimation;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.hipparchus.util.MathArrays;
import org.stk4j.kriging.covariance.Kernel;
import org.stk4j.kriging.solving.Solution;
import org.stk4j.kriging.solving.Specification;
import org.stk4j.numerics.kernels.Heap;
import org.stk4j.numerics.kernels.Products;
import org.stk4j.numerics.kernels.Shapes;

/**
 * The mean squared leave-one-out error at one model. The search sees n/2 times its logarithm, which
 * has no unit and changes as a log-likelihood does. The error does not depend on the common scale
 * of sigma² and the noise, which is chosen to make the normalised residuals' mean square 1 (Bachoc,
 * 2013). Points without which the trend is undetermined do not count.
 */
final class LeaveOneOutFit extends Fit {
  private static final int BAND = 96;

  private final double[][] precision;
  private final double[] residuals;

  /** Each residual over its entry on the diagonal of H. */
  private final double[] weighted;

  private final int count;
  private final double meanSquare;
  private final double largestPrecision;

  LeaveOneOutFit(
      Criterion criterion, Specification model, Kernel kernel, double[] noise, Solution solution) {
    super(criterion, model, kernel, noise, solution);
    int n = noise.length;
    precision = criterion.precision(solution);
    residuals = new double[n];
    weighted = new double[n];
    boolean[] needed = solution.data.neededByTrend();
    int[] rows = IntStream.range(0, n).filter(i -> !needed[i]).toArray();
    for (int i : rows) {
      residuals[i] = solution.alpha[i] / precision[i][i];
      weighted[i] = residuals[i] / precision[i][i];
    }
    count = rows.length;
    meanSquare = Math.max(Double.MIN_NORMAL, Products.dot(residuals, residuals, n) / count);
    largestPrecision = Arrays.stream(rows).mapToDouble(i -> precision[i][i]).max().orElse(0);
  }

  @Override
  double loss(double atLogScale) {
    return count * Math.log(meanSquare) / 2;
  }

  @Override
  public double reported(double value) {
    return Math.exp(2 * value / count);
  }

  @Override
  double bestLogScale() {
    return Math.log(Products.dot(residuals, solution.alpha, residuals.length) / count);
  }

  @Override
  double roundingError() {
    return roundingErrorFor(count * largestPrecision);
  }

  @Override
  Optional<double[][]> information() {
    return Optional.empty();
  }

  /**
   * With w the weighted residuals e, it is trace(H diag(e w) H D) - (H w)' D alpha, over the error.
   */
  @Override
  public double[] gradient() {
    int n = residuals.length;
    int last = model.param().length;
    Heap.require((double) n * n, "the leave-one-out error of " + n + " points");
    double[][] h = new double[n][];
    Arrays.setAll(h, i -> Arrays.copyOf(precision[i], n));
    Shapes.mirrorLower(h);
    double[] pull = Arrays.stream(h).mapToDouble(row -> Products.dot(row, weighted, n)).toArray();
    double[][] products = new double[last + 1][n];
    double[] gradient = traces(sandwich(h), products);
    Arrays.setAll(gradient, a -> (gradient[a] - Products.dot(products[a], pull, n)) / meanSquare);
    if (model.family().scalesByFirst()) {
      gradient[0] = -gradient[last];
    }
    return gradient;
  }

  /** Returns the lower triangle of H diag(e w) H, in the storage of H's. */
  private double[][] sandwich(double[][] h) {
    int n = h.length;
    double[] middle = MathArrays.scale(-1, MathArrays.ebeMultiply(residuals, weighted));
    for (int from = 0; from < n; from += BAND) {
      int to = Math.min(n, from + BAND);
      double[][] left =
          Arrays.stream(h, from, to)
              .map(row -> MathArrays.ebeMultiply(row, middle))
              .toArray(double[][]::new);
      double[][] band = new double[to - from][to];
      Products.subtract(band, 0, band.length, left, h, 0, n, 0, to);
      for (int i = from; i < to; i++) {
        System.arraycopy(band[i - from], 0, precision[i], 0, i + 1);
      }
    }
    return precision;
  }
}
