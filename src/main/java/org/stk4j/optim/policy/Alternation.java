package org.stk4j.optim.policy;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.stk4j.optim.Origin;
import org.stk4j.optim.Proposal;
import org.stk4j.optim.acquisition.Acquisition;
import org.stk4j.optim.acquisition.EdgeDiscount;
import org.stk4j.optim.acquisition.Feasibility;
import org.stk4j.optim.acquisition.Gain;
import org.stk4j.optim.acquisition.Gains;
import org.stk4j.optim.model.Mechanism;
import org.stk4j.optim.model.Models;
import org.stk4j.optim.model.Observation;
import org.stk4j.optim.model.Observations;
import org.stk4j.optim.model.TrustRegion;
import org.stk4j.optim.model.Tuning;
import org.stk4j.surrogate.model.ResponseModel;
import org.stk4j.surrogate.model.Warp;

/**
 * The default policy without noise: global and local steps by turns, as in TREGO (Diouane, Picheny,
 * Le Riche and Scotto Di Perrotolo 2023).
 *
 * <p>One step explores: it seeks a worthwhile improvement anywhere. The other refines the best
 * point or, once that has nothing left to give, descends a rival basin. The end of a known budget
 * goes to refining first.
 */
final class Alternation {
  private static final int MOST_COMPARED = 200;

  private final Step step;
  private final Models global;
  private final List<Observation> valued;

  /** How much worse than the best a typical point is, leaving out those gathered at optima. */
  private final double spread;

  private Alternation(Step step) {
    this.step = step;
    global = step.models().orElseThrow();
    valued = step.knowledge.valued();
    List<Observation> apart =
        Observations.apart(Observations.thinned(valued, MOST_COMPARED), Tuning.SAME_CLUSTER);
    double[] losses = apart.stream().mapToDouble(Observation::loss).sorted().toArray();
    spread = Math.min(losses[losses.length / 2] - losses[0], Double.MAX_VALUE);
  }

  static Optional<Proposal> next(Step step) {
    Gain chosen = step.proposer.chosen();
    boolean applies =
        (chosen == null || chosen.equals(Gains.EXPECTED_IMPROVEMENT))
            && step.hasOneBest()
            && !NoisePolicies.isSubstantial(step);
    return applies ? new Alternation(step).next() : Optional.empty();
  }

  private Optional<Proposal> next() {
    int left = step.budget - step.spent();
    boolean ending =
        uses(Mechanism.FINAL_REFINING)
            && left > 0
            && left <= Math.max(2, Tuning.ENDING_SHARE * step.budget);
    if (!ending && step.spent() % 2 == 0) {
      return explore();
    } else if (uses(Mechanism.PLATEAU_FILLING) && isOnPlateau()) {
      return SpaceFilling.next(step, Origin.SPACE_FILLING);
    }
    boolean deferring =
        uses(Mechanism.DEFERRED_REFINING)
            && uses(Mechanism.FINAL_REFINING)
            && !ending
            && left > 0
            && step.budget <= Tuning.TIGHT_BUDGET * step.encoding.axes().size();
    double leastGain = (deferring ? Tuning.EARLY_GAIN : Tuning.FINEST_GAIN) * spread;
    return step.knowledge
        .trustRegion()
        .flatMap(near -> refine(near, leastGain))
        .or(() -> uses(Mechanism.RIVAL_BASINS) ? descendRival() : Optional.empty())
        .or(this::explore);
  }

  private boolean isOnPlateau() {
    List<Observation> tied =
        valued.stream()
            .filter(o -> o.isFeasible() && o.loss() == valued.get(0).loss())
            .limit(MOST_COMPARED)
            .toList();
    double least = Math.max(2, Tuning.PLATEAU_SHARE * Math.min(MOST_COMPARED, valued.size()));
    return Observations.apart(tied, Tuning.SAME_CLUSTER).size() >= least;
  }

  private Optional<Proposal> explore() {
    Warp warp = global.objective().warp();
    double margin = uses(Mechanism.EXPLORATION_MARGIN) ? Tuning.EXPLORING_GAIN * spread : 0;
    double threshold = warp.latent(warp.value(global.threshold()) - margin);
    Acquisition gain =
        uses(Mechanism.DEVIATION_FLOOR)
            ? Gains.improvementWithFloor(global, threshold, Tuning.DEVIATION_FLOOR)
            : Gains.improvement(global, threshold, 1);
    return step.anywhere(awayFromBounds(gain), Origin.GLOBAL);
  }

  /** For steps that look for a basin. An optimum on a bound is left to those that refine. */
  private Acquisition awayFromBounds(Acquisition gain) {
    Acquisition weighted = Feasibility.weighted(global, gain);
    return uses(Mechanism.EDGE_DISCOUNT)
        ? weighted.times(new EdgeDiscount(global.relevance()))
        : weighted;
  }

  /** Goes to the local model's minimum or, if that is pending, to its largest EI. */
  private Optional<Proposal> refine(TrustRegion near, double leastGain) {
    List<double[]> best = List.of(valued.get(0).site());
    Models local = near.models().assuming(step.pendingSites(near::covers));
    double logUnit = Gains.EXPECTED_IMPROVEMENT.logUnit(local);
    double least = Math.log(Math.max(leastGain, Math.ulp(valued.get(0).loss()))) - logUnit;
    // A pending point that is predicted to improve has taken the minimum already.
    boolean taken = local.threshold() != near.models().threshold();
    Acquisition gain = Gains.improvement(local, local.threshold(), taken ? 1 : Tuning.GREEDY);
    return step.within(
        near.region(),
        Feasibility.weighted(local, gain),
        best,
        least,
        taken ? Origin.LOCAL : Origin.EXPLOIT);
  }

  private Optional<Proposal> descendRival() {
    ResponseModel model = global.objective();
    for (RivalBasins.Rival rival : RivalBasins.of(valued, model)) {
      double own =
          Arrays.stream(model.mean(step.pendingSites(rival.region()::contains)))
              .reduce(model.warp().latent(rival.leader().loss()), Math::min);
      double least = Math.log(Tuning.RIVAL_GAIN * Math.max(0, own - global.threshold()) + 1e-6);
      Acquisition gain = awayFromBounds(Gains.improvement(global, own, 1));
      Optional<Proposal> found = step.within(rival.region(), gain, List.of(), least, Origin.LOCAL);
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }

  private boolean uses(Mechanism mechanism) {
    return step.settings.uses(mechanism);
  }
}
