package org.stk4j.optim.acquisition;

import java.util.Arrays;
import org.stk4j.optim.model.Tuning;

/**
 * Discounts a site by the share of its surroundings that lies outside the space.
 *
 * <p>A model is least sure on the faces and in the corners of a box, so expected improvement is
 * drawn there, although a point in a corner tells about only 2^-d as much of the space.
 *
 * @param inverseRanges along each axis; a site's surroundings go a share of that range, with a
 *     weight that falls in a line
 */
public record EdgeDiscount(double[] inverseRanges) implements Acquisition {

  @Override
  public double[] at(double[][] sites) {
    return Arrays.stream(sites).mapToDouble(site -> at(site, new double[site.length])).toArray();
  }

  @Override
  public double at(double[] site, double[] gradient) {
    double inside = 1;
    for (int j = 0; j < site.length; j++) {
      double reach =
          Math.min(Tuning.EDGE_LONGEST_REACH, Tuning.EDGE_REACH_IN_RANGES / inverseRanges[j]);
      double overhang = Math.max(0, 1 - Math.min(site[j], 1 - site[j]) / reach);
      double share = 1 - overhang * overhang / 2;
      inside *= share;
      gradient[j] += Tuning.EDGE_POWER * Math.signum(0.5 - site[j]) * overhang / reach / share;
    }
    return Tuning.EDGE_POWER * Math.log(inside);
  }
}
