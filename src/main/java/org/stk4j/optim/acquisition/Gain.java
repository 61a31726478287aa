package org.stk4j.optim.acquisition;

import org.stk4j.optim.model.Knowledge;
import org.stk4j.optim.model.Models;
import org.stk4j.surrogate.model.Warp;

/** A sampling criterion: what an evaluation would gain, were it feasible. */
@FunctionalInterface
public interface Gain {
  /** The gain on the latent scale. The models have at least one incumbent. */
  Acquisition under(Knowledge knowledge, Models models);

  /** What to add to the log of the gain to have it in the objective's units. */
  default double logUnit(Models models) {
    Warp warp = models.objective().warp();
    return -warp.logSlope(warp.value(models.threshold()));
  }

  /** A gain that has no units, such as a probability. */
  record Unitless(Gain gain) implements Gain {
    @Override
    public Acquisition under(Knowledge knowledge, Models models) {
      return gain.under(knowledge, models);
    }

    @Override
    public double logUnit(Models models) {
      return 0;
    }
  }
}
