package org.stk4j.kriging;

import static org.stk4j.numerics.kernels.Arguments.require;
import static org.stk4j.numerics.kernels.Arguments.requireNonNull;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.stk4j.numerics.kernels.Heap;
import org.stk4j.numerics.kernels.Shapes;

/** The noise that a model expects of its observations. A nugget is not noise. */
public final class ObservationNoise {
  private ObservationNoise() {}

  /** Whether any observation has noise, or its variance is unknown, as {@code stk_isnoisy}. */
  public static boolean isNoisy(Model model) {
    requireNonNull("model", model);
    return model.noise().logVariances().anyMatch(lnv -> lnv != Double.NEGATIVE_INFINITY);
  }

  /** The noise variance of each observation, as {@code stk_get_observation_variances}. */
  public static double[] variances(Posterior posterior) {
    requireNonNull("posterior", posterior);
    return variances(posterior.model(), posterior.size());
  }

  /**
   * Draws of the noise at the rows of {@code x}, as {@code stk_simulate_noise}.
   *
   * @return one point a row and {@code m} columns, one a draw
   */
  public static double[][] simulate(Model model, double[][] x, int m, RandomGenerator random) {
    requireNonNull("model, random", model, random);
    Shapes.requireColumns("x", x, model.dim());
    require(m >= 0, "m is " + m + " but cannot be negative");
    double[] variances = variances(model, x.length);
    Heap.require((double) x.length * m, "simulating the noise");
    double[][] noise = new double[x.length][m];
    for (int i = 0; i < x.length; i++) {
      double std = Math.sqrt(variances[i]);
      Arrays.setAll(noise[i], draw -> std * random.nextGaussian());
    }
    return noise;
  }

  private static double[] variances(Model model, int count) {
    model.requireKnownNoise();
    return model.noise().variances(count, 0);
  }
}
