package org.stk4j.examples;

import static org.stk4j.examples.Results.show;

import org.stk4j.kriging.Covariance;
import org.stk4j.kriging.Kriging;
import org.stk4j.kriging.LeaveOneOut;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.Trend;
import org.stk4j.sampling.Box;
import org.stk4j.sampling.Sampling;
import org.stk4j.testfun.TestFun;

/**
 * Checks a model of the Branin-Hoo function by leaving out one point at a time. The twin of {@code
 * cross_validation.m}.
 */
public final class CrossValidation {
  private CrossValidation() {}

  /** Prints the results. */
  public static void main(String[] args) {
    double[][] xi = Sampling.haltonRr2(16, Box.of(new double[] {-5, 0}, new double[] {10, 15}));
    double[] zi = TestFun.braninHoo(xi);
    Model model =
        Model.of(Covariance.MATERN52_ANISO, 2)
            .withTrend(Trend.polynomial(1))
            .withParam(10, -2.5, -3);

    LeaveOneOut loo = Kriging.predictLeaveOneOut(model, xi, zi);
    show("mean", loo.mean());
    show("var", loo.var());
    show("normalised residuals", loo.normalizedResiduals());
  }
}
