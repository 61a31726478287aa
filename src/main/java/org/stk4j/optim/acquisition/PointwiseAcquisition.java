package org.stk4j.optim.acquisition;

import java.util.Arrays;
import org.stk4j.kriging.Prediction;
import org.stk4j.sampcrit.CriterionGradient;
import org.stk4j.surrogate.model.Probe;
import org.stk4j.surrogate.model.ResponseModel;

/** A utility that depends only on one model's mean and deviation at the site. */
final class PointwiseAcquisition implements Acquisition {
  interface Formula {
    CriterionGradient at(double mean, double std);
  }

  private final ResponseModel model;
  private final Probe probe;
  private final double doubt;
  private final Formula formula;

  /** The formula sees each deviation multiplied by {@code doubt}. */
  PointwiseAcquisition(ResponseModel model, double doubt, Formula formula) {
    this.doubt = doubt;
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
    Arrays.setAll(values, i -> formula.at(mean[i], doubt * std[i]).value());
    return values;
  }

  @Override
  public double at(double[] site, double[] gradient) {
    probe.moveTo(site);
    CriterionGradient criterion = formula.at(probe.mean(), doubt * probe.std());
    probe.addGradient(criterion.byMean(), doubt * criterion.byStd(), gradient);
    return criterion.value();
  }
}
