package org.stk4j.examples;

import static org.stk4j.examples.Results.show;
import static org.stk4j.interop.Matlab.append;
import static org.stk4j.interop.Matlab.argmax;

import org.stk4j.interop.Matlab;
import org.stk4j.kriging.Covariance;
import org.stk4j.kriging.Kriging;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.Param;
import org.stk4j.kriging.Prediction;
import org.stk4j.sampcrit.SampCrit;
import org.stk4j.sampling.Box;
import org.stk4j.sampling.Sampling;
import org.stk4j.testfun.TestFun;

/**
 * Minimises the Branin-Hoo function by expected improvement, estimating at each step. The twin of
 * {@code ei_loop.m}.
 */
public final class EiLoop {
  private EiLoop() {}

  /** Prints the results. */
  public static void main(String[] args) {
    Box box = Box.of(new double[] {-5, 0}, new double[] {10, 15});
    double[][] xt = Sampling.regularGrid(31 * 31, box);
    double[][] xi = Sampling.sobol(10, box);
    double[] zi = TestFun.braninHoo(xi);
    Model model = Model.of(Covariance.MATERN52_ANISO, 2);

    for (int step = 0; step < 10; step++) {
      model = Param.estim(model, xi, zi);
      Prediction zp = Kriging.predict(model, xi, zi, xt);
      double[] next = xt[argmax(SampCrit.eiEval(zp.mean(), zp.std(), zi))];
      xi = append(xi, next);
      zi = append(zi, TestFun.braninHoo(next));
      show("next", next);
    }
    show("best", Matlab.min(zi));
  }
}
