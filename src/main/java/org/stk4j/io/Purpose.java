package org.stk4j.io;

/** What a table's runs were chosen for, which decides how they are reported. */
public sealed interface Purpose {
  /** That of an optimisation. */
  Purpose OPTIMUM = new Optimum();

  /** That of a calibration. */
  Purpose CALIBRATION = new Calibration();

  /** To find the best point. */
  record Optimum() implements Purpose {}

  /** To find the parameters that fit some data. */
  record Calibration() implements Purpose {}

  /**
   * To find how likely the response is to pass a threshold, in the direction of its goal.
   *
   * @param precision the share of the probability that was asked for
   */
  record Failure(double threshold, double precision) implements Purpose {}
}
