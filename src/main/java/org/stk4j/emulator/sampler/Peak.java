package org.stk4j.emulator.sampler;

import java.util.Arrays;
import java.util.Optional;
import org.stk4j.numerics.kernels.Cholesky;
import org.stk4j.numerics.kernels.Products;

/**
 * A normal approximation of a mode.
 *
 * @param height the log-density at the kernel's centre
 * @param isSummit whether it is Laplace's approximation at a smooth maximum, or only a rough one
 */
record Peak(StudentKernel kernel, double height, boolean isSummit) {
  private static final int NEWTON_STEPS = 6;

  /** The step of the differences, in deviations. */
  private static final double STEP = 0.1;

  /** Takes Newton steps from a chain's kernel, and keeps that kernel unless they converge. */
  static Peak of(StudentKernel rough, Target target) {
    Optional<Peak> next = newton(rough, target);
    for (int step = 1; step < NEWTON_STEPS && next.isPresent() && !next.get().isSummit; step++) {
      next = newton(next.get().kernel, target);
    }
    return next.filter(Peak::isSummit)
        .orElseGet(() -> new Peak(rough, target.at(rough.centre())[0].value(), false));
  }

  /** The log-density that it foresees. */
  double at(double[] x) {
    return height - kernel.squaredDistance(x) / 2;
  }

  /** Up to a constant. */
  double logMass() {
    return height + kernel.logVolume();
  }

  /** The top of the quadratic that fits about a kernel's centre, if it has one. */
  private static Optional<Peak> newton(StudentKernel from, Target target) {
    int dim = from.centre().length;
    double height = target.at(from.centre())[0].value();
    double[] slope = new double[dim];
    double[][] bend = new double[dim][dim];
    for (int i = 0; i < dim; i++) {
      for (int j = i; j >= 0; j--) {
        double[] ahead = new double[dim];
        ahead[i] = STEP;
        ahead[j] = STEP;
        Sample[] ends =
            target.at(from.point(ahead), from.point(Arrays.stream(ahead).map(z -> -z).toArray()));
        double both = (2 * height - ends[0].value() - ends[1].value()) / (STEP * STEP);
        if (!Double.isFinite(both)) {
          return Optional.empty();
        }
        bend[i][j] = i == j ? both : (both - bend[i][i] - bend[j][j]) / 2;
        slope[i] = i == j ? (ends[0].value() - ends[1].value()) / (2 * STEP) : slope[i];
      }
    }
    return Cholesky.of(new double[dim][dim], rows -> Arrays.setAll(rows, i -> bend[i].clone()), 0)
        .flatMap(
            factor -> {
              factor.solveLower(slope);
              double gain = Products.dot(slope, slope, dim) / 2;
              factor.solveUpper(slope);
              return from.reshaped(slope, factor)
                  .map(kernel -> new Peak(kernel, height + gain, gain < 1e-3));
            });
  }
}
