package org.stk4j.optim;

import static org.stk4j.numerics.kernels.Arguments.require;

/** How several points are chosen at once. */
public final class BatchRule {
  private final double acqThresh;

  private BatchRule(double acqThresh) {
    this.acqThresh = acqThresh;
  }

  /** The default: each point is chosen as if those before it had given their predicted values. */
  public static BatchRule conditioning() {
    return new BatchRule(Double.NaN);
  }

  /**
   * The criterion's highest peak, then its other peaks, then random neighbours of those taken.
   *
   * @param acqThresh the share of the highest peak's utility, from 0 to 1, that another must reach
   */
  public static BatchRule localOptima(double acqThresh) {
    require(acqThresh >= 0 && acqThresh <= 1, "acqThresh must be from 0 to 1, not " + acqThresh);
    return new BatchRule(acqThresh);
  }

  boolean takesLocalOptima() {
    return !Double.isNaN(acqThresh);
  }

  double acqThresh() {
    return acqThresh;
  }

  @Override
  public String toString() {
    return takesLocalOptima() ? "local optima above " + acqThresh : "conditioning";
  }
}
