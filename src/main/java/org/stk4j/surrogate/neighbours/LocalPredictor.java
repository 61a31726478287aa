package org.stk4j.surrogate.neighbours;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.stk4j.kriging.PointPredictor;
import org.stk4j.numerics.kernels.Arguments;
import org.stk4j.numerics.kernels.Differences;

/** Predicts at one point after another from its neighbours. It serves one thread. */
public final class LocalPredictor implements PointPredictor {
  private final Neighbourhoods data;
  private final int neighbours;

  /** The last neighbourhood, which a search's next point often shares. */
  private int[] rows = {};

  private @Nullable PointPredictor local;
  private double mean = Double.NaN;
  private double var = Double.NaN;

  /** Uses so many neighbours for each point. */
  public LocalPredictor(Neighbourhoods data, int neighbours) {
    this.data = data;
    this.neighbours = neighbours;
  }

  @Override
  public double mean(double[] x) {
    return about(x, -1).mean(x) + data.trend(x);
  }

  @Override
  public double mean() {
    return mean;
  }

  @Override
  public double var() {
    return var;
  }

  @Override
  public void predict(double[] x) {
    predictWithout(x, -1);
  }

  @Override
  public void predict(double[] x, double[] meanGradient, double[] varGradient) {
    PointPredictor at = about(x, -1);
    at.predict(x, meanGradient, varGradient);
    keep(at, x);
    Arrays.setAll(
        meanGradient,
        j -> meanGradient[j] + Differences.partial(data::trend, x, j, 1 + Math.abs(x[j])));
  }

  /** As {@link #predict(double[])}, leaving out one row of the observations. */
  public void predictWithout(double[] x, int row) {
    PointPredictor at = about(x, row);
    at.predict(x);
    keep(at, x);
  }

  private void keep(PointPredictor at, double[] x) {
    mean = at.mean() + data.trend(x);
    var = at.var();
  }

  private PointPredictor about(double[] x, int except) {
    // Any neighbourhood gives NaN for a point that holds NaN.
    int[] nearest =
        data.nearest(Arguments.allFinite(x) ? x : new double[x.length], neighbours, except);
    if (local == null || !Arrays.equals(nearest, rows)) {
      local = data.posterior(nearest).pointPredictor();
      rows = nearest;
    }
    return local;
  }
}
