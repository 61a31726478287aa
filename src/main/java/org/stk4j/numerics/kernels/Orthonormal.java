package org.stk4j.numerics.kernels;

/** Gram-Schmidt on a few long vectors, done twice so that the result is orthogonal to rounding. */
public final class Orthonormal {
  private Orthonormal() {}

  /**
   * Makes the rows orthonormal in place.
   *
   * @return the lower triangular T such that the old rows are T times the new ones
   */
  public static double[][] makeRows(double[][] rows) {
    double[][] lower = new double[rows.length][rows.length];
    for (int i = 0; i < rows.length; i++) {
      double[] row = rows[i];
      removeComponents(row, rows, i, lower[i]);
      lower[i][i] = Math.sqrt(Products.dot(row, row, row.length));
      Products.scale(row, 1 / lower[i][i], 0, row.length);
    }
    return lower;
  }

  /** Removes from a vector its components along the first rows, adding them to the last array. */
  public static void removeComponents(
      double[] vector, double[][] rows, int count, double[] components) {
    for (int pass = 0; pass < 2; pass++) {
      for (int k = 0; k < count; k++) {
        double component = Products.dot(rows[k], vector, vector.length);
        Products.addMultiple(vector, -component, rows[k], 0, vector.length);
        components[k] += component;
      }
    }
  }
}
