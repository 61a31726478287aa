package org.stk4j.surrogate.fit;

import java.util.Arrays;
import org.stk4j.numerics.kernels.Products;

/** Breiman's stacked regression: the mix of some models whose left-out errors are least. */
final class Stacking {
  private static final int SWEEPS = 200;

  /** A smaller share is not worth a model's time. */
  private static final double LEAST_WEIGHT = 0.03;

  /**
   * Weights are set as if on so many more rows with unrelated errors, so that luck decides less.
   */
  private static final double UNRELATED_ROWS = 20;

  private Stacking() {}

  /** Returns weights that are not negative and add up to 1, given each model's residuals. */
  static double[] weights(double[][] residuals) {
    int count = residuals.length;
    int size = residuals[0].length;
    double[][] moments = new double[count][count];
    for (int a = 0; a < count; a++) {
      for (int b = 0; b < count; b++) {
        moments[a][b] = Products.dot(residuals[a], residuals[b], size);
      }

      moments[a][a] *= 1 + UNRELATED_ROWS / size;
    }
    double[] weights = new double[count];
    Arrays.fill(weights, 1.0 / count);
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
      for (int a = 0; a < count; a++) {
        for (int b = 0; b < a; b++) {
          double slope =
              Products.dot(moments[a], weights, count) - Products.dot(moments[b], weights, count);
          double curvature = moments[a][a] + moments[b][b] - 2 * moments[a][b];
          double moved =
              curvature > 0 ? Math.max(-weights[b], Math.min(weights[a], slope / curvature)) : 0;
          weights[a] -= moved;
          weights[b] += moved;
        }
      }
    }
    double kept = Arrays.stream(weights).filter(weight -> weight >= LEAST_WEIGHT).sum();
    return Arrays.stream(weights)
        .map(weight -> weight < LEAST_WEIGHT ? 0 : weight / kept)
        .toArray();
  }
}
