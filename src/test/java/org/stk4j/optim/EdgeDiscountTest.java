package org.stk4j.optim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class EdgeDiscountTest {
  @Test
  void sparesTheMiddleAndCountsEachFaceAlike() {
    double[][] sites = {{0.5, 0.4}, {0, 0.5}, {0.5, 1}, {1, 0}};
    double[] logs = new EdgeDiscount(new double[] {0, 30}).at(sites);
    assertThat(logs[0]).isZero();
    assertThat(logs[1]).isNegative().isEqualTo(logs[2]).isCloseTo(logs[3] / 2, within(1e-12));
  }

  @Property(seed = "1", tries = 40)
  void itsGradientIsItsSlope(@ForAll long seed) {
    Random random = new Random(seed);
    EdgeDiscount discount = new EdgeDiscount(random.doubles(4, 0, 8).toArray());
    double[] site = random.doubles(4, 0.001, 0.999).toArray();
    double[] gradient = new double[site.length];
    discount.at(site, gradient);
    for (int j = 0; j < site.length; j++) {
      double[][] stencil = {site.clone(), site.clone()};
      stencil[0][j] += 1e-7;
      stencil[1][j] -= 1e-7;
      double[] logs = discount.at(stencil);
      assertThat(gradient[j]).isCloseTo((logs[0] - logs[1]) / 2e-7, within(1e-4));
    }
  }
}
