package org.stk4j.optim;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.exception.MathRuntimeException;
import org.hipparchus.util.MathArrays;
import org.jspecify.annotations.Nullable;
import org.stk4j.numerics.StkException;

/** A history and the models that follow from it. Each is fitted when first needed, then kept. */
final class Knowledge {
  private static final int MOST_EXACT = 600;
  private static final int MOST_NOISY = 2000;
  private static final double GLOBAL_RESOLUTION = 0.003;

  private final Settings settings;
  private final List<Evaluation> history;
  private final Encoding encoding;
  private final Lazy<List<Observation>> ranked = new Lazy<>(this::rank);
  private final Lazy<Set<Observation>> informative =
      new Lazy<>(() -> Set.copyOf(Observation.informative(ranked())));
  private final Lazy<Optional<Beliefs>> global = new Lazy<>(this::fitGlobal);
  private final Lazy<Optional<Neighbourhood>> neighbourhood =
      new Lazy<>(() -> global().flatMap(beliefs -> Neighbourhood.of(this, beliefs)));

  Knowledge(Settings settings, List<Evaluation> history) {
    this.settings = settings;
    this.history = history;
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

  /** The sites of a user's points. */
  double[][] sites(double[][] x) {
    Arrays.stream(x).forEach(settings.space()::requireUsable);
    return Arrays.stream(x).map(encoding::site).toArray(double[][]::new);
  }

  /** Every observation, the best first. */
  List<Observation> ranked() {
    return ranked.get();
  }

  /** The observations whose values are modelled, the best first. */
  List<Observation> valued() {
    return ranked().stream().filter(this::isValued).toList();
  }

  boolean isValued(Observation observation) {
    return informative.get().contains(observation);
  }

  boolean isNearestToASuccess(double[] site) {
    return ranked().stream()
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

  /** The observations that a model of the whole space is conditioned on, the best first. */
  List<Observation> conditioning() {
    if (settings.model() != null) {
      return ranked();
    }
    List<Observation> ordered = ranked();
    if (settings.goals().size() > 1) {
      List<Observation> front = Subsets.front(valued().stream().filter(o -> o.eligible).toList());
      ordered = Stream.concat(front.stream(), ordered.stream()).distinct().toList();
    }
    // Without noise, a local model resolves whatever a global one loses by thinning.
    return Subsets.thinned(ordered, settings.noisy() ? MOST_NOISY : MOST_EXACT);
  }

  /** Models of some observations, the best first; empty if they support none. */
  Optional<Beliefs> fit(List<Observation> observations, Chart chart, double resolution) {
    List<Observation> valued = observations.stream().filter(this::isValued).toList();
    if (encoding.axes() == 0 || !varies(valued)) {
      return Optional.empty();
    }
    try {
      return Optional.of(Beliefs.fit(settings, observations, informative.get(), chart, resolution));
    } catch (StkException | MathRuntimeException unfit) {
      // The run goes on with points that fill the space, labelled as such, until a fit succeeds.
      return Optional.empty();
    }
  }

  private boolean varies(List<Observation> valued) {
    if (settings.model() != null && !settings.model().needsEstimation()) {
      return !valued.isEmpty();
    }
    return valued.stream()
        .anyMatch(
            o ->
                !Arrays.equals(o.losses, valued.get(0).losses)
                    || !Arrays.equals(o.constraints, valued.get(0).constraints));
  }

  private List<Observation> rank() {
    return IntStream.range(0, history.size())
        .mapToObj(i -> new Observation(i, history.get(i), settings, encoding))
        .sorted(Observation.BEST_FIRST)
        .toList();
  }

  private Optional<Beliefs> fitGlobal() {
    if (history.isEmpty()) {
      return Optional.empty();
    }
    Chart chart = Chart.scaled(ranked().get(0).site, Vectors.filled(encoding.axes(), 1));
    return fit(conditioning(), chart, settings.noisy() ? 0 : GLOBAL_RESOLUTION);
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
