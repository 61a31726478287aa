package org.stk4j.optim;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.Prediction;

/**
 * The models of a region, and the points there that a new one has to beat.
 *
 * @param constraints each is met where its response is at most 0
 * @param failure a model of +1 for failure and -1 for success, if anything has failed
 * @param logSeconds a model of the log duration, if the criterion needs one
 */
record Beliefs(
    List<ResponseModel> objectives,
    List<ResponseModel> constraints,
    @Nullable ResponseModel failure,
    @Nullable ResponseModel logSeconds,
    Noise noise,
    List<Incumbent> incumbents) {

  /**
   * Deviations for 99.5%: of several points at the edge, the one chosen is the likeliest to err.
   */
  static final double SAFETY = 2.576;

  /** A feasible site and its latent losses, without noise. */
  record Incumbent(double[] site, double[] latent) {}

  /** Fits every model that the settings call for to observations in their order of use. */
  static Beliefs fit(Knowledge knowledge, List<Observation> all, Chart chart, double resolution) {
    Settings settings = knowledge.settings();
    Noise noise = knowledge.noise();
    List<Observation> valued = all.stream().filter(knowledge::isValued).toList();
    List<Observation> failed = all.stream().filter(o -> !knowledge.isValued(o)).toList();
    Model given = settings.model();
    Double declared = settings.noiseStd();
    List<ResponseModel> objectives = new ArrayList<>();
    List<ResponseModel> constraints = new ArrayList<>();
    for (int k = 0; k < valued.get(0).outputs(); k++) {
      int output = k;
      ToDoubleFunction<Observation> response = o -> o.output(output);
      List<Observation> rows = Observation.having(k, valued);
      Fitter fitter = new Fitter(rows, chart, resolution);
      double found = noise.has(k) ? Double.NaN : 0;
      if (k >= settings.goals().size()) {
        constraints.add(fitter.fit(response, found));
        continue;
      }
      double noiseStd = declared != null ? declared : settings.declaredNoisy() ? 0 : found;
      ResponseModel model =
          given == null
              ? fitter.fit(response, noiseStd)
              : GivenModel.fit(
                  settings,
                  given,
                  Observation.sites(rows),
                  rows.stream().mapToDouble(response).toArray(),
                  noiseStd);
      // Left unknown, a failed site would stay attractive for ever.
      objectives.add(model.believing(Observation.sites(failed)));
    }
    Beliefs models =
        new Beliefs(
            objectives,
            constraints,
            failed.isEmpty()
                ? null
                : new Fitter(all, chart, resolution).fitSteps(o -> knowledge.isValued(o) ? -1 : 1),
            knowledge.criterion().kind() == Criterion.Kind.EI_PER_SECOND
                ? fitDurations(valued, chart, resolution)
                : null,
            noise,
            List.of());
    return new Beliefs(
        objectives,
        constraints,
        models.failure,
        models.logSeconds,
        noise,
        incumbents(models.feasible(valued), objectives));
  }

  /** Those that meet each exact constraint, and each noisy one with a probability of 99.5%. */
  List<Observation> feasible(List<Observation> observations) {
    List<Observation> kept = observations.stream().filter(o -> o.allowed).toList();
    for (int k = 0; k < constraints.size(); k++) {
      int index = k;
      List<Observation> rows = kept;
      IntPredicate met = i -> rows.get(i).constraints[index] <= 0;
      if (isNoisyConstraint(k)) {
        Prediction prediction = constraints.get(k).predict(Observation.sites(rows));
        double[] mean = prediction.mean();
        double[] std = prediction.std();
        double limit = constraints.get(k).warp().latent(0);
        met = i -> mean[i] + SAFETY * std[i] <= limit;
      }
      kept = IntStream.range(0, rows.size()).filter(met).mapToObj(rows::get).toList();
    }
    return kept;
  }

  boolean isNoisyConstraint(int constraint) {
    return noise.has(objectives.size() + constraint);
  }

  /**
   * The largest noise of any output on its latent scale; repeats show when a model overstates it.
   */
  double noiseShare(List<Observation> valued) {
    double largest = 0;
    for (int k : noise.outputs().stream().toArray()) {
      ResponseModel model =
          k < objectives.size() ? objectives.get(k) : constraints.get(k - objectives.size());
      Warp warp = model.warp();
      double gap = Noise.largestGap(valued, k, (a, b) -> warp.latent(a) - warp.latent(b)).orElse(1);
      largest = Math.max(largest, Math.min(Math.sqrt(model.noiseVariance()), 3 * gap));
    }
    return largest;
  }

  private static @Nullable ResponseModel fitDurations(
      List<Observation> valued, Chart chart, double resolution) {
    List<Observation> timed = valued.stream().filter(o -> o.seconds >= 0).toList();
    return timed.size() < 2
        ? null
        : new Fitter(timed, chart, resolution).fitUnwarped(o -> Math.log(o.seconds + 1e-6));
  }

  private static List<Incumbent> incumbents(
      List<Observation> eligible, List<ResponseModel> objectives) {
    double[][] sites = Observation.sites(eligible);
    double[][] latent = new double[sites.length][objectives.size()];
    for (int k = 0; k < objectives.size(); k++) {
      ResponseModel model = objectives.get(k);
      double[] means = model.noiseVariance() > 0 ? model.mean(sites) : null;
      for (int i = 0; i < sites.length; i++) {
        latent[i][k] = means != null ? means[i] : model.warp().latent(eligible.get(i).losses[k]);
      }
    }
    return IntStream.range(0, sites.length)
        .mapToObj(i -> new Incumbent(sites[i], latent[i]))
        .toList();
  }

  ResponseModel objective() {
    return objectives.get(0);
  }

  Beliefs withObjective(ResponseModel only) {
    return new Beliefs(List.of(only), constraints, failure, logSeconds, noise, incumbents);
  }

  /** The first objective's latent value to beat; infinite while nothing is feasible. */
  double threshold() {
    return incumbents.stream()
        .mapToDouble(incumbent -> incumbent.latent[0])
        .min()
        .orElse(Double.POSITIVE_INFINITY);
  }

  double[][] incumbentSites() {
    return incumbents.stream().map(Incumbent::site).toArray(double[][]::new);
  }

  /** What would be believed if pending sites gave their predicted values. */
  Beliefs assuming(double[][] pending) {
    if (pending.length == 0) {
      return this;
    }
    List<Incumbent> more = new ArrayList<>(incumbents);
    for (double[] site : pending) {
      double[][] one = {site};
      boolean feasible =
          constraints.stream().allMatch(model -> isMet(model, one))
              && (failure == null || isMet(failure, one));
      if (feasible) {
        double[] latent = new double[objectives.size()];
        Arrays.setAll(latent, k -> objectives.get(k).mean(one)[0]);
        more.add(new Incumbent(site, latent));
      }
    }
    return new Beliefs(
        objectives.stream().map(model -> model.believing(pending)).toList(),
        constraints.stream().map(model -> model.believing(pending)).toList(),
        failure,
        logSeconds,
        noise,
        more);
  }

  private static boolean isMet(ResponseModel constraint, double[][] site) {
    return constraint.mean(site)[0] <= constraint.warp().latent(0);
  }
}
