package org.stk4j.optim.policy;

import java.util.Optional;
import org.stk4j.optim.Origin;
import org.stk4j.optim.Proposal;
import org.stk4j.optim.acquisition.EdgeDiscount;
import org.stk4j.optim.acquisition.Feasibility;
import org.stk4j.optim.acquisition.HypervolumeImprovement;
import org.stk4j.optim.model.Mechanism;
import org.stk4j.optim.model.Tuning;

/**
 * The exploring step for several objectives. Models fitted about one piece of a front grow sure
 * that there is no other, so now and then their deviations count for much more.
 */
final class Doubting {
  private Doubting() {}

  static Optional<Proposal> next(Step step) {
    if (!(step.proposer.chosen() instanceof HypervolumeImprovement volume)
        || step.spent() % Tuning.DOUBTING_PERIOD != 0
        || step.settings.model() != null
        || !step.settings.uses(Mechanism.DOUBTING_STEPS)) {
      return Optional.empty();
    }
    return step.models()
        .filter(models -> !models.incumbents().isEmpty())
        .flatMap(
            models ->
                step.anywhere(
                    Feasibility.weighted(
                            models, volume.doubting(step.knowledge, models, Tuning.DOUBT))
                        .times(new EdgeDiscount(models.relevance())),
                    Origin.GLOBAL));
  }
}
