package org.stk4j.kriging.estimation;

import java.util.Arrays;
import org.hipparchus.util.MathArrays;
import org.jspecify.annotations.Nullable;
import org.stk4j.kriging.Bounds;
import org.stk4j.kriging.solving.Specification;
import org.stk4j.numerics.kernels.Products;
import org.stk4j.numerics.kernels.QuadraticModel;

/**
 * The first steps of the search that STK runs in Octave: textbook SQP on the plain parameters, from
 * a unit Hessian (Nocedal and Wright, chapter 18). Its early steps are long and decide which
 * minimum it ends in, so a faster search takes over only once they have settled.
 */
final class StkPath {
  private static final double SUFFICIENT_DECREASE = 0.25;
  private static final double BACKTRACK = 0.45;
  private static final int MOST_BACKTRACKS = 30;
  private static final int MOST_STEPS = 40;

  /** The path ends once a step promises less than this. */
  private static final double SETTLED = 0.1;

  private final Criterion criterion;
  private final Specification start;
  private final int count;
  private final boolean fitsNoise;
  private final Bounds bounds;

  /** The bounds cover the noise level too, if it is fitted. */
  StkPath(Criterion criterion, Specification start, Bounds bounds) {
    this.criterion = criterion;
    this.start = start;
    this.bounds = bounds;
    count = start.param().length;
    fitsNoise = bounds.lower().length > count;
  }

  /** Returns the model that the first steps lead to. */
  Specification follow() {
    double[] x = Arrays.copyOf(start.param(), bounds.lower().length);
    if (fitsNoise) {
      x[count] = start.noise().level();
    }
    Fit fit = fitAt(x);
    if (fit == null) {
      return start;
    }
    QuadraticModel quadratic = new QuadraticModel(x.length);
    double[] gradient = Arrays.copyOf(fit.gradient(), x.length);
    for (int steps = 0; steps < MOST_STEPS; steps++) {
      double[] step =
          quadratic.minimize(
              gradient,
              MathArrays.ebeSubtract(bounds.lower(), x),
              MathArrays.ebeSubtract(bounds.upper(), x),
              Double.POSITIVE_INFINITY);
      double slope = Products.dot(step, gradient, x.length);
      if (!(-slope > SETTLED)) {
        break;
      }
      Fit next = backtrack(x, step, fit.value(), slope);
      if (next == null) {
        break;
      }
      x = MathArrays.ebeAdd(x, step);
      double[] nextGradient = Arrays.copyOf(next.gradient(), x.length);
      quadratic.update(step, MathArrays.ebeSubtract(nextGradient, gradient));
      gradient = nextGradient;
      fit = next;
    }
    return fit.model;
  }

  /** Shortens the step until it gains enough; null if it never does. */
  private @Nullable Fit backtrack(double[] x, double[] step, double value, double slope) {
    double wanted = SUFFICIENT_DECREASE * slope;
    for (int attempt = 0; attempt < MOST_BACKTRACKS; attempt++) {
      Fit trial = fitAt(MathArrays.ebeAdd(x, step));
      if (trial != null && trial.value() <= value + wanted) {
        return trial;
      }
      MathArrays.scaleInPlace(BACKTRACK, step);
      wanted *= BACKTRACK;
    }
    return null;
  }

  private @Nullable Fit fitAt(double[] x) {
    Specification model = start.withParam(Arrays.copyOf(x, count));
    return criterion
        .fit(fitsNoise ? model.withNoiseLevel(x[count]) : model, true)
        .filter(Fit::interpolates)
        .orElse(null);
  }
}
