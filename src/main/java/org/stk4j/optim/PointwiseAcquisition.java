package org.stk4j.optim;

import java.util.Arrays;
import org.stk4j.kriging.Prediction;
import org.stk4j.sampcrit.CriterionGradient;

/** A utility that depends only on one model's mean and deviation at the site. */
final class PointwiseAcquisition implements Acquisition {
  interface Formula {
    CriterionGradient at(double mean, double std);
  }

  private final ResponseModel model;
  private final Probe probe;
  private final Formula formula;

  PointwiseAcquisition(ResponseModel model, Formula formula) {
    this.model = model;
    this.formula = formula;
    probe = new Probe(model);
  }

  @Override
  public double[] at(double[][] sites) {
    Prediction prediction = model.predict(sites);
    double[] mean = prediction.mean();
    double[] std = prediction.std();
    double[] values = new double[sites.length];
    Arrays.setAll(values, i -> formula.at(mean[i], std[i]).value());
    return values;
  }

  @Override
  public double at(double[] site, double[] gradient) {
    probe.moveTo(site);
    CriterionGradient criterion = formula.at(probe.mean(), probe.std());
    probe.addGradient(criterion.byMean(), criterion.byStd(), gradient);
    return criterion.value();
  }
}
