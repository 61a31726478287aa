package org.stk4j.optim;

import java.util.Arrays;

/**
 * Discounts a site by the share of its surroundings that lies outside the space.
 *
 * <p>A model is least sure on the faces and in the corners of a box, so expected improvement is
 * drawn there, although a point in a corner tells about only 2^-d as much of the space.
 */
final class EdgeDiscount implements Acquisition {
  private static final double POWER = 3;
  private static final double REACH_IN_RANGES = 0.5;
  private static final double LONGEST_REACH = 0.2;

  /** How far a site's surroundings go along each axis, with a weight that falls in a line. */
  private final double[] reach;

  EdgeDiscount(double[] inverseRanges) {
    reach =
        Arrays.stream(inverseRanges)
            .map(r -> Math.min(LONGEST_REACH, REACH_IN_RANGES / r))
            .toArray();
  }

  @Override
  public double[] at(double[][] sites) {
    double[] unwanted = new double[reach.length];
    double[] values = new double[sites.length];
    Arrays.setAll(values, i -> at(sites[i], unwanted));
    return values;
  }

  @Override
  public double at(double[] site, double[] gradient) {
    double inside = 1;
    for (int j = 0; j < site.length; j++) {
      double overhang = Math.max(0, 1 - Math.min(site[j], 1 - site[j]) / reach[j]);
      double share = 1 - overhang * overhang / 2;
      inside *= share;
      gradient[j] += POWER * Math.signum(0.5 - site[j]) * overhang / reach[j] / share;
    }
    return POWER * Math.log(inside);
  }
}
