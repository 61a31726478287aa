package org.stk4j.emulator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.hipparchus.util.MathArrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stk4j.sampling.Box;
import org.stk4j.sampling.Sampling;

/** What an emulator promises its caller, apart from its accuracy on hard densities. */
class EmulatorTest {
  private static final Box BOX = Box.cube(1, -5, 5);
  private static final double[][] GRID = Sampling.regularGrid(401, BOX);
  private static final ToDoubleFunction<double[]> WAVE = x -> Math.sin(2 * x[0]);

  /** Needs more calls than a survey makes, so that queries have to learn. */
  private static final ToDoubleFunction<double[]> ROUGH = x -> Math.abs(Math.sin(3 * x[0]));

  private static double[] truth(ToDoubleFunction<double[]> function, double[][] points) {
    return Arrays.stream(points).mapToDouble(function).toArray();
  }

  @Test
  void neverCallsOutsideTheDomain() {
    Set<Double> called = ConcurrentHashMap.newKeySet();
    Emulator emulator =
        Emulator.logDensity(
                x -> {
                  called.add(x[0]);
                  return -x[0];
                },
                BOX)
            .feasibleIf(x -> x[0] > 1)
            .build();
    assertThat(emulator.apply(new double[][] {{0}, {6}, {Double.NaN}}))
        .containsOnly(Double.NEGATIVE_INFINITY);
    assertThat(called).isEmpty();
    assertThat(emulator.applyAsDouble(new double[] {2})).isCloseTo(-2, within(0.01));
    assertThat(called).hasSize((int) emulator.trueCalls()).allMatch(x -> x > 1 && x <= 5);
    assertThat(emulator.queries()).isEqualTo(4);
    assertThat(Emulator.of(WAVE, BOX).build().applyAsDouble(new double[] {6})).isNaN();
  }

  @Property(seed = "1", tries = 15)
  void theDefaultToleranceFollowsTheUnits(
      @ForAll @IntRange(min = -12, max = 12) int exponent, @ForAll long seed) {
    double scale = Math.pow(10, exponent);
    ToDoubleFunction<double[]> function = x -> scale * (1000 + WAVE.applyAsDouble(x));
    Emulator emulator = Emulator.of(function, BOX).seed(seed).build();
    assertThat(truth(emulator, GRID)).containsExactly(truth(function, GRID), within(0.02 * scale));
    assertThat(emulator.trueCalls()).isLessThan(40);
  }

  @Test
  void aPeakThatTheDesignBarelySeesSetsTheDefaultTolerance() {
    ToDoubleFunction<double[]> peak = x -> Math.exp(-Math.pow((x[0] - 1) / 0.04, 2));
    Emulator emulator = Emulator.of(peak, BOX).build();
    double[][] grid = Sampling.regularGrid(2001, BOX);
    assertThat(truth(emulator, grid)).containsExactly(truth(peak, grid), within(0.02));
    assertThat(emulator.trueCalls()).isLessThan(200);
  }

  @Test
  void emulatesAConstant() {
    Emulator emulator = Emulator.of(x -> 7, BOX).build();
    assertThat(emulator.apply(GRID)).containsExactly(truth(x -> 7, GRID), within(1e-9));
    assertThat(emulator.trueCalls()).isLessThan(30);
  }

  @Test
  void aFailurePassesThroughAndLeavesTheModelIntact() {
    AtomicBoolean broken = new AtomicBoolean();
    Emulator emulator =
        Emulator.of(
                x -> {
                  if (broken.get()) {
                    throw new IllegalStateException("licence lost");
                  }
                  return ROUGH.applyAsDouble(x);
                },
                BOX)
            .tolerance(0.002)
            .build();
    broken.set(true);
    assertThatThrownBy(emulator::prepare).hasMessage("licence lost");
    broken.set(false);
    int known = emulator.prepare().observations().size();
    broken.set(true);
    assertThatThrownBy(() -> emulator.apply(GRID)).hasMessage("licence lost");
    assertThatThrownBy(() -> truth(emulator, GRID)).hasMessage("licence lost");
    assertThat(emulator.observations().size()).isEqualTo(known);
    broken.set(false);
    assertThat(emulator.apply(GRID)).containsExactly(truth(ROUGH, GRID), within(0.03));
  }

  @Test
  void theSurveyGoesAroundARegionThatThrows() {
    Emulator emulator =
        Emulator.logDensity(
                x -> {
                  if (x[0] > 2) {
                    throw new ArithmeticException();
                  }
                  return WAVE.applyAsDouble(x);
                },
                BOX)
            .build();
    assertThat(emulator.applyAsDouble(new double[] {1})).isCloseTo(Math.sin(2), within(0.1));
    assertThat(emulator.trueCalls()).isLessThan(60);
  }

  @ParameterizedTest
  @ValueSource(doubles = {Double.NaN, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY})
  void learnsWhereValuesAreNotFinite(double hole) {
    ToDoubleFunction<double[]> function = x -> x[0] > 1.01 ? hole : WAVE.applyAsDouble(x);
    Emulator emulator = Emulator.of(function, BOX).build();
    for (double[] x : GRID) {
      assertThat(emulator.applyAsDouble(x)).isCloseTo(function.applyAsDouble(x), within(0.02));
    }
    assertThat(emulator.trueCalls()).isLessThan(60);
  }

  @Test
  void aPassingNaNDoesNotSpread() {
    AtomicLong calls = new AtomicLong();
    Emulator emulator =
        Emulator.logDensity(
                x -> calls.incrementAndGet() % 7 == 0 ? Double.NaN : WAVE.applyAsDouble(x), BOX)
            .build()
            .prepare();
    double[] found = truth(emulator, GRID);
    long right =
        IntStream.range(0, GRID.length)
            .filter(i -> Math.abs(found[i] - WAVE.applyAsDouble(GRID[i])) < 0.1)
            .count();
    assertThat(right).isGreaterThan(395);
    assertThat(emulator.trueCalls()).isLessThan(80);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 6, 20, 60})
  void keepsToTheCap(int cap) {
    Emulator emulator = Emulator.of(ROUGH, BOX).tolerance(1e-6).maxTrueCalls(cap).build();
    double[] batch = emulator.apply(GRID);
    assertThat(truth(emulator, GRID)).containsExactly(batch);
    assertThat(emulator.trueCalls()).isEqualTo(cap);
    assertThat(emulator.unsureAnswers()).isPositive();
    assertThat(Arrays.stream(batch).allMatch(Double::isFinite)).isEqualTo(cap > 0);
  }

  @Test
  void savedObservationsSpareTheCalls() {
    Emulator first = Emulator.logDensity(WAVE, BOX).seed(1).build().prepare();
    Emulator second =
        Emulator.logDensity(WAVE, BOX).seed(2).observations(first.observations()).build();
    assertThat(second.apply(GRID)).containsExactly(truth(WAVE, GRID), within(0.1));
    assertThat(second.trueCalls()).isLessThan(3);
  }

  @Test
  void observationsInOneCornerDoNotStandInForTheDesign() {
    double[][] x = Sampling.regularGrid(50, Box.cube(1, -5, -4));
    ToDoubleFunction<double[]> bump = p -> 3 * Math.exp(-Math.pow(p[0] - 3, 2));
    Emulator emulator =
        Emulator.logDensity(bump, BOX).observations(new Observations(x, truth(bump, x))).build();
    assertThat(emulator.applyAsDouble(new double[] {3})).isCloseTo(3, within(0.1));
  }

  @Test
  void aPointNearAHiddenModeRevealsIt() {
    ToDoubleFunction<double[]> two =
        x -> Math.max(-50 * x[0] * x[0], -Math.pow((x[0] - 4) / 1e-4, 2));
    double[][] hint = {{4.0002}};
    Emulator emulator =
        Emulator.logDensity(two, BOX)
            .observations(new Observations(hint, truth(two, hint)))
            .build();
    assertThat(emulator.predict(new double[] {4}).mean()).isCloseTo(0, within(0.2));
  }

  @Test
  void aBatchCallsOnTheExecutorAndGivesTheSameOnAnyThreads() {
    Set<Thread> threads = ConcurrentHashMap.newKeySet();
    ToDoubleFunction<double[]> function =
        x -> {
          threads.add(Thread.currentThread());
          return ROUGH.applyAsDouble(x);
        };
    ExecutorService pool = Executors.newFixedThreadPool(4);
    Emulator emulator = Emulator.of(function, BOX).executor(pool, 4).build();
    double[] found = emulator.apply(GRID);
    pool.shutdown();
    assertThat(threads).hasSize(4).doesNotContain(Thread.currentThread());
    assertThat(found).containsExactly(truth(ROUGH, GRID), within(0.05));
    assertThat(emulator.trueCalls()).isLessThan(GRID.length * 3 / 4);
    assertThat(Emulator.of(ROUGH, BOX).executor(Runnable::run, 4).build().apply(GRID))
        .containsExactly(found);
  }

  @Test
  void manyThreadsShareOneEmulator() throws Exception {
    AtomicLong calls = new AtomicLong();
    Emulator emulator =
        Emulator.of(
                x -> {
                  calls.incrementAndGet();
                  return ROUGH.applyAsDouble(x);
                },
                BOX)
            .build();
    ExecutorService pool = Executors.newFixedThreadPool(8);
    Callable<double[]> sweep = () -> truth(emulator, GRID);
    for (Future<double[]> found : pool.invokeAll(Collections.nCopies(8, sweep))) {
      assertThat(found.get()).containsExactly(truth(ROUGH, GRID), within(0.05));
    }
    pool.shutdown();
    assertThat(emulator.queries()).isEqualTo(8L * GRID.length);
    assertThat(emulator.trueCalls()).isEqualTo(calls.get());
  }

  @Test
  void drawsScatterAsTheModelBelieves() {
    Emulator emulator = Emulator.of(ROUGH, BOX).tolerance(10).build();
    double[] x = {0.123};
    Belief belief = emulator.predict(x);
    SplittableRandom random = new SplittableRandom(1);
    double[] scores =
        IntStream.range(0, 10_000)
            .mapToDouble(i -> (emulator.draw(x, random) - belief.mean()) / belief.std())
            .toArray();
    assertThat(Arrays.stream(scores).sum() / scores.length).isCloseTo(0, within(0.04));
    assertThat(Arrays.stream(scores).map(z -> z * z).sum() / scores.length)
        .isCloseTo(1, within(0.06));
  }

  @Test
  void aFunctionThatChangesItsArgumentDoesNoHarm() {
    Emulator emulator =
        Emulator.of(
                x -> {
                  x[0] *= 2;
                  return Math.sin(x[0]);
                },
                BOX)
            .build();
    assertThat(emulator.apply(GRID)).containsExactly(truth(WAVE, GRID), within(0.02));
  }

  @Test
  void aFixedCoordinateIsAllowed() {
    Box box = Box.of(new double[] {-5, 2}, new double[] {5, 2});
    Emulator emulator = Emulator.logDensity(x -> -50 * x[0] * x[0] * x[1], box).build();
    assertThat(emulator.applyAsDouble(new double[] {0.1, 2})).isCloseTo(-1, within(0.1));
    assertThat(emulator.trueCalls()).isLessThan(100);
  }

  @Test
  void aQueryOrAnObservationLeadsIntoARegionThatNoSearchFinds() {
    double[] inside = {0.3137, 0.7211, 0.1234};
    ToDoubleFunction<double[]> function = x -> Math.sin(1e5 * (x[0] - x[2]));
    Emulator.Builder builder =
        Emulator.of(function, Box.unit(3)).feasibleIf(x -> MathArrays.distance(x, inside) < 2e-5);
    Emulator asked = builder.build().prepare();
    assertThat(asked.trueCalls()).isZero();
    double[][] known = {inside};
    Emulator told = builder.observations(new Observations(known, truth(function, known))).build();
    double[][] points = Sampling.randUnif(500, Box.cube(3, -1e-5, 1e-5), 1L);
    Arrays.setAll(points, i -> MathArrays.ebeAdd(points[i], inside));
    for (Emulator emulator : List.of(asked, told.prepare())) {
      assertThat(emulator.apply(points)).containsExactly(truth(function, points), within(0.03));
      assertThat(emulator.trueCalls()).isBetween(40L, 150L);
    }
  }

  @Test
  void goesOnLearningPastTheSizeOfADenseModel() {
    ToDoubleFunction<double[]> waves = x -> Math.sin(9 * x[0]) * Math.cos(7 * x[1]);
    double[][] left = Sampling.randUnif(2100, Box.of(new double[] {0, 0}, new double[] {1, 1}), 1L);
    Box right = Box.of(new double[] {2, 0}, new double[] {3, 1});
    Emulator emulator =
        Emulator.of(waves, Box.of(new double[] {0, 0}, new double[] {3, 1}))
            .observations(new Observations(left, truth(waves, left)))
            .build();
    truth(emulator, Sampling.randUnif(400, right, 2L));
    long learnt = emulator.trueCalls();
    double[][] fresh = Sampling.randUnif(300, right, 3L);
    assertThat(emulator.apply(fresh)).containsExactly(truth(waves, fresh), within(0.03));
    assertThat(emulator.trueCalls() - learnt).isLessThan(30);
  }

  @Test
  void saysWhyNoModelFitsAndAnswersByTrueCalls() {
    ToDoubleFunction<double[]> huge = x -> 1.7e308 * Math.sin(x[0]);
    Emulator emulator = Emulator.of(huge, BOX).build();
    assertThat(emulator.applyAsDouble(new double[] {1})).isEqualTo(1.7e308 * Math.sin(1));
    assertThat(emulator.modelFailure().orElseThrow()).contains("overflows");
    assertThat(Emulator.of(WAVE, BOX).build().prepare().modelFailure()).isEmpty();
  }

  @Test
  void namesBadArguments() {
    Emulator.Builder builder = Emulator.of(WAVE, BOX);
    assertThatThrownBy(() -> builder.tolerance(Double.NaN)).hasMessageContaining("tolerance");
    assertThatThrownBy(() -> builder.build().applyAsDouble(new double[2]))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageStartingWith("x has");
    assertThatThrownBy(() -> Emulator.of(WAVE, Box.unit(51))).hasMessageContaining("at most 50");
  }
}
