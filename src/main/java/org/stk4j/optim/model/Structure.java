package org.stk4j.optim.model;

import java.util.Arrays;
import org.stk4j.kriging.Covariance;
import org.stk4j.kriging.GaussianPrior;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.covariance.ClosedForm;
import org.stk4j.surrogate.model.InputMap;
import org.stk4j.surrogate.model.RangePrior;
import org.stk4j.surrogate.model.TrendChoice;

/**
 * The structure of a kriging model: everything but its warp and its parameters.
 *
 * @param sparse whether some inputs may hardly matter, or else each about as much as the others
 */
record Structure(
    InputMap map, Covariance covariance, TrendChoice trend, boolean sparse, boolean noisy) {
  static final Covariance JAGGED = Covariance.EXPONENTIAL_ANISO;
  static final Covariance ROUGH = Covariance.MATERN52_ANISO;
  static final Covariance SMOOTH = Covariance.GAUSSIAN_ANISO;

  static final Covariance KINKED_ROUND = Covariance.MATERN32_ISO;
  static final Covariance ROUGH_ROUND = Covariance.MATERN52_ISO;
  static final Covariance SMOOTH_ROUND = Covariance.GAUSSIAN_ISO;

  /** How fast a model with a range for each input varies along each axis of the sites. */
  static double[] inverseRanges(InputMap map, Model model) {
    int[] ranges = model.covariance().indices(Covariance.Role.INVERSE_RANGE, model.dim());
    double[] param = model.param();
    return map.siteScales(Arrays.stream(ranges).mapToDouble(k -> Math.exp(param[k])).toArray());
  }

  /** The correlation of a model with one range. */
  static ClosedForm correlation(Model model) {
    return model.covariance().equals(SMOOTH_ROUND)
        ? ClosedForm.GAUSSIAN
        : model.covariance().equals(ROUGH_ROUND) ? ClosedForm.MATERN52 : ClosedForm.MATERN32;
  }

  /** The prior mean of log(1/range): distances in a unit cube grow as the root of its dimension. */
  double usualParam() {
    return -Math.log(Tuning.USUAL_RANGE * Math.sqrt(map.dim()));
  }

  Model model(double[] param, double logNoiseVariance) {
    return Model.of(covariance, map.dim())
        .withParam(param)
        .withLogNoiseVariance(logNoiseVariance)
        .withTrend(trend.trend())
        .withNugget(Tuning.NUGGET);
  }

  /** The log ranges share a loosely known level, and each strays from it on its own. */
  GaussianPrior prior() {
    int[] ranges = covariance.indices(Covariance.Role.INVERSE_RANGE, map.dim());
    int size = covariance.paramCount(map.dim());
    double own = sparse ? Tuning.SPARSE_VARIANCE : Tuning.OWN_VARIANCE;
    double[][] precision = new double[size][size];
    RangePrior.tie(precision, ranges, Tuning.SHARED_VARIANCE, own);
    return GaussianPrior.ofInverseCovariance(Vectors.filled(size, usualParam()), precision);
  }

  /** On log(noise variance / sigma²). Steps are either free of noise or mostly noise. */
  GaussianPrior noisePrior() {
    return covariance.equals(JAGGED) ? GaussianPrior.of(1, 4) : GaussianPrior.of(-6, 16);
  }

  /** The log-likelihood by which it must beat a plain structure, for its added freedom. */
  double handicap() {
    return (sparse ? 1 + map.dim() : 0)
        + (noisy && !covariance.equals(JAGGED) ? Tuning.NOISE_HANDICAP : 0);
  }
}
