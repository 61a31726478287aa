package org.stk4j.optim.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.util.MathArrays;
import org.stk4j.kriging.Model;
import org.stk4j.numerics.kernels.PointKey;
import org.stk4j.optim.Evaluation;
import org.stk4j.optim.Goal;
import org.stk4j.optim.model.ModelSelection.Choice;
import org.stk4j.optim.model.Observation.Measurement;
import org.stk4j.surrogate.model.InputMap;
import org.stk4j.surrogate.model.ResponseModel;
import org.stk4j.surrogate.model.Selection;
import org.stk4j.surrogate.model.Warp;

/** A history and the models that follow from it. Each is fitted when first needed, then kept. */
public final class Knowledge {
  private final Settings settings;
  private final List<Goal> goals;
  private final List<Evaluation> history;
  private final List<String> failures = new CopyOnWriteArrayList<>();
  private final Supplier<List<Observation>> observations;
  private final Supplier<Set<Observation>> informative = once(this::findInformative);
  private final Supplier<Noise> noise = once(this::judgeNoise);
  private final Supplier<Optional<Models>> global = once(this::fitGlobal);
  private final Supplier<List<Observation>> contenders = once(this::judge);
  private final Supplier<List<Observation>> ranked = once(this::rank);
  private final Supplier<Optional<TrustRegion>> trustRegion;

  /** Takes a history, and the pending points that have some of their outputs. */
  public Knowledge(
      Settings settings,
      List<Goal> goals,
      List<Evaluation> history,
      List<Measurement> partial,
      Metrics metrics) {
    this.settings = settings;
    this.goals = goals;
    this.history = history;
    observations = once(() -> observe(partial));
    trustRegion = once(() -> TrustRegion.of(this, metrics));
  }

  /** What the user has said. */
  public Settings settings() {
    return settings;
  }

  /** The direction of each objective. */
  public List<Goal> goals() {
    return goals;
  }

  /** The evaluations, oldest first. */
  public List<Evaluation> history() {
    return history;
  }

  /** Which outputs are noisy. */
  public Noise noise() {
    return noise.get();
  }

  /** Why the fits tried so far have failed. */
  public List<String> failures() {
    return failures;
  }

  /**
   * Those that may be recommended, the best first, with the model's losses in place of noisy ones.
   */
  public List<Observation> contenders() {
    return contenders.get();
  }

  /** The complete observations whose values are modelled, the best first. */
  public List<Observation> valued() {
    return ranked.get().stream().filter(o -> isValued(o) && o.measured().isComplete()).toList();
  }

  /** The best evaluation as measured or, while none is feasible, the nearest to that. */
  public Optional<Observation> leader() {
    return Observations.leader(observations.get().subList(0, history.size()));
  }

  /** Whether the nearest observation is neither a failure nor a penalty. */
  public boolean isNearestToASuccess(double[] site) {
    return observations.get().stream()
        .min(Comparator.comparingDouble(o -> MathArrays.distance(o.site(), site)))
        .filter(this::isValued)
        .isPresent();
  }

  /** The models of the whole space; empty while the data support none. */
  public Optional<Models> global() {
    return global.get();
  }

  /** The region about the best point, with models of its own. */
  public Optional<TrustRegion> trustRegion() {
    return trustRegion.get();
  }

  /** The observations that have a value of an objective, oldest first. */
  public List<Observation> modelled(int objective) {
    return Observations.having(objective, List.copyOf(informative.get()));
  }

  /** An objective's global model on those rows alone, without pooling or stand-ins for failures. */
  public ResponseModel rowByRow(int objective, ResponseModel fitted) {
    List<Observation> rows = modelled(objective);
    Model model = fitted.model();
    Model even =
        Double.isNaN(model.logNoiseVariance())
            ? model.withLogNoiseVariance(model.logNoiseFactor())
            : model;
    Choice choice = new Choice(fitted.map(), fitted.warp(), even, 0);
    return settings.model() == null
        ? Conditioning.rowByRow(choice, rows, response(rows, objective))
        : Conditioning.densely(choice, rows, response(rows, objective));
  }

  /** The largest noise of any output on its latent scale; repeats show if a model overstates it. */
  public double noiseShare() {
    double largest = 0;
    for (int k : noise().outputs().stream().toArray()) {
      Models models = global().orElse(null);
      if (models == null) {
        return 1;
      }
      ResponseModel model =
          k < goals.size()
              ? models.objectives().get(k)
              : models.constraints().get(k - goals.size()).model();
      Warp warp = model.warp();
      double gap =
          Noise.largestGap(valued(), k, (a, b) -> warp.latent(a) - warp.latent(b)).orElse(1);
      largest = Math.max(largest, Math.min(Math.sqrt(model.noiseVariance()), 3 * gap));
    }
    return largest;
  }

  /** The whole history, and then the pending points that have some outputs. */
  List<Observation> observations() {
    return observations.get();
  }

  boolean isValued(Observation observation) {
    return informative.get().contains(observation);
  }

  /** An output, with its declared noise or, if it has been found noisy, an unknown one. */
  Response response(List<Observation> rows, int output) {
    boolean isObjective = output < goals.size();
    Double declared =
        settings.ownNoiseStd().getOrDefault(output, isObjective ? settings.noiseStd() : null);
    boolean hasOwnModel = isObjective && settings.model() != null && settings.model().isNoisy();
    double found = noise().outputs().get(output) && !hasOwnModel ? Double.NaN : 0;
    return Response.ofOutput(rows, output, declared != null ? declared : found);
  }

  /** Tries a fit, and keeps the reason if it fails numerically. */
  <T> Optional<T> attempt(Supplier<T> fit) {
    Selection<T> attempt = new Selection<>(any -> 0);
    attempt.offer(fit);
    attempt
        .failure()
        .ifPresent(e -> failures.add("with " + history.size() + " evaluations: " + e.getMessage()));
    return attempt.best();
  }

  /** In their order of use: the best first, unless that would keep luck. */
  private List<Observation> conditioning() {
    List<Observation> ordered =
        noise().any()
            ? Observations.shuffled(observations.get())
            : observations.get().stream().sorted(Observation.BEST_FIRST).toList();
    if (ordered.size() <= Tuning.MOST_DENSE || settings.model() != null || noise().any()) {
      return ordered;
    }
    // A cluster that has converged would be all the neighbours of any site near it. The local
    // model resolves it, and here its best point stands for it, unless it is on the front.
    Set<Observation> front =
        Set.copyOf(Observations.front(valued().stream().filter(Observation::isFeasible).toList()));
    Set<PointKey> cells = new HashSet<>();
    return ordered.stream()
        .filter(
            o ->
                cells.add(
                        new PointKey(
                            Arrays.stream(o.site())
                                .map(u -> Math.floor(u / Tuning.GLOBAL_RESOLUTION))
                                .toArray()))
                    || (goals.size() > 1 && front.contains(o)))
        .toList();
  }

  private List<Observation> observe(List<Measurement> partial) {
    List<Observation> all = new ArrayList<>();
    Stream<Measurement> finished = history.stream().map(Measurement::of);
    for (Measurement m : Stream.concat(finished, partial.stream()).toList()) {
      double[] losses = new double[m.values().length];
      Arrays.setAll(losses, k -> goals.get(k).loss(m.values()[k]));
      all.add(
          new Observation(
              all.size(),
              m,
              settings.encoding().site(m.x()),
              losses,
              m.isComplete() && settings.allows(m.x())));
    }
    return all;
  }

  private Set<Observation> findInformative() {
    return new LinkedHashSet<>(Observations.informative(observations.get(), goals.size()));
  }

  private Noise judgeNoise() {
    return Noise.of(settings, goals.size(), List.copyOf(informative.get()));
  }

  private Optional<Models> fitGlobal() {
    List<Observation> rows =
        informative.get().stream().filter(o -> o.measured().isComplete()).toList();
    GivenModel given = settings.model();
    boolean fixed = given != null && !given.estimated();
    Predicate<Observation> differs =
        o -> IntStream.range(0, o.outputs()).anyMatch(k -> o.output(k) != rows.get(0).output(k));
    int axes = settings.encoding().axes().size();
    if (axes == 0 || rows.stream().noneMatch(o -> fixed || differs.test(o))) {
      return Optional.empty();
    }
    double[] best = Collections.min(observations.get(), Observation.BEST_FIRST).site();
    InputMap map = InputMap.scaled(best, Vectors.filled(axes, 1));
    Fitter fitter = new Fitter(settings, map, noise().any() ? 0 : Tuning.GLOBAL_RESOLUTION);
    return attempt(() -> Models.fit(this, conditioning(), fitter));
  }

  private List<Observation> judge() {
    if (!noise().any() || global().isEmpty()) {
      return observations.get().stream()
          .filter(Observation::isFeasible)
          .sorted(Observation.BEST_FIRST)
          .toList();
    }
    List<Observation> all =
        Models.feasible(List.copyOf(informative.get()), global().get().constraints()).stream()
            .map(o -> new Observation(o.index(), o.measured(), o.site(), o.losses().clone(), true))
            .toList();
    for (int k : noise().outputs().get(0, goals.size()).stream().toArray()) {
      ResponseModel model = global().get().objectives().get(k);
      double[] means = model.mean(Observations.sites(all));
      for (int i = 0; i < means.length; i++) {
        all.get(i).losses()[k] = model.warp().value(means[i]);
      }
    }
    return all.stream().sorted(Comparator.comparingDouble(Observation::loss)).toList();
  }

  private List<Observation> rank() {
    // The contenders in their order and then the rest; a repeat of an exact value adds nothing.
    Set<PointKey> seen = new HashSet<>();
    List<Observation> all = observations.get();
    return Stream.concat(
            contenders().stream().map(o -> all.get(o.index())),
            all.stream().sorted(Observation.BEST_FIRST))
        .distinct()
        .filter(o -> noise().any() || !isValued(o) || seen.add(new PointKey(o.site())))
        .toList();
  }

  private static <T> Supplier<T> once(Supplier<T> source) {
    List<T> kept = new ArrayList<>();
    return () -> {
      synchronized (kept) {
        if (kept.isEmpty()) {
          kept.add(source.get());
        }
        return kept.get(0);
      }
    };
  }
}
