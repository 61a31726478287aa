package org.stk4j.examples;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Stream;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.MatrixUtils;

/** The MATLAB idioms that the ported scripts use and Java lacks. */
final class Matlab {
  private Matlab() {}

  static void show(String label, double... values) {
    System.out.print(label + ":");
    for (double value : values) {
      System.out.printf(Locale.ROOT, " %.12g", value);
    }
    System.out.println();
  }

  /** {@code [~, i] = max (values)}, from 0. Like MATLAB, it takes the first of equal values. */
  static int argmax(double[] values) {
    int best = 0;
    for (int i = 1; i < values.length; i++) {
      best = values[i] > values[best] ? i : best;
    }
    return best;
  }

  /** {@code [column; value]}. */
  static double[] append(double[] column, double value) {
    return new ArrayRealVector(column).append(value).toArray();
  }

  /** {@code [rows; row]}. */
  static double[][] append(double[][] rows, double[] row) {
    return Stream.concat(Arrays.stream(rows), Stream.of(row)).toArray(double[][]::new);
  }

  /** {@code rows'}; so given columns, {@code [a b]}. */
  static double[][] transpose(double[]... rows) {
    return MatrixUtils.createRealMatrix(rows).transpose().getData();
  }

  static double min(double[] values) {
    return Arrays.stream(values).min().orElseThrow();
  }

  static double mean(double[] values) {
    return Arrays.stream(values).average().orElseThrow();
  }

  static double var(double[] values) {
    double mean = mean(values);
    return Arrays.stream(values).map(v -> (v - mean) * (v - mean)).sum() / (values.length - 1);
  }
}
