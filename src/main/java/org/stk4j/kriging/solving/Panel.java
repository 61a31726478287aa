package org.stk4j.kriging.solving;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.stk4j.kriging.Prediction;
import org.stk4j.kriging.covariance.Kernel;
import org.stk4j.kriging.covariance.Points;
import org.stk4j.numerics.kernels.Fma;
import org.stk4j.numerics.kernels.Products;

/**
 * Predicts at a block of targets at once, with a column for each.
 *
 * <p>With {@code v = inverse(L) k} and {@code u = inverse(R') p - Q' v}, the posterior covariance
 * of two targets is their prior covariance less {@code v . v} plus {@code u . u}.
 */
public final class Panel {
  /** Long enough for vectorised loops, short enough to stay in cache. */
  public static final int WIDTH = 192;

  private static final int DIAGONAL_ROWS = 48;

  private final Kernel kernel;
  private final Solution solution;
  private final Observations data;
  private final int capacity;
  private final double[][] v;
  private double[][] u = new double[0][];
  private Points targets;

  /** For each target, the exact observation at the same point, or -1. */
  private int[] exactRows = {};

  /** Allocates for at most {@code capacity} targets. */
  public Panel(Kernel kernel, Solution solution, int capacity) {
    this.kernel = kernel;
    this.solution = solution;
    this.capacity = capacity;
    data = solution.data;
    v = new double[data.size()][Products.alignedLength(capacity)];
    targets = Points.of(new double[0][], data.points.dim());
  }

  /** Writes the means at some targets; keeps nothing of size n by the number of targets. */
  public static void meansOnly(
      Kernel kernel, Solution solution, double[][] xt, int from, int to, double[] mean) {
    Points targets = Points.slice(xt, from, to, solution.data.points.dim());
    double[][] covariances = new double[solution.data.size()][];
    Arrays.fill(covariances, new double[to - from]);
    double[][] trend = Observations.trendRows(solution.data.basis, targets);
    int[] exact = solution.data.exactRows.findAll(targets.rows());
    System.arraycopy(
        means(kernel, solution, targets, exact, covariances, trend), 0, mean, from, to - from);
  }

  /** Returns the means, leaving k in {@code covariances}. */
  private static double[] means(
      Kernel kernel,
      Solution solution,
      Points targets,
      int[] exact,
      double[][] covariances,
      double[][] trend) {
    Observations data = solution.data;
    int width = targets.size();
    double[] mean = new double[width];
    Kernel.Row row = kernel.against(targets);
    for (int i = 0; i < data.size(); i++) {
      row.values(data.points.rows()[i], width, covariances[i]);
      Products.addMultiple(mean, solution.alpha[i], covariances[i], 0, width);
    }
    for (int i = 0; i < trend.length; i++) {
      Products.addMultiple(mean, solution.beta[i], trend[i], 0, width);
    }
    for (int j = 0; j < width; j++) {
      mean[j] = exact[j] >= 0 ? data.responses[exact[j]] : mean[j] + data.offset;
    }
    return mean;
  }

  /** Loads the targets from {@code from} on that fit, and writes their means and variances. */
  public void predict(double[][] xt, int from, Prediction out) {
    int width = Math.min(capacity, xt.length - from);
    targets = Points.slice(xt, from, from + width, data.points.dim());
    u = Observations.trendRows(data.basis, targets);
    exactRows = data.exactRows.findAll(targets.rows());
    System.arraycopy(means(kernel, solution, targets, exactRows, v, u), 0, out.mean(), from, width);
    solution.factor.solveLower(v, width);
    solution.trendFactor.solveLower(u, width);
    Products.subtract(u, 0, u.length, solution.trendDirections, v, 0, v.length, 0, width);
    double[] variance = new double[width];
    for (int j = 0; j < variance.length; j++) {
      variance[j] = kernel.variance(targets.rows()[j]);
    }
    addSquares(variance, -1, v);
    addSquares(variance, 1, u);
    double scale = Math.exp(kernel.logScale());
    for (int j = 0; j < width; j++) {
      out.var()[from + j] = exactRows[j] >= 0 ? 0 : scale * Math.max(0, variance[j]);
    }
  }

  private static void addSquares(double[] sums, double sign, double[][] rows) {
    for (double[] row : rows) {
      for (int j = 0; j < sums.length; j++) {
        sums[j] = Fma.mulAdd(sign * row[j], row[j], sums[j]);
      }
    }
  }

  /**
   * Writes the posterior covariances of these targets, a row each, with those of other panels, into
   * zeros. If this panel is among them, it stops at the diagonal or soon after.
   */
  public void covariances(Panel[] others, double[][] out, int firstRow) {
    int count = targets.size();
    double[][] ownV = columnsOf(v, 1);
    double[][] ownU = columnsOf(u, -1);
    double[][] block =
        new double[count][Products.alignedLength(others.length == 0 ? 0 : others[0].capacity)];
    int firstColumn = 0;
    for (Panel other : others) {
      Kernel.Row row = kernel.against(other.targets);
      int step = other == this ? DIAGONAL_ROWS : count;
      for (int first = 0; first < count; first += step) {
        int end = Math.min(count, first + step);
        int width = other == this ? end : other.targets.size();
        for (int i = first; i < end; i++) {
          row.values(targets.rows()[i], width, block[i]);
        }
        Products.subtract(block, first, end, ownV, other.v, 0, v.length, 0, width);
        Products.subtract(block, first, end, ownU, other.u, 0, u.length, 0, width);
      }
      copyScaled(block, other, out, firstRow, firstColumn);
      if (other == this) {
        return;
      }
      firstColumn += other.targets.size();
    }
  }

  /** Leaves zeros for the targets that are observed exactly. */
  private void copyScaled(
      double[][] block, Panel other, double[][] out, int firstRow, int firstColumn) {
    int width = other.targets.size();
    double scale = Math.exp(kernel.logScale());
    int[] exactColumns = IntStream.range(0, width).filter(j -> other.exactRows[j] >= 0).toArray();
    for (int i = 0; i < targets.size(); i++) {
      if (exactRows[i] < 0) {
        Products.scale(block[i], scale, 0, width);
        for (int j : exactColumns) {
          block[i][j] = 0;
        }
        System.arraycopy(block[i], 0, out[firstRow + i], firstColumn, width);
      }
    }
  }

  private double[][] columnsOf(double[][] rows, double sign) {
    double[][] columns = new double[targets.size()][rows.length];
    for (int k = 0; k < rows.length; k++) {
      for (int j = 0; j < columns.length; j++) {
        columns[j][k] = sign * rows[k][j];
      }
    }
    return columns;
  }

  /** Writes {@code lambda = inverse(L') (v + Q u)} and {@code -inverse(R) u}, using up v and u. */
  public void weights(double[][] lambda, double[][] multipliers, int firstColumn) {
    int width = targets.size();
    for (int i = 0; i < v.length; i++) {
      for (int k = 0; k < u.length; k++) {
        Products.addMultiple(v[i], solution.trendDirections[k][i], u[k], 0, width);
      }
    }
    solution.factor.solveUpper(v, width);
    solution.trendFactor.solveUpper(u, width);
    for (int i = 0; i < v.length; i++) {
      System.arraycopy(v[i], 0, lambda[i], firstColumn, width);
    }
    double scale = Math.exp(kernel.logScale());
    double[][] columns = columnsOf(u, -scale);
    for (int j = 0; j < width; j++) {
      int exact = exactRows[j];
      for (int i = 0; exact >= 0 && i < v.length; i++) {
        lambda[i][firstColumn + j] = i == exact ? 1 : 0;
      }
      double[] coefficients = data.basis.toTrendCoefficients(columns[j]);
      for (int k = 0; exact < 0 && k < u.length; k++) {
        multipliers[k][firstColumn + j] = coefficients[k];
      }
    }
  }
}
