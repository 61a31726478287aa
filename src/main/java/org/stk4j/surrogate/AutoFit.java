package org.stk4j.surrogate;

import static org.stk4j.numerics.kernels.Arguments.require;

import java.util.function.Consumer;
import org.stk4j.surrogate.fit.Fitting;

/**
 * Fits a table as it is: chooses the scales of the inputs and the response, the trend, the noise
 * and a blend of covariances, and checks the result on rows that played no part in the choice. The
 * same data always give the same model.
 */
public final class AutoFit {
  /** The most rows that it takes. */
  public static final int MAX_ROWS = 5_000_000;

  /** The most inputs that it takes. */
  public static final int MAX_INPUTS = 200;

  private AutoFit() {}

  /** Fits numeric inputs, one point a row, to their responses. */
  public static Fit fit(double[][] x, double[] z) {
    return fit(TrainingData.of(x, z));
  }

  /** Fits a table. */
  public static Fit fit(TrainingData data) {
    return fit(data, step -> {});
  }

  /**
   * Fits a table, and says what it is doing.
   *
   * @param progress told of each step, one call at a time
   * @throws IllegalArgumentException for fewer than 3 rows or 2 different points, or beyond the
   *     limits
   * @throws java.util.concurrent.CancellationException if the calling thread is interrupted
   */
  public static Fit fit(TrainingData data, Consumer<String> progress) {
    int rows = data.z().length;
    int inputs = data.inputs().size();
    require(rows <= MAX_ROWS, "there are " + rows + " rows, more than the limit of " + MAX_ROWS);
    require(inputs > 0, "there is no input");
    require(
        inputs <= MAX_INPUTS,
        "there are " + inputs + " inputs, more than the limit of " + MAX_INPUTS);
    return new Fitting(data, progress).run();
  }
}
