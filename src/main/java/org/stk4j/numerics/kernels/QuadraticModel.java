package org.stk4j.numerics.kernels;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

/** The quadratic that {@link QuasiNewton} takes its steps on. */
public final class QuadraticModel {
  private final int size;
  private final double[][] hessian;
  private boolean guessed;

  /** Starts from the identity matrix. */
  public QuadraticModel(int size) {
    this.size = size;
    hessian = new double[size][size];
    setDiagonal(1);
  }

  /** Returns the live matrix, for an objective to overwrite. */
  public double[][] hessian() {
    return hessian;
  }

  /** Forgets all curvature, so that the next step is one of steepest descent of that length. */
  void reset(double[] gradient, double length) {
    setDiagonal(Math.sqrt(Products.dot(gradient, gradient, size)) / length);
    guessed = true;
  }

  private void setDiagonal(double curvature) {
    for (int i = 0; i < size; i++) {
      Arrays.fill(hessian[i], 0);
      hessian[i][i] = curvature;
    }
  }

  /** The BFGS update, with Powell's damping to keep the matrix positive definite. */
  public void update(double[] move, double[] gradientChange) {
    double observed = Products.dot(move, gradientChange, size);
    if (guessed && observed > 0) {
      setDiagonal(observed / Products.dot(move, move, size));
    }
    guessed = false;
    double[] expectedChange = new double[size];
    for (int i = 0; i < expectedChange.length; i++) {
      expectedChange[i] = Products.dot(hessian[i], move, size);
    }
    double expected = Products.dot(move, expectedChange, size);
    if (!(expected > 0)) {
      return;
    }
    double trust = observed >= 0.2 * expected ? 1 : 0.8 * expected / (expected - observed);
    double[] change = new double[size];
    for (int i = 0; i < change.length; i++) {
      change[i] = trust * gradientChange[i] + (1 - trust) * expectedChange[i];
    }
    double curvature = Products.dot(move, change, size);
    for (int i = 0; i < size; i++) {
      Products.addMultiple(hessian[i], change[i] / curvature, change, 0, size);
      Products.addMultiple(hessian[i], -expectedChange[i] / expected, expectedChange, 0, size);
    }
  }

  /**
   * Returns the step that minimises the quadratic within limits on each entry, which are about as
   * wide as the radius. It is an active-set search: walk towards the Newton point of the free
   * variables, hold whichever meets its limit, and release those that then pull inwards.
   */
  public double[] minimize(double[] gradient, double[] least, double[] most, double radius) {
    boolean[] held = new boolean[size];
    for (int i = 0; i < size; i++) {
      held[i] = !pullsInwards(gradient[i], 0, least[i], most[i]) && (least[i] == 0 || most[i] == 0);
    }
    double[] step = new double[size];
    double[] slope = gradient.clone();
    for (int pass = 0; pass < 2 * size + 2; pass++) {
      int blocked = advance(step, newtonDirection(slope, held, radius), least, most);
      for (int i = 0; i < slope.length; i++) {
        slope[i] = gradient[i] + Products.dot(hessian[i], step, size);
      }
      if (blocked >= 0) {
        held[blocked] = true;
        continue;
      }
      int released = 0;
      while (released < size
          && !(held[released]
              && pullsInwards(slope[released], step[released], least[released], most[released]))) {
        released++;
      }
      if (released == size) {
        break;
      }
      held[released] = false;
    }
    return step;
  }

  private static boolean pullsInwards(double slope, double step, double least, double most) {
    return (slope > 0 && step > least) || (slope < 0 && step < most);
  }

  /** Adds as much of the direction as the limits allow; returns the variable that stopped it. */
  private int advance(double[] step, double[] direction, double[] least, double[] most) {
    double share = 1;
    int blocked = -1;
    for (int i = 0; i < size; i++) {
      double room = (direction[i] > 0 ? most[i] : least[i]) - step[i];
      if (direction[i] != 0 && room / direction[i] < share) {
        share = Math.max(0, room / direction[i]);
        blocked = i;
      }
    }
    Products.addMultiple(step, share, direction, 0, size);
    if (blocked >= 0) {
      step[blocked] = direction[blocked] > 0 ? most[blocked] : least[blocked];
    }
    return blocked;
  }

  private double[] newtonDirection(double[] slope, boolean[] held, double radius) {
    int[] free = IntStream.range(0, size).filter(i -> !held[i]).toArray();
    double[] moves = Rows.of(slope, free);
    // A variable without curvature goes to its limit instead of making the system singular.
    double ridge = 1e-6 * Math.sqrt(Products.dot(moves, moves, free.length)) / radius;
    Optional<Cholesky> factor =
        Cholesky.of(
            new double[free.length][free.length],
            lower -> {
              for (int i = 0; i < free.length; i++) {
                double[] row = hessian[free[i]];
                for (int j = 0; j < i; j++) {
                  lower[i][j] = row[free[j]];
                }
                lower[i][i] = Math.max(0, row[free[i]]) + ridge;
              }
            },
            0);
    double[] direction = new double[size];
    if (factor.isPresent()) {
      factor.get().solveLower(moves);
      factor.get().solveUpper(moves);
      for (int i = 0; i < free.length; i++) {
        direction[free[i]] = -moves[i];
      }
    }
    return direction;
  }
}
