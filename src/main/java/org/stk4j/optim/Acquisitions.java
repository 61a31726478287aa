package org.stk4j.optim;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.stk4j.kriging.Prediction;
import org.stk4j.sampcrit.CriterionGradient;
import org.stk4j.sampcrit.SampCrit;

/** Builds a utility from beliefs: a gain, times the chance that it is feasible, per second. */
final class Acquisitions {
  /** Shrinks the failure model's deviation, so that a large gain cannot buy a likely failure. */
  private static final double FAILURE_DOUBT = 0.15;

  /** Between success, -1, and failure, +1: a step towards the edge should more likely succeed. */
  private static final double FAILURE_LIMIT = -0.3;

  /** Smooths the confidence bound's gain, which keeps its log finite and its order intact. */
  private static final double BOUND_SMOOTHING = 1e-9;

  private static final double SLIVER = 1e-6;

  private Acquisitions() {}

  /** The criterion of the settings, on the latent scale. */
  static Acquisition criterion(Knowledge knowledge, Beliefs beliefs) {
    Settings settings = knowledge.settings();
    if (beliefs.incumbents().isEmpty()) {
      return weighted(beliefs, List.of());
    }
    Acquisition gain =
        settings.goals().size() > 1
            ? new HypervolumeImprovement(settings, beliefs)
            : gain(knowledge.criterion(), knowledge.encoding(), beliefs);
    return weighted(beliefs, List.of(gain));
  }

  /** Expected improvement below a threshold, with every deviation multiplied by {@code doubt}. */
  static Acquisition improvement(Beliefs beliefs, double threshold, double doubt) {
    PointwiseAcquisition.Formula formula =
        withDoubt(doubt, (mean, std) -> CriterionGradient.logEi(mean, std, threshold));
    return weighted(beliefs, List.of(new PointwiseAcquisition(beliefs.objective(), formula)));
  }

  /**
   * Expected improvement below a threshold, plus a sliver of the deviation: where the model has
   * given up hope everywhere, it may be wrong, most likely where it knows least.
   */
  static Acquisition curiosity(Beliefs beliefs, double threshold) {
    PointwiseAcquisition.Formula formula =
        (mean, std) -> {
          CriterionGradient log = CriterionGradient.logEi(mean, std, threshold);
          double gain = Math.exp(log.value());
          double total = gain + SLIVER * std;
          return new CriterionGradient(
              Math.log(total), gain * log.byMean() / total, (gain * log.byStd() + SLIVER) / total);
        };
    return weighted(beliefs, List.of(new PointwiseAcquisition(beliefs.objective(), formula)));
  }

  /** What to add to the log of the criterion to have it in the objectives' units. */
  static double logUnit(Knowledge knowledge, Beliefs beliefs) {
    if (beliefs.incumbents().isEmpty() || knowledge.criterion().kind() == Criterion.Kind.PI) {
      return 0;
    }
    if (beliefs.objectives().size() > 1) {
      return beliefs.objectives().stream().mapToDouble(model -> model.warp().logRange()).sum();
    }
    Warp warp = beliefs.objective().warp();
    return -warp.logSlope(warp.value(beliefs.threshold()));
  }

  private static Acquisition gain(Criterion criterion, Encoding encoding, Beliefs beliefs) {
    ResponseModel model = beliefs.objective();
    double threshold = beliefs.threshold();
    double parameter = criterion.parameter();
    return switch (criterion.kind()) {
      case EI, EI_PER_SECOND ->
          new PointwiseAcquisition(
              model, (mean, std) -> CriterionGradient.logEi(mean, std, threshold));
      case PI ->
          new PointwiseAcquisition(
              model, (mean, std) -> CriterionGradient.logPi(mean, std, threshold));
      case CONFIDENCE_BOUND -> confidenceBound(model, threshold, parameter);
      case EQI -> quantileImprovement(beliefs, parameter);
      case AKG -> new KnowledgeGradient(model, reference(criterion, encoding, beliefs), 0);
      case KG ->
          new KnowledgeGradient(
              model, KnowledgeGradient.contenders(encoding, beliefs), model.noiseVariance());
    };
  }

  private static Acquisition confidenceBound(ResponseModel model, double threshold, double kappa) {
    double spread = Arrays.stream(model.posterior().zi()).map(z -> Math.abs(z - threshold)).sum();
    double smoothing = BOUND_SMOOTHING * (spread > 0 ? spread / model.posterior().size() : 1);
    return new PointwiseAcquisition(
        model,
        (mean, std) -> {
          double bound = SampCrit.confidenceBoundEval(mean, std, kappa);
          CriterionGradient gain = CriterionGradient.logEi(bound, smoothing, threshold);
          return new CriterionGradient(gain.value(), gain.byMean(), -kappa * gain.byMean());
        });
  }

  private static Acquisition quantileImprovement(Beliefs beliefs, double order) {
    ResponseModel model = beliefs.objective();
    Prediction known = model.predict(beliefs.incumbentSites());
    double least = SampCrit.eqiCurrentMinimum(known.mean(), known.std(), order);
    double noise = model.noiseVariance();
    return new PointwiseAcquisition(
        model, (mean, std) -> CriterionGradient.logEqi(mean, std, least, noise, order));
  }

  private static double[][] reference(Criterion criterion, Encoding encoding, Beliefs beliefs) {
    return criterion.grid().length == 0
        ? beliefs.incumbentSites()
        : Arrays.stream(criterion.grid()).map(encoding::site).toArray(double[][]::new);
  }

  private static Acquisition weighted(Beliefs beliefs, List<Acquisition> gain) {
    List<Acquisition> terms = new ArrayList<>(gain);
    for (int k = 0; k < beliefs.constraints().size(); k++) {
      ResponseModel constraint = beliefs.constraints().get(k);
      terms.add(beliefs.isNoisyConstraint(k) ? chanceAccepted(constraint) : chanceMet(constraint));
    }
    ResponseModel failure = beliefs.failure();
    if (failure != null) {
      terms.add(chanceOfSuccess(failure));
    }
    ResponseModel logSeconds = beliefs.logSeconds();
    if (logSeconds != null) {
      Warp linear = logSeconds.warp();
      double slope = linear.value(1) - linear.value(0);
      terms.add(
          new PointwiseAcquisition(
              logSeconds, (mean, std) -> new CriterionGradient(-linear.value(mean), -slope, 0)));
    }
    return Acquisition.sum(terms);
  }

  private static Acquisition chanceOfSuccess(ResponseModel failure) {
    double limit = failure.warp().latent(FAILURE_LIMIT);
    // Failures that strike at random are modelled as noise, and then bar no region.
    double noise = Math.sqrt(failure.noiseVariance());
    // Far in its tail a log gain dwarfs any log chance, so a likely failure is also barred
    // outright.
    return new PointwiseAcquisition(
        failure,
        withDoubt(
            FAILURE_DOUBT,
            (mean, std) ->
                mean > limit + 3 * noise
                    ? new CriterionGradient(Double.NEGATIVE_INFINITY, 0, 0)
                    : CriterionGradient.logPi(mean, std + noise, limit)));
  }

  private static Acquisition chanceMet(ResponseModel constraint) {
    double limit = constraint.warp().latent(0);
    return new PointwiseAcquisition(
        constraint, (mean, std) -> CriterionGradient.logPi(mean, std, limit));
  }

  /** The chance that the constraint's band lies under its limit, once the site is observed. */
  private static Acquisition chanceAccepted(ResponseModel constraint) {
    double limit = constraint.warp().latent(0);
    double noise = Math.sqrt(constraint.noiseVariance());
    return new PointwiseAcquisition(
        constraint,
        (mean, std) -> {
          double total = Math.hypot(std, noise);
          double learnt = std / total;
          double kept = noise / total;
          CriterionGradient chance =
              CriterionGradient.logPi(mean + Beliefs.SAFETY * std * kept, std * learnt, limit);
          return new CriterionGradient(
              chance.value(),
              chance.byMean(),
              chance.byMean() * Beliefs.SAFETY * kept * kept * kept
                  + chance.byStd() * learnt * (1 + kept * kept));
        });
  }

  private static PointwiseAcquisition.Formula withDoubt(
      double doubt, PointwiseAcquisition.Formula formula) {
    return (mean, std) -> {
      CriterionGradient at = formula.at(mean, doubt * std);
      return new CriterionGradient(at.value(), at.byMean(), doubt * at.byStd());
    };
  }
}
