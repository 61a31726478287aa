package org.stk4j.reliability;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.stk4j.distrib.Law;
import org.stk4j.sampling.Box;
import org.stk4j.sampling.Sampling;

/**
 * The three forms of a point: the user's; standard normal, in which it is drawn; and the model's
 * site, which is the user's point or its logarithm, scaled so that the first design spans ±1.
 */
final class Inputs {
  /** The first design reaches this many deviations along an axis, and this far at its corners. */
  private static final double AXIS_REACH = 4.5;

  private static final double CORNER_REACH = 8;
  private static final int FEWEST_SPREAD_RUNS = 8;
  private static final int DESIGN_TRIES = 300;

  private final Law[] laws;
  private final boolean[] isLogScaled;
  private final double[] centre;
  private final double[] reach;

  Inputs(List<Law> given) {
    laws = given.toArray(Law[]::new);
    isLogScaled = new boolean[laws.length];
    centre = new double[laws.length];
    reach = new double[laws.length];
    double deviations = Math.max(1, Math.min(AXIS_REACH, CORNER_REACH / Math.sqrt(laws.length)));
    for (int j = 0; j < laws.length; j++) {
      isLogScaled[j] = laws[j].family().startsWith("log");
      double low = onScale(j, laws[j].fromNormal(-deviations));
      double high = onScale(j, laws[j].fromNormal(deviations));
      centre[j] = low / 2 + high / 2;
      reach[j] = high / 2 - low / 2;
    }
  }

  int dim() {
    return laws.length;
  }

  int firstRuns() {
    return spreadRuns(dim()) + 2 * dim();
  }

  /**
   * A maximin Latin hypercube that reaches far into the tails, and then each input alone at both
   * its extremes. Without those, a failure that one input causes can be blamed on another.
   */
  double[][] design(long seed) {
    Box box = Box.cube(dim(), -1, 1);
    double[][] spread =
        Sampling.maximinLhs(spreadRuns(dim()), box, DESIGN_TRIES, new SplittableRandom(seed));
    double[][] axial = new double[2 * dim()][dim()];
    for (int k = 0; k < axial.length; k++) {
      for (int j = 0; j < dim(); j++) {
        axial[k][j] = laws[j].fromNormal(j != k / 2 ? 0 : k % 2 == 0 ? -AXIS_REACH : AXIS_REACH);
      }
    }
    return Stream.concat(Arrays.stream(spread).map(this::point), Arrays.stream(axial))
        .toArray(double[][]::new);
  }

  double[][] sitesOfNormals(double[][] normals) {
    double[][] sites = new double[normals.length][dim()];
    for (int i = 0; i < sites.length; i++) {
      for (int j = 0; j < laws.length; j++) {
        double u = Math.max(-Law.FARTHEST, Math.min(Law.FARTHEST, normals[i][j]));
        sites[i][j] = coordinate(j, laws[j].fromNormal(u));
      }
    }
    return sites;
  }

  double[][] sites(double[][] points) {
    double[][] sites = new double[points.length][dim()];
    for (int i = 0; i < sites.length; i++) {
      double[] point = points[i];
      Arrays.setAll(sites[i], j -> coordinate(j, point[j]));
    }
    return sites;
  }

  double[] point(double[] site) {
    double[] point = new double[site.length];
    for (int j = 0; j < point.length; j++) {
      double scaled = centre[j] + reach[j] * site[j];
      double value = isLogScaled[j] ? Math.exp(scaled) : scaled;
      double least = laws[j].fromNormal(-Law.FARTHEST);
      point[j] = Math.max(least, Math.min(laws[j].fromNormal(Law.FARTHEST), value));
    }
    return point;
  }

  /** The fewest runs that a model of so many inputs can rest on. */
  static int spreadRuns(int dim) {
    return Math.max(FEWEST_SPREAD_RUNS, dim + 2);
  }

  private double coordinate(int axis, double value) {
    return (onScale(axis, value) - centre[axis]) / reach[axis];
  }

  private double onScale(int axis, double value) {
    return isLogScaled[axis] ? Math.log(Math.max(value, Double.MIN_NORMAL)) : value;
  }
}
