package org.stk4j.testfun;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.stk4j.sampling.Box;
import org.stk4j.sampling.Sampling;

class TestProblemTest {
  @ParameterizedTest
  @EnumSource(TestProblem.class)
  void theMinimumIsReachedAndNothingIsLower(TestProblem problem) {
    Box box = Box.of(problem.lower(), problem.upper());
    for (double[] minimizer : problem.minimizers()) {
      assertThat(box.contains(minimizer)).isTrue();
      assertThat(problem.applyAsDouble(minimizer)).isCloseTo(problem.minimum(), within(1e-14));
      for (double[] step : Sampling.randUnif(200, Box.cube(problem.dim(), -1e-5, 1e-5), 1)) {
        double[] near = box.toUnit(minimizer);
        Arrays.setAll(near, j -> near[j] + step[j]);
        assertThat(problem.applyAsDouble(box.fromUnit(near)))
            .isGreaterThan(problem.minimum() - 1e-14);
      }
    }
    assertThat(Arrays.stream(TestFun.feval(problem, Sampling.sobol(20_000, box))).min().orElse(0))
        .isGreaterThanOrEqualTo(problem.minimum());
  }

  @ParameterizedTest
  @EnumSource(TestProblem.class)
  void aPointOfAnotherDimensionIsRefused(TestProblem problem) {
    assertThatThrownBy(() -> problem.applyAsDouble(new double[problem.dim() + 1]))
        .hasMessageContaining("expected " + problem.dim());
  }

  @Property(tries = 20, seed = "1")
  void manyHartmanPointsGiveTheBitsOfEachAlone(@ForAll long seed) {
    double[][] x = Sampling.randUnif(Math.floorMod(seed, 400), 4, seed);
    assertThat(TestFun.hartman4(x)).isEqualTo(TestFun.feval(TestProblem.HARTMAN4, x));
  }

  @Property(tries = 50, seed = "1")
  void theTrussBarsBalanceTheLoads(@ForAll long seed) {
    Truss3 truss = Truss3.testCase();
    double[] x = Sampling.randUnif(1, Box.of(truss.lower(), truss.upper()), seed)[0];
    double[] z = truss.bb(x);
    double[] run = {x[3], 0, x[3] - truss.width()};
    double horizontal = 0;
    double vertical = 0;
    for (int bar = 0; bar < 3; bar++) {
      double force = z[2 + bar] * x[bar] / Math.hypot(run[bar], truss.height());
      horizontal += force * run[bar];
      vertical += force * truss.height();
    }
    assertThat(horizontal).isCloseTo(truss.f1Mean(), withinPercentage(1e-10));
    assertThat(vertical).isCloseTo(truss.f2Mean(), withinPercentage(1e-10));
  }
}
