package org.stk4j.emulator;

import java.util.Arrays;
import org.stk4j.numerics.kernels.Arguments;
import org.stk4j.numerics.kernels.Shapes;

/** Measured values with independent normal errors of known size. Immutable. */
public final class Measurements {
  private final double[] values;
  private final double[] errors;

  /**
   * Copies the arrays.
   *
   * @param errors the standard deviation of each value's error
   * @throws IllegalArgumentException unless there are values, all finite, each with a positive
   *     error
   */
  public Measurements(double[] values, double[] errors) {
    Arguments.require(values.length > 0, "there are no measurements");
    Shapes.requireLength("errors", errors, values.length);
    Arguments.requireFinite("values", values);
    Arguments.require(
        Arrays.stream(errors).allMatch(error -> error > 0 && Double.isFinite(error)),
        "every error must be positive and finite");
    this.values = values.clone();
    this.errors = errors.clone();
  }

  /** The measured values. */
  public double[] values() {
    return values.clone();
  }

  /** The standard deviation of each value's error. */
  public double[] errors() {
    return errors.clone();
  }

  /** The number of values. */
  public int size() {
    return values.length;
  }

  /** By how many of its errors each prediction lies above its value. */
  public double[] residuals(double[] predictions) {
    Shapes.requireLength("predictions", predictions, values.length);
    double[] residuals = new double[values.length];
    Arrays.setAll(residuals, i -> (predictions[i] - values[i]) / errors[i]);
    return residuals;
  }

  double[] predictions(double[] residuals) {
    double[] predictions = new double[values.length];
    Arrays.setAll(predictions, i -> values[i] + residuals[i] * errors[i]);
    return predictions;
  }
}
