package org.stk4j.numerics.kernels;

/**
 * The Gauss-Legendre rule on [-1, 1], nodes ascending. Hipparchus takes a quarter of a second to
 * find the same numbers in a fresh JVM.
 */
record GaussLegendre(double[] nodes, double[] weights) {
  private static final int NEWTON_STEPS = 8;

  static GaussLegendre of(int points) {
    double[] nodes = new double[points];
    double[] weights = new double[points];
    for (int i = 0; i < points; i++) {
      double x = -Math.cos(Math.PI * (i + 0.75) / (points + 0.5));
      double slope = 0;
      for (int step = 0; step < NEWTON_STEPS; step++) {
        double previous = 1;
        double value = x;
        for (int degree = 2; degree <= points; degree++) {
          double next = ((2 * degree - 1) * x * value - (degree - 1) * previous) / degree;
          previous = value;
          value = next;
        }
        slope = points * (previous - x * value) / ((1 - x) * (1 + x));
        x -= value / slope;
      }
      nodes[i] = x;
      weights[i] = 2 / ((1 - x) * (1 + x) * slope * slope);
    }
    return new GaussLegendre(nodes, weights);
  }
}
