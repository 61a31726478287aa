package org.stk4j.emulator.sampler;

import java.util.Arrays;
import org.stk4j.numerics.kernels.Products;

/**
 * How well walkers have mixed in one quantity. Walker {@code w} at step {@code s} is entry {@code s
 * * walkers + w} of its values.
 */
public final class Mixing {
  /** Lags are summed up to this many times the estimate so far; later ones are mostly noise. */
  private static final double WINDOW = 5;

  private static final int MAX_LAG = 32;

  private Mixing() {}

  /** The integrated autocorrelation time in steps; NaN if the quantity never varies. */
  public static double autocorrelationTime(double[] values, int walkers) {
    return centredTime(centred(values), walkers);
  }

  /**
   * Split R-hat (Gelman et al., 2013), with each half of each walker's path as a chain; NaN if the
   * quantity never varies, and infinite if there are under 4 steps.
   */
  public static double splitRHat(double[] values, int walkers) {
    int length = values.length / walkers / 2;
    if (length < 2) {
      return Double.POSITIVE_INFINITY;
    }
    double[] centred = centred(Arrays.copyOf(values, 2 * length * walkers));
    double[] means = new double[2 * walkers];
    for (int i = 0; i < centred.length; i++) {
      means[i / (length * walkers) * walkers + i % walkers] += centred[i] / length;
    }
    double between = covariance(means, 0);
    double within = Math.max(0, covariance(centred, 0) - between);
    double pooled = within + between * means.length / (means.length - 1);
    return Math.sqrt(pooled / within * (length - 1) / length);
  }

  /** The common mean, and not each walker's own, so that walkers stuck apart count as slow. */
  private static double[] centred(double[] values) {
    double first = values[0];
    double mean = first + Arrays.stream(values).map(value -> value - first).sum() / values.length;
    return Arrays.stream(values).map(value -> value - mean).toArray();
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
