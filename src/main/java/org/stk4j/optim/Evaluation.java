package org.stk4j.optim;

import java.util.Arrays;
import java.util.Objects;

/**
 * One row of the history.
 *
 * @param x the point
 * @param outcome what it gave
 * @param origin how it was chosen
 */
public record Evaluation(double[] x, Outcome outcome, Origin origin) {
  /** Copies the point. */
  public Evaluation {
    x = x.clone();
  }

  @Override
  public double[] x() {
    return x.clone();
  }

  /** The first objective's value, or NaN if it failed. */
  public double value() {
    return outcome.value();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Evaluation that
        && Arrays.equals(x, that.x)
        && outcome.equals(that.outcome)
        && origin == that.origin;
  }

  @Override
  public int hashCode() {
    return Objects.hash(Arrays.hashCode(x), outcome, origin);
  }

  @Override
  public String toString() {
    return Arrays.toString(x) + " (" + origin.label() + ") -> " + outcome;
  }
}
