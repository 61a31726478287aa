package org.stk4j.optim;

import org.stk4j.kriging.PointPredictor;

/** Predicts at one site after another, and carries a criterion's derivatives back to the site. */
final class Probe {
  private final Chart chart;
  private final PointPredictor predictor;
  private final double[] meanGradient;
  private final double[] varGradient;
  private double[] input = {};

  Probe(ResponseModel model) {
    chart = model.chart();
    predictor = model.posterior().pointPredictor();
    meanGradient = new double[chart.inputs()];
    varGradient = new double[chart.inputs()];
  }

  void moveTo(double[] site) {
    input = chart.input(site);
    predictor.predict(input, meanGradient, varGradient);
  }

  double mean() {
    return predictor.mean();
  }

  double std() {
    return Math.sqrt(predictor.var());
  }

  void addGradient(double byMean, double byStd, double[] gradient) {
    double byVar = std() > 0 ? byStd / (2 * std()) : 0;
    double[] byInput = new double[input.length];
    for (int k = 0; k < byInput.length; k++) {
      byInput[k] = byMean * meanGradient[k] + byVar * varGradient[k];
    }
    double[] bySite = chart.siteGradient(input, byInput);
    for (int j = 0; j < gradient.length; j++) {
      gradient[j] += bySite[j];
    }
  }
}
