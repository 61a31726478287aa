package org.stk4j.sampcrit;

import static java.lang.Double.NEGATIVE_INFINITY;
import static java.lang.Double.NaN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.hipparchus.linear.ArrayRealVector;
import org.junit.jupiter.api.Test;
import org.stk4j.golden.Tolerance;
import org.stk4j.numerics.StkException;

class ImprovementTest {
  private static final NormalDistribution NORMAL = NormalDistribution.of(0, 1);

  @Property(seed = "1", tries = 300)
  void followsTheTextbookFormulas(@ForAll long seed) {
    Draws draws = new Draws(seed);
    double mean = draws.uniform(-2, 2);
    double std = draws.uniform(0.5, 3);
    double u = (0.5 - mean) / std;
    double ei = std * (NORMAL.density(u) + u * NORMAL.cumulativeProbability(u));
    assertThat(SampCrit.eiEval(mean, std, 0.5)).isCloseTo(ei, within(1e-13 * ei));
    assertThat(SampCrit.logEiEval(mean, std, 0.5)).isCloseTo(Math.log(ei), within(1e-13));
    assertThat(SampCrit.piEval(mean, std, 0.5))
        .isCloseTo(NORMAL.cumulativeProbability(u), within(1e-15));
    assertThat(SampCrit.simplifiedKgEval(new double[] {mean}, new double[] {std}, 3, 0.5)[0])
        .isCloseTo(ei - Math.max(0, 0.5 - mean), within(1e-14));
  }

  @Test
  void arraysGiveTheBitsOfScalarsAndAreNotModified() {
    Draws draws = new Draws(2);
    double[] mean = draws.uniform(70_001, -30, 90);
    double[] std = Draws.map(draws.uniform(mean.length, -0.1, 3), s -> Math.abs(s) < 0.05 ? 0 : s);
    double[] meanBefore = mean.clone();
    double[] stdBefore = std.clone();
    double[] zi = {NaN, 2, 1};
    assertSameBits(SampCrit.eiEval(mean, std, zi), mean, std, (m, s) -> SampCrit.eiEval(m, s, zi));
    assertSameBits(
        SampCrit.logEiEval(mean, std, zi), mean, std, (m, s) -> SampCrit.logEiEval(m, s, zi));
    assertSameBits(SampCrit.piEval(mean, std, zi), mean, std, (m, s) -> SampCrit.piEval(m, s, 1));
    assertSameBits(
        SampCrit.logPiEval(mean, std, zi), mean, std, (m, s) -> SampCrit.logPiEval(m, s, 1));
    assertSameBits(SampCrit.eiEval(mean, 2, zi), mean, std, (m, s) -> SampCrit.eiEval(m, 2, 1));
    assertSameBits(
        SampCrit.logEiEval(2, std, zi), mean, std, (m, s) -> SampCrit.logEiEval(2, s, 1));
    assertThat(Arrays.equals(mean, meanBefore) && Arrays.equals(std, stdBefore)).isTrue();
  }

  private static void assertSameBits(
      double[] actual, double[] mean, double[] std, DoubleBinaryOperator scalar) {
    double[] expected = new double[mean.length];
    Arrays.setAll(expected, i -> scalar.applyAsDouble(mean[i], std[i]));
    new Tolerance(0, 0).assertMatches("values", expected, actual);
  }

  @Test
  void certainPredictionsHaveCertainCriteria() {
    double[] mean = {-1, 1, 3};
    double[] std = {0, 0, -0.0};
    assertThat(SampCrit.eiEval(mean, std, 1)).containsExactly(2, 0, 0);
    assertThat(SampCrit.logEiEval(mean, std, 1))
        .containsExactly(Math.log(2), NEGATIVE_INFINITY, NEGATIVE_INFINITY);
    assertThat(SampCrit.piEval(mean, std, 1)).containsExactly(1, 0, 0);
    assertThat(SampCrit.simplifiedKgEval(mean, std, 1)).containsExactly(0, 0, 0);
    assertThat(CriterionGradient.logEi(-1, 0, 1))
        .isEqualTo(new CriterionGradient(Math.log(2), -0.5, 0));
    CriterionGradient nothing = new CriterionGradient(NEGATIVE_INFINITY, 0, 0);
    assertThat(CriterionGradient.logEi(1, 0, 1)).isEqualTo(nothing);
    assertThat(CriterionGradient.logPi(1, 0, 1)).isEqualTo(nothing);
    assertThat(CriterionGradient.logEqi(2, 0, 1, 0.1, 0.9)).isEqualTo(nothing);
  }

  @Test
  void logProbabilityKeepsItsDigitsInBothTails() {
    double[] mean = {1e5, 38.5, 36, 3, 0.1, 0, -0.3, -2, -9, -30};
    double[] mpmath = {
      -5000000012.431864,
      -745.695270290411,
      -652.5032275937984,
      -6.607726221510349,
      -0.7761545927302733,
      -0.6931471805599453,
      -0.4814101615884812,
      -0.02301290932896349,
      -1.1285884059538406e-19,
      -4.906713927148187e-198
    };
    double[] std = new double[mean.length];
    Arrays.fill(std, 1);
    new Tolerance(1e-14, 0).assertMatches("log PI", mpmath, SampCrit.logPiEval(mean, std, 0));
  }

  @Test
  void confidenceBoundLiesKappaDeviationsBelowTheMean() {
    assertThat(SampCrit.confidenceBoundEval(new double[] {1, 2, 3}, new double[] {0.5, 0, -1}, 2))
        .containsExactly(0, 2, NaN);
  }

  @Property(seed = "1", tries = 300)
  void gradientsMatchFiniteDifferences(@ForAll long seed) {
    Draws draws = new Draws(seed);
    double mean = draws.uniform(-1, 1) * Math.pow(10, draws.uniform(-1, 2));
    double std = draws.uniform(0.1, 3);
    double noise = Math.max(0, draws.uniform(-0.5, 2));
    double order = draws.uniform(0.1, 0.95);
    assertGradient(
        CriterionGradient.logEi(mean, std, 0.3),
        mean,
        std,
        (m, s) -> SampCrit.logEiEval(m, s, 0.3));
    assertGradient(
        CriterionGradient.logPi(mean, std, 0.3),
        mean,
        std,
        (m, s) -> SampCrit.logPiEval(m, s, 0.3));
    assertGradient(
        CriterionGradient.logEqi(mean, std, 0.3, noise, order),
        mean,
        std,
        (m, s) -> SampCrit.logEqiEval(new double[] {m}, new double[] {s}, 0.3, noise, order)[0]);
  }

  private static void assertGradient(
      CriterionGradient gradient, double mean, double std, DoubleBinaryOperator function) {
    DoubleUnaryOperator ofMean = m -> function.applyAsDouble(m, std);
    DoubleUnaryOperator ofStd = s -> function.applyAsDouble(mean, s);
    double[] expected = {
      ofMean.applyAsDouble(mean), Draws.derivative(ofMean, mean), Draws.derivative(ofStd, std)
    };
    double[] actual = {gradient.value(), gradient.byMean(), gradient.byStd()};
    new Tolerance(1e-6, 1e-8).assertMatches("gradient", expected, actual);
  }

  @Property(seed = "1", tries = 2000)
  void gradientsAreNeverNaNAtAnyScale(@ForAll long seed) {
    Draws draws = new Draws(seed);
    double mean = Math.copySign(Math.pow(10, draws.uniform(-320, 300)), draws.uniform(-1, 1));
    double std = Math.pow(10, draws.uniform(-330, 300));
    double noise = Math.pow(10, draws.uniform(-330, 300));
    for (CriterionGradient gradient :
        new CriterionGradient[] {
          CriterionGradient.logEi(mean, std, 0),
          CriterionGradient.logPi(mean, std, 0),
          CriterionGradient.logEqi(mean, std, 0, noise, 0.5)
        }) {
      assertThat(gradient.toString()).as("%s %s %s", mean, std, noise).doesNotContain("NaN");
    }
  }

  @Test
  void quantileImprovementWithoutNoiseIsExpectedImprovement() {
    double[] mean = {0.5, -1, 4, 0};
    double[] std = {1, 0, 0.1, -1};
    assertThat(SampCrit.eqiEval(mean, std, 0.2, 0, 0.9))
        .containsExactly(SampCrit.eiEval(mean, std, 0.2));
  }

  @Test
  void hipparchusVectorsGiveTheSameValues() {
    double[] mean = {0.5, 60};
    double[] std = {1, 0.5};
    ArrayRealVector means = new ArrayRealVector(mean);
    ArrayRealVector stds = new ArrayRealVector(std);
    ArrayRealVector zi = new ArrayRealVector(new double[] {3, 2});
    assertThat(SampCrit.eiEval(means, stds, zi).toArray())
        .containsExactly(SampCrit.eiEval(mean, std, 2));
    assertThat(SampCrit.logEiEval(means, stds, zi).toArray())
        .containsExactly(SampCrit.logEiEval(mean, std, 2));
  }

  @Test
  void wrongArgumentsAreNamed() {
    assertThatThrownBy(() -> SampCrit.eiEval(new double[3], new double[2], new double[1]))
        .isInstanceOf(StkException.class)
        .hasMessageContaining("std has length 2, expected 3");
    assertThatThrownBy(() -> SampCrit.eiEval(new double[3], new double[3], new double[0]))
        .hasMessageContaining("zi has length 0");
    assertThatThrownBy(() -> SampCrit.eqiEval(new double[1], new double[1], 0, 0.1, 1))
        .hasMessageContaining("quantileOrder is 1.0");
    assertThatThrownBy(() -> SampCrit.eqiEval(new double[3], new double[3], 0, new double[2], 0.5))
        .hasMessageContaining("noiseVariance has length 2, expected 3");
  }

  @Test
  void aNegativeDeviationGivesNoCurrentMinimum() {
    double[] mean = {1, 2};
    assertThat(SampCrit.eqiCurrentMinimum(mean, new double[] {1, -5}, 0.9)).isNaN();
    assertThat(SampCrit.eqiCurrentMinimum(mean, new double[] {Double.NaN, 0}, 0.9)).isEqualTo(2);
  }
}
