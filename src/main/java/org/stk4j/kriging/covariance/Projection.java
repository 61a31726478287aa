package org.stk4j.kriging.covariance;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.stk4j.kriging.Bounds;
import org.stk4j.kriging.Covariance.Role;

/**
 * A family that sees only some coordinates.
 *
 * @param inner the family, of as many dimensions as there are such coordinates
 * @param kept those coordinates, all different
 */
public record Projection(Family inner, int[] kept) implements Family {
  @Override
  public int paramCount() {
    return inner.paramCount();
  }

  @Override
  public Role role(int index) {
    return inner.role(index);
  }

  @Override
  public IntStream columns(int index) {
    return inner.columns(index).map(k -> kept[k]);
  }

  @Override
  public Kernel bind(double[] param) {
    return new Bound(inner.bind(param), kept);
  }

  @Override
  public int startVariants() {
    return inner.startVariants();
  }

  @Override
  public boolean isStationary() {
    return inner.isStationary();
  }

  @Override
  public double[] start(Survey survey, double share) {
    return inner.start(survey.on(kept), share);
  }

  @Override
  public Bounds bounds(double[] start, double logVariance) {
    return inner.bounds(start, logVariance);
  }

  @Override
  public int[] scaleIndices() {
    return inner.scaleIndices();
  }

  @Override
  public double logScale(double[] param) {
    return inner.logScale(param);
  }

  @Override
  public double[] logScaleGradient(double[] param) {
    return inner.logScaleGradient(param);
  }

  private static void spread(double[] few, int[] kept, double[] all) {
    Arrays.fill(all, 0);
    for (int k = 0; k < kept.length; k++) {
      all[kept[k]] = few[k];
    }
  }

  private record Bound(Kernel inner, int[] kept) implements Kernel {
    @Override
    public double logScale() {
      return inner.logScale();
    }

    @Override
    public double variance(double[] x) {
      return inner.variance(Points.select(x, kept));
    }

    @Override
    public void varianceGradient(double[] x, IntToDoubleFunction scales, double[] gradient) {
      double[] own = new double[kept.length];
      inner.varianceGradient(Points.select(x, kept), k -> scales.applyAsDouble(kept[k]), own);
      spread(own, kept, gradient);
    }

    @Override
    public Row against(Points y) {
      Row row = inner.against(y.on(kept));
      return new ProjectedRow(row, kept, new double[kept.length], new double[kept.length]);
    }
  }

  private record ProjectedRow(Kernel.Row inner, int[] kept, double[] point, double[] slopes)
      implements Kernel.Row {
    @Override
    public void values(double[] x, int count, double[] out) {
      inner.values(Points.select(x, kept, point), count, out);
    }

    @Override
    public double[] prepare(double[] x, int count) {
      return inner.prepare(Points.select(x, kept, point), count);
    }

    @Override
    public void derivatives(double[] x, int count, int index, double[] out) {
      inner.derivatives(point, count, index, out);
    }

    @Override
    public void gradient(double[] x, double[] weights, double[] gradient) {
      inner.gradient(point, weights, slopes);
      spread(slopes, kept, gradient);
    }
  }
}
