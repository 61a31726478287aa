package org.stk4j.sampcrit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.TreeSet;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.linear.RealVector;
import org.junit.jupiter.api.Test;
import org.stk4j.golden.Tolerance;
import org.stk4j.numerics.StkException;
import org.stk4j.numerics.kernels.Shapes;

class KnowledgeGradientTest {
  private static final NormalDistribution NORMAL = NormalDistribution.of(0, 1);

  private static int lowestAt(double[] a, double[] b, double x) {
    int lowest = 0;
    for (int k = 0; k < a.length; k++) {
      lowest = a[k] * x + b[k] < a[lowest] * x + b[lowest] ? k : lowest;
    }
    return lowest;
  }

  /** min b - E[min(a x + b)], integrated exactly between all crossings of two lines. */
  private static double byAllCrossings(double[] a, double[] b) {
    TreeSet<Double> cuts = new TreeSet<>(Arrays.asList(-50.0, 50.0));
    for (int i = 0; i < a.length; i++) {
      for (int j = 0; j < i; j++) {
        cuts.add(a[i] == a[j] ? 0 : Math.max(-50, Math.min(50, (b[j] - b[i]) / (a[i] - a[j]))));
      }
    }
    double value = Arrays.stream(b).min().orElseThrow();
    double from = -50;
    for (double to : cuts) {
      int k = lowestAt(a, b, (from + to) / 2);
      value -= a[k] * (NORMAL.density(from) - NORMAL.density(to));
      value -= b[k] * NORMAL.probability(from, to);
      from = to;
    }
    return value;
  }

  @Property(seed = "1", tries = 500)
  void equalsItsDefinition(@ForAll long seed, @ForAll boolean tied, @ForAll boolean noisy) {
    Draws draws = new Draws(seed);
    int n = draws.count(12);
    double[] b = tied ? draws.quarters(n + 1) : draws.uniform(n + 1, -1, 1);
    double[] covariance = tied ? draws.quarters(n) : draws.uniform(n, -1, 1);
    double[] zrStd = Draws.map(draws.quarters(n), s -> s + 1);
    double std = tied ? 1 : draws.uniform(0.3, 2);
    double noise = noisy ? draws.uniform(0, 2) : 0;
    double[] a = new double[n + 1];
    for (int j = 0; j <= n; j++) {
      double c =
          j == n ? std * std : Math.max(-std * zrStd[j], Math.min(std * zrStd[j], covariance[j]));
      a[j] = c / Math.sqrt(std * std + noise);
    }
    double[] mean = {b[n]};
    double[] zrMean = Arrays.copyOf(b, n);
    double[][] zcrCov = {covariance};
    double expected = byAllCrossings(a, b);
    assertThat(SampCrit.noisyKgEval(mean, new double[] {std}, zrMean, zrStd, zcrCov, noise)[0])
        .isCloseTo(expected, within(1e-13));
    double log = SampCrit.logNoisyKgEval(mean, new double[] {std}, zrMean, zrStd, zcrCov, noise)[0];
    assertThat(Math.exp(log)).isCloseTo(expected, within(1e-13));
  }

  @Property(seed = "1", tries = 100)
  void anExactShiftChangesNothing(@ForAll long seed) {
    Draws draws = new Draws(seed);
    double[] zrMean = draws.quarters(20);
    double[] zrStd = draws.uniform(20, 0, 2);
    double[] covariance = draws.uniform(20, -1, 1);
    assertThat(SampCrit.akgEval(0.5 + 1e15, 1, Draws.map(zrMean, m -> m + 1e15), zrStd, covariance))
        .isEqualTo(SampCrit.akgEval(0.5, 1, zrMean, zrStd, covariance));
  }

  @Property(seed = "1", tries = 100)
  void simplifiesOverNoiseFreeObservations(@ForAll long seed) {
    Draws draws = new Draws(seed);
    double[] zi = draws.uniform(5, -1, 1);
    double[] mean = draws.uniform(3, -20, 20);
    double[] std = draws.uniform(3, 0.1, 2);
    new Tolerance(1e-14, 0)
        .assertMatches(
            "log KG",
            SampCrit.logSimplifiedKgEval(mean, std, zi),
            SampCrit.logAkgEval(mean, std, zi, new double[5], new double[3][5]));
  }

  @Test
  void everyInterfaceAndThreadCountGivesTheSameBits() {
    Draws draws = new Draws(3);
    double[] zcMean = draws.uniform(1500, -1, 1);
    double[] zcStd = draws.uniform(1500, 0, 1);
    double[] zrMean = draws.uniform(200, -1, 1);
    double[] zrStd = draws.uniform(200, 0, 1);
    double[][] zcrCov = draws.uniform(1500, 200, -0.3, 0.3);
    Supplier<double[]> call = () -> SampCrit.akgEval(zcMean, zcStd, zrMean, zrStd, zcrCov);
    double[] expected = new double[zcMean.length];
    Arrays.setAll(expected, i -> SampCrit.akgEval(zcMean[i], zcStd[i], zrMean, zrStd, zcrCov[i]));
    double[] logs = Draws.map(expected, Math::log);
    double[] flat =
        Arrays.stream(Shapes.transpose(zcrCov)).flatMapToDouble(Arrays::stream).toArray();
    RealVector[] v =
        Arrays.stream(new double[][] {zcMean, zcStd, zrMean, zrStd})
            .map(ArrayRealVector::new)
            .toArray(RealVector[]::new);
    RealMatrix matrix = MatrixUtils.createRealMatrix(zcrCov);

    assertThat(Draws.onThreads(1, call)).containsExactly(expected);
    assertThat(Draws.onThreads(3, call)).containsExactly(expected);
    assertThat(ColumnMajor.akgEval(zcMean, zcStd, zrMean, zrStd, flat)).containsExactly(expected);
    assertThat(SampCrit.akgEval(v[0], v[1], v[2], v[3], matrix).toArray())
        .containsExactly(expected);
    Tolerance ulps = new Tolerance(1e-15, 0);
    ulps.assertMatches("log", logs, ColumnMajor.logAkgEval(zcMean, zcStd, zrMean, zrStd, flat));
    ulps.assertMatches("log", logs, SampCrit.logAkgEval(v[0], v[1], v[2], v[3], matrix).toArray());
  }

  @Property(seed = "1", tries = 500)
  void theEnvelopeIsTheMinimumAndHasNoIdlePiece(@ForAll long seed, @ForAll boolean tied) {
    Draws draws = new Draws(seed);
    int n = draws.count(15);
    double[] a = tied ? draws.quarters(n) : draws.uniform(n, -1, 1);
    double[] b = tied ? draws.quarters(n) : draws.uniform(n, -1, 1);
    Envelope envelope = SampCrit.halfpintl(new ArrayRealVector(a), new ArrayRealVector(b));
    double[] z = envelope.z();
    assertThat(z).isSorted().doesNotHaveDuplicates().hasSize(envelope.a().length - 1);
    for (int k = 0; k <= z.length; k++) {
      double from = k == 0 ? -1e9 : z[k - 1];
      double to = k == z.length ? 1e9 : z[k];
      for (double share : new double[] {1e-3, 0.5, 0.999}) {
        int lowest = lowestAt(a, b, from + share * (to - from));
        assertThat(envelope.a()[k]).isEqualTo(a[lowest]);
        assertThat(envelope.b()[k]).isEqualTo(b[lowest]);
      }
    }
  }

  @Test
  void theNoisyLogarithmKeepsItsDigitsNearZero() {
    double[] log =
        SampCrit.logNoisyKgEval(
            new double[] {0.5},
            new double[] {2.559274998553637},
            new double[] {0, 0.25},
            new double[] {4, 4},
            new double[][] {{1.25, -2.5}},
            0.7);
    double[] mpmath = {-1.9616513311481236e-17};
    new Tolerance(1e-11, 0).assertMatches("log", mpmath, log);
  }

  @Test
  void wrongArgumentsAreNamed() {
    double[] two = new double[2];
    double[] three = new double[3];
    assertThatThrownBy(() -> SampCrit.akgEval(two, two, three, three, new double[3][2]))
        .isInstanceOf(StkException.class)
        .hasMessageContaining("zcrCov has 3 rows, expected 2");
    assertThatThrownBy(() -> SampCrit.akgEval(two, two, three, three, new double[][] {three, two}))
        .hasMessageContaining("zcrCov has 2 columns in row 1, expected 3");
    assertThatThrownBy(() -> ColumnMajor.akgEval(two, two, three, three, three))
        .hasMessageContaining("zcrCov has length 3, expected 6");
    RealVector vector = new ArrayRealVector(2);
    assertThatThrownBy(
            () ->
                SampCrit.akgEval(
                    vector, vector, vector, vector, MatrixUtils.createRealMatrix(2, 3)))
        .hasMessageContaining("zcrCov is 2x3, expected 2x2");
    assertThatThrownBy(() -> SampCrit.noisyKgEval(two, two, two, two, new double[2][2], -1))
        .hasMessageContaining("noiseVariance is -1.0");
    assertThatThrownBy(() -> SampCrit.halfpintl(two, new double[] {0, Double.NaN}))
        .hasMessageContaining("b[1] = NaN");
  }
}
