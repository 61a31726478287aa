package org.stk4j.emulator.search;

import java.util.Arrays;
import java.util.List;
import org.stk4j.emulator.data.Points;
import org.stk4j.emulator.data.TrueValue;
import org.stk4j.emulator.data.Tuning;
import org.stk4j.numerics.kernels.Products;
import org.stk4j.numerics.kernels.Ranks;
import org.stk4j.numerics.kernels.Shapes;

/**
 * The parameters of a {@link HillModel}. Each estimate starts from the last, so that they follow a
 * climb.
 *
 * @param metric a lower triangle that maps the unit cube to where every range is 1
 * @param logNugget the log of the noise's share of the variance
 * @param logBend the log of the depth past which values are compressed, in median depths
 */
public record Shape(double[][] metric, double logNugget, double logBend) {
  static final double LEAST_LOG_NUGGET = Math.log(Tuning.NUGGET);

  private static final double LEAST_SPREAD = 0.02;

  /** The shape with these ranges along the axes. */
  public static Shape upright(double[] ranges) {
    double[][] metric = new double[ranges.length][ranges.length];
    for (int j = 0; j < ranges.length; j++) {
      metric[j][j] = 1 / ranges[j];
    }
    return new Shape(metric, LEAST_LOG_NUGGET, 0);
  }

  /** Rational quadratic: as smooth as the Gaussian, and less sure of itself far from the data. */
  static void correlation(double[] squares, int count, double[] values, double[] slopes) {
    for (int j = 0; j < count; j++) {
      double root = 1 / (1 + squares[j] / 4);
      values[j] = root * root;
      slopes[j] = -values[j] / (2 + squares[j] / 2);
    }
  }

  Shape withLogNugget(double value) {
    return new Shape(metric, value, logBend);
  }

  /** With shorter ranges, if these are so long that most of the points would pass for the first. */
  Shape resolving(double[][] units) {
    double[] squared = squaredDistances(units[0], units);
    Arrays.sort(squared);
    double factor = LEAST_SPREAD / Math.sqrt(squared[squared.length / 2]);
    if (factor <= 1 || Double.isInfinite(factor)) {
      return this;
    }
    double[][] finer = Shapes.copy(metric);
    Arrays.stream(finer).forEach(row -> Products.scale(row, factor, 0, row.length));
    return new Shape(finer, logNugget, logBend);
  }

  double[] site(double[] unit) {
    double[] site = new double[unit.length];
    for (int j = 0; j < site.length; j++) {
      site[j] = Products.dot(metric[j], unit, j + 1);
    }
    return site;
  }

  double[][] sites(double[][] units) {
    return Arrays.stream(units).map(this::site).toArray(double[][]::new);
  }

  /** The squared distance from a point to each row, in this metric. */
  public double[] squaredDistances(double[] unit, double[][] units) {
    return Points.squaredDistances(site(unit), sites(units));
  }

  /** The observations nearest to a point in this metric, nearest first. */
  public List<TrueValue> nearest(List<TrueValue> observations, double[] unit, int count) {
    return Arrays.stream(Ranks.ascending(squaredDistances(unit, TrueValue.units(observations))))
        .limit(count)
        .mapToObj(observations::get)
        .toList();
  }
}
