package org.stk4j.optim.acquisition;

import org.stk4j.optim.model.Models;
import org.stk4j.optim.model.Tuning;
import org.stk4j.sampcrit.CriterionGradient;
import org.stk4j.surrogate.model.ResponseModel;
import org.stk4j.surrogate.model.Warp;

/**
 * Weights a gain by the chance that the evaluation succeeds and meets the constraints (Schonlau,
 * Welch and Jones 1998), and by its predicted duration (Snoek, Larochelle and Adams 2012).
 */
public final class Feasibility {
  private Feasibility() {}

  /** The gain times every weight that the models have. */
  public static Acquisition weighted(Models models, Acquisition gain) {
    Acquisition all = gain;
    for (Models.Constraint constraint : models.constraints()) {
      ResponseModel model = constraint.model();
      all = all.times(constraint.noisy() ? chanceAccepted(model) : chanceMet(model));
    }
    ResponseModel failure = models.failure();
    ResponseModel logSeconds = models.logSeconds();
    all = failure == null ? all : all.times(chanceOfSuccess(failure));
    return logSeconds == null ? all : all.times(perSecond(logSeconds));
  }

  private static Acquisition perSecond(ResponseModel logSeconds) {
    Warp linear = logSeconds.warp();
    double slope = linear.value(1) - linear.value(0);
    return new PointwiseAcquisition(
        logSeconds, 1, (mean, std) -> new CriterionGradient(-linear.value(mean), -slope, 0));
  }

  private static Acquisition chanceOfSuccess(ResponseModel failure) {
    double limit = failure.warp().latent(Tuning.FAILURE_LIMIT);
    // Failures that strike at random are modelled as noise, and then bar no region.
    double noise = Math.sqrt(failure.noiseVariance());
    // Far in its tail a log gain dwarfs any log chance, so a likely failure is barred outright.
    return new PointwiseAcquisition(
        failure,
        Tuning.FAILURE_DOUBT,
        (mean, std) ->
            mean > limit + 3 * noise
                ? new CriterionGradient(Double.NEGATIVE_INFINITY, 0, 0)
                : CriterionGradient.logPi(mean, std + noise, limit));
  }

  /**
   * A constraint that is known almost exactly would be a cliff, along which no search can climb.
   */
  private static Acquisition chanceMet(ResponseModel constraint) {
    double limit = constraint.warp().latent(0);
    return new PointwiseAcquisition(
        constraint,
        1,
        (mean, std) -> CriterionGradient.logPi(mean, std + Tuning.CONSTRAINT_BLUR, limit));
  }

  /** The chance that a noisy constraint will count as met, once the site has been observed. */
  private static Acquisition chanceAccepted(ResponseModel constraint) {
    double limit = constraint.warp().latent(0);
    double noise = Math.sqrt(constraint.noiseVariance());
    return new PointwiseAcquisition(
        constraint,
        1,
        (mean, std) -> {
          double learnt = std / Math.hypot(std, noise);
          double kept = noise / Math.hypot(std, noise);
          double margin = Tuning.CONSTRAINT_SAFETY * kept;
          CriterionGradient chance =
              CriterionGradient.logPi(mean + margin * std, std * learnt, limit);
          double byStd =
              chance.byMean() * margin * kept * kept + chance.byStd() * learnt * (1 + kept * kept);
          return new CriterionGradient(chance.value(), chance.byMean(), byStd);
        });
  }
}
