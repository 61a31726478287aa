package org.stk4j.bench.quality;

import static java.lang.Math.PI;
import static java.lang.Math.abs;
import static java.lang.Math.cos;
import static java.lang.Math.exp;
import static java.lang.Math.pow;
import static java.lang.Math.sin;
import static java.lang.Math.sqrt;
import static org.stk4j.bench.quality.Landscapes.square;
import static org.stk4j.bench.quality.Landscapes.sum;
import static org.stk4j.bench.quality.Problems.moved;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.hipparchus.util.MathArrays;

/**
 * Problems of many shapes, to judge whether a mechanism pays. The local steps were tuned on them.
 */
final class VariedProblems {
  static final List<Problem> ALL =
      List.of(
          problem("weierstrass", 2, moved(VariedProblems::weierstrass, 2, 1)),
          problem(
              "rippled-bowl",
              3,
              moved(z -> sum(3, i -> square(z[i]) + 0.02 * square(sin(300 * z[i]))), 3, 4)),
          problem(
              "staircase", 3, moved(z -> sum(3, i -> (i + 1) * square(Math.rint(z[i]))), 3, 20)),
          problem(
              "schaffer",
              2,
              moved(z -> sqrt(norm(z)) * (1 + square(sin(50 * pow(norm(z), 0.2)))), 2, 10)),
          problem("sharp-ridge", 3, moved(z -> square(z[0]) + 10 * Math.hypot(z[1], z[2]), 3, 6)),
          problem("alpine", 3, moved(z -> sum(3, i -> abs(z[i] * sin(z[i]) + 0.1 * z[i])), 3, 8)),
          problem(
              "drop-wave",
              2,
              moved(z -> 1 - (1 + cos(12 * norm(z))) / (2 + square(norm(z)) / 2), 2, 3)),
          problem("wells-2", 2, wells(2, false)),
          problem("wells-4", 4, wells(4, false)),
          problem("peaks-3", 3, wells(3, true)),
          problem("peaks-5", 5, wells(5, true)),
          Problem.of(
              "needle",
              1,
              4,
              50,
              upright(1, z -> Math.min(0.1 + square(sin(abs(z[0]) - 0.3)), 1e4 * square(z[0])))),
          problem("powell", 4, moved(VariedProblems::powell, 4, 4)),
          problem(
              "bent-cigar",
              3,
              moved(
                  z -> square(z[0]) + 1e3 * (square(z[1] - square(z[0]) / 4) + square(z[2])),
                  3,
                  4)),
          problem(
              "sector",
              4,
              moved(z -> pow(sum(4, i -> square(z[i] > 0 ? 10 * z[i] : z[i])), 0.9), 4, 4)),
          problem(
              "log-sum-exp",
              8,
              moved(z -> Math.log(sum(8, i -> Math.cosh((1 + i % 4) * z[i])) / 8), 8, 3)),
          problem(
              "robust-fit", 5, moved(z -> sum(5, i -> Math.log1p(square((i + 1) * z[i]))), 5, 4)),
          problem(
              "separable", 4, upright(4, z -> sum(4, i -> Math.cosh(4 * z[i]) - cos(9 * z[i])))),
          problem(
              "separable-8",
              8,
              upright(8, z -> sum(8, i -> pow(2, -i) * (exp(3 * z[i]) - 3 * z[i] - 1)))),
          problem(
              "three-of-12",
              12,
              upright(
                  12,
                  z -> square(3 * z[2] - sin(4 * z[7])) + square(z[7] + z[9]) + 1 - cos(5 * z[9]))),
          problem(
              "trid",
              6,
              upright(6, z -> sum(6, i -> square(z[i]) - (i > 0 ? z[i] * z[i - 1] : 0)))));

  private VariedProblems() {}

  private static Problem problem(
      String name, int dim, Function<Random, ToDoubleFunction<double[]>> draw) {
    return Problem.of(name, dim, 2 * dim, Math.min(60, 20 + 8 * dim), draw);
  }

  /** A formula that is least, and 0, at the origin, shifted at random but not rotated. */
  private static Function<Random, ToDoubleFunction<double[]>> upright(
      int dim, ToDoubleFunction<double[]> formula) {
    return random -> {
      double[] centre = random.doubles(dim, 0.1, 0.9).toArray();
      return u -> formula.applyAsDouble(MathArrays.ebeSubtract(u, centre));
    };
  }

  /**
   * The deepest of six wells at each point, with Gaussian or heavy tails; the first has depth 1.
   */
  private static Function<Random, ToDoubleFunction<double[]>> wells(int dim, boolean gaussian) {
    return random -> {
      double[][] centres = new double[6][];
      Arrays.setAll(centres, k -> random.doubles(dim, 0.05, 0.95).toArray());
      double[] widths = random.doubles(6, 0.08 * sqrt(dim), 0.2 * sqrt(dim)).toArray();
      return u ->
          1
              - IntStream.range(0, 6)
                  .mapToDouble(
                      k -> {
                        double squared = square(MathArrays.distance(u, centres[k]) / widths[k]);
                        return (1 - 0.12 * k) * (gaussian ? exp(-squared) : 1 / (1 + 4 * squared));
                      })
                  .max()
                  .orElseThrow();
    };
  }

  private static double norm(double[] z) {
    return MathArrays.safeNorm(z);
  }

  private static double weierstrass(double[] z) {
    return sum(z.length, i -> sum(10, k -> pow(0.5, k) * (1 - cos(PI * pow(3, k) * z[i]))));
  }

  private static double powell(double[] z) {
    return square(z[0] + 10 * z[1])
        + 5 * square(z[2] - z[3])
        + pow(z[1] - 2 * z[2], 4)
        + 10 * pow(z[0] - z[3], 4);
  }
}
