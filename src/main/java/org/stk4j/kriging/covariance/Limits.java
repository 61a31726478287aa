package org.stk4j.kriging.covariance;

import org.stk4j.kriging.Bounds;

/** STK's rule for default bounds. */
public final class Limits {
  static final double MARGIN = 5;

  private Limits() {}

  /** Returns bounds that lie a margin either side of each parameter. */
  public static Bounds around(double[] centre, double margin) {
    Bounds bounds = new Bounds(centre.clone(), centre.clone());
    for (int i = 0; i < centre.length; i++) {
      bounds.lower()[i] -= margin;
      bounds.upper()[i] += margin;
    }
    return bounds;
  }

  /** Returns bounds around the start, which for the first parameter also surround the variance. */
  static Bounds standard(double[] start, double logVariance) {
    Bounds bounds = around(start, MARGIN);
    if (Double.isFinite(logVariance)) {
      bounds.lower()[0] = Math.min(bounds.lower()[0], logVariance - MARGIN);
      bounds.upper()[0] = Math.max(bounds.upper()[0], logVariance + MARGIN);
    }
    return bounds;
  }
}
