package org.stk4j.golden.functions;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.stk4j.io.Matrix;
import org.stk4j.io.Variables;

/**
 * The rounding error of STK when an input is single: MATLAB then rounds the other inputs and every
 * step to single too. It is a few ulps of the output, and what an ulp in each input does to it.
 */
final class SingleNoise {
  private static final double ULPS = 8;
  private static final int TRIALS = 4;

  private SingleNoise() {}

  static boolean applies(StkFunction function, Variables in) {
    return in.names().stream().anyMatch(name -> function.reads(name) && in.isSingle(name));
  }

  static double of(StkFunction function, Variables in, String output, Matrix result) {
    double[] exact = result.toRowMajor();
    double change = Math.ulp(1f) * result.largestFinite();
    for (int trial = 0; trial < TRIALS; trial++) {
      double[] moved = function.call().apply(shaken(function, in, trial)).get(output).toRowMajor();
      for (int k = 0; k < exact.length && moved.length == exact.length; k++) {
        double difference = Math.abs(moved[k] - exact[k]);
        change = Double.isFinite(difference) ? Math.max(change, difference) : change;
      }
    }
    return ULPS * change;
  }

  private static Variables shaken(StkFunction function, Variables in, int trial) {
    Variables shaken = in;
    for (String name : in.names()) {
      if (function.reads(name) && in.isNumeric(name)) {
        Matrix given = in.get(name);
        double[] moved = Arrays.stream(given.toRowMajor()).map(v -> shaken(v, trial)).toArray();
        shaken = shaken.with(name, Matrix.ofRowMajor(given.rows(), given.columns(), moved));
      }
    }
    return shaken;
  }

  /** Counts and indices stay whole, and equal values stay equal. */
  private static double shaken(double value, int trial) {
    boolean up = new SplittableRandom(Double.doubleToLongBits(value) + trial).nextBoolean();
    return value == Math.rint(value) ? value : value * (1 + (up ? 0.5 : -0.5) * Math.ulp(1f));
  }
}
