package org.stk4j.sampling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class BoxTest {
  /** Bounds of mixed signs and sizes, for which lower + width often misses upper. */
  static Box awkward(int dim, RandomGenerator random) {
    double[] lower = new double[dim];
    double[] upper = new double[dim];
    for (int j = 0; j < dim; j++) {
      lower[j] = random.nextGaussian() * Math.pow(10, random.nextInt(-3, 4));
      upper[j] = lower[j] * random.nextDouble() + Math.abs(lower[j]) * random.nextDouble(1, 9);
    }
    return Box.of(lower, upper);
  }

  @Property(tries = 500, seed = "1")
  void theUnitCubeMapsInsideAndItsCornersExactly(@ForAll long seed) {
    Box box = awkward(1, new SplittableRandom(seed));
    assertThat(box.fromUnit(new double[] {0})).isEqualTo(box.lower());
    assertThat(box.fromUnit(new double[] {1})).isEqualTo(box.upper());
    for (double u : new double[] {-1, Double.MIN_VALUE, Math.nextDown(1.0), 2}) {
      assertThat(box.contains(box.fromUnit(new double[] {u}))).isTrue();
    }
    assertThat(box.toUnit(box.upper())).containsExactly(1);
    assertThat(box.toUnit(box.fromUnit(new double[] {0.3}))[0]).isCloseTo(0.3, within(1e-12));
  }

  @Property(tries = 200, seed = "2")
  void rescalingKeepsCornersAndStatesItsMap(@ForAll long seed) {
    RandomGenerator random = new SplittableRandom(seed);
    Box from = awkward(1, random);
    Box to = awkward(1, random);
    double outside = from.upper(0) + from.width(0);
    Scaling.Scaled scaled =
        Scaling.rescale(new double[][] {from.lower(), from.upper(), {outside}}, from, to);
    assertThat(scaled.y()[0]).isEqualTo(to.lower());
    assertThat(scaled.y()[1]).isEqualTo(to.upper());
    assertThat(scaled.y()[2][0])
        .isCloseTo(to.upper(0) + to.width(0), within(1e-9 * to.width(0)))
        .isCloseTo(scaled.a()[0] + scaled.b()[0] * outside, within(1e-9 * to.width(0)));
  }

  @Test
  void anAxisMayHaveZeroWidth() {
    Box box = Box.cube(1, 2, 2);
    assertThat(box.fromUnit(new double[] {0.7})).containsExactly(2);
    assertThat(box.toUnit(new double[] {2})).containsExactly(0.5);
  }

  @Test
  void isAValueThatKeepsItsOwnBounds() {
    double[] upper = {1, 1};
    Box box = Box.of(new double[2], upper);
    upper[0] = 5;
    box.upper()[1] = 5;
    assertThat(box).isEqualTo(Box.unit(2)).hasSameHashCodeAs(Box.unit(2));
    assertThat(box.clamp(new double[] {-3, 0.5})).containsExactly(0, 0.5);
    assertThat(box.contains(new double[] {Double.NaN, 0.5})).isFalse();
  }

  @Test
  void badBoundsAreNamed() {
    assertThatThrownBy(() -> Box.of(new double[] {0, 3}, new double[] {1, 2}))
        .hasMessageContaining("axis 1 runs from 3.0 to 2.0");
    assertThatThrownBy(() -> Box.cube(1, 0, Double.NaN)).hasMessageContaining("finite");
    assertThatThrownBy(() -> Box.cube(1, -1e308, 1e308)).hasMessageContaining("finite");
    assertThatThrownBy(() -> Box.of(new double[2], new double[3])).hasMessageContaining("upper");
    assertThatThrownBy(() -> Box.bounding(new double[][] {{0}, {Double.NaN}, {1}}))
        .hasMessageContaining("x[1][0] is NaN");
    assertThatThrownBy(() -> Box.unit(0)).hasMessageContaining("dimension");
  }
}
