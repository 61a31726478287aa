package org.stk4j.emulator;

import java.util.Arrays;
import java.util.function.ToDoubleFunction;
import org.stk4j.numerics.kernels.Shapes;

/** The positions that an {@link EnsembleSampler} kept, and how well its walkers mixed. */
public final class Chain {
  private final double[][] coordinates;
  private final double[] logDensities;
  private final int walkers;
  private final long accepted;

  Chain(double[][] coordinates, double[] logDensities, int walkers, long accepted) {
    this.coordinates = coordinates;
    this.logDensities = logDensities;
    this.walkers = walkers;
    this.accepted = accepted;
  }

  /** The number of walkers. */
  public int walkers() {
    return walkers;
  }

  /** The number of steps kept, burn-in left out. */
  public int steps() {
    return logDensities.length / walkers;
  }

  /**
   * Every position, one a row: walker {@code w} at step {@code s} is row {@code s * walkers + w}.
   */
  public double[][] samples() {
    return Shapes.transpose(coordinates);
  }

  /** One coordinate of every row of {@link #samples}. */
  public double[] coordinate(int index) {
    return coordinates[index].clone();
  }

  /** The log-density at each row of {@link #samples}. */
  public double[] logDensities() {
    return logDensities.clone();
  }

  /** The share of proposals accepted during the kept steps. */
  public double acceptanceRate() {
    return (double) accepted / logDensities.length;
  }

  /** The mean of each coordinate. */
  public double[] mean() {
    return eachCoordinate(values -> Arrays.stream(values).sum() / values.length);
  }

  /** The standard deviation of each coordinate. */
  public double[] std() {
    return eachCoordinate(
        values -> {
          double mean = Arrays.stream(values).sum() / values.length;
          double squares = Arrays.stream(values).map(v -> (v - mean) * (v - mean)).sum();
          return Math.sqrt(squares / (values.length - 1));
        });
  }

  /**
   * The integrated autocorrelation time of each coordinate, in steps. It is too low when the chain
   * is not many times longer, 50 or so.
   */
  public double[] autocorrelationTime() {
    return eachCoordinate(values -> Autocorrelation.time(values, walkers));
  }

  /** For each coordinate, the number of independent draws that would give as good a mean. */
  public double[] effectiveSampleSize() {
    return Arrays.stream(autocorrelationTime()).map(time -> logDensities.length / time).toArray();
  }

  private double[] eachCoordinate(ToDoubleFunction<double[]> statistic) {
    return Arrays.stream(coordinates).mapToDouble(statistic).toArray();
  }
}
