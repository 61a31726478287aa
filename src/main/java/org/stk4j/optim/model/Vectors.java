package org.stk4j.optim.model;

import java.util.Arrays;
import java.util.Optional;
import org.hipparchus.util.MathArrays;
import org.stk4j.numerics.kernels.Cholesky;
import org.stk4j.numerics.kernels.Products;
import org.stk4j.sampling.Box;

/** Small operations on sites, parameter vectors and metrics. */
public final class Vectors {
  private Vectors() {}

  /** A vector of equal entries. */
  public static double[] filled(int length, double value) {
    double[] vector = new double[length];
    Arrays.fill(vector, value);
    return vector;
  }

  /** The nearest number from 0 to 1. */
  public static double clampToUnit(double value) {
    return Math.max(0, Math.min(1, value));
  }

  /** The part of the unit cube within these half-widths of a site. */
  public static Box boxAbout(double[] site, double[] halfWidths) {
    double[] lower = new double[site.length];
    double[] upper = new double[site.length];
    Arrays.setAll(lower, j -> clampToUnit(site[j] - halfWidths[j]));
    Arrays.setAll(upper, j -> clampToUnit(site[j] + halfWidths[j]));
    return Box.of(lower, upper);
  }

  /** The identity matrix. */
  public static double[][] identity(int size) {
    return diagonal(filled(size, 1));
  }

  static double[][] diagonal(double[] entries) {
    double[][] rows = new double[entries.length][entries.length];
    for (int j = 0; j < entries.length; j++) {
      rows[j][j] = entries[j];
    }
    return rows;
  }

  /** A matrix times a vector. */
  public static double[] times(double[][] matrix, double[] vector) {
    double[] product = new double[matrix.length];
    for (int i = 0; i < product.length; i++) {
      product[i] = Products.dot(matrix[i], vector, vector.length);
    }
    return product;
  }

  /** The dot product of each row of one matrix with each row of another. */
  public static double[][] products(double[][] left, double[][] right) {
    double[][] rows = new double[left.length][];
    for (int i = 0; i < rows.length; i++) {
      rows[i] = times(right, left[i]);
    }
    return rows;
  }

  static double[][] scaled(double[][] matrix, double factor) {
    return Arrays.stream(matrix).map(row -> MathArrays.scale(factor, row)).toArray(double[][]::new);
  }

  /** The factor of a symmetric matrix; empty if that is indefinite or not finite. */
  public static Optional<Cholesky> factorised(double[][] matrix) {
    return Cholesky.of(
        Cholesky.allocate(matrix.length),
        lower -> {
          for (int i = 0; i < matrix.length; i++) {
            System.arraycopy(matrix[i], 0, lower[i], 0, i + 1);
          }
        },
        0);
  }
}
