package org.stk4j.bench.quality;

import static org.stk4j.bench.quality.Landscapes.square;
import static org.stk4j.bench.quality.Landscapes.sum;

import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.stk4j.pareto.Pareto;
import org.stk4j.sampling.Sampling;

/**
 * A problem of several objectives on the unit cube. Its regret is the share of the true front's
 * hypervolume that the evaluated points miss, below 1.1 times that front's worst values.
 *
 * @param paretoSet maps the unit cube of one dimension fewer than the objectives onto the optima
 */
record FrontProblem(
    String name,
    int dim,
    int initialPoints,
    int budget,
    int objectives,
    UnaryOperator<double[]> function,
    UnaryOperator<double[]> paretoSet)
    implements Benchmark {

  private static final int TRUE_FRONT_SIZE = 300 * 300;
  private static final double[][] CENTRES = {
    {0.2, 0.3, 0.7, 0.4, 0.25}, {0.8, 0.45, 0.3, 0.75, 0.5}, {0.4, 0.85, 0.2, 0.3, 0.7}
  };

  static final List<FrontProblem> ALL =
      List.of(
          new FrontProblem(
              "zdt1", 4, 8, 30, 2, FrontProblem::zdt1, t -> new double[] {t[0], 0, 0, 0}),
          new FrontProblem("fonseca", 2, 4, 30, 2, FrontProblem::fonseca, FrontProblem::diagonal),
          new FrontProblem("two-bowls", 5, 10, 35, 2, x -> bowls(x, 2), t -> between(t[0], 0, 5)),
          new FrontProblem(
              "dtlz2", 4, 8, 35, 3, FrontProblem::dtlz2, t -> new double[] {t[0], t[1], 0.5, 0.5}),
          new FrontProblem(
              "three-bowls", 3, 6, 30, 3, x -> bowls(x, 3), t -> between(t[0], t[1], 3)));

  @Override
  public double basinGap() {
    return Double.NaN;
  }

  @Override
  public Task task(int seed) {
    double[][] design = Task.latinHypercube(initialPoints, dim, Task.generator(name, seed));
    return new Task(seed, design, budget, objectives, false, function, (x, unused) -> gap(x));
  }

  private double gap(List<double[]> points) {
    double[][] front =
        values(Arrays.stream(Sampling.regularGrid(TRUE_FRONT_SIZE, objectives - 1)).map(paretoSet));
    double[] reference = new double[objectives];
    Arrays.setAll(
        reference, k -> 1.1 * Arrays.stream(front).mapToDouble(y -> y[k]).max().orElseThrow());
    return 1
        - Pareto.dominatedHv(values(points.stream()), reference)
            / Pareto.dominatedHv(front, reference);
  }

  private double[][] values(Stream<double[]> points) {
    return points.map(function).toArray(double[][]::new);
  }

  private static double[] zdt1(double[] x) {
    double g = 1 + 3 * (x[1] + x[2] + x[3]);
    return new double[] {x[0], g - Math.sqrt(x[0] * g)};
  }

  private static double[] fonseca(double[] x) {
    return Stream.of(0.0, 1.0)
        .map(end -> diagonal(new double[] {end}))
        .mapToDouble(centre -> 1 - Math.exp(-16 * sum(2, j -> square(x[j] - centre[j]))))
        .toArray();
  }

  private static double[] diagonal(double[] t) {
    double u = 0.5 + (2 * t[0] - 1) / Math.sqrt(32);
    return new double[] {u, u};
  }

  private static double[] dtlz2(double[] x) {
    double radius = 1 + square(x[2] - 0.5) + square(x[3] - 0.5);
    double a = x[0] * Math.PI / 2;
    double b = x[1] * Math.PI / 2;
    return new double[] {
      radius * Math.cos(a) * Math.cos(b), radius * Math.cos(a) * Math.sin(b), radius * Math.sin(a)
    };
  }

  private static double[] bowls(double[] x, int count) {
    double[] values = new double[count];
    Arrays.setAll(
        values,
        k -> Math.pow(10, k) * Math.log1p(3 * sum(x.length, j -> square(x[j] - CENTRES[k][j]))));
    return values;
  }

  /** A point of the triangle between the bowls' centres. */
  private static double[] between(double s, double t, int dim) {
    double[] x = new double[dim];
    Arrays.setAll(
        x, j -> (1 - t) * ((1 - s) * CENTRES[0][j] + s * CENTRES[1][j]) + t * CENTRES[2][j]);
    return x;
  }
}
