package org.stk4j.optim;

import static org.stk4j.numerics.kernels.Arguments.require;

import java.util.stream.IntStream;
import org.stk4j.kriging.Prediction;
import org.stk4j.kriging.Predictor;
import org.stk4j.numerics.kernels.Shapes;
import org.stk4j.optim.acquisition.Gain;
import org.stk4j.optim.acquisition.Gains;
import org.stk4j.optim.acquisition.KnowledgeGradient;
import org.stk4j.surrogate.model.ResponseModel;

/**
 * How the worth of a point is measured. Several objectives always use expected hypervolume
 * improvement.
 *
 * <p>The next point maximises the criterion, but for one case: with expected improvement, the
 * automatic model and little or no noise, steps that explore alternate with steps that refine, and
 * each maximises a variant of it. See {@link Origin}.
 */
public final class Criterion {
  /** A criterion of your own, from the prediction at one point. */
  @FunctionalInterface
  public interface Formula {
    /**
     * Returns a score, the higher the better, which is weighted as the logarithm of a utility. The
     * arguments are on the model's scale, on which lower is better; {@code best} is the value to
     * beat.
     */
    double score(double mean, double std, double best);
  }

  /** A criterion of your own that needs more of the posterior, such as its covariances. */
  @FunctionalInterface
  public interface PosteriorFormula {
    /**
     * Returns a {@link Formula#score} for each row of {@code x}, which are the posterior's inputs.
     */
    double[] scores(Predictor posterior, double[][] x, double best);
  }

  private final String name;
  final Gain gain;
  final boolean perSecond;
  final double[][] grid;

  private Criterion(String name, Gain gain, boolean perSecond, double[]... grid) {
    this.name = name;
    this.gain = gain;
    this.perSecond = perSecond;
    this.grid = grid;
  }

  /** The default without noise. With noise, the improvement is on the best posterior mean. */
  public static Criterion expectedImprovement() {
    return new Criterion("expected improvement", Gains.EXPECTED_IMPROVEMENT, false);
  }

  /** Expected improvement divided by the duration that a model of past durations predicts. */
  public static Criterion expectedImprovementPerSecond() {
    return new Criterion("expected improvement per second", Gains.EXPECTED_IMPROVEMENT, true);
  }

  /** For noise: the expected fall of the best posterior quantile of an order between 0 and 1. */
  public static Criterion expectedQuantileImprovement(double order) {
    require(order > 0 && order < 1, "The quantile order must be between 0 and 1, not " + order);
    return new Criterion("expected quantile improvement", Gains.quantileImprovement(order), false);
  }

  /** The probability of beating the best value. */
  public static Criterion probabilityOfImprovement() {
    return new Criterion("probability of improvement", Gains.PROBABILITY_OF_IMPROVEMENT, false);
  }

  /** The gain on the best value, were the objective kappa ≥ 0 deviations better than predicted. */
  public static Criterion confidenceBound(double kappa) {
    require(kappa >= 0 && Double.isFinite(kappa), "kappa must be 0 or more, not " + kappa);
    return new Criterion("confidence bound", Gains.confidenceBound(kappa), false);
  }

  /** STK's approximate knowledge gradient, with the observed points as its reference grid. */
  public static Criterion akg() {
    return akgOn();
  }

  /** STK's approximate knowledge gradient on a fixed reference grid, one point a row. */
  public static Criterion akg(double[][] grid) {
    require(grid.length > 0, "The reference grid has no points");
    return akgOn(Shapes.copy(grid));
  }

  private static Criterion akgOn(double[]... grid) {
    return new Criterion(
        "approximate knowledge gradient", KnowledgeGradient.approximate(grid), false, grid);
  }

  /** The default with noise: the expected fall of the least mean, near the best points. */
  public static Criterion knowledgeGradient() {
    return new Criterion("knowledge gradient", KnowledgeGradient.NEAR_THE_BEST, false);
  }

  /** Your own criterion. Its gradient comes from differences, and a score of NaN bars a point. */
  public static Criterion of(String name, Formula formula) {
    return ofPosterior(
        name,
        (posterior, x, best) -> {
          Prediction at = posterior.predict(x);
          double[] std = at.std();
          return IntStream.range(0, x.length)
              .mapToDouble(i -> formula.score(at.mean()[i], std[i], best))
              .toArray();
        });
  }

  /** As {@link #of}, from the whole posterior. */
  public static Criterion ofPosterior(String name, PosteriorFormula formula) {
    Gain gain =
        (knowledge, models) ->
            sites -> {
              ResponseModel model = models.objective();
              double[] scores =
                  formula.scores(model.predictor(), model.map().inputs(sites), models.threshold());
              Shapes.requireLength("the scores of " + name, scores, sites.length);
              return scores.clone();
            };
    return new Criterion(name, new Gain.Unitless(gain), false);
  }

  /** Its name in words, such as "expected improvement". */
  public String name() {
    return name;
  }

  @Override
  public String toString() {
    return name;
  }
}
