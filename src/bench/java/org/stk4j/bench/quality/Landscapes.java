package org.stk4j.bench.quality;

import static java.lang.Math.PI;
import static java.lang.Math.cos;
import static java.lang.Math.exp;
import static java.lang.Math.pow;
import static java.lang.Math.sin;
import static java.lang.Math.sqrt;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** The benchmark's formulas, in their natural coordinates. */
final class Landscapes {
  private Landscapes() {}

  static double sum(int count, IntToDoubleFunction term) {
    return IntStream.range(0, count).mapToDouble(term).sum();
  }

  static double square(double value) {
    return value * value;
  }

  static double forrester(double[] x) {
    return square(6 * x[0] - 2) * sin(12 * x[0] - 4);
  }

  static double gramacyLee(double[] x) {
    return sin(10 * PI * x[0]) / (2 * x[0]) + pow(x[0] - 1, 4);
  }

  static double sixHumpCamel(double[] x) {
    double a = square(x[0]);
    double b = square(x[1]);
    return (4 - 2.1 * a + a * a / 3) * a + x[0] * x[1] + (4 * b - 4) * b;
  }

  static double beale(double[] x) {
    double[] targets = {1.5, 2.25, 2.625};
    return sum(3, i -> square(targets[i] - x[0] + x[0] * pow(x[1], i + 1)));
  }

  static double michalewicz(double[] x) {
    return -sum(x.length, i -> sin(x[i]) * pow(sin((i + 1) * square(x[i]) / PI), 20));
  }

  static double rosenbrock(double[] x) {
    return sum(x.length - 1, i -> 100 * square(x[i + 1] - square(x[i])) + square(1 - x[i]));
  }

  static double dixonPrice(double[] x) {
    return square(x[0] - 1) + sum(x.length - 1, i -> (i + 2) * square(2 * square(x[i + 1]) - x[i]));
  }

  static double styblinskiTang(double[] x) {
    return sum(x.length, i -> (pow(x[i], 4) - 16 * square(x[i]) + 5 * x[i]) / 2);
  }

  /** A quadratic whose curvatures span the given ratio. */
  static double ellipsoid(double[] z, double condition) {
    return sum(z.length, i -> pow(condition, i / (z.length - 1.0)) * square(z[i]));
  }

  /** Convex, asymmetric and not quadratic. */
  static double exponentialBowl(double[] z) {
    return sum(z.length, i -> (1 + i % 3) * (exp(z[i]) - z[i] - 1));
  }

  static double differentPowers(double[] z) {
    return sqrt(sum(z.length, i -> pow(Math.abs(z[i]), 2 + 4.0 * i / (z.length - 1))));
  }

  static double zakharov(double[] z) {
    double weighted = sum(z.length, i -> 0.5 * (i + 1) * z[i]);
    return ellipsoid(z, 1) + square(weighted) + pow(weighted, 4);
  }

  static double ackley(double[] z) {
    double ripple = sum(z.length, i -> cos(2 * PI * z[i])) / z.length;
    return 20 + Math.E - 20 * exp(-0.2 * sqrt(ellipsoid(z, 1) / z.length)) - exp(ripple);
  }

  static double rastrigin(double[] z) {
    return sum(z.length, i -> square(z[i]) + 10 - 10 * cos(2 * PI * z[i]));
  }

  static double griewank(double[] z) {
    double product = 1;
    for (int i = 0; i < z.length; i++) {
      product *= cos(z[i] / sqrt(i + 1));
    }
    return 1 + ellipsoid(z, 1) / 4000 - product;
  }

  /** Levy's function, moved to have its minimum at the origin. */
  static double levy(double[] z) {
    double[] w = Arrays.stream(z).map(v -> 1 + v / 4).toArray();
    int last = z.length - 1;
    return square(sin(PI * w[0]))
        + sum(last, i -> square(w[i] - 1) * (1 + 10 * square(sin(PI * w[i] + 1))))
        + square(w[last] - 1) * (1 + square(sin(2 * PI * w[last])));
  }

  /** The squared error of a sum of two exponential decays, against data that it can fit. */
  static double decayFit(double[] x) {
    return sum(
        12,
        i -> {
          double t = i / 3.0;
          double observed = 2 * exp(-3 * t) + 0.7 * exp(-0.4 * t);
          return square(x[0] * exp(-x[1] * t) + x[2] * exp(-x[3] * t) - observed);
        });
  }
}
