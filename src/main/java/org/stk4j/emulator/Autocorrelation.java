package org.stk4j.emulator;

import java.util.Arrays;
import org.stk4j.numerics.kernels.Products;

/** The integrated autocorrelation time of one quantity, followed by several walkers. */
final class Autocorrelation {
  /** Lags are summed up to this many times the estimate so far; later ones are mostly noise. */
  private static final double WINDOW = 5;

  private static final int MAX_LAG = 32;

  private Autocorrelation() {}

  /**
   * The time in steps; NaN if the quantity never varies.
   *
   * @param values walker {@code w} at step {@code s} is entry {@code s * walkers + w}
   */
  static double time(double[] values, int walkers) {
    // The common mean, and not each walker's own, so that walkers stuck apart count as slow.
    double first = values[0];
    double mean = first + Arrays.stream(values).map(value -> value - first).sum() / values.length;
    return centredTime(Arrays.stream(values).map(value -> value - mean).toArray(), walkers);
  }

  private static double centredTime(double[] values, int walkers) {
    double variance = covariance(values, 0);
    if (variance == 0) {
      return Double.NaN;
    }
    double time = 1;
    for (int lag = 1; lag < values.length / walkers; lag++) {
      time += 2 * covariance(values, lag * walkers) / variance;
      if (lag >= WINDOW * time) {
        break;
      }
      if (WINDOW * time > MAX_LAG) {
        // Averaging pairs keeps the variance of the mean, and the cost linear in the steps.
        double[] pairs = pairMeans(values, walkers);
        return 2 * centredTime(pairs, walkers) * covariance(pairs, 0) / variance;
      }
    }
    return Math.max(1, time);
  }

  private static double[] pairMeans(double[] values, int walkers) {
    double[] means = new double[values.length / walkers / 2 * walkers];
    for (int row = 0; row < means.length; row += walkers) {
      for (int walker = 0; walker < walkers; walker++) {
        means[row + walker] = (values[2 * row + walker] + values[2 * row + walkers + walker]) / 2;
      }
    }
    return means;
  }

  private static double covariance(double[] values, int offset) {
    double[] later = Arrays.copyOfRange(values, offset, values.length);
    return Products.dot(later, values, later.length) / values.length;
  }
}
