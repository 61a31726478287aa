package org.stk4j.optim;

import static org.stk4j.numerics.kernels.Arguments.require;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What one evaluation gave. A value or constraint that is NaN or infinite makes it a failure.
 *
 * @param values one for each objective; empty if it failed
 * @param readings of the black-box constraints, in their own units; empty if it failed
 * @param errorBars the noise's standard deviation in each value and then each reading, NaN where it
 *     is unknown; empty if none is known
 * @param failure why it failed, or null
 * @param seconds how long it took, or NaN if unknown
 */
public record Outcome(
    double[] values,
    List<Constraint.Reading> readings,
    double[] errorBars,
    @Nullable String failure,
    double seconds) {

  /** Copies the arrays, and turns numbers that are not finite into a failure. */
  public Outcome {
    require(
        !(seconds < 0) && !Double.isInfinite(seconds),
        "A duration cannot be " + seconds + " seconds");
    failure = failure != null ? failure : firstNotFinite("value", values);
    failure = failure != null ? failure : firstNotFinite("constraint", excesses(readings));
    require(failure != null || values.length > 0, "An outcome needs a value or a failure");
    values = failure == null ? values.clone() : new double[0];
    readings = failure == null ? List.copyOf(readings) : List.of();
    errorBars = failure == null ? errorBars.clone() : new double[0];
    require(
        errorBars.length == 0 || errorBars.length == values.length + readings.size(),
        "Give an error bar for each value and constraint, after the last constraint");
    for (double std : errorBars) {
      require(!(std < 0) && !Double.isInfinite(std), "An error bar cannot be " + std);
    }
  }

  /** The value of each objective. */
  public static Outcome of(double... values) {
    return new Outcome(values, List.of(), new double[0], null, Double.NaN);
  }

  /** An evaluation that gave no value. */
  public static Outcome failed(String reason) {
    return new Outcome(new double[0], List.of(), new double[0], reason, Double.NaN);
  }

  /** The same outcome with these constraints alone, c1, c2 and so on, each met when at most 0. */
  public Outcome withConstraints(double... constraints) {
    List<Constraint.Reading> all =
        IntStream.range(0, constraints.length)
            .mapToObj(
                k -> new Constraint.Reading(Constraint.atMost("c" + (k + 1), 0), constraints[k]))
            .toList();
    return new Outcome(values, all, errorBars, failure, seconds);
  }

  /** The same outcome with one more constraint, whose value is in its own units. */
  public Outcome with(Constraint constraint, double value) {
    List<Constraint.Reading> all = new ArrayList<>(readings);
    all.add(new Constraint.Reading(constraint, value));
    return new Outcome(values, all, errorBars, failure, seconds);
  }

  /**
   * The same outcome with a standard deviation, or NaN, for each value and then each constraint.
   */
  public Outcome withErrorBars(double... std) {
    return new Outcome(values, readings, std, failure, seconds);
  }

  /** The same outcome with its duration. */
  public Outcome withSeconds(double seconds) {
    return new Outcome(values, readings, errorBars, failure, seconds);
  }

  /** Whether it gave no value. */
  public boolean isFailed() {
    return failure != null;
  }

  /** Whether it gave a value and met every constraint. */
  public boolean isFeasible() {
    return !isFailed() && readings.stream().allMatch(Constraint.Reading::isMet);
  }

  /** The first objective's value, or NaN if it failed. */
  public double value() {
    return isFailed() ? Double.NaN : values[0];
  }

  @Override
  public double[] values() {
    return values.clone();
  }

  /** By how much each constraint is missed: 0 or less if it is met. */
  public double[] constraints() {
    return excesses(readings);
  }

  @Override
  public double[] errorBars() {
    return errorBars.clone();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Outcome that
        && Arrays.equals(values, that.values)
        && readings.equals(that.readings)
        && Arrays.equals(errorBars, that.errorBars)
        && Objects.equals(failure, that.failure)
        && Double.compare(seconds, that.seconds) == 0;
  }

  @Override
  public int hashCode() {
    return Objects.hash(
        Arrays.hashCode(values), readings, Arrays.hashCode(errorBars), failure, seconds);
  }

  @Override
  public String toString() {
    if (isFailed()) {
      return "failed: " + failure;
    }
    return Arrays.toString(values) + (readings.isEmpty() ? "" : " with constraints " + readings);
  }

  private static double[] excesses(List<Constraint.Reading> readings) {
    return readings.stream().mapToDouble(Constraint.Reading::excess).toArray();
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
