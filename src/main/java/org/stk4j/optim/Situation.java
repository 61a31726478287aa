package org.stk4j.optim;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import org.stk4j.sampling.Box;

/** All that the next proposal depends on: what is known, and what is pending. */
final class Situation {
  private static final int SAMPLES = 600;
  private static final int CLIMBS = 3;
  private static final int ANCHORS = 4;
  private static final double ANCHOR_SPACING = 0.15;

  private final Knowledge knowledge;
  private final Vacancies vacancies;
  private final List<double[]> pendingSites = new ArrayList<>();

  Situation(Knowledge knowledge) {
    this.knowledge = knowledge;
    vacancies = new Vacancies(knowledge);
    knowledge.history().forEach(evaluation -> vacancies.take(evaluation.x()));
  }

  Knowledge knowledge() {
    return knowledge;
  }

  Vacancies vacancies() {
    return vacancies;
  }

  void addPending(double[] x) {
    vacancies.take(x);
    pendingSites.add(knowledge.encoding().site(x));
  }

  /** The evaluations finished or pending. */
  int spent() {
    return vacancies.taken().size();
  }

  /** A fresh generator, the same for the same seed and number of evaluations. */
  RandomGenerator random() {
    return new SplittableRandom(
        new SplittableRandom(knowledge.settings().seed()).nextLong() + spent());
  }

  double[][] pendingSites(Predicate<double[]> filter) {
    return pendingSites.stream().filter(filter).toArray(double[][]::new);
  }

  Optional<Beliefs> globalBeliefs() {
    return knowledge.global().map(beliefs -> beliefs.assuming(pendingSites(site -> true)));
  }

  Acquisition criterion(Beliefs beliefs) {
    return Acquisitions.criterion(knowledge, beliefs);
  }

  Optional<Search.Peak> maximise(Acquisition acquisition) {
    return peaks(acquisition, SAMPLES, CLIMBS).stream().findFirst();
  }

  /** Peaks over the whole space, highest first. */
  List<Search.Peak> peaks(Acquisition acquisition, int samples, int climbs) {
    return search(acquisition, Box.unit(knowledge.encoding().axes()))
        .peaks(anchors(), samples, climbs);
  }

  Search search(Acquisition acquisition, Box region) {
    return new Search(knowledge, vacancies, acquisition, region, random());
  }

  Proposal proposal(Search.Peak peak, Origin origin) {
    return new Proposal(knowledge.encoding().point(peak.site()), origin);
  }

  /** A point far from all others; where a success is likelier, if that matters. */
  Optional<Proposal> fill(Origin origin) {
    return vacancies
        .farthest(random(), site -> origin == Origin.INITIAL || knowledge.isNearestToASuccess(site))
        .map(x -> new Proposal(x, origin));
  }

  /** The best few sites that are well apart, or those of the Pareto front. */
  private List<double[]> anchors() {
    List<Observation> valued = knowledge.valued();
    if (knowledge.settings().goals().size() > 1) {
      return Subsets.front(valued).stream().map(o -> o.site).toList();
    }
    return Subsets.apart(valued.stream().limit(100).toList(), ANCHOR_SPACING).stream()
        .limit(ANCHORS)
        .map(o -> o.site)
        .toList();
  }
}
