package org.stk4j.optim.policy;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.stk4j.numerics.kernels.PointKey;
import org.stk4j.optim.Origin;
import org.stk4j.optim.Proposal;
import org.stk4j.optim.acquisition.Feasibility;
import org.stk4j.optim.acquisition.Gains;
import org.stk4j.optim.model.Models;
import org.stk4j.optim.model.Tuning;

/** The two steps that noise calls for. */
final class NoisePolicies {
  private NoisePolicies() {}

  /** The best point again, if that would settle whether there is noise and is not under way. */
  static Optional<Proposal> repeat(Step step) {
    if (!step.knowledge.noise().suspected()) {
      return Optional.empty();
    }
    Set<PointKey> seen = new HashSet<>();
    int[] repeats =
        IntStream.range(0, step.spent())
            .filter(i -> !seen.add(new PointKey(step.points.get(i))))
            .toArray();
    // An earlier repeat that has settled nothing has failed, and one more is tried.
    boolean due =
        repeats.length == 0
            || (repeats.length == 1 && repeats[0] < step.knowledge.history().size());
    return step.knowledge.valued().stream()
        .filter(o -> due && o.allowed() && step.encoding.space().allows(o.measured().x()))
        .findFirst()
        .map(best -> new Proposal(best.measured().x(), Origin.REPEAT));
  }

  /** The last evaluation goes to the least mean, since only an evaluated point can be the best. */
  static Optional<Proposal> lastStep(Step step) {
    if (step.budget - step.spent() != 1 || !isSubstantial(step) || !step.hasOneBest()) {
      return Optional.empty();
    }
    Models models = step.models().orElseThrow();
    return step.anywhere(
        Feasibility.weighted(models, Gains.improvement(models, models.threshold(), Tuning.GREEDY)),
        Origin.EXPLOIT);
  }

  static boolean isSubstantial(Step step) {
    return step.knowledge.noiseShare() > Tuning.SLIGHT_NOISE;
  }
}
