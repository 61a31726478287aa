package org.stk4j.optim;

import static org.stk4j.numerics.kernels.Arguments.require;

import org.jspecify.annotations.Nullable;
import org.stk4j.optim.policy.LocalOptima;
import org.stk4j.optim.policy.Policy;

/** How several points are chosen at once. */
public final class BatchRule {
  private final String name;
  final @Nullable Policy policy;

  private BatchRule(String name, @Nullable Policy policy) {
    this.name = name;
    this.policy = policy;
  }

  /** The default: each point is chosen as if those before it had given their predicted values. */
  public static BatchRule conditioning() {
    return new BatchRule("conditioning", null);
  }

  /**
   * The criterion's highest peak, then its other peaks, then random neighbours of those taken.
   *
   * @param acqThresh the share of the highest peak's utility, from 0 to 1, that another must reach
   */
  public static BatchRule localOptima(double acqThresh) {
    require(acqThresh >= 0 && acqThresh <= 1, "acqThresh must be from 0 to 1, not " + acqThresh);
    return new BatchRule("local optima above " + acqThresh, new LocalOptima(acqThresh));
  }

  @Override
  public String toString() {
    return name;
  }
}
