package org.stk4j.sampling.region;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Expected moments are those of the uniform law on each region. */
class RegionTest {
  private static double[][] sample(int dim, Predicate<double[]> test, double[]... known) {
    double[][] points = new Region(dim, test).points(1000, known, new SplittableRandom(1));
    assertThat(Arrays.asList(points)).hasSize(1000).allMatch(test);
    return points;
  }

  private static double mean(double[][] points, ToDoubleFunction<double[]> f) {
    return Arrays.stream(points).mapToDouble(f).average().orElseThrow();
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 9, 20})
  void findsAndFillsASimplex(int dim) {
    double[][] points = sample(dim, x -> Arrays.stream(x).sum() <= 1);
    assertThat(mean(points, x -> Arrays.stream(x).sum()))
        .isCloseTo(dim / (dim + 1.0), within(0.02));
    assertThat(mean(points, x -> x[0] * (dim + 1))).isCloseTo(1, within(0.2));
  }

  @Test
  void findsAndFillsAnOrdering() {
    double[][] points = sample(12, x -> IntStream.range(1, 12).allMatch(j -> x[j - 1] < x[j]));
    assertThat(mean(points, x -> x[3])).isCloseTo(4 / 13.0, within(0.03));
  }

  @Test
  void spreadsAlongAThinSlantingBandFromOnePoint() {
    double[][] points =
        sample(3, x -> Math.abs(x[1] - 0.2 - 0.37 * x[0]) < 1e-7, new double[] {0, 0.2, 0});
    assertThat(mean(points, x -> x[0])).isCloseTo(0.5, within(0.05));
    assertThat(mean(points, x -> x[0] * x[0])).isCloseTo(1 / 3.0, within(0.05));
  }

  @Test
  void fillsATinyBallAboutAKnownPoint() {
    double[] centre = {0.3, 0.8, 0.6, 0.1};
    ToDoubleFunction<double[]> squared =
        x -> IntStream.range(0, 4).mapToDouble(j -> Math.pow((x[j] - centre[j]) / 1e-5, 2)).sum();
    double[][] points = sample(4, x -> squared.applyAsDouble(x) < 1, new double[4], centre);
    assertThat(mean(points, squared)).isCloseTo(4 / 6.0, within(0.04));
  }

  @Test
  void givesNothingForAnEmptyRegion() {
    assertThat(new Region(2, x -> false).points(5, new double[1][2], new SplittableRandom(1)))
        .isEmpty();
  }
}
