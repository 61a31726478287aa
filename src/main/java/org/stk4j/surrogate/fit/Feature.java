package org.stk4j.surrogate.fit;

import java.util.Arrays;
import java.util.List;

/**
 * One coordinate of a kriging model, as a function of one input: straight between some knots, and
 * beyond them at the mean slope of the whole. Levels, ranks and plain scaling all have this form.
 *
 * @param input the input's column
 * @param logAbove if positive, the knots are of the input's logarithm, taken as no less than this
 * @param knots ascending
 * @param values the coordinate at each knot
 * @param missing the coordinate where the input is missing
 */
public record Feature(int input, double logAbove, double[] knots, double[] values, double missing) {
  /** Maps points, one a row. */
  static double[][] apply(List<Feature> features, double[][] x) {
    Feature[] each = features.toArray(Feature[]::new);
    double[][] mapped = new double[x.length][each.length];
    for (int i = 0; i < x.length; i++) {
      for (int k = 0; k < each.length; k++) {
        mapped[i][k] = each[k].at(x[i][each[k].input]);
      }
    }
    return mapped;
  }

  boolean isWhole(int inputs) {
    return input >= 0
        && input < inputs
        && knots != null
        && values != null
        && knots.length > 0
        && knots.length == values.length;
  }

  double at(double raw) {
    if (Double.isNaN(raw)) {
      return missing;
    }
    double x = logAbove > 0 ? Math.log(Math.max(raw, logAbove)) : raw;
    int found = Arrays.binarySearch(knots, x);
    int last = knots.length - 1;
    if (found >= 0 || last == 0) {
      return values[Math.max(found, 0)];
    }
    int above = -found - 1;
    boolean isInside = above > 0 && above <= last;
    int from = isInside ? above - 1 : 0;
    int to = isInside ? above : last;
    return values[from]
        + (x - knots[from]) / (knots[to] - knots[from]) * (values[to] - values[from]);
  }
}
