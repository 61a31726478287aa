package org.stk4j.io;

import java.nio.DoubleBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.stk4j.kriging.Covariance;
import org.stk4j.kriging.GaussianPrior;
import org.stk4j.kriging.Kriging;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.Posterior;
import org.stk4j.kriging.Trend;
import org.stk4j.numerics.kernels.Shapes;

/**
 * Builds models from those that STK saved in a workspace. A model is a struct with the fields
 * {@code covariance_type} and {@code dim} and, optionally, {@code param}, {@code lm} (or {@code
 * order}, a degree from -1 to 3), {@code lognoisevariance}, {@code prior} and {@code noiseprior}.
 * The field {@code lognoisefactor} stands for the dispersion of {@code stk_gaussiannoise_het0}. A
 * model that runs MATLAB code of the user's is refused with an {@link IllegalArgumentException}.
 */
public final class StkModels {
  private static final String DISCRETE = "stk_discretecov";
  private static final List<String> TRENDS =
      List.of(
          "stk_lm_null", "stk_lm_constant", "stk_lm_affine", "stk_lm_quadratic", "stk_lm_cubic");

  private StkModels() {}

  /** Returns the model that is saved under this name, or a posterior object's prior model. */
  public static Model read(Variables saved, String name) {
    String model = isPosterior(saved, name) ? name + ".prior_model" : name;
    // Taken out of any cell or struct array, its fields have plain dotted names.
    Variables fields = saved.as(model, model);
    Model read = covariance(fields, model).withTrend(trend(fields, model));
    read = withNoise(read, fields, model);
    read = prior(fields, model + ".prior").map(read::withPrior).orElse(read);
    return prior(fields, model + ".noiseprior").map(read::withNoisePrior).orElse(read);
  }

  /** Returns the {@code stk_model_gpposterior} object that is saved under this name. */
  public static Posterior posterior(Variables saved, String name) {
    Model model = read(saved, name);
    double[][] xi = saved.matrix(name + ".input_data");
    xi = model.covariance().matrix().isPresent() ? fromMatlabIndices(xi) : xi;
    return saved.isGiven(name + ".output_data")
        ? Kriging.posterior(model, xi, saved.vector(name + ".output_data"))
        : Posterior.of(model, xi);
  }

  /** Tells whether the variable is an {@code stk_model_gpposterior} object. */
  public static boolean isPosterior(Variables saved, String name) {
    return saved.has(name + ".prior_model.covariance_type");
  }

  /** Returns the points of a discrete model, which MATLAB counts from 1, as counted from 0. */
  public static double[][] fromMatlabIndices(double[][] indices) {
    return Arrays.stream(indices)
        .map(row -> Arrays.stream(row).map(index -> index - 1).toArray())
        .toArray(double[][]::new);
  }

  private static Model covariance(Variables saved, String model) {
    String type = saved.text(model + ".covariance_type").replaceFirst("^@(?=\\w)", "");
    if (type.equals(DISCRETE)) {
      return Model.of(Covariance.discrete(saved.matrix(model + ".param.K")), 1);
    }
    if (type.startsWith("@")) {
      throw new IllegalArgumentException(model + ".covariance_type is MATLAB code: " + type);
    }
    Model read = Model.of(Covariance.named(type), saved.integer(model + ".dim"));
    return isSet(saved, model + ".param") ? read.withParam(saved.vector(model + ".param")) : read;
  }

  private static Trend trend(Variables saved, String model) {
    for (String matrix : List.of(model + ".param.P", model + ".lm.data")) {
      if (saved.has(matrix)) {
        return Trend.ofMatrix(saved.matrix(matrix));
      }
    }
    String lm = model + ".lm";
    if (saved.isText(lm) && TRENDS.contains(saved.text(lm))) {
      return Trend.polynomial(TRENDS.indexOf(saved.text(lm)) - 1);
    }
    if (saved.has(lm + ".points")) {
      return tabulated(saved.matrix(lm + ".points"), saved.matrix(lm + ".values"));
    }
    if (saved.has(lm) || isStruct(saved, lm)) {
      throw new IllegalArgumentException(lm + " is not one of " + TRENDS);
    }
    return Double.isNaN(saved.scalar(model + ".order", Double.NaN))
        ? Trend.CONSTANT
        : Trend.polynomial(saved.integer(model + ".order"));
  }

  /** The recorder saves a trend of the user's as its values at the points of the call. */
  private static Trend tabulated(double[][] points, double[][] values) {
    Shapes.requireRows("the trend's values", values, points.length);
    Map<DoubleBuffer, double[]> table = new HashMap<>();
    for (int i = 0; i < points.length; i++) {
      table.put(DoubleBuffer.wrap(points[i]), values[i]);
    }
    return Trend.of(
        x -> {
          double[] row = table.get(DoubleBuffer.wrap(x));
          if (row == null) {
            throw new IllegalArgumentException("the trend was not saved at " + Arrays.toString(x));
          }
          return row.clone();
        });
  }

  private static Model withNoise(Model read, Variables saved, String model) {
    if (!isSet(saved, model + ".lognoisevariance")) {
      return read;
    }
    double[] lnv = saved.vector(model + ".lognoisevariance");
    if (saved.has(model + ".lognoisefactor")) {
      return read.withLogNoiseVariance(lnv)
          .withLogNoiseFactor(saved.scalar(model + ".lognoisefactor"));
    }
    return lnv.length == 1 ? read.withLogNoiseVariance(lnv[0]) : read.withLogNoiseVariance(lnv);
  }

  private static Optional<GaussianPrior> prior(Variables saved, String name) {
    if (!isSet(saved, name)) {
      return Optional.empty();
    }
    double[] mean = saved.vector(name + ".mean");
    return Optional.of(
        saved.has(name + ".invcov")
            ? GaussianPrior.ofInverseCovariance(mean, saved.matrix(name + ".invcov"))
            : GaussianPrior.ofCovariance(mean, saved.matrix(name + ".var")));
  }

  /** An object in place of numbers must be refused, not taken for an absent field. */
  private static boolean isSet(Variables saved, String name) {
    return isStruct(saved, name) || saved.isGiven(name);
  }

  private static boolean isStruct(Variables saved, String name) {
    return !saved.parts(name).contains(name);
  }
}
