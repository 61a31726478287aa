package org.stk4j.surrogate;

import java.util.List;
import java.util.random.RandomGenerator;

/** A model that {@link AutoFit} chose. Immutable, and may be shared between threads. */
public interface FittedModel {
  /** Returns what each column of a point holds. */
  List<Input> inputs();

  /** Returns the name of the response. */
  String response();

  /**
   * Predicts at points, one a row, in which NaN stands for a missing value or an unknown level.
   *
   * @throws IllegalArgumentException if a value does not suit its input
   */
  Estimates predict(double[][] x);

  /**
   * Draws functions that the data allow, with the means and deviations of {@link #predict}.
   *
   * @return a row for each point, and a column for each path
   */
  double[][] samplePaths(double[][] x, int count, RandomGenerator random);

  /** Returns a copy of at most so many of the distinct points that it was fitted to. */
  double[][] samplePoints(int most);

  /** Returns the deviation of the noise, in the response's units and averaged over the data. */
  double noiseStd();

  /** Returns a line for each kriging model in the blend, with its weight. */
  List<String> description();

  /** Scores the predictions of other observations. */
  default Diagnostics test(double[][] x, double[] z) {
    Estimates at = predict(x);
    return new Diagnostics(z.clone(), at.mean(), at.lower(), at.upper());
  }
}
