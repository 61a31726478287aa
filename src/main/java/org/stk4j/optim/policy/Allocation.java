package org.stk4j.optim.policy;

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
import org.stk4j.optim.model.Roaming;
import org.stk4j.optim.model.Tuning;
import org.stk4j.surrogate.model.Warp;

/**
 * The default policy without noise. It shares the evaluations between global and local steps, as
 * TREGO does (Diouane, Picheny, Le Riche and Scotto Di Perrotolo 2023), by what they are gaining.
 *
 * <p>A global step explores: it seeks a gain that counts anywhere. A local one refines the best
 * point, while that has anything to give. A long run that has stopped gaining roams about it. The
 * end of a known budget goes to refining first.
 */
final class Allocation {
  private static final int MOST_COMPARED = 200;

  /** A global step, and the gain in the loss that it expects. */
  private record Prospect(Proposal proposal, double gain) {}

  private final Step step;
  private final List<Observation> valued;
  private final int dim;

  /** How far the best point is ahead of the best one elsewhere: the scale of a gain that counts. */
  private final double lead;

  private Allocation(Step step) {
    this.step = step;
    valued = step.knowledge.valued();
    dim = step.encoding.axes().size();
    List<Observation> apart =
        Observations.apart(
            Observations.thinned(valued, MOST_COMPARED), Tuning.SAME_AREA * Math.sqrt(dim));
    double[] losses = apart.stream().mapToDouble(Observation::loss).sorted().limit(2).toArray();
    lead = Math.min(losses[losses.length - 1] - losses[0], Double.MAX_VALUE);
  }

  static Optional<Proposal> next(Step step) {
    Gain chosen = step.proposer.chosen();
    boolean applies =
        (chosen == null || chosen.equals(Gains.EXPECTED_IMPROVEMENT))
            && step.settings.model() == null
            && step.knowledge.goals().size() == 1
            && !step.encoding.axes().isEmpty()
            && step.knowledge.valued().size() > 2
            && !NoisePolicies.isSubstantial(step);
    return applies ? new Allocation(step).next() : Optional.empty();
  }

  private Optional<Proposal> next() {
    int left = step.budget - step.spent();
    boolean planned = uses(Mechanism.FINAL_REFINING) && left > 0;
    int tight = Tuning.TIGHT_BUDGET * dim;
    boolean ending =
        planned && left <= Math.max(2, Tuning.ENDING_SHARE * Math.min(step.budget, tight));
    boolean isLong = step.spent() > tight;
    int period =
        uses(Mechanism.FOLLOWING_GAINS) && (isLong || isGaining()) ? Tuning.GAINING_PERIOD : 2;
    if (!ending && step.spent() % period == 0) {
      return exploreIfHopeful();
    } else if (uses(Mechanism.PLATEAU_FILLING) && isOnPlateau()) {
      return SpaceFilling.next(step, Origin.SPACE_FILLING);
    }
    if (uses(Mechanism.DEFERRED_REFINING) && planned && !ending && step.budget <= tight) {
      return refine(Tuning.EARLY_GAIN).or(this::exploreIfHopeful);
    }
    boolean stalled =
        isLong && !ending && step.spent() % Tuning.STALLED_PERIOD != 2 && !isGaining();
    // Where refining has nothing left, the basin is smooth and done with, so exploring pays more.
    return refine(Tuning.FINEST_GAIN)
        .map(near -> stalled && uses(Mechanism.ROAMING) ? roam().orElse(near) : near)
        .or(() -> explore().map(Prospect::proposal));
  }

  private Optional<Proposal> roam() {
    return Roaming.sites(step.knowledge, step.random()).stream()
        .map(step.encoding::point)
        .filter(step::isOpen)
        .findFirst()
        .map(x -> new Proposal(x, Origin.LOCAL));
  }

  /** A local step, if it is expected to gain this share of the lead. */
  private Optional<Proposal> refine(double share) {
    return step.knowledge
        .trustRegion()
        .flatMap(near -> new LocalStep(step, near).next(share * lead));
  }

  /** A global step that expects next to nothing waits until refining is done. */
  private Optional<Proposal> exploreIfHopeful() {
    return explore()
        .map(
            far ->
                uses(Mechanism.SKIPPED_EXPLORING) && far.gain < Tuning.GAINING_SHARE * lead
                    ? refine(Tuning.FINEST_GAIN).orElse(far.proposal)
                    : far.proposal);
  }

  /** Whether the last few evaluations have made a gain that counts, or are seeking feasibility. */
  private boolean isGaining() {
    int recent = step.knowledge.history().size() - dim - 2;
    return valued.stream()
        .filter(o -> o.isFeasible() && o.index() < recent)
        .allMatch(o -> o.loss() - valued.get(0).loss() > Tuning.GAINING_SHARE * lead);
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

  private Optional<Prospect> explore() {
    if (!step.hasOneBest()) {
      return Optional.empty();
    }
    Models global = step.models().orElseThrow();
    // Rounding leaves a model some hope beside a point that has converged, which would draw every
    // step.
    Warp warp = global.objective().warp();
    double threshold = warp.latent(warp.value(global.threshold()) - Tuning.EARLY_GAIN * lead);
    Acquisition gain =
        Feasibility.weighted(
            global,
            uses(Mechanism.DEVIATION_FLOOR)
                ? Gains.improvementWithFloor(global, threshold, Tuning.DEVIATION_FLOOR)
                : Gains.improvement(global, threshold, 1));
    // An optimum on a bound is left to the local steps.
    return step.maximise(
            uses(Mechanism.EDGE_DISCOUNT) ? gain.times(new EdgeDiscount(global.relevance())) : gain)
        .map(
            peak ->
                new Prospect(
                    new Proposal(step.encoding.point(peak.site()), Origin.GLOBAL),
                    Math.exp(peak.value() - warp.logSlope(warp.value(threshold)))));
  }

  private boolean uses(Mechanism mechanism) {
    return step.settings.uses(mechanism);
  }
}
