package org.stk4j.cli;

import java.io.PrintWriter;
import java.util.Arrays;
import java.util.List;
import org.stk4j.io.Numbers;
import org.stk4j.io.Samples;
import org.stk4j.kriging.Estimate;
import org.stk4j.kriging.Estimator;
import org.stk4j.kriging.LeaveOneOut;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.Posterior;
import org.stk4j.numerics.StkException;

/** A model estimated from some samples. */
record Fit(Estimate estimate, Samples samples) {
  /** Akaike's price for one more parameter, in units of log-likelihood. */
  private static final double PRICE_OF_NOISE = 1;

  private static final double BAND_95 = 1.959963984540054;

  static Fit of(Model model, Samples samples) {
    return new Fit(Estimator.of(model).estimate(samples.x(), samples.z()), samples);
  }

  /** Adds noise to a model that has none if the data pay for it. */
  static Fit choosingNoise(Model exact, Samples samples) {
    Model noisy = exact.withLogNoiseVariance(Double.NaN);
    // Repeats that agree to the last digit would pass for proof that there is no noise.
    Samples distinct = samples.distinct();
    Fit withNoise = of(noisy, distinct);
    try {
      Fit without = of(exact, distinct);
      if (without.estimate().criterion() <= withNoise.estimate().criterion() + PRICE_OF_NOISE) {
        return without;
      }
    } catch (StkException e) {
      if (!List.of("DuplicatedRows", "SingularSystem").contains(e.mnemonic())) {
        throw e;
      }
    }
    return distinct.z().length == samples.z().length ? withNoise : of(noisy, samples);
  }

  Posterior posterior() {
    return Posterior.of(estimate.model(), samples.x(), samples.z());
  }

  void print(LeaveOneOut leftOut, PrintWriter out) {
    double[] z = samples.z();
    double mean = Arrays.stream(z).average().orElseThrow();
    double spread = Arrays.stream(z).map(value -> (value - mean) * (value - mean)).sum();
    double error = Arrays.stream(leftOut.residuals()).map(value -> value * value).sum();
    long outside =
        Arrays.stream(leftOut.normalizedResiduals()).filter(u -> Math.abs(u) > BAND_95).count();
    if (!samples.inputNames().isEmpty()) {
      out.println("response: " + samples.responseName());
      out.println("inputs: " + String.join(", ", samples.inputNames()));
    }
    out.println("points: " + z.length);
    double noiseStd = Math.exp(estimate.model().logNoiseVariance() / 2);
    out.println("noise std: " + Numbers.brief(noiseStd));
    out.println("leave-one-out RMSE: " + Numbers.brief(Math.sqrt(error / z.length)));
    out.println("leave-one-out Q2: " + Numbers.brief(spread == 0 ? 1 : 1 - error / spread));
    out.println("inside the 95% band: " + (z.length - outside) + " of " + z.length);
  }
}
