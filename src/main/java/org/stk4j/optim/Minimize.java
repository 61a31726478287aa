package org.stk4j.optim;

import java.util.Arrays;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import org.stk4j.numerics.StkException;
import org.stk4j.numerics.kernels.Differences;
import org.stk4j.numerics.kernels.QuasiNewton;
import org.stk4j.numerics.kernels.Shapes;

/**
 * Local minimisation of a cheap, smooth function by a quasi-Newton method, as STK's {@code
 * stk_minimize_*} functions. The function is never called outside the bounds.
 */
public final class Minimize {
  private static final int MAX_ITERATIONS = 500;

  private Minimize() {}

  /**
   * The best point that a search saw.
   *
   * @param uOpt the point
   * @param fOpt the function's value there
   * @param converged false if the search was cut off after 500 iterations
   */
  public record Minimum(double[] uOpt, double fOpt, boolean converged) {}

  /** {@link #boxConstrained(ToDoubleFunction, double[], double[], double[])} with no bounds. */
  public static Minimum unconstrained(ToDoubleFunction<double[]> f, double[] uInit) {
    double[] lb = new double[uInit.length];
    double[] ub = new double[uInit.length];
    Arrays.fill(lb, Double.NEGATIVE_INFINITY);
    Arrays.fill(ub, Double.POSITIVE_INFINITY);
    return boxConstrained(f, uInit, lb, ub);
  }

  /** Minimises between bounds, which may be infinite, with gradients from finite differences. */
  public static Minimum boxConstrained(
      ToDoubleFunction<double[]> f, double[] uInit, double[] lb, double[] ub) {
    return boxConstrained(
        (u, gradient) -> {
          for (int j = 0; j < u.length; j++) {
            double scale = Math.max(Math.abs(u[j]), Math.min(1, ub[j] - lb[j]));
            gradient[j] = Differences.partial(f, u, j, scale, lb[j], ub[j]);
          }
          return f.applyAsDouble(u);
        },
        uInit,
        lb,
        ub);
  }

  /** Minimises a function that fills its second argument with the gradient at its first. */
  public static Minimum boxConstrained(
      ToDoubleBiFunction<double[], double[]> f, double[] uInit, double[] lb, double[] ub) {
    Shapes.requireLength("lb", lb, uInit.length);
    Shapes.requireLength("ub", ub, uInit.length);
    for (int j = 0; j < lb.length; j++) {
      if (!(lb[j] <= ub[j])) {
        throw new StkException(
            "InvalidBounds", "lb[" + j + "] is " + lb[j] + " but ub[" + j + "] is " + ub[j]);
      }
    }
    QuasiNewton.Result result =
        QuasiNewton.minimize(
            (u, gradient) -> f.applyAsDouble(u.clone(), gradient),
            uInit,
            lb,
            ub,
            MAX_ITERATIONS,
            0);
    if (!Double.isFinite(result.value())) {
      throw new StkException("InvalidArgument", "f is " + result.value() + " at uInit");
    }
    return new Minimum(result.point(), result.value(), result.converged());
  }
}
