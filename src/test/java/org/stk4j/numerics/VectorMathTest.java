package org.stk4j.numerics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class VectorMathTest {
  private static double[] exp(double... x) {
    double[] result = new double[x.length];
    VectorMath.exp(x, result, x.length);
    return result;
  }

  @Test
  void isWithinTwoUlpsOverTheWholeRange() {
    double[] x = new Random(1).doubles(200_000, -750, 709.78).toArray();
    double[] result = exp(x);
    double worst = 0;
    for (int i = 0; i < x.length; i++) {
      double expected = StrictMath.exp(x[i]);
      worst = Math.max(worst, Math.abs(result[i] - expected) / Math.ulp(expected));
    }
    assertThat(worst).isLessThanOrEqualTo(2);
    assertThat(Arrays.equals(result, Arrays.stream(x).map(VectorMath::exp).toArray())).isTrue();
  }

  @Test
  void handlesSpecialValues() {
    double infinity = Double.POSITIVE_INFINITY;
    assertThat(exp(0, -0.0, 1e-300, 710, infinity, -infinity, -1e300, Double.NaN))
        .containsExactly(1, 1, 1, infinity, infinity, 0, 0, Double.NaN);
  }

  @Test
  void writesOnlyCountEntries() {
    double[] result = {7, 7};
    VectorMath.exp(new double[2], result, 1);
    assertThat(result).containsExactly(1, 7);
  }
}
