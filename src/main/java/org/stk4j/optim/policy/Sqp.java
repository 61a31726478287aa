package org.stk4j.optim.policy;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;
import org.hipparchus.util.MathArrays;
import org.stk4j.numerics.kernels.Cholesky;
import org.stk4j.numerics.kernels.Products;
import org.stk4j.numerics.kernels.QuadraticModel;
import org.stk4j.numerics.kernels.Shapes;
import org.stk4j.optim.model.Vectors;

/**
 * Sequential quadratic programming with a damped BFGS Hessian and an exact penalty (Powell 1978),
 * for a problem whose steps and slopes are near 1. Constraints that cannot all be met are broken as
 * little as their prices allow.
 */
final class Sqp {
  private static final int MOST_STEPS = 40;
  private static final int MOST_HALVINGS = 12;
  private static final double TOLERANCE = 1e-8;

  /** The objective and then the constraints, each met at or below 0, with their gradients. */
  record Point(double[] x, double[] values, double[][] gradients) {
    /** The objective plus the violations at these prices. */
    double merit(double[] prices) {
      double sum = values[0];
      for (int k = 0; k < prices.length; k++) {
        sum += prices[k] * Math.max(0, values[k + 1]);
      }
      return sum;
    }

    private double[] lagrangianGradient(double[] multipliers) {
      double[] sum = gradients[0].clone();
      for (int k = 0; k < multipliers.length; k++) {
        Products.addMultiple(sum, multipliers[k], gradients[k + 1], 0, sum.length);
      }
      return sum;
    }
  }

  private Sqp() {}

  /** Descends from a start; no constraint's multiplier exceeds its price. */
  static Point minimize(Function<double[], Point> problem, double[] start, double[] prices) {
    Point at = problem.apply(start);
    QuadraticModel curvature = new QuadraticModel(start.length);
    double[] penalties = new double[prices.length];
    for (int step = 0; step < MOST_STEPS; step++) {
      Cholesky factor = Vectors.factorised(curvature.hessian()).orElse(null);
      if (factor == null) {
        break;
      }
      double[] multipliers = multipliers(at, factor, prices);
      double[] slope = at.lagrangianGradient(multipliers);
      double[] move = MathArrays.scale(-1, slope);
      factor.solveLower(move);
      factor.solveUpper(move);
      Arrays.setAll(
          penalties, k -> Math.max(1.5 * multipliers[k], (penalties[k] + multipliers[k]) / 2));
      Point next = lower(problem, at, move, penalties).orElse(null);
      if (next == null) {
        break;
      }
      curvature.update(
          MathArrays.ebeSubtract(next.x, at.x),
          MathArrays.ebeSubtract(next.lagrangianGradient(multipliers), slope));
      double gain = at.merit(penalties) - next.merit(penalties);
      at = next;
      if (gain < TOLERANCE) {
        break;
      }
    }
    return at;
  }

  /** Solves the quadratic programme's dual, which has only bounds. */
  private static double[] multipliers(Point at, Cholesky curvature, double[] prices) {
    double[][] whitened = Shapes.copy(at.gradients);
    Arrays.stream(whitened).forEach(curvature::solveLower);
    double[][] products = Vectors.products(whitened, whitened);
    QuadraticModel dual = new QuadraticModel(prices.length);
    double[] slope = new double[prices.length];
    for (int k = 0; k < prices.length; k++) {
      System.arraycopy(products[k + 1], 1, dual.hessian()[k], 0, prices.length);
      dual.hessian()[k][k] *= 1 + 1e-10;
      slope[k] = products[k + 1][0] - at.values[k + 1];
    }
    return dual.minimize(slope, new double[prices.length], prices, 1e6);
  }

  /** The first point of lower merit along a move that is halved again and again. */
  private static Optional<Point> lower(
      Function<double[], Point> problem, Point from, double[] move, double[] penalties) {
    double share = Math.min(1, 1 / MathArrays.safeNorm(move));
    for (int attempt = 0; attempt < MOST_HALVINGS; attempt++, share /= 2) {
      Point trial = problem.apply(MathArrays.ebeAdd(from.x, MathArrays.scale(share, move)));
      if (trial.merit(penalties) < from.merit(penalties)) {
        return Optional.of(trial);
      }
    }
    return Optional.empty();
  }
}
