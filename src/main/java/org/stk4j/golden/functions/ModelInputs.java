package org.stk4j.golden.functions;

import java.util.Arrays;
import org.stk4j.io.StkModels;
import org.stk4j.io.Variables;
import org.stk4j.kriging.Model;

/** The inputs that the kriging functions share: a model, observations and targets. */
final class ModelInputs {
  private ModelInputs() {}

  /** Reads the model, taking its dimension from the named points unless it states one. */
  static Model model(Variables in, String points) {
    return StkModels.read(
        in.has("model.dim") ? in : in.with("model.dim", in.get(points).columns()), "model");
  }

  static Model model(Variables in) {
    return model(in, "xi");
  }

  /** Spells out a posterior object as its prior model and its observations. */
  static Variables withoutPosterior(Variables in) {
    if (!StkModels.isPosterior(in, "model")) {
      return in;
    }
    return in.with(in.as("model.input_data", "xi"))
        .with(in.as("model.output_data", in.has("yi") ? "yi" : "zi"))
        .with(in.as("model.prior_model", "model"));
  }

  /** Reads points, if they are there; those of a discrete model are MATLAB's indices. */
  static double[][] points(Variables in, String name) {
    double[][] points = in.has(name) ? in.matrix(name) : new double[0][];
    return in.has("model.param.K") ? StkModels.fromMatlabIndices(points) : points;
  }

  static double[][] observed(Variables in) {
    return points(in, "xi");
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
}
