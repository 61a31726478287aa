package org.stk4j.optim;

import java.util.List;
import java.util.Optional;

/** Decides whether the next evaluation explores the whole space or refines a good point. */
final class Strategy {
  private final Situation situation;
  private final Knowledge knowledge;
  private final Settings settings;

  Strategy(Situation situation) {
    this.situation = situation;
    knowledge = situation.knowledge();
    settings = knowledge.settings();
  }

  Optional<Proposal> next() {
    Criterion.Kind kind = settings.criterion().kind();
    boolean plain =
        settings.model() != null
            || settings.goals().size() > 1
            || (kind != Criterion.Kind.EI && kind != Criterion.Kind.EI_PER_SECOND)
            || knowledge.valued().isEmpty()
            || !knowledge.valued().get(0).eligible;
    if (plain) {
      return byCriterion();
    }
    int spent = situation.spent();
    int left = settings.budget() - spent;
    if (settings.noisy()) {
      return noisy(left);
    }
    Observation best = knowledge.valued().get(0);
    boolean ending = left > 0 && left <= Math.max(2, Tune.d("end", 0.15) * settings.budget());
    Optional<Proposal> local = Optional.empty();
    if (ending) {
      local = refine(best, left == 1 ? 0.01 : Tune.d("endDoubt", 0.01), Tune.d("endTol", 1e-11));
    } else if (spent >= Tune.d("start", 0) * InitialDesign.size(settings)
        && spent % Tune.i("period", 2) != 0) {
      local = refine(best, Tune.d("doubt", 1), Tune.d("midTol", 1e-5));
    }
    return local.or(this::explore);
  }

  private Optional<Proposal> noisy(int left) {
    if (left > 0 && left <= Tune.i("noisyEnd", 1)) {
      return situation
          .globalBeliefs()
          .flatMap(b -> situation.maximise(Acquisitions.improvement(b, b.threshold(), 0.01)))
          .map(peak -> situation.proposal(peak, Origin.EXPLOIT));
    }
    int mode = Tune.i("noisyMode", 0);
    if (mode == 0) {
      return byCriterion();
    }
    return situation
        .globalBeliefs()
        .flatMap(
            b ->
                situation.maximise(
                    Acquisitions.weighted(
                        b,
                        List.of(
                            mode == 1
                                ? Acquisitions.quantileImprovement(b, 0.5)
                                : new KnowledgeGradient(
                                    b.objective(),
                                    b.incumbentSites(),
                                    b.objective().noiseVariance())),
                        1)))
        .map(peak -> situation.proposal(peak, Origin.GLOBAL));
  }

  private Optional<Proposal> byCriterion() {
    return situation
        .globalBeliefs()
        .flatMap(situation::maximiseCriterion)
        .map(peak -> situation.proposal(peak, Origin.GLOBAL));
  }

  private Optional<Proposal> explore() {
    return situation
        .globalBeliefs()
        .flatMap(
            beliefs -> {
              Warp warp = beliefs.objective().warp();
              double threshold =
                  warp.latent(warp.value(beliefs.threshold()) - Tune.d("margin", 0.001) * spread());
              return situation.maximise(
                  Acquisitions.improvement(beliefs, threshold, Tune.d("gDoubt", 1)));
            })
        .map(peak -> situation.proposal(peak, Origin.GLOBAL));
  }

  private Optional<Proposal> refine(Observation centre, double doubt, double tolerance) {
    return knowledge
        .around(centre)
        .flatMap(
            near -> {
              Beliefs beliefs = near.beliefs().assuming(situation.pendingSites(near::covers));
              boolean greedy = doubt < 0.1 && beliefs.threshold() == near.beliefs().threshold();
              double least =
                  Math.log(tolerance * spread()) - Acquisitions.logUnit(settings, beliefs);
              Optional<Proposal> first =
                  climb(near, beliefs, centre, doubt < 0.1 && !greedy ? 1 : doubt, least);
              return greedy ? first.or(() -> climb(near, beliefs, centre, 1, least)) : first;
            });
  }

  private Optional<Proposal> climb(
      Neighbourhood near, Beliefs beliefs, Observation centre, double doubt, double least) {
    Acquisition acquisition = Acquisitions.improvement(beliefs, beliefs.threshold(), doubt);
    return situation.search(acquisition, near.region()).peaks(List.of(centre.site), 100, 1).stream()
        .findFirst()
        .filter(peak -> peak.value() > least)
        .map(peak -> situation.proposal(peak, doubt < 0.1 ? Origin.EXPLOIT : Origin.LOCAL));
  }

  /** How much worse than the best a typical point is, leaving out those gathered at optima. */
  private double spread() {
    List<Observation> valued = knowledge.valued();
    List<Observation> apart = Fitter.apart(Fitter.thinned(valued, 200), 0.1);
    double[] losses = apart.stream().mapToDouble(Observation::loss).sorted().toArray();
    return losses[(int) (losses.length * Tune.d("spreadQ", 0.5))] - losses[0];
  }
}
