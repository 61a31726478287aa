package org.stk4j.optim;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.stk4j.sampling.Box;

/**
 * Decides what the next evaluation is for.
 *
 * <p>By default, steps alternate. One explores: it seeks a worthwhile improvement anywhere. The
 * other refines the best point or, once that has nothing left to give, descends a rival basin. The
 * end of a known budget goes to refining first.
 */
final class Strategy {
  /** The factor on the model's deviations at which expected improvement just follows the mean. */
  private static final double GREEDY = 0.01;

  /** Points that gather at an optimum make a response look smoother than it is elsewhere. */
  private static final double EXPLORING_ROUGHNESS = 1.35;

  private static final int LOCAL_SAMPLES = 100;
  private static final double ENDING_SHARE = 0.25;

  /** A rival is pursued while a step promises this share of its distance from the best value. */
  private static final double RIVAL_GAIN = 0.03;

  /** With at most this many evaluations for each axis, the finest refining waits for the end. */
  private static final int TIGHT_BUDGET = 30;

  // Gains that are worth an evaluation, as shares of the spread of the values.
  private static final double EXPLORING_GAIN = 0.002;
  private static final double EARLY_GAIN = 0.01;
  private static final double GAMBLING_GAIN = 1e-8;
  private static final double FINEST_GAIN = 1e-11;

  /** Noise under this share of an output's range leaves room for local steps. */
  private static final double SLIGHT_NOISE = 1e-3;

  /** When this share of the values tie for the best, there is nothing to refine. */
  private static final double PLATEAU_SHARE = 0.2;

  private final Situation situation;
  private final Knowledge knowledge;
  private final Settings settings;
  private final int left;

  Strategy(Situation situation) {
    this.situation = situation;
    knowledge = situation.knowledge();
    settings = knowledge.settings();
    left = settings.budget() - situation.spent();
  }

  Optional<Proposal> next() {
    return situation.globalBeliefs().flatMap(this::next);
  }

  private Optional<Proposal> next(Beliefs global) {
    Criterion given = settings.criterion();
    boolean noisy = global.noiseShare(knowledge.valued()) > SLIGHT_NOISE;
    if (settings.model() != null
        || settings.goals().size() > 1
        || global.incumbents().isEmpty()
        || knowledge.contenders().isEmpty()) {
      return anywhere(situation.criterion(global), Origin.GLOBAL);
    } else if (noisy && left == 1) {
      // Only an evaluated point can be recommended.
      return anywhere(Acquisitions.improvement(global, global.threshold(), GREEDY), Origin.EXPLOIT);
    } else if (noisy || (given != null && !given.isExpectedImprovement())) {
      return anywhere(situation.criterion(global), Origin.GLOBAL);
    }
    double spread = spread();
    boolean ending = left > 0 && left <= Math.max(2, ENDING_SHARE * settings.budget());
    if (!ending && situation.spent() % 2 == 0) {
      return explore(global, spread);
    }
    if (isOnPlateau()) {
      return situation.fill(Origin.SPACE_FILLING);
    }
    boolean deferring =
        !ending && left > 0 && settings.budget() <= TIGHT_BUDGET * knowledge.encoding().axes();
    double leastGain = (deferring ? EARLY_GAIN : FINEST_GAIN) * spread;
    return knowledge
        .neighbourhood()
        .flatMap(near -> refine(near, leastGain, spread))
        .or(() -> descendRival(global))
        .or(() -> explore(global, spread));
  }

  private boolean isOnPlateau() {
    List<Observation> valued = knowledge.valued();
    List<Observation> tied =
        valued.stream()
            .filter(o -> o.eligible && o.loss() == valued.get(0).loss())
            .limit(200)
            .toList();
    return Subsets.apart(tied, 0.1).size()
        >= Math.max(2, PLATEAU_SHARE * Math.min(200, valued.size()));
  }

  private Optional<Proposal> explore(Beliefs global, double spread) {
    Warp warp = global.objective().warp();
    double threshold = warp.latent(warp.value(global.threshold()) - EXPLORING_GAIN * spread);
    Beliefs wary = global.withObjective(global.objective().roughened(EXPLORING_ROUGHNESS));
    return anywhere(inland(Acquisitions.curiosity(wary, threshold), wary), Origin.GLOBAL);
  }

  /** For steps that look for a basin. An optimum on a bound is left to those that refine. */
  private static Acquisition inland(Acquisition gain, Beliefs global) {
    return Acquisition.sum(List.of(gain, new EdgeDiscount(global.objective().relevance())));
  }

  /** Goes to the local model's minimum or, if that gains too little, where it is hopeful. */
  private Optional<Proposal> refine(Neighbourhood near, double leastGain, double spread) {
    Observation best = knowledge.valued().get(0);
    Beliefs local = near.beliefs().assuming(situation.pendingSites(near::covers));
    double logUnit = Acquisitions.logUnit(knowledge, local);
    double least = Math.log(Math.max(leastGain, Math.ulp(best.loss()))) - logUnit;
    double threshold = local.threshold();
    Optional<Proposal> greedy = Optional.empty();
    // A pending point that is predicted to improve has taken the minimum already.
    if (threshold == near.beliefs().threshold()) {
      Acquisition mean = Acquisitions.improvement(local, threshold, GREEDY);
      greedy = within(near.region(), mean, List.of(best.site), least, Origin.EXPLOIT);
    }
    Acquisition hope = Acquisitions.improvement(local, threshold, 1);
    // Hope never dies out, since the nugget leaves some doubt everywhere.
    double leastHope = Math.max(least, Math.log(GAMBLING_GAIN * spread) - logUnit);
    return greedy.or(
        () -> within(near.region(), hope, List.of(best.site), leastHope, Origin.LOCAL));
  }

  private Optional<Proposal> descendRival(Beliefs global) {
    ResponseModel model = global.objective();
    for (Basins.Rival rival : Basins.rivals(knowledge.valued(), model)) {
      double own =
          Arrays.stream(model.mean(situation.pendingSites(rival.region()::contains)))
              .reduce(model.warp().latent(rival.leader().loss()), Math::min);
      double least = Math.log(RIVAL_GAIN * Math.max(0, own - global.threshold()) + 1e-6);
      Acquisition gain = inland(Acquisitions.improvement(global, own, 1), global);
      Optional<Proposal> step = within(rival.region(), gain, List.of(), least, Origin.LOCAL);
      if (step.isPresent()) {
        return step;
      }
    }
    return Optional.empty();
  }

  private Optional<Proposal> anywhere(Acquisition acquisition, Origin origin) {
    return situation.maximise(acquisition).map(peak -> situation.proposal(peak, origin));
  }

  private Optional<Proposal> within(
      Box region, Acquisition acquisition, List<double[]> anchors, double least, Origin origin) {
    return situation.search(acquisition, region).peaks(anchors, LOCAL_SAMPLES, 1).stream()
        .findFirst()
        .filter(peak -> peak.value() > least)
        .map(peak -> situation.proposal(peak, origin));
  }

  /** How much worse than the best a typical point is, leaving out those gathered at optima. */
  private double spread() {
    List<Observation> apart = Subsets.apart(Subsets.thinned(knowledge.valued(), 200), 0.1);
    double[] losses = apart.stream().mapToDouble(Observation::loss).sorted().toArray();
    return Math.min(losses[losses.length / 2] - losses[0], Double.MAX_VALUE);
  }
}
