package org.stk4j.reliability;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.stk4j.distrib.Law;
import org.stk4j.sampling.Sampling;
import org.stk4j.surrogate.AutoFit;

class SensitivityTest {
  @Test
  void aConditionMayComeBeforeTheOneThatItRestsOn() {
    // The response is x3, which exists on a quarter of the space and counts as 0 elsewhere.
    double[][] x = Sampling.maximinLhs(20, 3, 1);
    double[] z = Arrays.stream(x).mapToDouble(point -> point[2] - 0.5).toArray();
    SobolIndices indices =
        Sensitivity.of(AutoFit.fit(x, z).model())
            .with("x1", Law.uniform(0, 1))
            .with("x2", Law.uniform(0, 1))
            .with("x3", Law.uniform(0, 1))
            .withCondition("x3", "x2", value -> value > 0.5)
            .withCondition("x2", "x1", value -> value > 0.5)
            .indices();
    assertThat(indices.inputs().stream().mapToDouble(index -> index.total().value()).toArray())
        .containsExactly(new double[] {0.5, 0.5, 1}, within(0.02));
  }
}
