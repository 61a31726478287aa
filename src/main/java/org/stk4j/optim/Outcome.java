package org.stk4j.optim;

import static org.stk4j.numerics.kernels.Arguments.require;

import java.util.Arrays;
import java.util.Objects;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * What one evaluation gave. A value or constraint that is NaN or infinite makes it a failure.
 *
 * @param values one for each objective; empty if it failed
 * @param constraints black-box constraints, each met when at most 0; empty if it failed
 * @param failure why it failed, or null
 * @param seconds how long it took, or NaN if unknown
 */
public record Outcome(
    double[] values, double[] constraints, @Nullable String failure, double seconds) {

  /** Copies the arrays, and turns numbers that are not finite into a failure. */
  public Outcome {
    require(
        !(seconds < 0) && !Double.isInfinite(seconds),
        "A duration cannot be " + seconds + " seconds");
    failure = failure != null ? failure : firstNotFinite("value", values);
    failure = failure != null ? failure : firstNotFinite("constraint", constraints);
    require(failure != null || values.length > 0, "An outcome needs a value or a failure");
    values = failure == null ? values.clone() : new double[0];
    constraints = failure == null ? constraints.clone() : new double[0];
  }

  /** The value of each objective. */
  public static Outcome of(double... values) {
    return new Outcome(values, new double[0], null, Double.NaN);
  }

  /** An evaluation that gave no value. */
  public static Outcome failed(String reason) {
    return new Outcome(new double[0], new double[0], reason, Double.NaN);
  }

  /** The same outcome with constraints, each met when at most 0. */
  public Outcome withConstraints(double... constraints) {
    return new Outcome(values, constraints, failure, seconds);
  }

  /** The same outcome with its duration. */
  public Outcome withSeconds(double seconds) {
    return new Outcome(values, constraints, failure, seconds);
  }

  /** Whether it gave no value. */
  public boolean isFailed() {
    return failure != null;
  }

  /** Whether it gave a value and met every constraint. */
  public boolean isFeasible() {
    return !isFailed() && DoubleStream.of(constraints).allMatch(value -> value <= 0);
  }

  /** The first objective's value, or NaN if it failed. */
  public double value() {
    return isFailed() ? Double.NaN : values[0];
  }

  @Override
  public double[] values() {
    return values.clone();
  }

  @Override
  public double[] constraints() {
    return constraints.clone();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Outcome that
        && Arrays.equals(values, that.values)
        && Arrays.equals(constraints, that.constraints)
        && Objects.equals(failure, that.failure)
        && Double.compare(seconds, that.seconds) == 0;
  }

  @Override
  public int hashCode() {
    return Objects.hash(Arrays.hashCode(values), Arrays.hashCode(constraints), failure, seconds);
  }

  @Override
  public String toString() {
    if (isFailed()) {
      return "failed: " + failure;
    }
    return Arrays.toString(values)
        + (constraints.length == 0 ? "" : " with constraints " + Arrays.toString(constraints));
  }

  private static @Nullable String firstNotFinite(String what, double[] numbers) {
    for (double number : numbers) {
      if (!Double.isFinite(number)) {
        return "the " + what + " is " + number;
      }
    }
    return null;
  }
}
