package org.stk4j.examples;

import static org.stk4j.examples.Results.show;

import org.stk4j.kriging.Covariance;
import org.stk4j.kriging.Kriging;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.Prediction;
import org.stk4j.sampling.Box;
import org.stk4j.sampling.Sampling;
import org.stk4j.testfun.Dataset;

/** Predicts in one dimension, without noise and with it. The twin of {@code predict_1d.m}. */
public final class Predict {
  private Predict() {}

  /** Prints the results. */
  public static void main(String[] args) {
    double[][] xt = Sampling.regularGrid(9, Box.cube(1, -1, 1));
    Model model = Model.of(Covariance.MATERN52_ISO, 1).withParam(Math.log(0.5), Math.log(1 / 0.4));

    Dataset exact = Dataset.twoBumps("noiseless");
    Prediction zp = Kriging.predict(model, exact.xi(), exact.zi(), xt);
    show("mean", zp.mean());
    show("var", zp.var());

    Dataset noisy = Dataset.twoBumps("noisy1");
    zp = Kriging.predict(model.withLogNoiseVariance(2 * Math.log(0.2)), noisy.xi(), noisy.zi(), xt);
    show("noisy mean", zp.mean());
    show("noisy var", zp.var());
  }
}
