package org.stk4j.kriging;

/**
 * A model conditioned on observations, exactly as by {@link Posterior} or approximately. It is
 * immutable, and may be shared between threads. Variances are those of the process, without noise.
 */
public interface Predictor {
  /** Returns the model, with the noise variances of any observations added since. */
  Model model();

  /** Returns the number of observations. */
  int size();

  /** Returns a copy of the observed points. */
  double[][] xi();

  /** Returns a copy of the responses. */
  double[] zi();

  /** Returns the means and variances at the targets. */
  Prediction predict(double[][] xt);

  /** Returns the means alone, which is cheaper. */
  double[] predictMean(double[][] xt);

  /** Predicts at M candidates and L reference points, with the M by L covariances between them. */
  JointPrediction predictJoint(double[][] xc, double[][] xr);

  /** Predicts each observation from the others, with the same parameters. */
  LeaveOneOut leaveOneOut();

  /** Returns a predictor for single points, with gradients, for use by one thread. */
  PointPredictor pointPredictor();

  /** Returns the predictor with more observations, and the same parameters. */
  Predictor update(double[][] x, double[] z);
}
