package org.stk4j.kriging.estimation;

import java.util.Arrays;
import org.hipparchus.util.MathArrays;
import org.jspecify.annotations.Nullable;
import org.stk4j.kriging.solving.Specification;
import org.stk4j.numerics.kernels.Products;

/**
 * A model's priors as terms of the criterion, in its parameters followed by its noise level.
 *
 * @param param on the covariance's parameters
 * @param noise on the noise level
 * @param noiseRatio on that level less log sigma²
 */
public record Priors(
    @Nullable Penalty param, @Nullable Penalty noise, @Nullable Penalty noiseRatio) {
  /** No prior at all. */
  public static final Priors NONE = new Priors(null, null, null);

  /** Whether one of them is a user's log-density, which may rule some values out. */
  public boolean hasDensity() {
    return param instanceof Penalty.Density || noise instanceof Penalty.Density;
  }

  double value(Specification model) {
    return add(model, new double[model.param().length + 1]);
  }

  /** Returns the sum of the terms, and adds their gradient. */
  double add(Specification model, double[] gradient) {
    int last = model.param().length;
    double[] slope = new double[last + 1];
    double sum = 0;
    if (param != null) {
      sum += param.value(model.param(), slope);
      Products.addMultiple(gradient, 1, slope, 0, last);
    }
    if (noise != null && model.noise().hasLevel()) {
      sum += noise.value(level(model), slope);
      gradient[last] += slope[0];
    }
    if (noiseRatio != null && model.noise().hasLevel()) {
      sum += noiseRatio.value(ratio(model), slope);
      Products.addMultiple(gradient, slope[0], ratioGradient(model), 0, last + 1);
    }
    return sum;
  }

  void addCurvature(Specification model, double[][] hessian) {
    int last = hessian.length - 1;
    for (int i = 0; param != null && i < last; i++) {
      for (int j = 0; j < last; j++) {
        hessian[i][j] += param.curvature(model.param(), i, j);
      }
    }
    if (!model.noise().hasLevel()) {
      return;
    }
    double ofRatio = noiseRatio == null ? 0 : noiseRatio.curvature(ratio(model), 0, 0);
    hessian[last][last] += (noise == null ? 0 : noise.curvature(level(model), 0, 0)) + ofRatio;
    if (ofRatio != 0) {
      double[] direction = ratioGradient(model);
      for (int i = 0; i < last; i++) {
        Products.addMultiple(hessian[i], ofRatio * direction[i], direction, 0, last + 1);
        hessian[last][i] += ofRatio * direction[i];
      }
    }
  }

  /** Whether scaling sigma² and the noise together changes a term. */
  boolean dependOnScale(Specification model) {
    return (param != null
            && Arrays.stream(model.family().scaleIndices()).anyMatch(param::dependsOn))
        || (noise != null && model.noise().hasLevel() && noise.dependsOn(0));
  }

  private static double[] level(Specification model) {
    return new double[] {model.noise().level()};
  }

  private static double[] ratio(Specification model) {
    return new double[] {model.noise().level() - model.logScale()};
  }

  private static double[] ratioGradient(Specification model) {
    double[] scale = model.family().logScaleGradient(model.param());
    return MathArrays.concatenate(MathArrays.scale(-1, scale), new double[] {1});
  }
}
