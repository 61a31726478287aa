package org.stk4j.kriging;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.assertj.core.api.Assertions;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.stk4j.golden.Tolerance;
import org.stk4j.numerics.StkException;

/** Seeded data and models for the kriging tests. */
final class Samples {
  static final Tolerance CLOSE = new Tolerance(1e-9, 1e-10);
  static final Tolerance EXACT = new Tolerance(0, 0);

  private Samples() {}

  static double[][] points(SplittableRandom random, int count, int dim) {
    double[][] points = new double[count][];
    Arrays.setAll(points, i -> random.doubles(dim).toArray());
    return points;
  }

  static double[][] column(double... values) {
    return Arrays.stream(values).mapToObj(value -> new double[] {value}).toArray(double[][]::new);
  }

  static double[] responses(double[][] points) {
    return Arrays.stream(points).mapToDouble(Samples::response).toArray();
  }

  static double response(double[] x) {
    double sum = Math.cos(5 * x[0] * x[x.length - 1]);
    for (int k = 0; k < x.length; k++) {
      sum += Math.sin((7 - k) * x[k] + k) / (k + 1);
    }
    return sum;
  }

  /** Any covariance, trend and kind of noise, with ranges short enough to be well conditioned. */
  static Model model(SplittableRandom random, int count, int dim) {
    Covariance covariance = Covariance.standard().get(random.nextInt(12));
    double shortRange = Math.log(count) / dim;
    double[] param =
        random.doubles(covariance.paramCount(dim), shortRange - 0.2, shortRange + 0.3).toArray();
    param[0] = random.nextDouble(-1, 1);
    for (int i : covariance.indices(Covariance.Role.SMOOTHNESS, dim)) {
      param[i] = random.nextDouble(0.3, 1.2);
    }
    Model model =
        Model.of(covariance, dim)
            .withParam(param)
            .withTrend(Trend.polynomial(random.nextInt(-1, 4)));
    return switch (random.nextInt(3)) {
      case 0 -> model;
      case 1 -> model.withLogNoiseVariance(random.nextDouble(-5, -1));
      default -> model.withLogNoiseVariance(random.doubles(count, -5, -1).toArray());
    };
  }

  static void assertRefused(String mnemonic, String words, ThrowingCallable call) {
    Assertions.assertThatThrownBy(call)
        .hasMessageContaining(words)
        .isInstanceOfSatisfying(
            StkException.class, e -> Assertions.assertThat(e.mnemonic()).isEqualTo(mnemonic));
  }
}
