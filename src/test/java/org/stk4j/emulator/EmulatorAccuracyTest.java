package org.stk4j.emulator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stk4j.bench.EmulatorModes;
import org.stk4j.bench.EmulatorProblems;
import org.stk4j.bench.EmulatorProblems.Problem;
import org.stk4j.bench.ModelFit;
import org.stk4j.bench.ModelFits;
import org.stk4j.bench.RandomDensities.Mixture;
import org.stk4j.bench.RandomDensities.Mode;
import org.stk4j.report.density.DensityGrid;
import org.stk4j.sampling.Box;
import org.stk4j.sampling.Sampling;

/** The calls that default settings spend, and the divergence that they leave. */
class EmulatorAccuracyTest {
  private static Problem named(List<Problem> problems, String name) {
    return problems.stream().filter(p -> p.name().equals(name)).findFirst().orElseThrow();
  }

  private static Emulator.Builder builder(Problem problem) {
    return Emulator.logDensity(problem.function(), problem.box());
  }

  @ParameterizedTest
  @CsvSource({
    "ripples, 10, 40, 1e-4",
    "ripples - 5000, 10, 40, 1e-4",
    "two modes, 2, 250, 1e-3",
    "two spikes, 3, 80, 1e-3",
    "two narrow modes, 1, 250, 1e-3",
    "Cauchy, 2, 100, 1e-3",
    "Gumbel, 2, 80, 1e-3",
    "walls, 2, 100, 1e-3",
    "cut normal, 2, 100, 1e-3",
    "beta, 2, 150, 1e-3",
    "gap, 2, 100, 1e-3",
    "half plane, 1, 300, 1e-3",
    "underflow, 1, 300, 1e-3"
  })
  void divergenceByQuadrature(String name, int seeds, int calls, double divergence) {
    Problem problem = named(EmulatorProblems.small(), name);
    DensityGrid truth =
        DensityGrid.of(problem.function(), problem.window(), problem.box().dim() == 1 ? 2000 : 100);
    for (int seed = 1; seed <= seeds; seed++) {
      Emulator emulator = builder(problem).seed(seed).build();
      assertThat(truth.divergenceTo(emulator)).isLessThanOrEqualTo(divergence);
      assertThat(emulator.trueCalls()).isLessThanOrEqualTo(calls);
      assertThat(emulator.refits()).isBetween(1, 10);
    }
  }

  @Test
  void errorGrowsGraduallyWithTheTolerance() {
    Problem problem = named(EmulatorProblems.small(), "ripples");
    DensityGrid truth = DensityGrid.of(problem.function(), problem.box(), 500);
    for (double tolerance = 0.004; tolerance < 3; tolerance *= 2) {
      // Errors of the size of the tolerance everywhere would give a divergence of half its square.
      assertThat(truth.divergenceTo(builder(problem).tolerance(tolerance).build()))
          .isLessThan(Math.min(tolerance * tolerance / 2, 0.002));
    }
  }

  @Test
  void findsANarrowModeOnTheFlankOfAWideOne() {
    // The narrow mode stands above the wide one on 1.5% of the square, which 36 points often miss.
    Mode narrow = new Mode(new double[] {0.8, 0.75}, 0.008, 0.008, 0, 1);
    Mixture both =
        new Mixture(List.of(narrow, new Mode(new double[] {0.3, 0.3}, 0.08, 0.08, 0, 1)));
    for (int seed = 1; seed <= 4; seed++) {
      Emulator emulator = Emulator.logDensity(both, Box.unit(2)).seed(seed).build();
      assertThat(emulator.predict(narrow.centre()).mean())
          .isCloseTo(-2 * Math.log(0.008), within(0.2));
    }
  }

  @Test
  void followsANarrowRidgeToItsTop() {
    // Each turn of the ridge of two decays looks like a summit, far below the true one.
    for (int seed = 40; seed < 48; seed++) {
      assertThat(EmulatorModes.callsToReach(ModelFits.named("two decays"), seed)).isPresent();
    }
  }

  @Test
  void findsBothOrdersOfTwoDecays() {
    ModelFit fit = ModelFits.tuned().get(2);
    Emulator emulator = Emulator.logDensity(fit, fit.box()).seed(43).build();
    // The two orders fit alike, so each holds half of the mass.
    double[][] samples = EnsembleSampler.of(emulator).run(200, 300).samples();
    assertThat(Arrays.stream(samples).filter(x -> x[1] > x[3]).count() / (double) samples.length)
        .isCloseTo(0.5, within(0.04));
  }

  @Test
  void aWideModeUnderATallOneGetsItsAccuracy() {
    // The wide mode holds half of the mass, and its top is 7 below the narrow one's.
    ToDoubleFunction<double[]> both =
        x -> Math.max(7 - Math.pow((x[0] - 9) / 1e-3, 2), Math.sin(5 * x[0]) - x[0] * x[0] / 4);
    Box box = Box.cube(1, -10, 10);
    Observations hint = new Observations(new double[][] {{9}}, new double[] {7});
    Emulator emulator = Emulator.logDensity(both, box).observations(hint).build();
    assertThat(DensityGrid.of(both, box, 40_000).divergenceTo(emulator)).isLessThan(1e-4);
  }

  @Test
  void keepsTheTipOfAHiddenCornerInPlace() {
    Problem wedge = named(EmulatorProblems.small(), "wedge");
    Box nearTip = Box.of(new double[] {-0.8, -0.5}, new double[] {1.2, 1.5});
    for (int seed = 1; seed <= 2; seed++) {
      Emulator emulator = builder(wedge).seed(seed).build();
      assertThat(List.of(Sampling.randUnif(1000, nearTip, seed)))
          .allMatch(
              x ->
                  Double.isFinite(emulator.applyAsDouble(x))
                      == Double.isFinite(wedge.function().applyAsDouble(x)));
    }
  }

  @Test
  void aDensityThatFallsToZeroAtAHiddenEdgeTakesHundredsOfCalls() {
    Problem dirichlet = named(EmulatorProblems.heldOut(), "Dirichlet");
    Emulator emulator = builder(dirichlet).build();
    // The parameters are 3, 5 and 4, so the means are 3/12 and 5/12.
    assertThat(EnsembleSampler.of(emulator).run(200, 1000).mean())
        .containsExactly(new double[] {3 / 12.0, 5 / 12.0}, within(0.012));
    assertThat(emulator.trueCalls()).isLessThan(700);
  }

  @Test
  void meansOnACurvedRidge() {
    // x ~ N(0, 1) and y = x² - 3 + N(0, 0.3²): y has mean -2 and variance 2.09.
    assertMeans("curved ridge", new double[] {0, -2}, new double[] {1, Math.sqrt(2.09)});
  }

  @Test
  void meansOfANarrowPosteriorInAWideBox() {
    double[] mean = new double[5];
    double[] std = new double[5];
    for (int j = 0; j < 5; j++) {
      mean[j] = 0.4 * (j - 1) + (j == 0 ? 0 : 0.7 * mean[j - 1]);
      std[j] = Math.hypot(0.03 + 0.01 * j, j == 0 ? 0 : 0.7 * std[j - 1]);
    }
    assertMeans("narrow normal 5-d", mean, std);
  }

  @Test
  void theDivergenceOfTwoNormalsIsTheTextbookOne() {
    ToDoubleFunction<double[]> wider = x -> 3 - Math.pow((x[0] - 1) / 2, 2) / 2;
    assertThat(DensityGrid.of(x -> -x[0] * x[0] / 2, Box.cube(1, -30, 30), 600).divergenceTo(wider))
        .isCloseTo(Math.log(2) + (1 + 1) / 8.0 - 0.5, within(1e-12));
  }

  private static void assertMeans(String name, double[] mean, double[] std) {
    Emulator emulator = builder(named(EmulatorProblems.sampled(), name)).build();
    double[] found = EnsembleSampler.of(emulator).run(1000, 4000).mean();
    for (int j = 0; j < mean.length; j++) {
      assertThat(found[j]).isCloseTo(mean[j], within(0.1 * std[j]));
    }
    assertThat(50 * emulator.trueCalls()).isLessThan(emulator.queries());
  }
}
