package org.stk4j.optim.model;

import org.stk4j.kriging.Model;
import org.stk4j.kriging.covariance.ClosedForm;
import org.stk4j.numerics.kernels.Products;
import org.stk4j.numerics.kernels.QuasiNewton;
import org.stk4j.numerics.kernels.Shapes;
import org.stk4j.surrogate.model.MetricKriging;
import org.stk4j.surrogate.model.Selection;

/**
 * The restricted likelihood of an isotropic model with a constant trend, as its metric A changes to
 * (I + S) A exp(D), with S symmetric and D diagonal. The variables are the entries of D and then S,
 * in deviations of their normal prior, which is included.
 */
final class MetricLikelihood implements QuasiNewton.Objective {
  private final double[][] metric;
  private final double[][] offsets;
  private final double[] latent;
  private final ClosedForm correlation;
  private final double noiseRatio;
  private final double stretchStd;
  private final double turnStd;
  private final int dim;
  private final int turned;
  private final double range;

  /**
   * Prepares to adapt the metric under which a model was fitted.
   *
   * @param offsets the sites less the centre
   * @param rounds how many evaluations the change stands for
   */
  MetricLikelihood(
      double[][] metric, Model model, double[][] offsets, double[] latent, int rounds) {
    this.metric = metric;
    this.offsets = offsets;
    this.latent = latent;
    double[] param = model.param();
    correlation = Structure.correlation(model);
    noiseRatio = Tuning.NUGGET + Math.exp(model.logNoiseVariance() - param[0]);
    range = Math.exp(-param[1]);
    stretchStd = Tuning.STRETCH_STD * Math.sqrt(rounds);
    turnStd = Tuning.TURN_STD * Math.sqrt(rounds);
    dim = metric.length;
    turned = dim <= Tuning.MOST_TURNED_AXES ? dim : 0;
  }

  int variables() {
    return dim + turned * (turned + 1) / 2;
  }

  /** The metric after a few steps towards the most probable one. */
  double[][] adapted() {
    // No entry of S exceeds a half, so that I + S is seldom near singular.
    double most = Math.min(3, 0.5 / turnStd);
    double[] change =
        QuasiNewton.minimize(
                this,
                new double[variables()],
                Vectors.filled(variables(), -most),
                Vectors.filled(variables(), most),
                Tuning.METRIC_ITERATIONS,
                Tuning.FIT_TOLERANCE,
                0.5)
            .point();
    return Vectors.products(turn(change), Shapes.transpose(stretched(change)));
  }

  @Override
  public double evaluate(double[] change, double[] gradient) {
    double[][] stretched = stretched(change);
    double[][] turn = turn(change);
    double[][] before = Vectors.products(offsets, stretched);
    double[][] inRanges = Vectors.products(before, Vectors.scaled(turn, 1 / range));
    MetricKriging kriging =
        Selection.attempt(
                () ->
                    new MetricKriging(
                        correlation::valuesAndSlopes,
                        inRanges,
                        new double[][] {latent},
                        noiseRatio))
            .orElse(null);
    if (kriging == null) {
      return Double.POSITIVE_INFINITY;
    }
    double[][] byInput = Vectors.scaled(kriging.gradient().bySite(), 1 / range);
    double[][] byTurn = Vectors.products(Shapes.transpose(byInput), Shapes.transpose(before));
    double[][] byOffset =
        Vectors.products(Vectors.products(byInput, turn), Shapes.transpose(stretched));
    System.arraycopy(change, 0, gradient, 0, change.length);
    for (int i = 0; i < offsets.length; i++) {
      for (int j = 0; j < dim; j++) {
        gradient[j] += stretchStd * byOffset[i][j] * offsets[i][j];
      }
    }
    for (int a = 0, at = dim; a < turned; a++) {
      for (int b = 0; b <= a; b++) {
        gradient[at++] += turnStd * (byTurn[a][b] + byTurn[b][a]) / (a == b ? 2 : Math.sqrt(2));
      }
    }
    return kriging.criterion() + Products.dot(change, change, change.length) / 2;
  }

  private double[][] stretched(double[] change) {
    double[][] rows = Shapes.copy(metric);
    for (int j = 0; j < dim; j++) {
      double factor = Math.exp(stretchStd * change[j]);
      for (double[] row : rows) {
        row[j] *= factor;
      }
    }
    return rows;
  }

  /** The root of 2 makes the prior the same along any axes. */
  private double[][] turn(double[] change) {
    double[][] turn = Vectors.identity(dim);
    for (int a = 0, at = dim; a < turned; a++) {
      for (int b = 0; b <= a; b++) {
        turn[a][b] += turnStd * change[at++] / (a == b ? 1 : Math.sqrt(2));
        turn[b][a] = turn[a][b];
      }
    }
    return turn;
  }
}
