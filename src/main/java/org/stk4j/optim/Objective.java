package org.stk4j.optim;

/** A costly function that may fail, or give several values or constraints. */
@FunctionalInterface
public interface Objective {
  /**
   * Evaluates one point. An exception is recorded as a failure, and the run goes on.
   *
   * @param x the point, which the objective may keep or modify
   */
  Outcome evaluate(double[] x) throws Exception;
}
