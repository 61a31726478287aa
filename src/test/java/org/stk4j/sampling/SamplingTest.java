package org.stk4j.sampling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.math3.stat.inference.KolmogorovSmirnovTest;
import org.junit.jupiter.api.Test;
import org.stk4j.numerics.kernels.Shapes;
import org.stk4j.testing.LiveOctave;
import org.stk4j.testing.Octave;

class SamplingTest {
  private static void assertLatin(double[][] x, Box box) {
    for (double[] column : Shapes.transpose(box.toUnit(x))) {
      assertThat(Arrays.stream(column).mapToInt(u -> (int) (u * x.length)).sorted().toArray())
          .isEqualTo(IntStream.range(0, x.length).toArray());
    }
    assertThat(Sampling.isLhs(x, box)).isTrue();
  }

  private static void assertSameDistribution(IntFunction<Double> a, IntFunction<Double> b) {
    double[] first = IntStream.range(0, 1500).mapToDouble(a::apply).toArray();
    double[] second = IntStream.range(1500, 3000).mapToDouble(b::apply).toArray();
    assertThat(new KolmogorovSmirnovTest().kolmogorovSmirnovTest(first, second))
        .isGreaterThan(1e-3);
  }

  @Property(tries = 100, seed = "1")
  void latinHypercubesFillEachSliceOnce(
      @ForAll @IntRange(max = 40) int n,
      @ForAll @IntRange(min = 1, max = 6) int dim,
      @ForAll long seed) {
    Box box = BoxTest.awkward(dim, new SplittableRandom(seed));
    for (double[][] x :
        List.of(
            Sampling.randomLhs(n, box, seed),
            Sampling.centredLhs(n, box, seed),
            Sampling.maximinLhs(n, box, seed))) {
      assertThat(x.length).isEqualTo(n);
      assertLatin(x, box);
    }
    for (double[] point : Sampling.centredLhs(n, dim, seed)) {
      assertThat(point[0] * n % 1).isCloseTo(0.5, within(1e-12));
    }
    assertThat(Sampling.maximinLhs(n, dim, seed)).isEqualTo(Sampling.maximinLhs(n, dim, seed));
  }

  @Test
  void aPointOnABorderCountsForEitherSlice() {
    assertThat(Sampling.isLhs(new double[][] {{0.7}, {0.5}}, Box.unit(1))).isTrue();
    assertThat(Sampling.isLhs(new double[][] {{0.5}, {0.2}}, Box.unit(1))).isTrue();
    assertThat(Sampling.isLhs(new double[][] {{1.1}, {0.2}}, Box.unit(1))).isFalse();
  }

  @Test
  void uniformPointsAreNotLatin() {
    assertThat(Sampling.isLhs(Sampling.randUnif(30, 2, 1), Box.unit(2))).isFalse();
  }

  @Test
  void everyRowIsUniformAndItsCoordinatesIndependent() {
    IntFunction<Double> product =
        seed -> new SplittableRandom(seed).doubles(2).reduce(1, (a, b) -> a * b);
    List<IntFunction<double[][]>> designs =
        List.of(
            seed -> Sampling.randUnif(3, 2, seed),
            seed -> Sampling.randomLhs(3, 2, seed),
            seed -> Sampling.maximinLhs(3, Box.unit(2), 1, new SplittableRandom(seed)));
    for (IntFunction<double[][]> design : designs) {
      for (int row : new int[] {0, 2}) {
        assertSameDistribution(
            seed -> design.apply(seed)[row][0] * design.apply(seed)[row][1], product);
      }
    }
  }

  @Test
  void droppingTriesEarlyLeavesTheWinnerAsGood() {
    Box box = Box.unit(3);
    assertSameDistribution(
        seed -> DesignCriteria.minDist(Sampling.maximinLhs(8, box, 20, new SplittableRandom(seed))),
        seed ->
            IntStream.range(0, 20)
                .mapToDouble(
                    k -> DesignCriteria.minDist(Sampling.randomLhs(8, box, 20L * seed + k)))
                .max()
                .orElseThrow());
  }

  @Test
  @LiveOctave
  void randomDesignsAreAsWellSeparatedAsStks() {
    Box box = Box.unit(2);
    int[] n = {12, 4};
    assertSeparatedLike("randunif (12, 2)", random -> Sampling.randUnif(12, box, random));
    assertSeparatedLike("randomlhs (12, 2)", random -> Sampling.randomLhs(12, box, random));
    assertSeparatedLike(
        "maximinlhs (12, 2, [], 10)", random -> Sampling.maximinLhs(12, box, 10, random));
    // With more than one try, ours is the better separated: see the next test.
    assertSeparatedLike(
        "nestedlhs ([12 4], 2, [], 1)", random -> Sampling.nestedLhs(n, box, 1, random).level(0));
    assertSeparatedLike(
        "nesteddesign ([12 4], 2, [], 10)",
        random -> Sampling.nestedDesign(n, box, 10, random).level(0));
  }

  @Test
  void triesSeparateANestedLatinHypercubeMoreThanInStk() {
    // The mean of 100 calls of stk_sampling_nestedlhs ([12 4], 2, [], 100).
    double inStk = 0.153;
    RandomGenerator random = new SplittableRandom(1);
    DoubleStream separations =
        Stream.generate(() -> Sampling.nestedLhs(new int[] {12, 4}, Box.unit(2), 100, random))
            .mapToDouble(design -> DesignCriteria.minDist(design.level(0)));
    assertThat(separations.limit(100).average().orElseThrow()).isGreaterThan(1.1 * inStk);
  }

  private static void assertSeparatedLike(String call, Function<RandomGenerator, double[][]> ours) {
    String draws =
        "rand ('state', 1); for i = 1:400, x = double (stk_sampling_%s);".formatted(call)
            + " printf ('%.17g\\n', stk_mindist (x(1:12, 1:2))); end";
    double[] stk = Octave.run(draws).lines().mapToDouble(Double::parseDouble).toArray();
    RandomGenerator random = new SplittableRandom(1);
    double[] separations = new double[2000];
    Arrays.setAll(separations, i -> DesignCriteria.minDist(ours.apply(random)));
    assertThat(new KolmogorovSmirnovTest().kolmogorovSmirnovTest(stk, separations))
        .as(call)
        .isGreaterThan(1e-3);
  }

  @Property(tries = 50, seed = "2")
  void nestedLevelsEndWithTheNextOne(@ForAll long seed) {
    RandomGenerator random = new SplittableRandom(seed);
    int smallest = random.nextInt(1, 4);
    int middle = smallest * random.nextInt(1, 4);
    int[] sizes = {middle * random.nextInt(1, 4), middle, smallest};
    Box box = BoxTest.awkward(random.nextInt(1, 4), random);
    NestedDesign latin = Sampling.nestedLhs(sizes, box, seed);
    NestedDesign any = Sampling.nestedDesign(sizes, box, seed);
    assertLatin(any.level(2), box);
    for (int k = 0; k < sizes.length; k++) {
      assertLatin(latin.level(k), box);
      assertThat(any.level(k)).hasDimensions(sizes[k], box.dim());
    }
    assertThat(DesignCriteria.minDist(any.level(0))).isPositive();
    double[][] stacked = any.stacked();
    assertThat(stacked).hasDimensions(sizes[0] + middle + smallest, box.dim() + 1);
    assertThat(stacked[sizes[0] - 1]).startsWith(any.level(2)[smallest - 1]).endsWith(1);
    assertThat(stacked[stacked.length - 1]).startsWith(any.level(2)[smallest - 1]).endsWith(3);
    assertThat(any.stacked(new double[] {9, 7, 5, 3})[sizes[0]]).endsWith(7);
  }

  @Property(tries = 30, seed = "3")
  void orthogonalDesignsAreLatinAndUncorrelated(
      @ForAll @IntRange(min = 1, max = 6) int r, @ForAll long seed) {
    double[][] x = Sampling.olhs((2 << r) + 1, seed);
    assertLatin(x, Box.cube(2 * r, -1, 1));
    assertThat(DesignCriteria.maxAbsCorr(x)).isLessThan(1e-14);
  }

  @Test
  void sobolPointsFillEveryDyadicSliceOfEveryAxis() {
    for (double[] column : Shapes.transpose(Sampling.sobol(255, 1111))) {
      assertThat(Arrays.stream(column).map(u -> u * 256).sorted().toArray())
          .isEqualTo(IntStream.range(1, 256).asDoubleStream().toArray());
    }
  }

  @Test
  void vanDerCorputHoldsWhereItsDenominatorPassesTwoToThe31() {
    // Index 48611 is 10 in base 48611, and the digit 1 scrambles to 2^15.
    assertThat(Sampling.vdcRr2(48612, 5000)[48611]).isEqualTo(32768 / (48611.0 * 48611));
  }

  @Test
  void noPointsGiveAnEmptyDesign() {
    assertThat(Sampling.sobol(0, Box.unit(2), true)).isEmpty();
    assertThat(Sampling.haltonRr2(0, 2)).isEmpty();
    assertThat(Sampling.regularGrid(0, 2)).isEmpty();
    assertThat(Sampling.randUnif(0, 2, 1)).isEmpty();
  }

  @Test
  void badSizesAreNamed() {
    Box box = Box.unit(2);
    assertThatThrownBy(() -> Sampling.randomLhs(-1, 2, 1)).hasMessageContaining("n is -1");
    assertThatThrownBy(() -> Sampling.sobol(1, 1112)).hasMessageContaining("1111");
    assertThatThrownBy(() -> Sampling.vdcRr2(1, 0)).hasMessageContaining("j is 0");
    assertThatThrownBy(() -> Sampling.regularGrid(10, 2)).hasMessageContaining("power 2");
    assertThatThrownBy(() -> Sampling.regularGrid(new int[] {1 << 16, 1 << 16}, box))
        .hasMessageContaining("limit");
    assertThatThrownBy(() -> Sampling.olhs(10, 1)).hasMessageContaining("n is 10");
    assertThatThrownBy(() -> Sampling.olhs(5, box, new int[] {1, 2}, false))
        .hasMessageContaining("0 to 1");
    assertThatThrownBy(() -> Sampling.nestedLhs(new int[] {6, 4}, box, 1))
        .hasMessageContaining("divide");
    assertThatThrownBy(() -> Sampling.nestedDesign(new int[] {4, 6}, box, 1))
        .hasMessageContaining("increase");
  }

  @Test
  void aLevelCountedFromOneIsRefused() {
    NestedDesign nested = Sampling.nestedLhs(new int[] {4, 2}, Box.unit(1), 1L);
    assertThatThrownBy(() -> nested.level(nested.levelCount()))
        .hasMessageContaining("level is 2 but must be from 0 to 1");
  }
}
