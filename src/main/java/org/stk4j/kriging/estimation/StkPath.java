package org.stk4j.kriging.estimation;

import static org.hipparchus.util.MathArrays.ebeSubtract;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.stk4j.kriging.Bounds;
import org.stk4j.kriging.solving.Solution;
import org.stk4j.kriging.solving.Specification;
import org.stk4j.numerics.kernels.Products;
import org.stk4j.numerics.kernels.QuadraticModel;

/**
 * The search that STK is seen to run in Octave: textbook SQP on the plain parameters, from a unit
 * Hessian (Nocedal and Wright, chapter 18). It takes twice the evaluations of {@link Search}. But
 * its long first steps decide which minimum it finds, and its last ones where on a ridge it stops.
 */
final class StkPath {
  private static final double SUFFICIENT_DECREASE = 0.25;
  private static final double BACKTRACK = 0.45;
  private static final double SHORTEST_STEP_SQUARED = Math.ulp(1.0);

  /** STK leaves plateaus on which a step promises little more than this. */
  private static final double LEAST_PROMISE = 1e-14;

  /** A smaller change of the value may be rounding, so the gradients judge the step instead. */
  private static final double FINE_CHANGE = 1e-6;

  /** The parameters, then the noise level if it is fitted; and the criterion there. */
  record Point(double[] x, Specification model, double value, double[] gradient, double jitter) {}

  record End(Point point, int iterations, int evaluations, boolean converged) {}

  private final Criterion criterion;
  private final Specification start;
  private final Bounds bounds;
  private final int count;
  private final int size;
  private int evaluations;

  /** The bounds cover the noise level too, if it is fitted. */
  StkPath(Criterion criterion, Specification start, Bounds bounds) {
    this.criterion = criterion;
    this.start = start;
    this.bounds = bounds;
    count = start.param().length;
    size = bounds.lower().length;
  }

  End follow(int maxIterations) {
    double[] first = Arrays.copyOf(start.param(), size);
    Arrays.fill(first, count, size, start.noise().level());
    Point point = evaluate(first);
    if (point == null) {
      throw Solution.notPositiveDefinite(start);
    }
    QuadraticModel quadratic = new QuadraticModel(size);
    for (int iteration = 0; iteration < maxIterations; iteration++) {
      double[] step =
          quadratic.minimize(
              point.gradient,
              ebeSubtract(bounds.lower(), point.x),
              ebeSubtract(bounds.upper(), point.x),
              Double.POSITIVE_INFINITY);
      Point next = -dot(point.gradient, step) > LEAST_PROMISE ? backtrack(point, step) : null;
      if (next == null) {
        return new End(point, iteration, evaluations, true);
      }
      quadratic.update(step, ebeSubtract(next.gradient, point.gradient));
      point = next;
    }
    return new End(point, maxIterations, evaluations, false);
  }

  /** Shortens the step until it gains enough; null if it never does. */
  private @Nullable Point backtrack(Point from, double[] step) {
    for (; dot(step, step) >= SHORTEST_STEP_SQUARED; Products.scale(step, BACKTRACK, 0, size)) {
      double[] x = new double[size];
      for (int i = 0; i < size; i++) {
        x[i] = Math.max(bounds.lower()[i], Math.min(bounds.upper()[i], from.x[i] + step[i]));
      }
      Point trial = evaluate(x);
      if (trial != null) {
        double slope = dot(from.gradient, step);
        double change = trial.value - from.value;
        if (-slope < FINE_CHANGE && Math.abs(change) < FINE_CHANGE) {
          change = (slope + dot(trial.gradient, step)) / 2;
        }
        if (change <= SUFFICIENT_DECREASE * slope) {
          return trial;
        }
      }
    }
    return null;
  }

  private @Nullable Point evaluate(double[] x) {
    evaluations++;
    Specification model = start.withParam(Arrays.copyOf(x, count));
    Fit fit =
        criterion.fit(size > count ? model.withNoiseLevel(x[count]) : model, true).orElse(null);
    double value = fit == null ? Double.NaN : fit.value();
    if (fit == null || !Double.isFinite(value)) {
      return null;
    }
    double[] gradient = Arrays.copyOf(fit.gradient(), size);
    return new Point(x, fit.model, value, gradient, fit.solution.factor.jitter());
  }

  private double dot(double[] a, double[] b) {
    return Products.dot(a, b, size);
  }
}
