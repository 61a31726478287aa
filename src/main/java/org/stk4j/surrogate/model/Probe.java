package org.stk4j.surrogate.model;

import org.stk4j.kriging.PointPredictor;

/**
 * Predicts on the latent scale at one site after another, and carries a criterion's derivatives
 * back to the site. It serves one thread.
 */
public final class Probe {
  private final InputMap map;
  private final PointPredictor predictor;
  private final double[] meanGradient;
  private final double[] varGradient;

  /** Prepares to ask this model. */
  public Probe(ResponseModel model) {
    map = model.map();
    predictor = model.predictor().pointPredictor();
    meanGradient = new double[map.dim()];
    varGradient = new double[map.dim()];
  }

  /** Predicts at a site, with gradients. */
  public void moveTo(double[] site) {
    predictor.predict(map.input(site), meanGradient, varGradient);
  }

  /** The mean at the last site. */
  public double mean() {
    return predictor.mean();
  }

  /** The standard deviation at the last site. */
  public double std() {
    return Math.sqrt(predictor.var());
  }

  /** Adds the gradient, by the site, of a function with these derivatives. */
  public void addGradient(double byMean, double byStd, double[] gradient) {
    double byVar = std() > 0 ? byStd / (2 * std()) : 0;
    double[] byInput = new double[map.dim()];
    for (int k = 0; k < byInput.length; k++) {
      byInput[k] = byMean * meanGradient[k] + byVar * varGradient[k];
    }
    double[] bySite = map.siteGradient(byInput);
    for (int j = 0; j < gradient.length; j++) {
      gradient[j] += bySite[j];
    }
  }
}
