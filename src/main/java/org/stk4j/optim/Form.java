package org.stk4j.optim;

import java.util.Arrays;
import org.stk4j.kriging.Covariance;
import org.stk4j.kriging.GaussianPrior;
import org.stk4j.kriging.Model;

/**
 * The structure of a kriging model: everything but its warp and its parameters.
 *
 * @param axes what is expected of the ranges along the chart's linear inputs
 */
record Form(Chart chart, Covariance covariance, TrendChoice trend, Axes axes, boolean noisy) {
  static final Covariance JAGGED = Covariance.EXPONENTIAL_ANISO;
  static final Covariance ROUGH = Covariance.MATERN52_ANISO;
  static final Covariance SMOOTH = Covariance.GAUSSIAN_ANISO;

  private static final double NUGGET = 1e-13;
  private static final double SHARED_VARIANCE = 4;
  private static final double OWN_VARIANCE = 0.75;
  private static final double UNEVEN_VARIANCE = 9;
  private static final double BOWL_VARIANCE = 4;

  enum Axes {
    /** Each parameter matters about as much as the others. */
    EVEN,
    /** Some parameters may hardly matter. */
    UNEVEN,
    /** The axes were turned to suit the data. */
    TURNED
  }

  /** The prior mean of log(1/range): distances in a unit cube grow as the root of its dimension. */
  double usualParam() {
    return -Math.log(0.42 * Math.sqrt(chart.linearInputs()));
  }

  Model model(double[] param, double logNoiseVariance) {
    return Model.of(covariance, chart.inputs())
        .withParam(param)
        .withLogNoiseVariance(logNoiseVariance)
        .withTrend(trend.trend())
        .withNugget(NUGGET);
  }

  /** The log ranges share a loosely known level, and each strays from it on its own. */
  GaussianPrior prior() {
    int tied = chart.linearInputs();
    int size = 1 + chart.inputs();
    double own = axes == Axes.UNEVEN ? UNEVEN_VARIANCE : OWN_VARIANCE;
    double[][] precision = new double[size][size];
    for (int a = 1; a <= tied; a++) {
      Arrays.fill(
          precision[a], 1, 1 + tied, -SHARED_VARIANCE / own / (own + tied * SHARED_VARIANCE));
      precision[a][a] += 1 / own;
    }
    if (chart.hasBowl()) {
      precision[size - 1][size - 1] = 1 / BOWL_VARIANCE;
    }
    return GaussianPrior.ofInverseCovariance(Vectors.filled(size, usualParam()), precision);
  }

  /** On log(noise variance / sigma²). Steps are either free of noise or mostly noise. */
  GaussianPrior noisePrior() {
    return covariance.equals(JAGGED) ? GaussianPrior.of(1, 4) : GaussianPrior.of(-6, 16);
  }

  /** The log-likelihood by which it must beat a plain form, for its added freedom. */
  double handicap() {
    int dim = chart.linearInputs();
    double forAxes =
        switch (axes) {
          case EVEN -> 0;
          case UNEVEN -> 1 + dim;
          case TURNED -> dim;
        };
    return forAxes + (chart.hasBowl() ? 1 : 0) + (noisy && !covariance.equals(JAGGED) ? 2 : 0);
  }
}
