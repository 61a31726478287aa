package org.stk4j.optim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class WarpTest {
  @Property(seed = "1", tries = 40)
  void eachWarpRisesAtItsStatedSlopeAndInverts(@ForAll long seed) {
    Random random = new Random(seed);
    double[] values = random.doubles(9).map(u -> Math.exp(4 * u) - 20).toArray();
    double value = random.nextDouble(-40, 60);
    for (Warp warp : Warp.family(values)) {
      double slope = (warp.latent(value + 1e-6) - warp.latent(value - 1e-6)) / 2e-6;
      assertThat(Math.log(slope)).isCloseTo(warp.logSlope(value), within(1e-4));
      assertThat(warp.value(warp.latent(value))).isCloseTo(value, within(1e-9));
    }
  }
}
