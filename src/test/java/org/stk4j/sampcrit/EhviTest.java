package org.stk4j.sampcrit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.MatrixUtils;
import org.junit.jupiter.api.Test;
import org.stk4j.golden.Tolerance;
import org.stk4j.numerics.kernels.Shapes;

class EhviTest {
  /** Inclusion and exclusion over every subset of the observations. */
  private static double bySubsets(double[] mean, double[] std, double[][] zi, double[] zr) {
    double sum = 0;
    for (int subset = 0; subset < 1 << zi.length; subset++) {
      double term = Integer.bitCount(subset) % 2 == 0 ? 1 : -1;
      for (int j = 0; j < zr.length; j++) {
        double corner = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < zi.length; i++) {
          corner = (subset >> i & 1) == 1 ? Math.max(corner, Math.min(zi[i][j], zr[j])) : corner;
        }
        term *= SampCrit.eiEval(mean[j], std[j], zr[j]) - SampCrit.eiEval(mean[j], std[j], corner);
      }
      sum += term;
    }
    return sum;
  }

  @Property(seed = "1", tries = 600)
  void equalsInclusionAndExclusion(@ForAll long seed, @ForAll boolean tied) {
    Draws draws = new Draws(seed);
    int p = draws.count(5);
    int n = draws.count(9) - 1;
    double[][] zi = tied ? draws.quarters(n, p) : draws.uniform(n, p, -1, 1);
    double[] zr = Draws.map(draws.quarters(p), z -> 1.25 + z / 2);
    double[] mean = tied ? draws.quarters(p) : draws.uniform(p, -1, 1);
    double[] std = Draws.map(draws.quarters(p), Math::abs);
    double expected = bySubsets(mean, std, zi, zr);
    assertThat(SampCrit.ehviEval(new double[][] {mean}, new double[][] {std}, zi, zr)[0])
        .isCloseTo(expected, within(1e-12));
    assertThat(Math.exp(Ehvi.of(zi, zr).logGradient(mean, std).value()))
        .isCloseTo(expected, within(1e-12));
  }

  @Property(seed = "1", tries = 200)
  void gradientMatchesFiniteDifferences(@ForAll long seed, @ForAll boolean farBehind) {
    Draws draws = new Draws(seed);
    int p = 1 + draws.count(3);
    Ehvi ehvi = Ehvi.of(draws.uniform(12, p, -1, 1), draws.uniform(p, 1, 2));
    double[] mean = draws.uniform(p, -1, farBehind ? 60 : 1);
    double[] std = draws.uniform(p, 0.2, 1);
    double[] byMean = new double[p];
    double[] byStd = new double[p];
    Arrays.setAll(byMean, j -> Draws.derivative(x -> log(ehvi, with(mean, j, x), std), mean[j]));
    Arrays.setAll(byStd, j -> Draws.derivative(x -> log(ehvi, mean, with(std, j, x)), std[j]));
    Ehvi.Gradient gradient = ehvi.logGradient(mean, std);
    Tolerance tolerance = new Tolerance(1e-6, 1e-8 * (1 + Math.abs(gradient.value())));
    tolerance.assertMatches("byMean", byMean, gradient.byMean());
    tolerance.assertMatches("byStd", byStd, gradient.byStd());
  }

  private static double log(Ehvi ehvi, double[] mean, double[] std) {
    return ehvi.logValues(new double[][] {mean}, new double[][] {std})[0];
  }

  private static double[] with(double[] values, int index, double value) {
    double[] copy = values.clone();
    copy[index] = value;
    return copy;
  }

  @Test
  void everyInterfaceAndThreadCountGivesTheSameBits() {
    Draws draws = new Draws(2);
    double[][] mean = draws.uniform(5000, 3, -1, 1);
    double[][] std = draws.uniform(5000, 3, 0, 1);
    double[][] zi = draws.uniform(60, 3, -1, 1);
    double[] zr = {1, 2, 3};
    double[] expected = Draws.onThreads(1, () -> SampCrit.ehviEval(mean, std, zi, zr));
    assertThat(Draws.onThreads(3, () -> Ehvi.of(zi, zr).values(mean, std)))
        .containsExactly(expected);
    assertThat(ColumnMajor.ehviEval(flat(mean), flat(std), flat(zi), zr)).containsExactly(expected);
    assertThat(
            SampCrit.ehviEval(
                    MatrixUtils.createRealMatrix(mean),
                    MatrixUtils.createRealMatrix(std),
                    MatrixUtils.createRealMatrix(zi),
                    new ArrayRealVector(zr))
                .toArray())
        .containsExactly(expected);
  }

  private static double[] flat(double[][] matrix) {
    return Arrays.stream(Shapes.transpose(matrix)).flatMapToDouble(Arrays::stream).toArray();
  }

  @Test
  void aPartitionPastTheLimitIsRefused() {
    double[][] zi = new Draws(3).uniform(300, 20, 0, 1);
    double[] zr = new double[20];
    Arrays.fill(zr, 1);
    assertThatThrownBy(() -> Ehvi.of(zi, zr)).hasMessageContaining("too many non-dominated rows");
  }

  @Test
  void wrongSizesAreNamed() {
    double[][] row = new double[1][2];
    assertThatThrownBy(() -> SampCrit.ehviEval(row, row, new double[1][3], new double[2]))
        .hasMessageContaining("zi has 3 columns in row 0, expected 2");
    assertThatThrownBy(() -> SampCrit.ehviEval(row, new double[2][2], row, new double[2]))
        .hasMessageContaining("std has 2 rows, expected 1");
  }
}
