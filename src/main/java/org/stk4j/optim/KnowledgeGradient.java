package org.stk4j.optim;

import org.stk4j.kriging.JointPrediction;
import org.stk4j.sampcrit.SampCrit;

/** The knowledge gradient on a reference grid, with its gradient by central differences. */
final class KnowledgeGradient implements Acquisition {
  private static final double STEP = 1e-6;

  private final ResponseModel model;
  private final double[][] reference;
  private final double noiseVariance;

  /** With a noise variance of 0, this is STK's AKG. */
  KnowledgeGradient(ResponseModel model, double[][] referenceSites, double noiseVariance) {
    this.model = model;
    this.noiseVariance = noiseVariance;
    reference = model.chart().inputs(referenceSites);
  }

  @Override
  public double[] at(double[][] sites) {
    JointPrediction joint = model.posterior().predictJoint(model.chart().inputs(sites), reference);
    return SampCrit.logNoisyKgEval(
        joint.candidates().mean(),
        joint.candidates().std(),
        joint.reference().mean(),
        joint.reference().std(),
        joint.covariance(),
        noiseVariance);
  }

  @Override
  public double at(double[] site, double[] gradient) {
    int dim = site.length;
    double[][] stencil = new double[2 * dim + 1][];
    for (int i = 0; i < stencil.length; i++) {
      stencil[i] = site.clone();
      if (i < 2 * dim) {
        stencil[i][i / 2] += i % 2 == 0 ? STEP : -STEP;
      }
    }
    double[] values = at(stencil);
    for (int j = 0; j < dim; j++) {
      gradient[j] += (values[2 * j] - values[2 * j + 1]) / (2 * STEP);
    }
    return values[2 * dim];
  }
}
