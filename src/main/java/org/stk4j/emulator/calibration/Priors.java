package org.stk4j.emulator.calibration;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.stk4j.distrib.Law;
import org.stk4j.sampling.Box;

/**
 * Independent priors, on coordinates in the unit cube. Under a uniform or log-uniform law, that is
 * the quantile, where the prior is flat. Under another it is linear in the normal score, which
 * leaves room for a posterior far in the tail, and makes the prior one more squared residual.
 */
public final class Priors {
  private static final Law NORMAL = Law.normal(0, 1);

  private final List<Law> laws;
  private final boolean[] flat;

  /** One law for each parameter. */
  public Priors(List<Law> laws) {
    this.laws = List.copyOf(laws);
    flat = new boolean[laws.size()];
    for (int j = 0; j < flat.length; j++) {
      flat[j] = laws.get(j).family().endsWith("uniform");
    }
  }

  /** The number of parameters. */
  public int dim() {
    return flat.length;
  }

  /** The parameters at a point of the cube. */
  public double[] parameters(double[] unit) {
    double[] x = new double[dim()];
    Arrays.setAll(
        x, j -> flat[j] ? laws.get(j).quantile(unit[j]) : laws.get(j).fromNormal(score(unit[j])));
    return x;
  }

  /** The parameters' ranges. */
  Box box() {
    Box cube = Box.unit(dim());
    return Box.of(parameters(cube.lower()), parameters(cube.upper()));
  }

  /** The inverse of {@link #parameters}; not in the cube for a value that its law rules out. */
  double[] unit(double[] x) {
    double[] unit = new double[dim()];
    for (int j = 0; j < unit.length; j++) {
      Law law = laws.get(j);
      double inside = flat[j] ? law.cdf(x[j]) : fromScore(law.toNormal(x[j]));
      unit[j] = x[j] >= law.lower() && x[j] <= law.upper() ? inside : Double.NaN;
    }
    return unit;
  }

  /** The point of the cube at these quantiles of the priors. */
  double[] at(double[] quantiles) {
    double[] unit = new double[dim()];
    Arrays.setAll(unit, j -> flat[j] ? quantiles[j] : fromScore(NORMAL.quantile(quantiles[j])));
    return unit;
  }

  /** The numbers whose sum of squares is −2 times the log of the priors' density in the cube. */
  double[] residuals(double[] unit) {
    return IntStream.range(0, dim())
        .filter(j -> !flat[j])
        .mapToDouble(j -> score(unit[j]))
        .toArray();
  }

  /**
   * Refuses a posterior that a face of the cube cuts off, where the prior itself goes on.
   *
   * @param units draws of one coordinate
   */
  public void requireRoom(int axis, double[] units) {
    double[] gaps =
        Arrays.stream(units)
            .map(unit -> Law.FARTHEST - Math.abs(score(unit)))
            .filter(gap -> gap < 1)
            .toArray();
    double mean = Arrays.stream(gaps).average().orElse(0);
    double variance = Arrays.stream(gaps).map(gap -> Math.pow(gap - mean, 2)).average().orElse(0);
    // Mass that falls away before the face lies over two of its deviations from it.
    if (!flat[axis] && gaps.length > units.length / 100 && mean <= 2 * Math.sqrt(variance)) {
      throw new IllegalArgumentException(
          "the data put parameter "
              + (axis + 1)
              + " over "
              + (int) Law.FARTHEST
              + " deviations out in its prior, "
              + laws.get(axis)
              + ", or next to that limit: move or widen the prior");
    }
  }

  private static double score(double unit) {
    return (2 * unit - 1) * Law.FARTHEST;
  }

  private static double fromScore(double score) {
    return (score / Law.FARTHEST + 1) / 2;
  }
}
