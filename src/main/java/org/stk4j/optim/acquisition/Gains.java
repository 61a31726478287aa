package org.stk4j.optim.acquisition;

import java.util.Arrays;
import org.stk4j.kriging.Prediction;
import org.stk4j.optim.model.Models;
import org.stk4j.sampcrit.CriterionGradient;
import org.stk4j.sampcrit.SampCrit;

/** The criteria that need only the mean and the deviation at the site itself. */
public final class Gains {
  /** Jones, Schonlau and Welch (1998), in the log form of Ament et al. (2023). */
  public static final Gain EXPECTED_IMPROVEMENT =
      (knowledge, models) -> improvement(models, models.threshold(), 1);

  /** Kushner (1964). */
  public static final Gain PROBABILITY_OF_IMPROVEMENT =
      new Gain.Unitless(
          (knowledge, models) -> {
            double threshold = models.threshold();
            return new PointwiseAcquisition(
                models.objective(),
                1,
                (mean, std) -> CriterionGradient.logPi(mean, std, threshold));
          });

  /** Smooths the confidence bound's gain, which keeps its log finite and its order intact. */
  private static final double BOUND_SMOOTHING = 1e-9;

  private Gains() {}

  /** Expected improvement below a threshold, with every deviation multiplied by {@code doubt}. */
  public static Acquisition improvement(Models models, double threshold, double doubt) {
    return new PointwiseAcquisition(
        models.objective(), doubt, (mean, std) -> CriterionGradient.logEi(mean, std, threshold));
  }

  /**
   * Expected improvement plus a small multiple of the deviation: where the model has given up hope
   * everywhere, it may be wrong, most likely where it knows least.
   */
  public static Acquisition improvementWithFloor(Models models, double threshold, double floor) {
    return new PointwiseAcquisition(
        models.objective(),
        1,
        (mean, std) -> {
          CriterionGradient log = CriterionGradient.logEi(mean, std, threshold);
          double gain = Math.exp(log.value());
          double total = gain + floor * std;
          return new CriterionGradient(
              Math.log(total), gain * log.byMean() / total, (gain * log.byStd() + floor) / total);
        });
  }

  /** Cox and John (1992). */
  public static Gain confidenceBound(double kappa) {
    return (knowledge, models) -> {
      double threshold = models.threshold();
      double[] latent = models.objective().predictor().zi();
      double spread = Arrays.stream(latent).map(z -> Math.abs(z - threshold)).sum();
      double smoothing = BOUND_SMOOTHING * (spread > 0 ? spread / latent.length : 1);
      return new PointwiseAcquisition(
          models.objective(),
          1,
          (mean, std) -> {
            double bound = SampCrit.confidenceBoundEval(mean, std, kappa);
            CriterionGradient gain = CriterionGradient.logEi(bound, smoothing, threshold);
            return new CriterionGradient(gain.value(), gain.byMean(), -kappa * gain.byMean());
          });
    };
  }

  /** Picheny, Ginsbourger, Richet and Caplin (2013). */
  public static Gain quantileImprovement(double order) {
    return (knowledge, models) -> {
      Prediction known = models.objective().predict(models.incumbentSites());
      double least = SampCrit.eqiCurrentMinimum(known.mean(), known.std(), order);
      double noise = models.objective().noiseVariance();
      return new PointwiseAcquisition(
          models.objective(),
          1,
          (mean, std) -> CriterionGradient.logEqi(mean, std, least, noise, order));
    };
  }
}
