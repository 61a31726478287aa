package org.stk4j.numerics.kernels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class QuasiNewtonTest {
  private static final double INF = Double.POSITIVE_INFINITY;

  private static double rosenbrock(double[] x, double[] gradient) {
    double valley = x[1] - x[0] * x[0];
    gradient[0] = -400 * x[0] * valley - 2 * (1 - x[0]);
    gradient[1] = 200 * valley;
    return 100 * valley * valley + (1 - x[0]) * (1 - x[0]);
  }

  private static QuasiNewton.Result minimize(QuasiNewton.Objective objective, double upperX) {
    double[] lower = {-INF, -INF};
    return QuasiNewton.minimize(
        objective, new double[] {-1.2, 1}, lower, new double[] {upperX, INF}, 200, 1e-14);
  }

  @Test
  void followsACurvedValleyToItsEndOrToABound() {
    QuasiNewton.Result free = minimize(QuasiNewtonTest::rosenbrock, INF);
    assertThat(free.point()).containsExactly(new double[] {1, 1}, within(1e-6));
    assertThat(free.converged()).isTrue();
    assertThat(free.evaluations()).isLessThan(80);
    QuasiNewton.Result bounded = minimize(QuasiNewtonTest::rosenbrock, 0.5);
    assertThat(bounded.point()[0]).isEqualTo(0.5);
    assertThat(bounded.point()[1]).isCloseTo(0.25, within(1e-7));
  }

  @Test
  void stopsShortOfWhereTheFunctionFails() {
    for (double failure : new double[] {Double.NaN, INF, -INF}) {
      QuasiNewton.Result result = minimize((x, g) -> x[0] > 0 ? failure : rosenbrock(x, g), INF);
      assertThat(result.point()[0]).isBetween(-0.05, 0.0);
      assertThat(result.value()).isEqualTo(rosenbrock(result.point(), new double[2]));
    }
    QuasiNewton.Result hopeless = minimize((x, g) -> Double.NaN, INF);
    assertThat(hopeless.point()).containsExactly(-1.2, 1);
    assertThat(hopeless.converged()).isFalse();
  }

  @Property(seed = "1", tries = 100)
  void meetsTheOptimalityConditionsOfABoundedQuadratic(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    int size = random.nextInt(1, 13);
    double[][] root = new double[size + 2][];
    Arrays.setAll(root, i -> random.doubles(size, -2, 2).toArray());
    double[] target = random.doubles(root.length, -3, 3).toArray();
    double[] lower = random.doubles(size, -1, 0).toArray();
    double[] upper = random.doubles(size, 0, 1).toArray();
    QuasiNewton.Objective squares =
        (x, gradient) -> {
          Arrays.fill(gradient, 0);
          for (int i = 0; i < size; i++) {
            assertThat(x[i]).isBetween(lower[i], upper[i]);
          }
          double sum = 0;
          for (int k = 0; k < root.length; k++) {
            double residual = Products.dot(root[k], x, size) - target[k];
            Products.addMultiple(gradient, residual, root[k], 0, size);
            sum += residual * residual / 2;
          }
          return sum;
        };
    double[] start = random.doubles(size, -2, 2).toArray();
    double[] x = QuasiNewton.minimize(squares, start, lower, upper, 200, 1e-13).point();
    double[] gradient = new double[size];
    squares.evaluate(x, gradient);
    for (int i = 0; i < size; i++) {
      double projected = Math.max(lower[i], Math.min(upper[i], x[i] - gradient[i]));
      assertThat(projected).isCloseTo(x[i], within(1e-4));
    }
  }
}
