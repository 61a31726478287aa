package org.stk4j.optim.policy;

import static org.stk4j.numerics.kernels.Arguments.require;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.stk4j.optim.Origin;
import org.stk4j.optim.Proposal;
import org.stk4j.optim.acquisition.Acquisition;
import org.stk4j.optim.acquisition.Feasibility;
import org.stk4j.optim.acquisition.Gain;
import org.stk4j.optim.acquisition.Gains;
import org.stk4j.optim.acquisition.KnowledgeGradient;
import org.stk4j.optim.model.Knowledge;
import org.stk4j.optim.model.Models;

/**
 * Works out proposals from a history and its pending points, each joining the latter in turn.
 *
 * @param chosen the user's criterion, or null for the default
 * @param batchRule a policy that chooses a batch at once, or null to choose point by point
 */
public record Proposer(@Nullable Gain chosen, @Nullable Policy batchRule) {
  /**
   * The next points; fewer than {@code count} only if no more are found.
   *
   * @param budget the evaluations in all, or {@link Integer#MAX_VALUE} if unknown
   */
  public List<Proposal> propose(
      Knowledge knowledge, List<Proposal> pending, int budget, int count) {
    Step step = new Step(knowledge, this, budget);
    pending.forEach(proposal -> step.take(proposal.x()));
    List<Proposal> proposals = new ArrayList<>();
    while (proposals.size() < count) {
      List<Proposal> next = next(step, count - proposals.size());
      if (next.isEmpty()) {
        require(
            step.spent() > 0,
            "No point was found that passes the feasibility test; give one to start with");
        break;
      }
      next.forEach(proposal -> step.take(proposal.x()));
      proposals.addAll(next);
    }
    return List.copyOf(proposals);
  }

  private List<Proposal> next(Step step, int wanted) {
    List<Policy> policies = new ArrayList<>();
    policies.add(Policy.single(InitialDesign::next));
    policies.add(Policy.single(NoisePolicies::repeat));
    if (batchRule != null) {
      policies.add(batchRule);
    } else {
      policies.add(Policy.single(NoisePolicies::lastStep));
      policies.add(Policy.single(Allocation::next));
      policies.add(Policy.single(Doubting::next));
      policies.add(Policy.single(Proposer::criterionMaximum));
    }
    policies.add(Policy.single(any -> SpaceFilling.next(any, Origin.SPACE_FILLING)));
    return policies.stream()
        .map(policy -> policy.propose(step, wanted))
        .filter(found -> !found.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  private static Optional<Proposal> criterionMaximum(Step step) {
    return step.models().flatMap(models -> step.anywhere(step.criterion(models), Origin.GLOBAL));
  }

  /** The log of the criterion at sites, in the objectives' units. */
  public double[] logCriterion(Knowledge knowledge, Models models, double[][] sites) {
    double unit = models.incumbents().isEmpty() ? 0 : gain(knowledge).logUnit(models);
    return Arrays.stream(criterion(knowledge, models).at(sites)).map(log -> log + unit).toArray();
  }

  /** The maximum of {@link #logCriterion}; infinite while there is no model or no best point. */
  public double largestLogCriterion(Knowledge knowledge, int budget) {
    Step step = new Step(knowledge, this, budget);
    return (step.spent() < InitialDesign.size(step) ? Optional.<Models>empty() : step.models())
        .filter(models -> !models.incumbents().isEmpty())
        .flatMap(
            models ->
                step.maximise(step.criterion(models))
                    .map(peak -> peak.value() + gain(knowledge).logUnit(models)))
        .orElse(Double.POSITIVE_INFINITY);
  }

  /** Until a point is feasible, only the chance of that counts. */
  Acquisition criterion(Knowledge knowledge, Models models) {
    return Feasibility.weighted(
        models,
        models.incumbents().isEmpty()
            ? sites -> new double[sites.length]
            : gain(knowledge).under(knowledge, models));
  }

  private Gain gain(Knowledge knowledge) {
    if (chosen != null) {
      return chosen;
    }
    return knowledge.settings().model() == null && knowledge.noise().outputs().get(0)
        ? KnowledgeGradient.NEAR_THE_BEST
        : Gains.EXPECTED_IMPROVEMENT;
  }
}
