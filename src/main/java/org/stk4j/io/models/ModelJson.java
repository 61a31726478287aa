package org.stk4j.io.models;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.stk4j.io.SavedModel;
import org.stk4j.kriging.Covariance;
import org.stk4j.kriging.GaussianPrior;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.Posterior;
import org.stk4j.kriging.Trend;
import org.stk4j.numerics.kernels.Shapes;

/** The fields of a model file, in order. Any of them may be missing from a damaged one. */
public record ModelJson(
    @Nullable String format,
    @Nullable Integer version,
    @Nullable List<String> inputNames,
    @Nullable String responseName,
    @Nullable List<Integer> logInputs,
    @Nullable String covariance,
    double @Nullable [][] covarianceMatrix,
    @Nullable Integer dim,
    double @Nullable [] param,
    @Nullable Integer trendDegree,
    double @Nullable [][] trendMatrix,
    @Nullable Double logNoiseVariance,
    double @Nullable [] logNoiseVariances,
    @Nullable Double nugget,
    @Nullable Prior prior,
    @Nullable Prior noisePrior,
    @Nullable Prior noiseRatioPrior,
    double @Nullable [][] xi,
    double @Nullable [] zi) {

  /** What every model file states. */
  public static final String FORMAT = "stk4j model";

  /**
   * The latest. A model that needs nothing new is written as version 1, which all releases read.
   */
  public static final int VERSION = 2;

  /** A Gaussian prior. */
  public record Prior(double @Nullable [] mean, double @Nullable [][] invcov) {
    static Prior of(GaussianPrior prior) {
      return new Prior(prior.mean(), prior.inverseCovariance());
    }

    GaussianPrior toPrior() {
      return GaussianPrior.ofInverseCovariance(required("mean", mean), rows("invcov", invcov));
    }
  }

  /** Takes a model that holds no code. */
  public static ModelJson of(SavedModel saved) {
    Model model = saved.posterior().model();
    double[][] covarianceMatrix = model.covariance().matrix().orElse(null);
    double[][] trendMatrix = model.trend().matrix().orElse(null);
    if ((covarianceMatrix == null && !model.covariance().isBuiltIn())
        || (trendMatrix == null && model.trend().degree().isEmpty())) {
      throw new IllegalArgumentException(
          "a model with a covariance or a trend of your own cannot be saved: it is code");
    }
    if (model.hasLogPrior()) {
      throw new IllegalArgumentException(
          "a prior given as a log-density cannot be saved: it is code."
              + " Condition model.withoutPriors(), which predicts the same");
    }
    boolean fitsVersion1 =
        saved.logInputs().isEmpty()
            && (covarianceMatrix != null || Covariance.standard().contains(model.covariance()));
    double[] noiseOfEach = model.logNoiseVariances().orElse(null);
    return new ModelJson(
        FORMAT,
        fitsVersion1 ? 1 : VERSION,
        saved.inputNames(),
        saved.responseName(),
        saved.logInputs().isEmpty() ? null : saved.logInputs(),
        model.covariance().name(),
        covarianceMatrix,
        model.dim(),
        model.param(),
        trendMatrix == null ? model.trend().degree().getAsInt() : null,
        trendMatrix,
        noiseOfEach == null ? model.logNoiseVariance() : null,
        noiseOfEach,
        model.nugget(),
        model.prior().map(Prior::of).orElse(null),
        model.noisePrior().map(Prior::of).orElse(null),
        model.noiseRatioPrior().map(Prior::of).orElse(null),
        saved.posterior().xi(),
        saved.posterior().zi());
  }

  /** Conditions the model again. */
  public SavedModel toSavedModel() {
    double[][] points = rows("xi", xi);
    int columns = required("dim", dim);
    // A damaged dim is caught here, before it sizes an array.
    Shapes.requireColumns("xi", points, columns);
    if (points.length == 0) {
      throw new IllegalArgumentException("it holds no observations");
    }
    List<String> names = Objects.requireNonNullElse(inputNames, List.of());
    names.forEach(name -> required("a name in inputNames", name));
    List<Integer> logs = Objects.requireNonNullElse(logInputs, List.of());
    logs.forEach(index -> required("an index in logInputs", index));
    return new SavedModel(
        Posterior.of(toModel(columns), points, required("zi", zi)),
        names,
        Objects.requireNonNullElse(responseName, ""),
        logs);
  }

  private Model toModel(int columns) {
    Covariance family =
        covarianceMatrix == null
            ? Covariance.named(required("covariance", covariance))
            : Covariance.discrete(rows("covarianceMatrix", covarianceMatrix));
    Trend trend =
        trendMatrix == null
            ? Trend.polynomial(required("trendDegree", trendDegree))
            : Trend.ofMatrix(rows("trendMatrix", trendMatrix));
    Model model =
        Model.of(family, columns)
            .withParam(required("param", param))
            .withTrend(trend)
            .withNugget(required("nugget", nugget));
    model =
        logNoiseVariances == null
            ? model.withLogNoiseVariance(required("logNoiseVariance", logNoiseVariance))
            : model.withLogNoiseVariance(logNoiseVariances);
    model = prior == null ? model : model.withPrior(prior.toPrior());
    model = noisePrior == null ? model : model.withNoisePrior(noisePrior.toPrior());
    return noiseRatioPrior == null ? model : model.withNoiseRatioPrior(noiseRatioPrior.toPrior());
  }

  static <T> T required(String name, @Nullable T value) {
    if (value == null) {
      throw new IllegalArgumentException(name + " is missing");
    }
    return value;
  }

  static double[][] rows(String name, double @Nullable [][] matrix) {
    double[][] rows = required(name, matrix);
    for (double[] row : rows) {
      required("a row of " + name, row);
    }
    return rows;
  }
}
