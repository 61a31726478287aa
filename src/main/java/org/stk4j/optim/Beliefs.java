package org.stk4j.optim;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.stk4j.kriging.Model;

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
    List<Incumbent> incumbents) {

  /** A feasible site and its latent losses, without noise. */
  record Incumbent(double[] site, double[] latent) {}

  /**
   * Fits every model that the settings call for.
   *
   * @param all observations, the best first
   * @param informative those whose values may be modelled
   */
  static Beliefs fit(
      Settings settings,
      List<Observation> all,
      Set<Observation> informative,
      Chart chart,
      double resolution) {
    List<Observation> valued = all.stream().filter(informative::contains).toList();
    List<Observation> failed = all.stream().filter(o -> !informative.contains(o)).toList();
    Fitter fitter = new Fitter(valued, chart, resolution);
    int count = settings.goals().size();
    Model given = settings.model();
    List<ResponseModel> objectives = new ArrayList<>();
    for (int k = 0; k < count; k++) {
      int index = k;
      ToDoubleFunction<Observation> loss = o -> o.losses[index];
      ResponseModel model =
          given == null
              ? fitter.fit(loss, settings.noiseStd())
              : new Fitter(
                      valued,
                      Chart.toParameters(settings.space(), new Encoding(settings.space())),
                      0)
                  .fitGiven(given, loss, settings.noiseStd());
      // Left unknown, a failed site would stay attractive for ever.
      objectives.add(model.believing(Observation.sites(failed)));
    }
    return new Beliefs(
        objectives,
        IntStream.range(0, valued.get(0).constraints.length)
            .mapToObj(k -> fitter.fit(o -> o.constraints[k], 0))
            .toList(),
        failed.isEmpty()
            ? null
            : new Fitter(all, chart, resolution).fitSteps(o -> informative.contains(o) ? -1 : 1),
        settings.criterion().kind() == Criterion.Kind.EI_PER_SECOND
            ? fitDurations(valued, chart, resolution)
            : null,
        incumbents(valued.stream().filter(o -> o.eligible).toList(), objectives));
  }

  private static @Nullable ResponseModel fitDurations(
      List<Observation> valued, Chart chart, double resolution) {
    List<Observation> timed =
        valued.stream().filter(o -> o.evaluation.outcome().seconds() >= 0).toList();
    return timed.size() < 2
        ? null
        : new Fitter(timed, chart, resolution)
            .fitUnwarped(o -> Math.log(o.evaluation.outcome().seconds() + 1e-6));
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
    return new Beliefs(List.of(only), constraints, failure, logSeconds, incumbents);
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
        more);
  }

  private static boolean isMet(ResponseModel constraint, double[][] site) {
    return constraint.mean(site)[0] <= constraint.warp().latent(0);
  }
}
