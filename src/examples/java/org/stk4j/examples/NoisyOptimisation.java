package org.stk4j.examples;

import static org.stk4j.examples.Results.show;
import static org.stk4j.interop.Matlab.append;
import static org.stk4j.interop.Matlab.argmax;

import java.util.Arrays;
import java.util.function.Function;
import org.hipparchus.util.MathArrays;
import org.stk4j.interop.Matlab;
import org.stk4j.kriging.Covariance;
import org.stk4j.kriging.GaussianPrior;
import org.stk4j.kriging.JointPrediction;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.Param;
import org.stk4j.kriging.Posterior;
import org.stk4j.kriging.Prediction;
import org.stk4j.sampcrit.SampCrit;
import org.stk4j.sampling.Box;
import org.stk4j.sampling.Sampling;
import org.stk4j.testfun.Dataset;
import org.stk4j.testfun.TestFun;

/**
 * Minimises a noisy function by AKG and by EQI, with a prior on the parameters. The twin of {@code
 * noisy_optimisation.m}.
 */
public final class NoisyOptimisation {
  private static final double NOISE_VARIANCE = 0.2 * 0.2;
  private static final double[][] XT = Sampling.regularGrid(41, Box.cube(1, -1, 1));

  private NoisyOptimisation() {}

  /** Prints the results. */
  public static void main(String[] args) {
    minimise("AKG", NoisyOptimisation::akg);
    minimise("EQI", NoisyOptimisation::eqi);
  }

  private static void minimise(String name, Function<Posterior, double[]> criterion) {
    // A recorded draw of noise lets both twins see the same observations.
    Dataset recorded = Dataset.twoBumps("noisy1");
    double[] noise = MathArrays.ebeSubtract(recorded.zi(), TestFun.twoBumps(recorded.xi()));
    Model model =
        Model.of(Covariance.MATERN52_ISO, 1)
            .withLogNoiseVariance(Math.log(NOISE_VARIANCE))
            .withPrior(GaussianPrior.independent(new double[] {0, 1}, new double[] {4, 1}));
    double[][] xi = {XT[0], XT[10], XT[20], XT[30], XT[40]};
    double[] zi = MathArrays.ebeAdd(TestFun.twoBumps(xi), Arrays.copyOf(noise, 5));
    for (int n = 5; n < 15; n++) {
      model = Param.estim(model, xi, zi);
      double[] next = XT[argmax(criterion.apply(Posterior.of(model, xi, zi)))];
      xi = append(xi, next);
      zi = append(zi, TestFun.twoBumps(next) + noise[n]);
    }
    show(name + " points", Matlab.column(xi, 0));
    show(name + " param", model.param());
  }

  private static double[] akg(Posterior posterior) {
    JointPrediction joint = posterior.predictJoint(XT, XT);
    Prediction zc = joint.candidates();
    Prediction zr = joint.reference();
    return SampCrit.akgEval(zc.mean(), zc.std(), zr.mean(), zr.std(), joint.covariance());
  }

  private static double[] eqi(Posterior posterior) {
    Prediction seen = posterior.predict(posterior.xi());
    double currentMinimum = SampCrit.eqiCurrentMinimum(seen.mean(), seen.std(), 0.8);
    Prediction zp = posterior.predict(XT);
    return SampCrit.eqiEval(zp.mean(), zp.std(), currentMinimum, NOISE_VARIANCE, 0.8);
  }
}
