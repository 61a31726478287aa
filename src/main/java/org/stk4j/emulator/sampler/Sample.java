package org.stk4j.emulator.sampler;

import java.util.Arrays;
import java.util.random.RandomGenerator;

/** A point, which is never changed, and the log-density there. */
public record Sample(double[] x, double value) {
  /** Whether the density is above zero. */
  public boolean hasMass() {
    return value > Double.NEGATIVE_INFINITY;
  }

  static double[][] points(Sample[] samples) {
    return Arrays.stream(samples).map(Sample::x).toArray(double[][]::new);
  }

  /** The Metropolis–Hastings test, which a NaN fails. */
  static boolean accepts(double logRatio, RandomGenerator random) {
    return logRatio > -random.nextExponential();
  }
}
