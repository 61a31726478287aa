package org.stk4j.sampcrit;

import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.ForkJoinPool;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Supplier;

/** Seeded inputs, and the helpers that the criteria's tests share. */
final class Draws {
  private final Random random;

  Draws(long seed) {
    random = new Random(seed);
  }

  int count(int most) {
    return 1 + random.nextInt(most);
  }

  double uniform(double low, double high) {
    return random.nextDouble(low, high);
  }

  double[] uniform(int count, double low, double high) {
    return random.doubles(count, low, high).toArray();
  }

  double[][] uniform(int rows, int columns, double low, double high) {
    double[][] matrix = new double[rows][];
    Arrays.setAll(matrix, i -> uniform(columns, low, high));
    return matrix;
  }

  /** Multiples of 1/4 in [-1, 1]: full of ties, and exact under shifts. */
  double[] quarters(int count) {
    return random.ints(count, -4, 5).mapToDouble(k -> k / 4.0).toArray();
  }

  double[][] quarters(int rows, int columns) {
    double[][] matrix = new double[rows][];
    Arrays.setAll(matrix, i -> quarters(columns));
    return matrix;
  }

  static double[] map(double[] values, DoubleUnaryOperator function) {
    return Arrays.stream(values).map(function).toArray();
  }

  static double derivative(DoubleUnaryOperator function, double x) {
    double step = 1e-6;
    return (function.applyAsDouble(x + step) - function.applyAsDouble(x - step)) / (2 * step);
  }

  static double[] onThreads(int threads, Supplier<double[]> call) {
    ForkJoinPool pool = new ForkJoinPool(threads);
    try {
      return pool.submit(call::get).join();
    } finally {
      pool.shutdown();
    }
  }
}
