package org.stk4j.optim;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.util.MathArrays;
import org.jspecify.annotations.Nullable;

/** A history and the models that follow from it. Each is fitted when first needed, then kept. */
final class Knowledge {
  private static final int MOST_EXACT = 600;
  private static final int MOST_NOISY = 2000;
  private static final double GLOBAL_RESOLUTION = 0.003;

  /** An observation that may be recommended, and its losses without their noise. */
  record Contender(Observation observation, double[] losses) {}

  private final Settings settings;
  private final List<Evaluation> history;
  private final List<Observation.Measurement> partial;
  private final Encoding encoding;
  private final Set<String> failures = new ConcurrentSkipListSet<>();
  private final Lazy<List<Observation>> observations = new Lazy<>(this::observe);
  private final Lazy<Set<Observation>> informative =
      new Lazy<>(() -> Set.copyOf(Observation.informative(observations.get())));
  private final Lazy<Noise> noise = new Lazy<>(this::judgeNoise);
  private final Lazy<Optional<Beliefs>> global = new Lazy<>(this::fitGlobal);
  private final Lazy<List<Contender>> contenders = new Lazy<>(this::judge);
  private final Lazy<List<Observation>> ranked = new Lazy<>(this::rank);
  private final Lazy<Optional<Neighbourhood>> neighbourhood =
      new Lazy<>(() -> global().flatMap(beliefs -> Neighbourhood.of(this, beliefs)));

  Knowledge(Settings settings, List<Evaluation> history, List<Observation.Measurement> partial) {
    this.settings = settings;
    this.history = history;
    this.partial = partial;
    encoding = new Encoding(settings.space());
  }

  Settings settings() {
    return settings;
  }

  List<Evaluation> history() {
    return history;
  }

  Encoding encoding() {
    return encoding;
  }

  Noise noise() {
    return noise.get();
  }

  /** The user's, or else the default for this noise. */
  Criterion criterion() {
    Criterion given = settings.criterion();
    if (given != null) {
      return given;
    }
    return settings.model() == null && settings.goals().size() == 1 && noise().has(0)
        ? Criterion.knowledgeGradient()
        : Criterion.expectedImprovement();
  }

  /** Why the fits tried so far have failed. */
  List<String> failures() {
    return List.copyOf(failures);
  }

  /** The sites of a user's points. */
  double[][] sites(double[][] x) {
    Arrays.stream(x).forEach(settings.space()::requireUsable);
    return Arrays.stream(x).map(encoding::site).toArray(double[][]::new);
  }

  /** Those that may be recommended, the best first. */
  List<Contender> contenders() {
    return contenders.get();
  }

  /** Every observation: the contenders in their order, and then the rest. */
  List<Observation> ranked() {
    return ranked.get();
  }

  /** The complete observations whose values are modelled, the best first. */
  List<Observation> valued() {
    return ranked().stream().filter(o -> isValued(o) && o.isComplete()).toList();
  }

  boolean isValued(Observation observation) {
    return informative.get().contains(observation);
  }

  boolean isNearestToASuccess(double[] site) {
    return observations.get().stream()
        .min(Comparator.comparingDouble(o -> MathArrays.distance(o.site, site)))
        .filter(this::isValued)
        .isPresent();
  }

  /** The models of the whole space; empty while the data support none. */
  Optional<Beliefs> global() {
    return global.get();
  }

  /** The region about the best point, with models of its own. */
  Optional<Neighbourhood> neighbourhood() {
    return neighbourhood.get();
  }

  /** The observations that a model of the whole space is conditioned on. */
  List<Observation> conditioning() {
    List<Observation> ordered = inOrderOfUse(observations.get());
    if (settings.model() != null) {
      return ordered;
    } else if (noise().any()) {
      return Subsets.thinned(ordered, MOST_NOISY);
    } else if (settings.goals().size() > 1) {
      List<Observation> front = Subsets.front(valued().stream().filter(o -> o.eligible).toList());
      ordered = Stream.concat(front.stream(), ordered.stream()).distinct().toList();
    }
    // Without noise, a local model resolves whatever a global one loses by thinning.
    return Subsets.thinned(ordered, MOST_EXACT);
  }

  /** The order in which thinning keeps them: the best first, unless that would keep luck. */
  List<Observation> inOrderOfUse(List<Observation> some) {
    return noise().any()
        ? Subsets.shuffled(some)
        : some.stream().sorted(Observation.BEST_FIRST).toList();
  }

  /** Models of some observations, in their order of use; empty if they support none. */
  Optional<Beliefs> fit(List<Observation> some, Chart chart, double resolution) {
    List<Observation> valued = some.stream().filter(o -> isValued(o) && o.isComplete()).toList();
    if (encoding.axes() == 0 || !varies(valued)) {
      return Optional.empty();
    }
    return Numerical.attempt(
        () -> Optional.of(Beliefs.fit(this, some, chart, resolution)),
        reason -> {
          // The run goes on with points that fill the space, labelled as such, until a fit
          // succeeds.
          failures.add("with " + history.size() + " evaluations: " + reason);
          return Optional.empty();
        });
  }

  private boolean varies(List<Observation> valued) {
    if (settings.model() != null && !settings.estimatesModel()) {
      return !valued.isEmpty();
    }
    return valued.stream()
        .anyMatch(
            o ->
                !Arrays.equals(o.losses, valued.get(0).losses)
                    || !Arrays.equals(o.constraints, valued.get(0).constraints));
  }

  private List<Observation> observe() {
    List<Observation.Measurement> all =
        Stream.concat(history.stream().map(Observation.Measurement::of), partial.stream()).toList();
    return IntStream.range(0, all.size())
        .mapToObj(i -> new Observation(i, all.get(i), settings, encoding))
        .toList();
  }

  private Noise judgeNoise() {
    return Noise.of(settings, observations.get().stream().filter(this::isValued).toList());
  }

  private Optional<Beliefs> fitGlobal() {
    return observations.get().stream()
        .min(Observation.BEST_FIRST)
        .map(best -> Chart.scaled(best.site, Vectors.filled(encoding.axes(), 1)))
        .flatMap(chart -> fit(conditioning(), chart, noise().any() ? 0 : GLOBAL_RESOLUTION));
  }

  private List<Contender> judge() {
    List<Contender> all = new ArrayList<>();
    if (noise().any() && global().isPresent()) {
      Beliefs beliefs = global().get();
      List<Observation> feasible =
          beliefs.feasible(observations.get().stream().filter(this::isValued).toList());
      feasible.forEach(o -> all.add(new Contender(o, o.losses.clone())));
      for (int k = 0; k < settings.goals().size(); k++) {
        ResponseModel model = beliefs.objectives().get(k);
        double[] means = noise().has(k) ? model.mean(Observation.sites(feasible)) : new double[0];
        for (int i = 0; i < means.length; i++) {
          all.get(i).losses[k] = model.warp().value(means[i]);
        }
      }
    } else {
      observations.get().stream()
          .filter(o -> o.eligible)
          .forEach(o -> all.add(new Contender(o, o.losses)));
    }
    all.sort(Comparator.comparingDouble(contender -> contender.losses[0]));
    return all;
  }

  private List<Observation> rank() {
    return Stream.concat(
            contenders().stream().map(Contender::observation),
            observations.get().stream().sorted(Observation.BEST_FIRST))
        .distinct()
        .toList();
  }

  private static final class Lazy<T> {
    private final Supplier<T> source;
    private @Nullable T value;

    Lazy(Supplier<T> source) {
      this.source = source;
    }

    synchronized T get() {
      if (value == null) {
        value = source.get();
      }
      return value;
    }
  }
}
