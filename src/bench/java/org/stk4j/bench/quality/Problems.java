package org.stk4j.bench.quality;

import static org.stk4j.bench.quality.Landscapes.ellipsoid;
import static org.stk4j.bench.quality.Landscapes.sum;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.QRDecomposition;
import org.hipparchus.linear.RealMatrix;
import org.stk4j.testfun.TestFun;

/** The single-objective suite. */
final class Problems {
  /** Problems that the defaults were chosen on, with seeds from 100 up. */
  static final List<Problem> TUNING =
      List.of(
          Problem.of("modified-branin", 2, 4, 24, modifiedBranin()).withBasinGap(1),
          Problem.of("hartmann-3", 3, 6, 30, hartmann3()).withBasinGap(0.7),
          Problem.of("goldstein-price", 2, 6, 40, on(TestFun::goldsteinPrice, 3, -2, 2))
              .withBasinGap(27),
          Problem.of("hartmann-6", 6, 12, 60, on(TestFun::hartman6, -3.32236801142, 0, 1))
              .withBasinGap(0.119),
          Problem.of("forrester", 1, 3, 12, on(Landscapes::forrester, -6.020740055767083, 0, 1))
              .withBasinGap(5),
          Problem.of(
                  "michalewicz",
                  2,
                  4,
                  35,
                  on(Landscapes::michalewicz, -1.8013034100985537, 0, Math.PI))
              .withBasinGap(0.58),
          Problem.of("rosenbrock-2", 2, 4, 40, on(Landscapes::rosenbrock, 0, -2, 2)),
          Problem.of("rosenbrock-4", 4, 8, 60, on(Landscapes::rosenbrock, 0, -2, 2)),
          Problem.of("rastrigin", 2, 6, 45, moved(Landscapes::rastrigin, 2, 4)).withBasinGap(0.99),
          Problem.of("ackley", 3, 6, 50, moved(Landscapes::ackley, 3, 20)).withBasinGap(2.1),
          Problem.of(
                  "styblinski-tang",
                  3,
                  6,
                  50,
                  on(Landscapes::styblinskiTang, 3 * -39.16616570377142, -5, 5))
              .withBasinGap(14),
          Problem.of("levy", 5, 10, 55, moved(Landscapes::levy, 5, 12)),
          Problem.of("ellipsoid", 5, 10, 45, moved(z -> ellipsoid(z, 1e4), 5, 10)),
          Problem.of("bowl-at-bounds", 6, 12, 40, atBounds(6)),
          Problem.of("bowl-10", 10, 20, 65, moved(Landscapes::exponentialBowl, 10, 3)),
          Problem.of("hartmann-3-in-20", 20, 20, 55, firstThree(hartmann3())).withBasinGap(0.7),
          Problem.of("noisy-branin", 2, 6, 35, modifiedBranin()).withNoise(2),
          Problem.of("noisy-hartmann-3", 3, 8, 45, hartmann3()).withNoise(0.1));

  /** Problems on which no constant was tuned, though three reuse a tuning problem's formula. */
  static final List<Problem> FURTHER =
      List.of(
          Problem.of(
                  "gramacy-lee", 1, 4, 25, on(Landscapes::gramacyLee, -0.8690111349895, 0.5, 2.5))
              .withBasinGap(0.2),
          Problem.of(
                  "six-hump-camel",
                  2,
                  4,
                  30,
                  on(Landscapes::sixHumpCamel, -1.031628453489877, -3, 3, -2, 2))
              .withBasinGap(0.8),
          Problem.of("beale", 2, 4, 40, on(Landscapes::beale, 0, -4.5, 4.5)).withBasinGap(0.7),
          Problem.of("griewank", 2, 4, 35, moved(Landscapes::griewank, 2, 8)).withBasinGap(0.007),
          Problem.of("dixon-price", 3, 6, 45, on(Landscapes::dixonPrice, 0, -4, 5)),
          Problem.of("hartmann-4", 4, 8, 40, on(TestFun::hartman4, -3.72984058449, 0, 1))
              .withBasinGap(0.2),
          Problem.of("decay-fit", 4, 8, 50, on(Landscapes::decayFit, 0, 0, 4, 1, 6, 0, 2, 0, 1)),
          Problem.of("different-powers", 4, 8, 45, moved(Landscapes::differentPowers, 4, 6)),
          Problem.of("zakharov", 6, 12, 55, moved(Landscapes::zakharov, 6, 4)),
          Problem.of("ellipsoid-15", 15, 20, 65, moved(z -> ellipsoid(z, 10), 15, 2)),
          Problem.of("noisy-bowl", 4, 8, 40, moved(Landscapes::exponentialBowl, 4, 3))
              .withNoise(0.1));

  private Problems() {}

  private static Function<Random, ToDoubleFunction<double[]>> modifiedBranin() {
    return on(TestFun::modifiedBranin, -16.644021570843, -5, 10, 0, 15);
  }

  private static Function<Random, ToDoubleFunction<double[]>> hartmann3() {
    return on(TestFun::hartman3, -3.86278214782, 0, 1);
  }

  /** A formula on its usual domain: lower and upper bounds by axis, repeated as needed. */
  static Function<Random, ToDoubleFunction<double[]>> on(
      ToDoubleFunction<double[]> formula, double minimum, double... bounds) {
    return random ->
        u -> {
          double[] x = new double[u.length];
          for (int j = 0; j < x.length; j++) {
            int at = 2 * j % bounds.length;
            x[j] = bounds[at] + u[j] * (bounds[at + 1] - bounds[at]);
          }
          return formula.applyAsDouble(x) - minimum;
        };
  }

  /** A formula that is least, and 0, at the origin, shifted and rotated at random. */
  static Function<Random, ToDoubleFunction<double[]>> moved(
      ToDoubleFunction<double[]> formula, int dim, double width) {
    return random -> around(random.doubles(dim, 0.2, 0.8).toArray(), formula, width, random);
  }

  private static ToDoubleFunction<double[]> around(
      double[] centre, ToDoubleFunction<double[]> formula, double width, Random random) {
    double[][] gaussian = new double[centre.length][centre.length];
    for (double[] row : gaussian) {
      Arrays.setAll(row, j -> random.nextGaussian());
    }
    RealMatrix rotation = new QRDecomposition(MatrixUtils.createRealMatrix(gaussian)).getQ();
    return u ->
        formula.applyAsDouble(
            rotation.operate(
                IntStream.range(0, u.length)
                    .mapToDouble(j -> width * (u[j] - centre[j]))
                    .toArray()));
  }

  /** A bowl that slopes out of the cube, so that half the optimum's coordinates are at a bound. */
  private static Function<Random, ToDoubleFunction<double[]>> atBounds(int dim) {
    return random -> {
      double[] centre = random.doubles(dim, 0.2, 0.8).toArray();
      for (int j = 0; j < dim / 2; j++) {
        centre[j] = j % 2;
      }
      ToDoubleFunction<double[]> bowl = around(centre, Landscapes::exponentialBowl, 2, random);
      return u -> bowl.applyAsDouble(u) + sum(dim / 2, j -> Math.abs(u[j] - centre[j]));
    };
  }

  private static Function<Random, ToDoubleFunction<double[]>> firstThree(
      Function<Random, ToDoubleFunction<double[]>> draw) {
    return draw.andThen(excess -> u -> excess.applyAsDouble(Arrays.copyOf(u, 3)));
  }
}
