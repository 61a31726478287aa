package org.stk4j.surrogate;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * How well a model predicted observations that it had not seen, in the response's units.
 *
 * @param observed the observations
 * @param predicted what the model predicted for each
 * @param lower the lower end of the 95% interval for each observation, noise included
 * @param upper the upper end of that interval
 */
public record Diagnostics(double[] observed, double[] predicted, double[] lower, double[] upper) {
  /** Returns the number of observations. */
  public int size() {
    return observed.length;
  }

  /** Returns observed minus predicted. */
  public double[] residuals() {
    return IntStream.range(0, size()).mapToDouble(i -> observed[i] - predicted[i]).toArray();
  }

  /** Returns the root mean square of the residuals. */
  public double rmse() {
    return rootMeanSquare(residuals());
  }

  /**
   * Returns the share of the observations' variance that was predicted: 1 is perfect, and 0 is no
   * better than their mean. It is 1 if they are all the same.
   */
  public double q2() {
    double spread = rootMeanSquare(centred());
    return spread == 0 ? 1 : 1 - Math.pow(rmse() / spread, 2);
  }

  /**
   * Returns whether the squared errors are below those of the observations' own mean by more than
   * luck would give: by their standard error.
   */
  public boolean beatsTheMean() {
    double[] centred = centred();
    double[] residuals = residuals();
    double scale = rootMeanSquare(centred);
    double[] gains =
        IntStream.range(0, size())
            .mapToDouble(i -> Math.pow(centred[i] / scale, 2) - Math.pow(residuals[i] / scale, 2))
            .toArray();
    double q2 = q2();
    double spread = rootMeanSquare(Arrays.stream(gains).map(gain -> gain - q2).toArray());
    return q2 > 0.5 || q2 > spread / Math.sqrt(size());
  }

  /** Returns how many observations lie within their interval. */
  public int covered() {
    return (int)
        IntStream.range(0, size())
            .filter(i -> !(observed[i] < lower[i] || observed[i] > upper[i]))
            .count();
  }

  private double[] centred() {
    double mean = Arrays.stream(observed).average().orElse(0);
    return Arrays.stream(observed).map(value -> value - mean).toArray();
  }

  private static double rootMeanSquare(double[] values) {
    return Arrays.stream(values).reduce(0, Math::hypot) / Math.sqrt(values.length);
  }
}
