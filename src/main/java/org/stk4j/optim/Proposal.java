package org.stk4j.optim;

import java.util.Arrays;
import java.util.Objects;

/**
 * A point to evaluate.
 *
 * @param x the point
 * @param origin how it was chosen
 */
public record Proposal(double[] x, Origin origin) {
  /** Copies the point. */
  public Proposal {
    x = x.clone();
  }

  @Override
  public double[] x() {
    return x.clone();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Proposal that && Arrays.equals(x, that.x) && origin == that.origin;
  }

  @Override
  public int hashCode() {
    return Objects.hash(Arrays.hashCode(x), origin);
  }

  @Override
  public String toString() {
    return Arrays.toString(x) + " (" + origin.label() + ")";
  }
}
