package org.stk4j.emulator;

import java.util.Arrays;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import org.stk4j.emulator.sampler.Mixing;
import org.stk4j.numerics.kernels.Shapes;

/** The positions that an {@link EnsembleSampler} kept, and how well its walkers mixed. */
public final class Chain {
  private static final double MAX_R_HAT = 1.05;
  private static final double LEAST_EFFECTIVE_SIZE = 400;

  private final double[][] coordinates;

  /** The coordinates in which the walkers moved, and by which their mixing is judged. */
  private final double[][] paths;

  private final double[] logDensities;
  private final int walkers;
  private final long accepted;

  /** Whether the search for modes ended with no sign that it had missed one. */
  private final boolean searched;

  Chain(
      double[][] coordinates, double[] logDensities, int walkers, long accepted, boolean searched) {
    this(coordinates, coordinates, logDensities, walkers, accepted, searched);
  }

  private Chain(
      double[][] coordinates,
      double[][] paths,
      double[] logDensities,
      int walkers,
      long accepted,
      boolean searched) {
    this.coordinates = coordinates;
    this.paths = paths;
    this.logDensities = logDensities;
    this.walkers = walkers;
    this.accepted = accepted;
    this.searched = searched;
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
    return each(coordinates, values -> Arrays.stream(values).sum() / values.length);
  }

  /** The standard deviation of each coordinate. */
  public double[] std() {
    return each(
        coordinates,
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
    return each(paths, values -> Mixing.autocorrelationTime(values, walkers));
  }

  /** For each coordinate, the number of independent draws that would give as good a mean. */
  public double[] effectiveSampleSize() {
    return Arrays.stream(autocorrelationTime()).map(time -> logDensities.length / time).toArray();
  }

  /**
   * The split R-hat of each coordinate: its deviation over all walkers, divided by that within half
   * of one walker's path. It nears 1 as the walkers mix, and is NaN for a fixed coordinate.
   */
  public double[] splitRHat() {
    return each(paths, values -> Mixing.splitRHat(values, walkers));
  }

  /**
   * Whether every coordinate that varies has a split R-hat of at most 1.05 and an effective sample
   * size of at least 400, and the search for modes has no sign that it missed one. If not, do not
   * trust the samples: run more burn-in and more steps.
   */
  public boolean hasMixed() {
    return searched && largestRHat() <= MAX_R_HAT && leastEffectiveSize() >= LEAST_EFFECTIVE_SIZE;
  }

  /** The size of the chain, and whether it has mixed, with the worst coordinate's figures. */
  @Override
  public String toString() {
    return String.format(
        Locale.ROOT,
        "%d walkers, %d steps, %s: split R-hat %.3f, effective sample size %.0f",
        walkers,
        steps(),
        hasMixed() ? "mixed" : searched ? "NOT MIXED" : "NOT MIXED, as modes may be missing",
        largestRHat(),
        leastEffectiveSize());
  }

  /**
   * The same chain in other coordinates; its log-densities and mixing stay those of the old ones.
   */
  Chain mapped(UnaryOperator<double[]> map) {
    double[][] rows = Arrays.stream(samples()).map(map).toArray(double[][]::new);
    return new Chain(Shapes.transpose(rows), paths, logDensities, walkers, accepted, searched);
  }

  private double largestRHat() {
    return Arrays.stream(splitRHat()).filter(r -> !Double.isNaN(r)).max().orElse(Double.NaN);
  }

  private double leastEffectiveSize() {
    return Arrays.stream(effectiveSampleSize()).filter(size -> size > 0).min().orElse(0);
  }

  private static double[] each(double[][] axes, ToDoubleFunction<double[]> statistic) {
    return Arrays.stream(axes).mapToDouble(statistic).toArray();
  }
}
