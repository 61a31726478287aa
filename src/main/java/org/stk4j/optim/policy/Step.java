package org.stk4j.optim.policy;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.stk4j.optim.Origin;
import org.stk4j.optim.Parameter;
import org.stk4j.optim.Proposal;
import org.stk4j.optim.acquisition.Acquisition;
import org.stk4j.optim.model.Encoding;
import org.stk4j.optim.model.Knowledge;
import org.stk4j.optim.model.Models;
import org.stk4j.optim.model.Observation;
import org.stk4j.optim.model.Observations;
import org.stk4j.optim.model.Settings;
import org.stk4j.optim.model.Tuning;
import org.stk4j.optim.space.Domain;
import org.stk4j.sampling.Box;

/** All that the next proposal depends on: what is known, what is pending, and the budget. */
public final class Step {
  /** Reals closer than this share of their range are the same point. */
  private static final double RESOLUTION = 1e-8;

  /** A point this close to a pending one would teach nothing that that one will not. */
  private static final double BATCH_RESOLUTION = 1e-3;

  final Knowledge knowledge;
  final Settings settings;
  final Encoding encoding;
  final Proposer proposer;
  final int budget;

  /** The points evaluated and then those pending, and their sites. */
  final List<double[]> points = new ArrayList<>();

  final List<double[]> sites = new ArrayList<>();

  Step(Knowledge knowledge, Proposer proposer, int budget) {
    this.knowledge = knowledge;
    this.proposer = proposer;
    this.budget = budget;
    settings = knowledge.settings();
    encoding = settings.encoding();
    knowledge.history().forEach(evaluation -> take(evaluation.x()));
  }

  void take(double[] x) {
    points.add(x);
    sites.add(encoding.site(x));
  }

  int spent() {
    return points.size();
  }

  boolean isAllowed(double[] x) {
    return encoding.space().allows(x) && settings.allows(x);
  }

  /** Whether a point is allowed, is not taken, and is not almost the same as a pending one. */
  boolean isOpen(double[] x) {
    // While only the model sees noise, the one repeat under way may yet refute it.
    boolean mayRepeat = knowledge.noise().any() && !knowledge.noise().suspected();
    int done = knowledge.history().size();
    return isAllowed(x)
        && (mayRepeat || isNew(x, points.subList(0, done), RESOLUTION))
        && ((mayRepeat && encoding.axes().stream().allMatch(Parameter::isDiscrete))
            || isNew(x, points.subList(done, spent()), BATCH_RESOLUTION));
  }

  private boolean isNew(double[] x, List<double[]> others, double resolution) {
    return others.stream().noneMatch(other -> encoding.coincide(other, x, resolution));
  }

  /** A fresh generator, the same for the same seed and number of evaluations. */
  RandomGenerator random() {
    return new SplittableRandom(new SplittableRandom(settings.seed()).nextLong() + spent());
  }

  double[][] pendingSites(Predicate<double[]> filter) {
    return sites.stream().skip(knowledge.history().size()).filter(filter).toArray(double[][]::new);
  }

  /** The global models, allowing for the pending points. */
  Optional<Models> models() {
    return knowledge.global().map(models -> models.assuming(pendingSites(site -> true)));
  }

  /** Whether there is one objective under the automatic model, and a best point. */
  boolean hasOneBest() {
    return settings.model() == null
        && knowledge.goals().size() == 1
        && knowledge.global().filter(models -> !models.incumbents().isEmpty()).isPresent();
  }

  Acquisition criterion(Models models) {
    return proposer.criterion(knowledge, models);
  }

  /** Allowed sites, about uniform in the part of a box that passes the feasibility test. */
  double[][] draw(Box box, int count, RandomGenerator random) {
    return Domain.of(encoding, box)
        .draw(count, sites, settings.predicate() == null ? null : settings::allows, random);
  }

  Optional<Proposal> anywhere(Acquisition acquisition, Origin origin) {
    return maximise(acquisition).map(peak -> new Proposal(encoding.point(peak.site()), origin));
  }

  /** The maximum in a region, looking closely about some sites, if it exceeds {@code least}. */
  Optional<Proposal> within(
      Box region, Acquisition acquisition, List<double[]> close, double least, Origin origin) {
    return new Search(this, acquisition, region)
        .peaks(close, Tuning.LOCAL_SAMPLES, 1).stream()
            .findFirst()
            .filter(peak -> peak.value() > least)
            .map(peak -> new Proposal(encoding.point(peak.site()), origin));
  }

  Optional<Search.Peak> maximise(Acquisition acquisition) {
    return peaks(acquisition, Tuning.GLOBAL_SAMPLES, Tuning.GLOBAL_CLIMBS).stream().findFirst();
  }

  /** Peaks of the whole space, highest first; sought closely about the best sites or the front. */
  List<Search.Peak> peaks(Acquisition acquisition, int samples, int climbs) {
    List<Observation> valued = knowledge.valued();
    Stream<Observation> best =
        knowledge.goals().size() > 1
            ? Observations.front(valued).stream()
            : Observations.apart(valued.stream().limit(100).toList(), Tuning.SAME_AREA).stream()
                .limit(Tuning.CLOSE_AREAS);
    return new Search(this, acquisition, Box.unit(encoding.axes().size()))
        .peaks(best.map(Observation::site).toList(), samples, climbs);
  }
}
