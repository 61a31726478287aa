package org.stk4j.optim;

import static org.stk4j.numerics.kernels.Arguments.require;

/**
 * A bound on an output that only a run reveals, in that output's own units.
 *
 * @param name what the output is called
 * @param isFloor whether it must be at least the threshold, rather than at most
 * @param threshold a value that just meets it
 */
public record Constraint(String name, boolean isFloor, double threshold) {
  /** What a run gave for a constraint, in the output's own units. */
  public record Reading(Constraint constraint, double value) {
    /** By how much it misses the threshold: 0 or less if it is met. */
    public double excess() {
      return constraint.isFloor ? constraint.threshold - value : value - constraint.threshold;
    }

    /** Whether the value is on the right side of the threshold, or at it. */
    public boolean isMet() {
      return excess() <= 0;
    }

    @Override
    public String toString() {
      return constraint + " at " + value;
    }
  }

  /** Refuses a threshold that is not finite. */
  public Constraint {
    require(Double.isFinite(threshold), "The threshold of " + name + " cannot be " + threshold);
  }

  /** An output that must not fall below a threshold. */
  public static Constraint atLeast(String name, double threshold) {
    return new Constraint(name, true, threshold);
  }

  /** An output that must not exceed a threshold. */
  public static Constraint atMost(String name, double threshold) {
    return new Constraint(name, false, threshold);
  }

  /** {@code >=} or {@code <=}. */
  public String relation() {
    return isFloor ? ">=" : "<=";
  }

  @Override
  public String toString() {
    return name + relation() + threshold;
  }
}
