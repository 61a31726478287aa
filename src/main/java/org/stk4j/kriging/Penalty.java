package org.stk4j.kriging;

import java.util.Optional;

/** A model's priors as terms of the criterion, in its parameters followed by its log noise. */
final class Penalty {
  private Penalty() {}

  /** Returns the sum of the terms, and adds their gradient. */
  static double add(Model model, double[] gradient) {
    double[] param = model.param();
    int last = param.length;
    double[] slope = new double[last + 1];
    double sum = 0;
    if (model.prior().isPresent()) {
      sum += model.prior().get().penalty(param, slope);
      for (int i = 0; i < last; i++) {
        gradient[i] += slope[i];
      }
    }
    double lnv = model.noiseLevel();
    if (model.hasNoiseLevel() && model.noisePrior().isPresent()) {
      sum += model.noisePrior().get().penalty(new double[] {lnv}, slope);
      gradient[last] += slope[0];
    }
    if (model.hasNoiseLevel() && model.noiseRatioPrior().isPresent()) {
      sum += model.noiseRatioPrior().get().penalty(new double[] {lnv - param[0]}, slope);
      gradient[last] += slope[0];
      gradient[0] -= slope[0];
    }
    return sum;
  }

  static void addCurvature(Model model, double[][] hessian) {
    int last = hessian.length - 1;
    if (model.prior().isPresent()) {
      GaussianPrior prior = model.prior().get();
      for (int i = 0; i < last; i++) {
        for (int j = 0; j < last; j++) {
          hessian[i][j] += prior.curvature(i, j);
        }
      }
    }
    if (model.hasNoiseLevel()) {
      double ratio = curvature(model.noiseRatioPrior());
      hessian[last][last] += curvature(model.noisePrior()) + ratio;
      hessian[0][0] += ratio;
      hessian[0][last] -= ratio;
      hessian[last][0] -= ratio;
    }
  }

  /** Whether scaling sigma² and the noise together changes a term. */
  static boolean dependsOnScale(Model model) {
    return curvature(model.prior()) != 0
        || (model.hasNoiseLevel() && curvature(model.noisePrior()) != 0);
  }

  private static double curvature(Optional<GaussianPrior> prior) {
    return prior.isPresent() ? prior.get().curvature(0, 0) : 0;
  }
}
