package org.stk4j.optim;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.stk4j.sampling.Box;

class RetriedPointTest {
  @Test
  void aFailureDoesNotHideTheValueOfItsRetry() {
    Optimizer optimizer = Optimizer.builder(Box.unit(1)).seed(1).noiseStd(0).build();
    double[] x = {0.5, 0.1, 0.5, 0.9, 0.3, 0.7, 0.2};
    double[] values = {Double.NaN, Double.NaN, 1, 3, 2, 1.5, 2.5};
    for (int i = 0; i < x.length; i++) {
      optimizer.tell(new double[] {x[i]}, values[i]);
    }
    assertThat(optimizer.ask(2)).hasDimensions(2, 1);
  }
}
