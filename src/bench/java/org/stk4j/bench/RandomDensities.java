package org.stk4j.bench;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.hipparchus.util.MathArrays;
import org.stk4j.bench.EmulatorProblems.Problem;
import org.stk4j.report.density.DensityGrid;
import org.stk4j.sampling.Box;

/** Families of log-densities on the unit square, with a member for each seed. */
public final class RandomDensities {
  private static final Box SQUARE = Box.unit(2);

  private RandomDensities() {}

  /** A normal density with its deviations along two axes, turned by an angle. */
  public record Mode(double[] centre, double along, double across, double angle, double weight) {
    static Mode random(SplittableRandom random, double narrowest, double widest) {
      double width = narrowest * Math.pow(widest / narrowest, random.nextDouble());
      return new Mode(
          random.doubles(2, 0.15, 0.85).toArray(),
          width,
          width / random.nextDouble(1, 3),
          random.nextDouble(Math.PI),
          random.nextDouble(0.2, 1));
    }

    /** The log of the weight times the density, up to a constant that all modes share. */
    public double logDensity(double[] x) {
      double dx = x[0] - centre[0];
      double dy = x[1] - centre[1];
      double u = (Math.cos(angle) * dx + Math.sin(angle) * dy) / along;
      double v = (Math.cos(angle) * dy - Math.sin(angle) * dx) / across;
      return Math.log(weight / along / across) - (u * u + v * v) / 2;
    }
  }

  /** A weighted sum of normal densities. */
  public record Mixture(List<Mode> modes) implements ToDoubleFunction<double[]> {
    @Override
    public double applyAsDouble(double[] x) {
      return modes.stream()
          .mapToDouble(mode -> mode.logDensity(x))
          .reduce(EmulatorProblems::logSum)
          .orElseThrow();
    }

    /** The largest error in the weight of a mode, as samples show it, against quadrature. */
    double largestWeightError(double[][] samples) {
      DensityGrid grid = DensityGrid.of(this, SQUARE, 400);
      double[] equal = new double[samples.length];
      Arrays.fill(equal, 1.0 / samples.length);
      return MathArrays.distanceInf(weights(samples, equal), weights(grid.points(), grid.masses()));
    }

    private double[] weights(double[][] points, double[] masses) {
      double[] weights = new double[modes.size()];
      for (int i = 0; i < points.length; i++) {
        double total = applyAsDouble(points[i]);
        for (int k = 0; k < weights.length; k++) {
          weights[k] += masses[i] * Math.exp(modes.get(k).logDensity(points[i]) - total);
        }
      }
      return weights;
    }
  }

  /** Two to four modes, whose longer deviations are from 0.4% to 12% of the square's side. */
  public static Mixture mixture(long seed) {
    SplittableRandom random = new SplittableRandom(seed).split();
    int count = random.nextInt(2, 5);
    return new Mixture(
        Stream.generate(() -> Mode.random(random, 0.004, 0.12)).limit(count).toList());
  }

  /** A wide mode inside a polygon, falling to zero as a power of the distance to each side. */
  public static Problem vanishing(long seed) {
    SplittableRandom random = new SplittableRandom(seed).split();
    Mode mode = Mode.random(random, 0.3, 1);
    List<ToDoubleFunction<double[]>> sides = sides(random, mode.centre());
    double[] powers = random.doubles(sides.size(), 0.5, 5).toArray();
    return onSquare(
        x -> {
          double sum = mode.logDensity(x);
          for (int i = 0; i < powers.length; i++) {
            sum += powers[i] * Math.log(sides.get(i).applyAsDouble(x));
          }
          return sum;
        });
  }

  /** A wide mode, cut off at the sides of a polygon. */
  public static Problem cut(long seed) {
    SplittableRandom random = new SplittableRandom(seed).split();
    Mode mode = Mode.random(random, 0.1, 0.4);
    List<ToDoubleFunction<double[]>> sides = sides(random, mode.centre());
    return onSquare(
        x ->
            sides.stream().allMatch(side -> side.applyAsDouble(x) > 0)
                ? mode.logDensity(x)
                : Double.NEGATIVE_INFINITY);
  }

  /** The signed distances to one to four lines that pass round a point. */
  private static List<ToDoubleFunction<double[]>> sides(SplittableRandom random, double[] inside) {
    int count = random.nextInt(1, 5);
    return Stream.<ToDoubleFunction<double[]>>generate(
            () -> {
              double angle = random.nextDouble(2 * Math.PI);
              double offset = random.nextDouble(0.05, 0.3);
              return x ->
                  offset
                      + Math.cos(angle) * (x[0] - inside[0])
                      + Math.sin(angle) * (x[1] - inside[1]);
            })
        .limit(count)
        .toList();
  }

  private static Problem onSquare(ToDoubleFunction<double[]> logDensity) {
    return new Problem("random", logDensity, SQUARE, SQUARE);
  }
}
