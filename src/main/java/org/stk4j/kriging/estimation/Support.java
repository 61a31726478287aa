package org.stk4j.kriging.estimation;

import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.stk4j.numerics.kernels.QuasiNewton;

/**
 * The part of the bounds that a prior allows. A search that met its edge would stop there, with the
 * other variables unsettled. So the edge is found along each axis and given to the search as a
 * bound, and found again from where that ends, in case the support is no box.
 */
record Support(Predicate<double[]> allowed, double[] lower, double[] upper) {
  private static final int MOST_ROUNDS = 20;
  private static final int BISECTIONS = 60;

  /** How far an unbounded axis is looked along. */
  private static final double REACH = 1e3;

  QuasiNewton.Result minimize(
      QuasiNewton.Objective objective, double[] start, int maxIterations, double tolerance) {
    QuasiNewton.Result total = new QuasiNewton.Result(start, Double.POSITIVE_INFINITY, 0, 0, false);
    boolean gains = true;
    for (int round = 0; round < MOST_ROUNDS && gains; round++) {
      double[] x = total.point();
      QuasiNewton.Result next =
          QuasiNewton.minimize(
              objective,
              x,
              edges(x, lower),
              edges(x, upper),
              maxIterations - total.iterations(),
              tolerance);
      gains = next.value() < total.value() - tolerance && next.converged();
      total =
          new QuasiNewton.Result(
              next.point(),
              next.value(),
              total.iterations() + next.iterations(),
              total.evaluations() + next.evaluations(),
              next.converged());
    }
    return total;
  }

  private double[] edges(double[] x, double[] limits) {
    return IntStream.range(0, x.length).mapToDouble(i -> edge(x, i, limits[i])).toArray();
  }

  private double edge(double[] x, int axis, double limit) {
    double[] probe = x.clone();
    double inside = x[axis];
    double outside = Math.max(inside - REACH, Math.min(inside + REACH, limit));
    probe[axis] = outside;
    if (allowed.test(probe)) {
      return limit;
    }
    for (int step = 0; step < BISECTIONS; step++) {
      probe[axis] = (inside + outside) / 2;
      if (allowed.test(probe)) {
        inside = probe[axis];
      } else {
        outside = probe[axis];
      }
    }
    return inside;
  }
}
