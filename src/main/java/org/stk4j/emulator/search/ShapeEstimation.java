package org.stk4j.emulator.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.stk4j.emulator.data.Mechanism;
import org.stk4j.emulator.data.TrueValue;
import org.stk4j.numerics.kernels.Products;
import org.stk4j.numerics.kernels.QuasiNewton;
import org.stk4j.surrogate.model.MetricKriging;
import org.stk4j.surrogate.model.Selection;

/**
 * Moves a shape towards the greatest likelihood, under a normal prior about where it was. The
 * variables are the changes, in deviations of that prior.
 */
final class ShapeEstimation implements QuasiNewton.Objective {
  private static final int NUGGET = 0;
  private static final int BEND = 1;
  private static final int SCALE = 2;
  private static final int ENTRIES = 3;

  private static final double NUGGET_STRIDE = 3;
  private static final double MOST_LOG_NUGGET = -3;
  private static final double LEAST_LOG_BEND = -3;
  private static final double MOST_LOG_BEND = 5;
  private static final double SCALE_STRIDE = 0.5;

  /** In more dimensions only the ranges change, and not their directions. */
  private static final int MOST_TURNED = 12;

  private final List<TrueValue> data;
  private final Shape old;
  private final double stride;
  private final double[][] oldSites;

  /** The row and column of each entry of the triangle that multiplies the old metric. */
  private final List<int[]> entries = new ArrayList<>();

  private ShapeEstimation(List<TrueValue> data, Shape old, double stride) {
    this.data = data;
    this.old = old;
    this.stride = stride;
    oldSites = old.sites(TrueValue.units(data));
    int dim = old.metric().length;
    boolean upright = dim > MOST_TURNED || !Mechanism.SLANTED_METRIC.isOn();
    for (int row = 0; row < dim; row++) {
      for (int column = upright ? row : 0; column <= row; column++) {
        entries.add(new int[] {row, column});
      }
    }
  }

  /**
   * The new shape.
   *
   * @param stride the prior deviation of the metric's relative change
   * @param noisy whether to estimate a noise, or else to interpolate
   */
  static Shape of(List<TrueValue> data, Shape last, double stride, boolean noisy) {
    Shape start = last.resolving(TrueValue.units(data));
    Shape old =
        noisy ? withLikeliestNoise(data, start) : start.withLogNugget(Shape.LEAST_LOG_NUGGET);
    ShapeEstimation estimation = new ShapeEstimation(data, old, stride);
    double[] none = new double[ENTRIES + estimation.entries.size()];
    double[] lower = Arrays.stream(none).map(zero -> -6).toArray();
    double[] upper = Arrays.stream(none).map(zero -> 6).toArray();
    lower[NUGGET] = (Shape.LEAST_LOG_NUGGET - old.logNugget()) / NUGGET_STRIDE;
    upper[NUGGET] = noisy ? (MOST_LOG_NUGGET - old.logNugget()) / NUGGET_STRIDE : 0;
    lower[BEND] = LEAST_LOG_BEND - old.logBend();
    upper[BEND] = MOST_LOG_BEND - old.logBend();
    return estimation.shape(QuasiNewton.minimize(estimation, none, lower, upper, 8, 0.2).point());
  }

  /** The likelihood is flat in a nugget that is far too small, so no descent would raise it. */
  private static Shape withLikeliestNoise(List<TrueValue> data, Shape shape) {
    Selection<Shape> likeliest = new Selection<>(each -> new HillModel(data, each).criterion());
    likeliest.offer(() -> shape);
    for (double log = shape.logNugget() + 4; log < MOST_LOG_NUGGET; log += 4) {
      Shape noisier = shape.withLogNugget(log);
      likeliest.offer(() -> noisier);
    }
    return likeliest.winner();
  }

  @Override
  public double evaluate(double[] change, double[] gradient) {
    Shape shape = shape(change);
    Outputs outputs = Outputs.of(data, shape.logBend());
    double nugget = Math.exp(shape.logNugget());
    MetricKriging kriging =
        new MetricKriging(
            Shape::correlation, shape.sites(TrueValue.units(data)), outputs.rows(), nugget);
    MetricKriging.Gradient slopes = kriging.gradient();
    System.arraycopy(change, 0, gradient, 0, change.length);
    gradient[NUGGET] += NUGGET_STRIDE * nugget * slopes.byNugget();
    if (data.get(0).residuals().length == 0) {
      double step = 1e-5;
      Outputs bent = Outputs.of(data, shape.logBend() + step);
      double[] moves = bent.rows()[0];
      Products.addMultiple(moves, -1, outputs.rows()[0], 0, moves.length);
      double rise = Products.dot(slopes.byValue(), moves, moves.length);
      gradient[BEND] += (rise - bent.logJacobian() + outputs.logJacobian()) / step;
    }
    for (int k = 0; k < entries.size(); k++) {
      int[] at = entries.get(k);
      double byEntry = 0;
      for (int i = 0; i < oldSites.length; i++) {
        byEntry += slopes.bySite()[i][at[0]] * oldSites[i][at[1]];
      }
      double entry = entry(change, k);
      gradient[SCALE] += SCALE_STRIDE * byEntry * entry;
      gradient[ENTRIES + k] +=
          stride * byEntry * (at[0] == at[1] ? entry : Math.exp(SCALE_STRIDE * change[SCALE]));
    }
    return kriging.criterion()
        - outputs.logJacobian()
        + Products.dot(change, change, change.length) / 2;
  }

  private double entry(double[] change, int k) {
    double own = stride * change[ENTRIES + k];
    int[] at = entries.get(k);
    return Math.exp(SCALE_STRIDE * change[SCALE]) * (at[0] == at[1] ? Math.exp(own) : own);
  }

  private Shape shape(double[] change) {
    int dim = old.metric().length;
    double[][] metric = new double[dim][dim];
    for (int k = 0; k < entries.size(); k++) {
      int[] at = entries.get(k);
      Products.addMultiple(metric[at[0]], entry(change, k), old.metric()[at[1]], 0, dim);
    }
    return new Shape(
        metric, old.logNugget() + NUGGET_STRIDE * change[NUGGET], old.logBend() + change[BEND]);
  }
}
