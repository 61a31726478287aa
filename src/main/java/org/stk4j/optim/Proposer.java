package org.stk4j.optim;

import static org.stk4j.numerics.kernels.Arguments.require;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Works out proposals from a history and its pending points, each joining the latter in turn. */
final class Proposer {
  private final Situation situation;
  private final Settings settings;
  private final List<Proposal> proposals = new ArrayList<>();

  Proposer(Knowledge knowledge, List<Proposal> pending) {
    situation = new Situation(knowledge);
    settings = knowledge.settings();
    pending.forEach(proposal -> situation.addPending(proposal.x()));
  }

  List<Proposal> propose(int count) {
    while (proposals.size() < count) {
      List<Proposal> next = next(count - proposals.size());
      if (next.isEmpty()) {
        require(situation.spent() > 0, "No point was found that passes the feasibility test");
        break;
      }
      next.forEach(proposal -> situation.addPending(proposal.x()));
      proposals.addAll(next);
    }
    return List.copyOf(proposals);
  }

  /** The log of the criterion's maximum in the objectives' units; infinite without a model. */
  double largestLogCriterion() {
    if (situation.spent() < InitialDesign.size(settings)) {
      return Double.POSITIVE_INFINITY;
    }
    return situation
        .globalBeliefs()
        .filter(beliefs -> !beliefs.incumbents().isEmpty())
        .flatMap(
            beliefs ->
                situation
                    .maximise(situation.criterion(beliefs))
                    .map(peak -> peak.value() + Acquisitions.logUnit(settings, beliefs)))
        .orElse(Double.POSITIVE_INFINITY);
  }

  private List<Proposal> next(int wanted) {
    Optional<double[]> owed = InitialDesign.next(settings, situation.vacancies());
    if (owed.isPresent()) {
      return List.of(new Proposal(owed.get(), Origin.INITIAL));
    }
    boolean initial = situation.spent() < InitialDesign.size(settings);
    List<Proposal> modelled = initial ? List.of() : byModel(wanted);
    if (!modelled.isEmpty()) {
      return modelled;
    }
    Origin origin = initial ? Origin.INITIAL : Origin.SPACE_FILLING;
    return situation
        .vacancies()
        .farthest(
            situation.random(), site -> initial || situation.knowledge().isNearestToASuccess(site))
        .map(x -> new Proposal(x, origin))
        .stream()
        .toList();
  }

  private List<Proposal> byModel(int wanted) {
    if (settings.batchRule().takesLocalOptima()) {
      return situation
          .globalBeliefs()
          .map(beliefs -> new LocalOptima(situation).batch(situation.criterion(beliefs), wanted))
          .orElse(List.of());
    }
    return new Strategy(situation).next().stream().toList();
  }
}
