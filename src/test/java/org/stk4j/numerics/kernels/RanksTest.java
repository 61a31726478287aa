package org.stk4j.numerics.kernels;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class RanksTest {
  @Property(seed = "1", tries = 200)
  void equalsAStableSort(@ForAll long seed) {
    Random random = new Random(seed);
    double[] pool = {
      Double.NaN,
      Double.NEGATIVE_INFINITY,
      -0.0,
      0,
      1,
      1.5,
      2,
      1e300,
      Math.nextUp(1.0),
      1 + 0x1p-48,
      -1,
      Math.nextDown(-1.0),
      -Double.MIN_VALUE
    };
    double[] values =
        random.ints(random.nextInt(40), 0, pool.length).mapToDouble(i -> pool[i]).toArray();
    int[] expected =
        IntStream.range(0, values.length)
            .boxed()
            .sorted(Comparator.comparingDouble(i -> values[i]))
            .mapToInt(i -> i)
            .toArray();
    assertThat(Ranks.ascending(values)).containsExactly(expected);
  }
}
