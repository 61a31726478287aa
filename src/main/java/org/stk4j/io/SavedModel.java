package org.stk4j.io;

import java.util.List;
import org.stk4j.kriging.Posterior;
import org.stk4j.numerics.kernels.Shapes;

/**
 * What a model file holds.
 *
 * @param posterior the fitted model with its observations
 * @param inputNames a name for each coordinate, or none
 * @param responseName the name of the response, or the empty text
 * @param logInputs the coordinates, from 0, that the posterior holds as natural logarithms of the
 *     inputs; {@link #coordinates} converts
 */
public record SavedModel(
    Posterior posterior, List<String> inputNames, String responseName, List<Integer> logInputs) {
  /** Checks that the names, if there are any, and the log inputs match the coordinates. */
  public SavedModel {
    inputNames = List.copyOf(inputNames);
    logInputs = logInputs.stream().distinct().sorted().toList();
    int dim = posterior.model().dim();
    if (!inputNames.isEmpty() && inputNames.size() != dim) {
      throw new IllegalArgumentException(
          "inputNames has length " + inputNames.size() + ", expected " + dim);
    }
    if (logInputs.stream().anyMatch(k -> k < 0 || k >= dim)) {
      throw new IllegalArgumentException(
          "logInputs is " + logInputs + ", but the coordinates are 0 to " + (dim - 1));
    }
  }

  /** A model of the inputs as they are. */
  public SavedModel(Posterior posterior, List<String> inputNames, String responseName) {
    this(posterior, inputNames, responseName, List.of());
  }

  /** A model without names. */
  public SavedModel(Posterior posterior) {
    this(posterior, List.of(), "");
  }

  /**
   * Returns the points to give the posterior for inputs in their own units.
   *
   * @throws IllegalArgumentException if an input on a log scale is zero or negative
   */
  public double[][] coordinates(double[][] inputs) {
    Shapes.requireColumns("inputs", inputs, posterior.model().dim());
    double[][] points = Shapes.copy(inputs);
    for (double[] point : points) {
      for (int k : logInputs) {
        if (point[k] <= 0) {
          String name = inputNames.isEmpty() ? "input " + k : inputNames.get(k);
          throw new IllegalArgumentException(
              name + " is " + point[k] + ", but must be positive: the model has it on a log scale");
        }
        point[k] = Math.log(point[k]);
      }
    }
    return points;
  }
}
