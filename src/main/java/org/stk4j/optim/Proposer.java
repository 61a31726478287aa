package org.stk4j.optim;

import static org.stk4j.numerics.kernels.Arguments.require;

import java.nio.DoubleBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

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
        require(
            situation.spent() > 0,
            "No point was found that passes the feasibility test; give one to start with");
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
                    .map(
                        peak ->
                            peak.value() + Acquisitions.logUnit(situation.knowledge(), beliefs)))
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
    return situation.fill(initial ? Origin.INITIAL : Origin.SPACE_FILLING).stream().toList();
  }

  /** The best point again, if that would settle whether there is noise and is not under way. */
  private Optional<Proposal> repeat() {
    Knowledge knowledge = situation.knowledge();
    if (!knowledge.noise().suspected()) {
      return Optional.empty();
    }
    List<double[]> taken = situation.vacancies().taken();
    Set<DoubleBuffer> seen = new TreeSet<>();
    // An earlier repeat that has settled nothing has failed, and one more is tried.
    int[] repeats =
        IntStream.range(0, taken.size())
            .filter(i -> !seen.add(DoubleBuffer.wrap(taken.get(i))))
            .toArray();
    if (repeats.length > 1 || (repeats.length == 1 && repeats[0] >= knowledge.history().size())) {
      return Optional.empty();
    }
    return knowledge.valued().stream()
        .filter(o -> o.allowed)
        .findFirst()
        .map(best -> new Proposal(best.x, Origin.REPEAT));
  }

  private List<Proposal> byModel(int wanted) {
    Optional<Proposal> repeat = repeat();
    if (repeat.isPresent()) {
      return List.of(repeat.get());
    }
    if (settings.batchRule().takesLocalOptima()) {
      return situation
          .globalBeliefs()
          .map(beliefs -> new LocalOptima(situation).batch(situation.criterion(beliefs), wanted))
          .orElse(List.of());
    }
    return new Strategy(situation).next().stream().toList();
  }
}
