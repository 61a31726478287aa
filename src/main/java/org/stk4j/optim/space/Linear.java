package org.stk4j.optim.space;

/**
 * That a weighted sum of some parameters is at most a bound, or equals it.
 *
 * @param indices the parameters, in increasing order
 * @param weights one for each; none is 0
 */
public record Linear(int[] indices, double[] weights, double bound, boolean isEquality) {
  /** The error of arithmetic, as a share of the terms' sizes. */
  static final double EXACT = 1e-11;

  /** By how much the sum exceeds the bound. */
  double excess(double[] x) {
    double sum = 0;
    for (int k = 0; k < indices.length; k++) {
      sum += weights[k] * x[indices[k]];
    }
    return sum - bound;
  }

  double size(double[] x) {
    double size = 0;
    for (int k = 0; k < indices.length; k++) {
      size += Math.abs(weights[k] * x[indices[k]]);
    }
    return size;
  }

  boolean holds(double[] x) {
    double excess = excess(x);
    return (isEquality ? Math.abs(excess) : excess) <= EXACT * size(x);
  }

  double[] dense(int dim) {
    double[] row = new double[dim];
    for (int k = 0; k < indices.length; k++) {
      row[indices[k]] = weights[k];
    }
    return row;
  }
}
