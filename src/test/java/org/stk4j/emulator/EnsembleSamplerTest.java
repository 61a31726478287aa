package org.stk4j.emulator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stk4j.bench.ModelFit;
import org.stk4j.bench.ModelFits;
import org.stk4j.bench.SixModes;
import org.stk4j.emulator.sampler.Mixing;
import org.stk4j.sampling.Box;
import org.stk4j.sampling.Sampling;

class EnsembleSamplerTest {
  private static final ToDoubleFunction<double[]> NORMAL =
      x -> -Arrays.stream(x).map(v -> v * v / 2).sum();

  @Test
  void recoversANarrowSlantedNormalFromAWideBox() {
    // x0 ~ N(1, 0.01²) and x1 = 3 x0 + N(0, 0.04²), so x1 has mean 3 and deviation 0.05.
    Chain chain =
        EnsembleSampler.of(
                x ->
                    NORMAL.applyAsDouble(
                        new double[] {(x[0] - 1) / 0.01, (x[1] - 3 * x[0]) / 0.04}),
                Box.cube(2, -100, 100))
            .run(500, 3000);
    assertThat(chain.mean()).containsExactly(new double[] {1, 3}, within(0.003));
    assertThat(chain.std()[0]).isCloseTo(0.01, withinPercentage(4));
    assertThat(chain.std()[1]).isCloseTo(0.05, withinPercentage(4));
    assertThat(chain.acceptanceRate()).isBetween(0.7, 0.9);
  }

  @Test
  void treatsNaNAsNoMass() {
    Chain chain =
        EnsembleSampler.of(x -> Math.log(x[0]) - x[0], Box.cube(1, -300, 40)).run(200, 3000);
    assertThat(chain.mean()[0]).isCloseTo(2, within(0.1));
  }

  @Test
  void effectiveSampleSizePredictsTheScatterOfMeans() {
    double squares = 0;
    double predicted = 0;
    for (int seed = 0; seed < 60; seed++) {
      Chain chain =
          EnsembleSampler.of(NORMAL, Box.cube(1, -9, 9))
              .withWalkers(8)
              .withSeed(seed)
              .run(100, 1500);
      squares += Math.pow(chain.mean()[0], 2);
      predicted += 1 / chain.effectiveSampleSize()[0];
    }
    assertThat(squares / predicted).isBetween(0.55, 1.7);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.8, 0.99})
  void autocorrelationTimeOfAnAutoregression(double rho) {
    SplittableRandom random = new SplittableRandom(1);
    int walkers = 10;
    double[] values = new double[100_000 * walkers];
    for (int i = walkers; i < values.length; i++) {
      values[i] = rho * values[i - walkers] + random.nextGaussian();
    }
    assertThat(Mixing.autocorrelationTime(values, walkers))
        .isCloseTo((1 + rho) / (1 - rho), withinPercentage(15));
  }

  @Test
  void aFixedCoordinateDoesNotWidenTheOthers() {
    Box box = Box.of(new double[] {-9, 0.1, 2}, new double[] {9, 0.1, 2});
    Chain plain =
        EnsembleSampler.of(NORMAL, box).withStart(Sampling.randUnif(32, box, 1L)).run(200, 2000);
    assertThat(plain.std()[0]).isCloseTo(1, withinPercentage(5));
    assertThat(plain.autocorrelationTime()[1]).isNaN();
    Chain emulated = EnsembleSampler.of(Emulator.logDensity(NORMAL, box).build()).run(200, 2000);
    assertThat(emulated.std()[0]).isCloseTo(1, withinPercentage(5));
  }

  @Property(seed = "1", tries = 4)
  void distantModesGetTheirWeights(
      @ForAll @DoubleRange(min = 0.1, max = 0.9) double weight, @ForAll long seed) {
    ToDoubleFunction<double[]> narrow =
        x -> NORMAL.applyAsDouble(new double[] {(x[0] - 5) / 0.05, x[1] / 0.1}) - Math.log(0.005);
    ToDoubleFunction<double[]> wide =
        x ->
            NORMAL.applyAsDouble(new double[] {(x[0] + 5) / 0.3, (x[1] - x[0] - 5) / 0.2})
                - Math.log(0.06);
    ToDoubleFunction<double[]> both =
        x ->
            Math.max(
                Math.log(weight) + narrow.applyAsDouble(x),
                Math.log1p(-weight) + wide.applyAsDouble(x));
    Box box = Box.cube(2, -8, 8);
    for (var density : List.of(both, Emulator.logDensity(both, box).seed(seed).build())) {
      double[] first = EnsembleSampler.of(density, box).withSeed(seed).run(200, 1000).coordinate(0);
      assertThat(Arrays.stream(first).filter(x -> x > 0).count() / (double) first.length)
          .isCloseTo(weight, within(0.02));
    }
  }

  @Property(seed = "1", tries = 20)
  void isAffineInvariant(@ForAll @DoubleRange(min = -5, max = 5) double shear, @ForAll long seed) {
    Box box = Box.cube(2, -1000, 1000);
    double[][] start = Sampling.randUnif(6, 2, seed);
    double[][] sheared =
        Arrays.stream(start)
            .map(x -> new double[] {x[0], 2 * x[1] + shear * x[0]})
            .toArray(double[][]::new);
    Chain plain = EnsembleSampler.of(NORMAL, box).withStart(start).withSeed(seed).run(0, 30);
    Chain mapped =
        EnsembleSampler.of(
                x -> NORMAL.applyAsDouble(new double[] {x[0], (x[1] - shear * x[0]) / 2}), box)
            .withStart(sheared)
            .withSeed(seed)
            .run(0, 30);
    assertThat(mapped.logDensities()).containsExactly(plain.logDensities(), within(1e-8));
  }

  @Test
  void exactModeCorrectsAWrongModel() {
    // The model is told of N(0, 1) at every point it would ask for; the truth is N(0.5, 1).
    Box box = Box.cube(1, -8, 8);
    Observations wrong = Emulator.logDensity(NORMAL, box).build().prepare().observations();
    Emulator emulator =
        Emulator.logDensity(x -> -Math.pow(x[0] - 0.5, 2) / 2, box)
            .observations(wrong)
            .tolerance(1)
            .build();
    assertThat(EnsembleSampler.of(emulator).run(100, 2000).mean()[0]).isCloseTo(0, within(0.08));
    Chain exact = EnsembleSampler.exact(emulator).run(100, 4000);
    assertThat(exact.mean()[0]).isCloseTo(0.5, within(0.08));
    assertThat(exact.std()[0]).isCloseTo(1, within(0.05));
    assertThat(emulator.trueCalls() / exact.effectiveSampleSize()[0]).isLessThan(10);
    assertThat(emulator.trueCalls()).isLessThan(32 * 4000);
  }

  @Test
  void exactModeStopsAtTheCap() {
    Emulator emulator = Emulator.logDensity(NORMAL, Box.cube(1, -8, 8)).maxTrueCalls(500).build();
    Chain chain = EnsembleSampler.exact(emulator).run(50, 1000);
    assertThat(chain.steps()).isBetween(10, 30);
    assertThat(emulator.trueCalls()).isBetween(436L, 500L);
  }

  @Test
  void doesNotSpendTrueCallsOnStartsWhenTheSurveyFoundNoMass() {
    Emulator emulator = Emulator.logDensity(x -> Double.NEGATIVE_INFINITY, Box.unit(2)).build();
    long surveyed = emulator.prepare().trueCalls();
    assertThatThrownBy(() -> EnsembleSampler.of(emulator).run(100, 100))
        .hasMessageContaining("narrow the box");
    assertThat(emulator.trueCalls()).isEqualTo(surveyed);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4, 5})
  void findsTheFrequencyOfASine(int seed) {
    ModelFit sine = ModelFits.sine();
    EnsembleSampler sampler =
        seed == 0
            ? EnsembleSampler.of(Emulator.logDensity(sine, sine.box()).build())
            : EnsembleSampler.of(sine, sine.box());
    Chain chain = sampler.withSeed(seed).run(200, 1000);
    assertThat(chain.mean()[1]).isCloseTo(2.263, within(0.002));
    assertThat(chain.std()[1]).isCloseTo(0.020, within(0.001));
    assertThat(chain.hasMixed()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(ints = {6, 13, 101, 106})
  void findsANarrowModeThatStandsOutOnATinyPartOfTheBox(int member) {
    SixModes density = new SixModes(member);
    Chain chain = EnsembleSampler.of(density, Box.unit(6)).withSeed(member).run(200, 500);
    assertThat(density.errorOf(chain)).isLessThan(0.03);
  }

  @Test
  void doesNotClaimToHaveMixedIfAModeLikeAKnownOneCouldHide() {
    // Half the mass is in a spike, which no search would find without the start.
    ToDoubleFunction<double[]> spiked =
        x ->
            Math.max(
                NORMAL.applyAsDouble(x),
                NORMAL.applyAsDouble(Arrays.stream(x).map(v -> (v - 5) / 1e-3).toArray())
                    - 4 * Math.log(1e-3));
    Chain chain =
        EnsembleSampler.of(spiked, Box.cube(4, -9, 9))
            .withStart(Sampling.randUnif(32, Box.cube(4, 4.999, 5.001), 1L))
            .run(50, 500);
    assertThat(chain.mean()[0]).isCloseTo(2.5, within(0.2));
    assertThat(chain.hasMixed()).isFalse();
    assertThat(chain.toString()).contains("modes may be missing");
  }

  @Test
  void leavesAModeWithNoMassInWhichAllTheWalkersStart() {
    // The spike is the highest point, and holds a millionth of the mass.
    ToDoubleFunction<double[]> spiked =
        x ->
            Math.max(
                NORMAL.applyAsDouble(x),
                NORMAL.applyAsDouble(new double[] {(x[0] - 7) / 1e-4, (x[1] - 7) / 1e-4}) + 4.6);
    Chain chain =
        EnsembleSampler.of(spiked, Box.cube(2, -9, 9))
            .withStart(Sampling.randUnif(32, Box.cube(2, 6.9999, 7.0001), 1L))
            .run(200, 1000);
    assertThat(chain.mean()).containsExactly(new double[2], within(0.05));
    assertThat(chain.std()).containsExactly(new double[] {1, 1}, within(0.05));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void samplesASimplexThatIsATinyPartOfItsBox(boolean emulated) {
    Predicate<double[]> simplex = x -> Arrays.stream(x).sum() <= 1;
    Box box = Box.unit(9);
    EnsembleSampler sampler =
        emulated
            ? EnsembleSampler.of(Emulator.logDensity(x -> 0, box).feasibleIf(simplex).build())
            : EnsembleSampler.of(x -> simplex.test(x) ? 0 : Double.NaN, box);
    // Each coordinate has the law Beta(1, 9).
    Chain chain = sampler.run(200, 6000);
    assertThat(DoubleStream.of(chain.mean())).allMatch(mean -> Math.abs(mean - 0.1) < 0.015);
    assertThat(DoubleStream.of(chain.std())).allMatch(std -> Math.abs(std - 0.0905) < 0.015);
  }

  @Test
  void saysWhenWalkersAreStuckApart() {
    Box box = Box.cube(1, -9, 9);
    ToDoubleFunction<double[]> two = x -> -1e4 * Math.pow(Math.abs(x[0]) - 5, 2);
    double[][] start = {{-5}, {5.001}, {-5.002}, {5.003}, {-5.004}, {5.005}, {-5.006}, {5.007}};
    EnsembleSampler sampler = EnsembleSampler.of(two, box).withStart(start);
    Chain stuck = sampler.run(0, 1000);
    assertThat(stuck.splitRHat()[0]).isGreaterThan(2);
    assertThat(stuck.hasMixed()).isFalse();
    assertThat(stuck.toString()).contains("NOT MIXED");
    assertThat(sampler.run(200, 10).hasMixed()).isFalse();
    assertThat(sampler.run(200, 1000).hasMixed()).isTrue();
  }

  @Test
  void splitRHatOfTwoShortPaths() {
    // The halves are (0, 2), (4, 6), (1, 3) and (1, 3): W = 2, and the means have variance 3.
    assertThat(Mixing.splitRHat(new double[] {0, 1, 2, 3, 4, 1, 6, 3}, 2))
        .isCloseTo(Math.sqrt((2 / 2.0 + 3) / 2), within(1e-12));
  }

  @Test
  void refusesWhatCannotWork() {
    EnsembleSampler sampler = EnsembleSampler.of(NORMAL, Box.cube(2, -9, 9));
    assertThatThrownBy(() -> sampler.withWalkers(3)).hasMessageContaining("at least 4 walkers");
    assertThatThrownBy(() -> sampler.withStart(new double[][] {{0, 0}, {1, 1}, {2, 2}, {3, 3}}))
        .hasMessageContaining("one plane");
    assertThatThrownBy(() -> sampler.run(0, Integer.MAX_VALUE)).hasMessageContaining("fewer steps");
    assertThatThrownBy(() -> EnsembleSampler.of(x -> Double.NaN, Box.unit(1)).run(5, 5))
        .hasMessageContaining("not finite");
  }
}
