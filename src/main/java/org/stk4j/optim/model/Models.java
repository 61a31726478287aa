package org.stk4j.optim.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stk4j.surrogate.model.ResponseModel;
import org.stk4j.surrogate.model.Selection;

/**
 * The models of a region, and the points there that a new one has to beat.
 *
 * @param constraints each is met where its response is at most 0
 * @param failure a model of +1 for failure and -1 for success, if anything has failed
 * @param logSeconds a model of the log duration, if the criterion needs one
 */
public record Models(
    List<ResponseModel> objectives,
    List<Constraint> constraints,
    @Nullable ResponseModel failure,
    @Nullable ResponseModel logSeconds,
    List<Incumbent> incumbents) {

  /** A feasible site and its latent losses, without noise. */
  public record Incumbent(double[] site, double[] latent) {}

  /** The model of a constraint, and whether it overrules the observations. */
  public record Constraint(ResponseModel model, boolean noisy) {}

  /** Fits every model that the settings call for to observations in their order of use. */
  static Models fit(Knowledge knowledge, List<Observation> all, Fitter fitter) {
    Settings settings = knowledge.settings();
    List<Observation> valued = all.stream().filter(knowledge::isValued).toList();
    GivenModel given = settings.model();
    return of(
        knowledge,
        all,
        fitter,
        k -> {
          List<Observation> rows = Observations.having(k, valued);
          Response response = knowledge.response(rows, k);
          return given == null || k >= knowledge.goals().size()
              ? fitter.fit(rows, response)
              : given.fit(settings.encoding().toParameters(), rows, response);
        });
  }

  /** Takes each output's model, and fits those of failure and duration. */
  static Models of(
      Knowledge knowledge,
      List<Observation> all,
      Fitter fitter,
      IntFunction<ResponseModel> output) {
    Settings settings = knowledge.settings();
    List<Observation> valued = all.stream().filter(knowledge::isValued).toList();
    double[][] failed =
        Observations.sites(all.stream().filter(o -> !knowledge.isValued(o)).toList());
    List<ResponseModel> objectives = new ArrayList<>();
    List<Constraint> constraints = new ArrayList<>();
    for (int k = 0; k < valued.get(0).outputs(); k++) {
      if (k < knowledge.goals().size()) {
        // Left unknown, a failed site would stay attractive for ever.
        objectives.add(krigingBeliever(output.apply(k), failed));
      } else {
        constraints.add(new Constraint(output.apply(k), knowledge.noise().outputs().get(k)));
      }
    }
    List<Observation> timed =
        valued.stream().filter(o -> settings.timed() && o.measured().seconds() >= 0).toList();
    return new Models(
        objectives,
        constraints,
        failed.length == 0
            ? null
            : fitter.fitSteps(all, Response.of(o -> knowledge.isValued(o) ? -1 : 1, 0)),
        timed.size() < 2
            ? null
            : fitter.fitUnwarped(
                timed, Response.of(o -> Math.log(o.measured().seconds() + 1e-6), Double.NaN)),
        incumbents(feasible(valued, constraints), objectives));
  }

  /** Those that meet each exact constraint, and each noisy one with high probability. */
  static List<Observation> feasible(List<Observation> all, List<Constraint> constraints) {
    List<Observation> kept = all.stream().filter(Observation::allowed).toList();
    for (int k : IntStream.range(0, constraints.size()).toArray()) {
      List<Observation> rows = kept;
      ResponseModel model = constraints.get(k).model;
      double[] values =
          constraints.get(k).noisy
              ? model
                  .warp()
                  .quantile(model.predict(Observations.sites(rows)), Tuning.CONSTRAINT_SAFETY)
              : Observations.values(rows, o -> o.measured().constraints()[k]);
      kept =
          IntStream.range(0, values.length)
              .filter(i -> values[i] <= 0)
              .mapToObj(rows::get)
              .toList();
    }
    return kept;
  }

  private static List<Incumbent> incumbents(
      List<Observation> feasible, List<ResponseModel> objectives) {
    double[][] sites = Observations.sites(feasible);
    List<Incumbent> all =
        Arrays.stream(sites)
            .map(site -> new Incumbent(site, new double[objectives.size()]))
            .toList();
    for (int k = 0; k < objectives.size(); k++) {
      ResponseModel model = objectives.get(k);
      double[] means = model.noiseVariance() > 0 ? model.mean(sites) : null;
      for (int i = 0; i < sites.length; i++) {
        all.get(i).latent[k] =
            means != null ? means[i] : model.warp().latent(feasible.get(i).losses()[k]);
      }
    }
    return all;
  }

  /** The model of the first objective. */
  public ResponseModel objective() {
    return objectives.get(0);
  }

  /** The first objective's latent value to beat; infinite while nothing is feasible. */
  public double threshold() {
    return incumbents.stream()
        .mapToDouble(known -> known.latent[0])
        .min()
        .orElse(Double.POSITIVE_INFINITY);
  }

  /** The sites of the incumbents. */
  public double[][] incumbentSites() {
    return incumbents.stream().map(Incumbent::site).toArray(double[][]::new);
  }

  /** How fast the first objective varies along each axis of the sites, as an inverse range. */
  public double[] relevance() {
    return Structure.inverseRanges(objective().map(), objective().model());
  }

  /** The models if pending sites gave their predicted values. */
  public Models assuming(double[][] pending) {
    List<Incumbent> more = new ArrayList<>(incumbents);
    for (double[] site : pending) {
      double[][] one = {site};
      if (Stream.concat(constraints.stream().map(Constraint::model), Stream.ofNullable(failure))
          .allMatch(model -> model.mean(one)[0] <= model.warp().latent(0))) {
        more.add(
            new Incumbent(
                site, objectives.stream().mapToDouble(model -> model.mean(one)[0]).toArray()));
      }
    }
    return new Models(
        objectives.stream().map(model -> krigingBeliever(model, pending)).toList(),
        constraints.stream()
            .map(c -> new Constraint(krigingBeliever(c.model, pending), c.noisy))
            .toList(),
        failure,
        logSeconds,
        more);
  }

  /** The model after observing its own predictions (Ginsbourger, Le Riche and Carraro 2010). */
  private static ResponseModel krigingBeliever(ResponseModel model, double[][] sites) {
    if (sites.length == 0) {
      return model;
    }
    // A user's model without a nugget refuses a site about which it is already sure.
    return Selection.attempt(() -> model.update(sites, model.mean(sites)))
        .orElseGet(
            () ->
                sites.length == 1
                    ? model
                    : krigingBeliever(
                        krigingBeliever(model, Arrays.copyOf(sites, 1)),
                        Arrays.copyOfRange(sites, 1, sites.length)));
  }
}
