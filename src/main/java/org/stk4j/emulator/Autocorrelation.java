package org.stk4j.emulator;

import java.util.Arrays;

/** The integrated autocorrelation time of one quantity, followed by several walkers. */
final class Autocorrelation {
  /** Lags are summed up to this many times the estimate so far; later ones are mostly noise. */
  private static final double WINDOW = 5;

  private static final int MAX_LAG = 128;

  private Autocorrelation() {}

  /** The time in steps, from one series a walker; NaN if the quantity never varies. */
  static double time(double[][] series) {
    double mean = Arrays.stream(series).flatMapToDouble(Arrays::stream).average().orElse(0);
    // The common mean, and not each walker's own, so that walkers stuck apart count as slow.
    return centredTime(
        Arrays.stream(series)
            .map(walker -> Arrays.stream(walker).map(value -> value - mean).toArray())
            .toArray(double[][]::new));
  }

  private static double centredTime(double[][] series) {
    double variance = covariance(series, 0);
    if (variance == 0) {
      return Double.NaN;
    }
    double time = 1;
    for (int lag = 1; lag < series[0].length; lag++) {
      time += 2 * covariance(series, lag) / variance;
      if (lag >= WINDOW * time) {
        break;
      }
      if (lag == MAX_LAG) {
        // Averaging pairs keeps the variance of the mean, and the cost linear in the steps.
        double[][] pairs =
            Arrays.stream(series).map(Autocorrelation::pairMeans).toArray(double[][]::new);
        return 2 * centredTime(pairs) * covariance(pairs, 0) / variance;
      }
    }
    return Math.max(1, time);
  }

  private static double[] pairMeans(double[] values) {
    double[] means = new double[values.length / 2];
    Arrays.setAll(means, i -> (values[2 * i] + values[2 * i + 1]) / 2);
    return means;
  }

  private static double covariance(double[][] series, int lag) {
    double sum = 0;
    for (double[] walker : series) {
      for (int i = lag; i < walker.length; i++) {
        sum += walker[i] * walker[i - lag];
      }
    }
    return sum / series.length / series[0].length;
  }
}
