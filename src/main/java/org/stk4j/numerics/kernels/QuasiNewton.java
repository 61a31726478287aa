package org.stk4j.numerics.kernels;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import org.hipparchus.util.MathArrays;

/**
 * Local minimisation within bounds by BFGS, for up to a few hundred variables.
 *
 * <p>The function is only ever evaluated inside the bounds. Where it or its gradient is not finite
 * the step is shortened, and the best point seen is always what is returned.
 */
public final class QuasiNewton {
  private static final double SUFFICIENT_DECREASE = 1e-4;
  private static final int MAX_BACKTRACKS = 20;
  private static final int REPLAYED_SECANTS = 3;

  /** A variable is flat where its own Newton step is longer than this. */
  private static final double FLAT = 10;

  /** A function with its gradient. */
  @FunctionalInterface
  public interface Objective {
    /**
     * Returns the value at x and fills the gradient. Must not keep x, and may change only a
     * variable of infinite {@link #stride}.
     */
    double evaluate(double[] x, double[] gradient);

    /**
     * Returns how far a variable may move in one step, relative to the others. With infinity,
     * {@link #evaluate} may first move it to its best value: it stays a variable so that steps
     * foresee where it meets a bound.
     */
    default double stride(int variable) {
      return 1;
    }

    /**
     * Optionally fills a positive semi-definite estimate of the Hessian at the point evaluated
     * last, which then replaces the slowly learnt one.
     *
     * @return whether it did
     */
    default boolean estimateHessian(double[][] hessian) {
      return false;
    }

    /** Returns the rounding error of the value evaluated last; smaller gains are not sought. */
    default double roundingError() {
      return 0;
    }
  }

  /**
   * The outcome of a minimisation.
   *
   * @param point the best point seen
   * @param value the value there; not finite only if it was not finite at the start
   * @param iterations the steps taken
   * @param evaluations the calls of the function
   * @param converged false if the iteration cap ended the search, or it could not start
   */
  public record Result(
      double[] point, double value, int iterations, int evaluations, boolean converged) {}

  private record Secant(double[] move, double[] gradientChange) {}

  private static final class Probe {
    final double[] x;
    final double[] gradient;
    double value;

    Probe(double[] x) {
      this.x = x;
      this.gradient = new double[x.length];
    }

    boolean usable() {
      return Double.isFinite(value + Products.dot(gradient, gradient, gradient.length));
    }
  }

  private final Objective objective;
  private final double[] lower;
  private final double[] upper;
  private final double wantedTolerance;
  private final int size;
  private final QuadraticModel model;
  private final Deque<Secant> secants = new ArrayDeque<>();
  private Probe current;
  private Probe best;
  private double radius;
  private double tolerance;
  private boolean hessianGiven;
  private int evaluations;

  private QuasiNewton(
      Objective objective, double[] start, double[] lower, double[] upper, double tolerance) {
    this.objective = objective;
    this.lower = lower;
    this.upper = upper;
    wantedTolerance = tolerance;
    size = start.length;
    model = new QuadraticModel(size);
    current = new Probe(start);
    best = current;
  }

  /** Minimises with a first step of length at most 1. */
  public static Result minimize(
      Objective objective,
      double[] start,
      double[] lower,
      double[] upper,
      int maxIterations,
      double tolerance) {
    return minimize(objective, start, lower, upper, maxIterations, tolerance, 1);
  }

  /**
   * Minimises from a start, which is first moved inside the bounds.
   *
   * @param lower bounds, which may be infinite or equal to the upper ones
   * @param tolerance the search ends once the last decrease and the next expected one are below it
   * @param firstStep the most that a variable moves in the first step
   */
  public static Result minimize(
      Objective objective,
      double[] start,
      double[] lower,
      double[] upper,
      int maxIterations,
      double tolerance,
      double firstStep) {
    Shapes.requireLength("lower", lower, start.length);
    Shapes.requireLength("upper", upper, start.length);
    return new QuasiNewton(objective, start, lower, upper, tolerance).run(maxIterations, firstStep);
  }

  private Result run(int maxIterations, double firstStep) {
    current = probe(new double[size], 0);
    best = current;
    if (!current.usable()) {
      return result(0, false);
    }
    radius = firstStep;
    consultObjective();
    if (!hessianGiven) {
      model.reset(current.gradient, radius);
    }
    double lastDecrease = Double.POSITIVE_INFINITY;
    boolean restarted = false;
    int iterations = 0;
    while (iterations < maxIterations) {
      double[] step = nextStep();
      double slope = Products.dot(step, current.gradient, size);
      // Learnt curvature may be wrong in directions not yet tried, so it needs a small step too.
      if (-slope <= tolerance && (hessianGiven || lastDecrease <= 10 * tolerance)) {
        return result(iterations, true);
      }
      Probe next = slope < 0 ? searchLine(step, slope) : current;
      if (next.value < current.value) {
        lastDecrease = current.value - next.value;
        learn(next);
        current = next;
        iterations++;
      } else if (restarted || -slope <= 10 * tolerance) {
        return result(iterations, true);
      } else {
        // The learnt curvature may be at fault: give steepest descent one chance.
        restarted = true;
        hessianGiven = false;
        secants.clear();
        model.reset(current.gradient, radius);
      }
    }
    return result(iterations, false);
  }

  private double[] nextStep() {
    double[] least = new double[size];
    double[] most = new double[size];
    for (int i = 0; i < size; i++) {
      double reach = objective.stride(i) * radius;
      least[i] = Math.max(lower[i] - current.x[i], -reach);
      most[i] = Math.min(upper[i] - current.x[i], reach);
    }
    return model.minimize(current.gradient, least, most, radius);
  }

  /** Returns a point along the step that is low enough, or the current one. */
  private Probe searchLine(double[] step, double slope) {
    double longest = 0;
    for (int i = 0; i < size; i++) {
      longest = Math.max(longest, Math.abs(step[i]) / objective.stride(i));
    }
    double length = 1;
    for (int attempt = 0; attempt < MAX_BACKTRACKS; attempt++) {
      Probe trial = probe(step, length);
      double rise = trial.value - current.value;
      if (trial.usable() && rise <= SUFFICIENT_DECREASE * length * slope) {
        radius =
            attempt == 0 ? Math.max(radius, 2 * longest) : Math.max(radius / 4, length * longest);
        return trial;
      }
      double parabola = -slope * length / (2 * (rise - slope * length));
      length *= trial.usable() ? Math.max(0.1, Math.min(0.5, parabola)) : 0.25;
      if (-slope * length <= tolerance) {
        break;
      }
    }
    return current;
  }

  private void learn(Probe next) {
    double[] move = new double[size];
    double[] change = new double[size];
    for (int i = 0; i < size; i++) {
      move[i] = next.x[i] - current.x[i];
      // A variable held at its bound must not bend the model of the others.
      change[i] = move[i] == 0 ? 0 : next.gradient[i] - current.gradient[i];
    }
    consultObjective();
    if (!hessianGiven) {
      model.update(move, change);
      return;
    }
    secants.addLast(new Secant(move, change));
    if (secants.size() > REPLAYED_SECANTS) {
      secants.removeFirst();
    }
    replaySecants(next.gradient);
  }

  /**
   * Corrects a given Hessian by the last steps. Flat variables are left out: their long moves would
   * take the blame for the others' changes of gradient, and the search would zigzag.
   */
  private void replaySecants(double[] gradient) {
    double[] counts = new double[size];
    Arrays.setAll(counts, i -> Math.abs(gradient[i]) > FLAT * model.hessian()[i][i] ? 0 : 1);
    for (Secant secant : secants) {
      model.update(
          MathArrays.ebeMultiply(secant.move, counts),
          MathArrays.ebeMultiply(secant.gradientChange, counts));
    }
  }

  private void consultObjective() {
    hessianGiven = objective.estimateHessian(model.hessian());
    tolerance = Math.max(wantedTolerance, objective.roundingError());
  }

  private Probe probe(double[] step, double length) {
    Probe probe = new Probe(new double[size]);
    for (int i = 0; i < size; i++) {
      double x = current.x[i];
      double move = length * step[i];
      probe.x[i] =
          move <= lower[i] - x
              ? lower[i]
              : move >= upper[i] - x ? upper[i] : Math.max(lower[i], Math.min(upper[i], x + move));
    }
    probe.value = objective.evaluate(probe.x, probe.gradient);
    evaluations++;
    if (Double.isFinite(probe.value) && probe.value < best.value) {
      best = probe;
    }
    return probe;
  }

  private Result result(int iterations, boolean converged) {
    return new Result(best.x, best.value, iterations, evaluations, converged);
  }
}
