package org.stk4j.golden;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.stk4j.io.Variables;
import org.stk4j.kriging.Covariance;
import org.stk4j.kriging.GaussianPrior;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.Trend;

/**
 * Reads the struct {@code model}. Its trend is {@code model.lm}, the name of one of STK's classes,
 * or {@code model.order}, a degree from -1 to 3; it is a constant if both are absent.
 */
final class StkModels {
  private static final String DISCRETE = "stk_discretecov";
  private static final List<String> TRENDS =
      List.of(
          "stk_lm_null", "stk_lm_constant", "stk_lm_affine", "stk_lm_quadratic", "stk_lm_cubic");

  private StkModels() {}

  /** Reads the model, taking its dimension from the named points unless it states one. */
  static Model read(Variables in, String points) {
    Model model;
    if (isDiscrete(in)) {
      model = Model.of(Covariance.discrete(in.matrix("model.param.K")), 1);
    } else {
      int dim = in.has("model.dim") ? in.integer("model.dim") : in.get(points).columns();
      model = Model.of(Covariance.named(in.text("model.covariance_type")), dim);
      model = isGiven(in, "model.param") ? model.withParam(in.vector("model.param")) : model;
    }
    model = model.withTrend(trend(in));
    if (isGiven(in, "model.lognoisevariance")) {
      double[] lnv = in.vector("model.lognoisevariance");
      model =
          lnv.length == 1 ? model.withLogNoiseVariance(lnv[0]) : model.withLogNoiseVariance(lnv);
    }
    model = prior(in, "model.prior").map(model::withPrior).orElse(model);
    return prior(in, "model.noiseprior").map(model::withNoisePrior).orElse(model);
  }

  /** Reads points, if they are there; those of a discrete model are MATLAB's indices. */
  static double[][] points(Variables in, String name) {
    double[][] points = in.has(name) ? in.matrix(name) : new double[0][];
    return isDiscrete(in) ? fromMatlabIndices(points) : points;
  }

  static String targetsName(Variables in) {
    return in.has("xp") ? "xp" : "xt";
  }

  /** With a discrete model, no target means all of them. */
  static double[][] targets(Variables in, Model model) {
    if (in.get(targetsName(in)).size() > 0) {
      return points(in, targetsName(in));
    }
    double[][] all = new double[model.covariance().matrix().map(k -> k.length).orElse(0)][];
    Arrays.setAll(all, i -> new double[] {i});
    return all;
  }

  /** STK's help calls them zi in some functions and yi in others. */
  static double[] responses(Variables in) {
    return in.vector(in.has("yi") ? "yi" : "zi");
  }

  static double[][] fromMatlabIndices(double[][] indices) {
    return Arrays.stream(indices)
        .map(row -> Arrays.stream(row).map(index -> index - 1).toArray())
        .toArray(double[][]::new);
  }

  static boolean isGiven(Variables in, String name) {
    return in.has(name) && in.get(name).size() > 0;
  }

  private static Trend trend(Variables in) {
    if (in.has("model.param.P")) {
      return Trend.ofMatrix(in.matrix("model.param.P"));
    }
    if (in.isText("model.lm") && TRENDS.contains(in.text("model.lm"))) {
      return Trend.polynomial(TRENDS.indexOf(in.text("model.lm")) - 1);
    }
    if (in.names().stream().anyMatch(name -> name.startsWith("model.lm"))) {
      throw new IllegalArgumentException("model.lm is not one of " + TRENDS);
    }
    return isGiven(in, "model.order")
        ? Trend.polynomial(in.integer("model.order"))
        : Trend.CONSTANT;
  }

  private static boolean isDiscrete(Variables in) {
    return in.has("model.covariance_type") && in.text("model.covariance_type").equals(DISCRETE);
  }

  private static Optional<GaussianPrior> prior(Variables in, String name) {
    if (!in.has(name + ".mean")) {
      return Optional.empty();
    }
    double[] mean = in.vector(name + ".mean");
    return Optional.of(
        in.has(name + ".invcov")
            ? GaussianPrior.ofInverseCovariance(mean, in.matrix(name + ".invcov"))
            : GaussianPrior.ofCovariance(mean, in.matrix(name + ".var")));
  }
}
