package org.stk4j.emulator.model;

import org.stk4j.emulator.Belief;

/**
 * What the model says to a query, and whether that is good enough.
 *
 * @param doubt the log of the likely error over the error allowed
 */
public record Answer(Belief belief, double doubt) {
  /** An answer that is exact. */
  public static Answer certain(double value) {
    return new Answer(new Belief(value, 0), Double.NEGATIVE_INFINITY);
  }

  /** Whether the belief may stand in for a true call. */
  public boolean isSure() {
    return doubt <= 0;
  }
}
