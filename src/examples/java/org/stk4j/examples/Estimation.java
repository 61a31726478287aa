package org.stk4j.examples;

import static org.stk4j.examples.Results.show;

import org.stk4j.kriging.Covariance;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.Param;
import org.stk4j.testfun.Dataset;

/**
 * Estimates the covariance parameters and the noise by restricted likelihood. The twin of {@code
 * estimation.m}.
 */
public final class Estimation {
  private Estimation() {}

  /** Prints the results. */
  public static void main(String[] args) {
    Dataset data = Dataset.twoBumps("noisy1");
    Model model = Model.of(Covariance.MATERN52_ISO, 1).withLogNoiseVariance(Double.NaN);
    show("start", Param.init(model, data.xi(), data.zi()).param());

    model = Param.estim(model, data.xi(), data.zi());
    show("param", model.param());
    show("noise std", Math.exp(model.logNoiseVariance() / 2));
    show("criterion", Param.relik(model, data.xi(), data.zi()));
  }
}
