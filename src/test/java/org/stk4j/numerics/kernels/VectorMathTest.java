package org.stk4j.numerics.kernels;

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
  void logIsWithinTwoUlpsOverTheWholeRangeAndNearOne() {
    Random random = new Random(2);
    double[] x =
        random
            .doubles(200_000, -745, 709)
            .map(y -> Math.exp(y / Math.pow(10, random.nextInt(9))))
            .toArray();
    double[] result = new double[x.length];
    VectorMath.log(x, result, x.length);
    double worst = 0;
    for (int i = 0; i < x.length; i++) {
      double expected = StrictMath.log(x[i]);
      worst = Math.max(worst, Math.abs(result[i] - expected) / Math.ulp(expected));
    }
    assertThat(worst).isLessThanOrEqualTo(2);
    assertThat(Arrays.equals(result, Arrays.stream(x).map(VectorMath::log).toArray())).isTrue();
    for (double special : new double[] {1, 0, -0.0, -1, Double.NaN, Double.POSITIVE_INFINITY}) {
      assertThat((Double) VectorMath.log(special)).isEqualTo((Double) Math.log(special));
    }
  }

  @Test
  void writesOnlyCountEntries() {
    double[] result = {7, 7};
    VectorMath.exp(new double[2], result, 1);
    assertThat(result).containsExactly(1, 7);
  }
}
