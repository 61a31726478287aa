package org.stk4j.bench;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import org.stk4j.sampling.Box;
import org.stk4j.testfun.TestProblem;

/** The densities and functions on which the emulator is measured. */
public final class EmulatorProblems {
  private static final double NONE = Double.NEGATIVE_INFINITY;

  /**
   * A function on a box.
   *
   * @param window for a log-density, a box that holds its mass, where quadrature is done
   */
  public record Problem(String name, ToDoubleFunction<double[]> function, Box box, Box window) {}

  private EmulatorProblems() {}

  /** Log-densities of one or two variables, on which the defaults were chosen. */
  public static List<Problem> small() {
    return List.of(
        line("ripples", EmulatorProblems::ripples, -5, 5),
        line("ripples - 5000", x -> ripples(x) - 5000, -5, 5),
        line("gamma", x -> 2 * Math.log(x) - x, 0, 40),
        line("Cauchy", x -> -Math.log1p(x * x), -200, 300),
        line("Laplace", x -> -Math.abs(x - 1), -20, 20),
        line("Gumbel", x -> -x - Math.exp(-x), -30, 30),
        line("walls", x -> -Math.pow(x, 20), -4, 5),
        line("cut normal", x -> x < 0.3 ? NONE : -x * x / 2, -6, 6),
        line("two spikes", x -> logSum(normal(x, -31, 0.1), normal(x, 42, 0.2)), -100, 100),
        plane(
            "two modes",
            (x, y) ->
                logSum(
                    normal(x, -2, 0.7) + normal(y, -1, 0.9), normal(x, 2, 0.5) + normal(y, 2, 0.6)),
            6,
            6),
        plane(
            "two narrow modes",
            (x, y) ->
                logSum(
                    normal(x, -2, 0.05) + normal(y, -1, 0.08),
                    normal(x, 2.5, 0.06) + normal(y, 2, 0.04)),
            20,
            3),
        plane("curved ridge", (x, y) -> normal(x, 0, 1) + normal(y, x * x - 3, 0.3), 15, 15),
        plane("ring", (x, y) -> normal(Math.hypot(x, y), 3, 0.2), 6, 5),
        plane("Student", (x, y) -> -3 * Math.log1p((x * x - 1.6 * x * y + y * y) / 0.4), 30, 15),
        plane("half plane", (x, y) -> x + 2 * y > 0.7 ? NONE : -(x * x + y * y) / 2, 8, 6),
        plane("penalty", (x, y) -> x * x + y * y > 4 ? -1e10 : -x * x / 2 + Math.sin(y), 5, 3),
        plane("underflow", (x, y) -> Math.log(Math.exp(-Math.cosh(3 * x) - 8 * y * y)), 20, 3),
        line("beta", x -> 0.5 * Math.log(x) + 7 * Math.log1p(-x), 0, 1),
        line("log-normal", x -> normal(Math.log(x), 1, 0.4) - Math.log(x) + 1e7, 0, 300),
        line("four wells", x -> 3 * Math.cos(2 * x) - Math.pow(x / 5, 4), -12, 10),
        line("gap", x -> Math.abs(x - 1) < 0.5 ? Double.NaN : -Math.log(Math.cosh(x)), -10, 10),
        plane(
            "Himmelblau",
            (x, y) -> -(Math.pow(x * x + y - 11, 2) + Math.pow(x + y * y - 7, 2)) / 2,
            6,
            6),
        plane("funnel", (x, y) -> normal(x, 0, 1) + normal(y, 0, Math.exp(x / 2)), 10, 10),
        plane(
            "Poisson rates",
            (x, y) -> 30 * (x + y) - Math.exp(x + y) + 8 * (x - y) - Math.exp(x - y),
            25,
            4),
        plane("wedge", (x, y) -> y < 1.31 * Math.abs(x - 0.234) ? NONE : -y - x * x / 4, 10, 10));
  }

  /** More of them. Only the last two played any part in choosing the defaults. */
  public static List<Problem> heldOut() {
    return List.of(
        line("inverse gamma", x -> -4 * Math.log(x) - 2 / x, 0, 60),
        line("chi", x -> 4 * Math.log(x) - x * x / 2 - 3e6, -3, 80),
        line(
            "three bumps",
            x -> logSum(normal(x, -6, 0.3), logSum(normal(x, 0.5, 1.5), normal(x, 9, 0.6))),
            -25,
            20),
        line("two intervals", x -> Math.sin(x) < -0.4 ? NONE : -x * x / 8, -4, 5),
        plane(
            "double well",
            (x, y) -> -4 * Math.pow(x * x - 1, 2) + normal(y, Math.sin(2 * x), 0.3),
            9,
            3),
        plane("cross", (x, y) -> -(x * x * y * y + x * x + y * y - 8 * x - 8 * y) / 2, 12, 12),
        plane(
            "Dirichlet",
            (x, y) ->
                x < 0 || y < 0 ? NONE : 2 * Math.log(x) + 4 * Math.log(y) + 3 * Math.log(1 - x - y),
            1,
            1),
        plane("annulus", (x, y) -> Math.abs(Math.hypot(x, y) - 2) > 1 ? NONE : x / 2, 4, 4));
  }

  /** Log-densities of one variable, for the ablation. */
  static List<Problem> untunedLines() {
    return List.of(
        line("Weibull", x -> 0.7 * Math.log(x) - Math.pow(x / 2, 1.7), 0, 40),
        line("kinks", x -> -Math.abs(x + 1) - 2 * Math.abs(x - 0.6), -15, 25),
        line("Lévy", x -> -1.5 * Math.log(x) - 1 / x, 0, 100),
        line("semicircle", x -> Math.log(4 - x * x) / 2, -3, 5),
        line("comb", x -> 6 * Math.cos(3 * x) - x * x / 6, -9, 11),
        line("spike", x -> logSum(normal(x, 0, 2), normal(x, 7, 0.1)), -20, 20));
  }

  /** Log-densities of two variables, for the ablation. */
  static List<Problem> untunedPlanes() {
    return List.of(
        plane("lasso", (x, y) -> normal(x + y, 1, 0.5) - 2 * Math.abs(x) - 2 * Math.abs(y), 8, 4),
        plane("wave", (x, y) -> normal(x, 0, 1.5) + normal(y, 2 * Math.sin(x), 0.3), 12, 6),
        plane("mean and scale", (x, y) -> -8 * y - (4 + 4 * x * x) * Math.exp(-2 * y), 6, 3),
        plane("two Cauchys", (x, y) -> -Math.log1p(x * x) - Math.log1p(Math.pow(y - x, 2)), 15, 15),
        plane("mesa", (x, y) -> -Math.pow(x * x + x * y + y * y, 4), 5, 2));
  }

  /** Functions that are no densities, for the ablation. */
  static List<Problem> untunedFunctions() {
    return List.of(
        line("burst", x -> x / 9 + Math.exp(-x * x) * Math.sin(12 * x), -9, 6),
        line("fast wave", x -> Math.sin(x) + 0.1 * Math.sin(11 * x), -7, 7),
        plane("bump", (x, y) -> x + y * y + Math.exp(-6 * (x * x + Math.pow(y - 1, 2))), 2, 2),
        plane("front", (x, y) -> Math.tanh(3 * x - y * y), 2, 2));
  }

  /** Log-densities judged by the means of a chain. */
  public static List<Problem> sampled() {
    return List.of(
        cube("curved ridge", x -> normal(x[0], 0, 1) + normal(x[1], x[0] * x[0] - 3, 0.3), 2, 15),
        cube("narrow normal 5-d", x -> -Arrays.stream(mixed(x)).map(z -> z * z / 2).sum(), 5, 10),
        cube(
            "narrow skewed 5-d",
            x -> Arrays.stream(mixed(x)).map(z -> 9 * (z / 3 - Math.exp(z / 3))).sum(),
            5,
            3),
        cube(
            "narrow Student 5-d",
            x -> -7.5 * Math.log1p(Arrays.stream(mixed(x)).map(z -> z * z).sum() / 10),
            5,
            10),
        cube("logistic regression 5-d", logisticRegression(5, 400), 5, 20),
        cube(
            "ordered 4-d",
            x -> x[0] < x[1] ? -Arrays.stream(x).map(z -> z * z / 2).sum() : NONE,
            4,
            8));
  }

  /** Log-densities judged by the means of a chain, that played no part in choosing the defaults. */
  public static List<Problem> sampledHeldOut() {
    Box decayBox = Box.of(new double[] {0, 0, -10}, new double[] {20, 10, 10});
    return List.of(
        new Problem("decay fit 3-d", EmulatorProblems::decayFit, decayBox, decayBox),
        cube("logistic regression 8-d", logisticRegression(8, 500), 8, 10));
  }

  /** Functions that are no densities. */
  public static List<Problem> functions() {
    return List.of(
        line("chirp + 1e9", x -> 1e9 + Math.sin(x * x), 0, 5),
        line("Runge", x -> 1e-9 / (1 + 25 * x * x), -2, 2),
        line("step", x -> x < 0.37 ? x : 2 + x, 0, 1),
        plane("dome", (x, y) -> Math.sqrt(4 - x * x - y * y), 2, 2),
        standard(TestProblem.BRANIN_HOO),
        standard(TestProblem.HARTMAN3),
        standard(TestProblem.BOREHOLE));
  }

  private static double ripples(double x) {
    return Math.sin(x * x) / (x * x + 1) - 0.1 * x * x;
  }

  /** Correlated coordinates, with a standard deviation near 0.05 around an off-centre point. */
  private static double[] mixed(double[] x) {
    double[] z = new double[x.length];
    Arrays.setAll(
        z, j -> (x[j] - 0.4 * (j - 1) - (j == 0 ? 0 : 0.7 * x[j - 1])) / (0.03 + 0.01 * j));
    return z;
  }

  private static ToDoubleFunction<double[]> logisticRegression(int dim, int cases) {
    SplittableRandom random = new SplittableRandom(7);
    double[][] signed = new double[cases][dim];
    for (double[] row : signed) {
      double shared = random.nextGaussian();
      Arrays.setAll(row, j -> shared + random.nextGaussian());
      double score = row[0] - 0.5 * row[1] + 0.3 * row[dim - 1];
      int sign = random.nextDouble() < 1 / (1 + Math.exp(-score)) ? 1 : -1;
      Arrays.setAll(row, j -> sign * row[j]);
    }
    return x -> {
      double sum = 0;
      for (double[] row : signed) {
        double score = 0;
        for (int j = 0; j < dim; j++) {
          score += row[j] * x[j];
        }
        sum -= logSum(0, -score);
      }
      return sum;
    };
  }

  /** Height, rate and floor of an exponential decay, from 30 readings with a known noise. */
  private static double decayFit(double[] x) {
    double sum = 0;
    for (int i = 0; i < 30; i++) {
      double reading = 5 * Math.exp(-0.8 * i / 6) + 1 + 0.14 * Math.sin(17 * i);
      sum += normal(reading, x[0] * Math.exp(-x[1] * i / 6) + x[2], 0.1);
    }
    return sum;
  }

  private static double normal(double x, double mean, double std) {
    return -Math.pow((x - mean) / std, 2) / 2 - Math.log(std);
  }

  static double logSum(double a, double b) {
    return Math.max(a, b) + Math.log1p(Math.exp(-Math.abs(a - b)));
  }

  private static Problem line(String name, DoubleUnaryOperator f, double lower, double upper) {
    Box box = Box.cube(1, lower, upper);
    return new Problem(name, x -> f.applyAsDouble(x[0]), box, box);
  }

  private static Problem plane(String name, DoubleBinaryOperator f, double half, double window) {
    return new Problem(
        name,
        x -> f.applyAsDouble(x[0], x[1]),
        Box.cube(2, -half, half),
        Box.cube(2, -window, window));
  }

  private static Problem cube(String name, ToDoubleFunction<double[]> f, int dim, double half) {
    Box box = Box.cube(dim, -half, half);
    return new Problem(name, f, box, box);
  }

  private static Problem standard(TestProblem problem) {
    Box box = Box.of(problem.lower(), problem.upper());
    return new Problem(problem.name(), problem, box, box);
  }
}
