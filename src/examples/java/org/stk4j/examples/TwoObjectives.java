package org.stk4j.examples;

import static org.stk4j.examples.Results.show;
import static org.stk4j.interop.Matlab.append;
import static org.stk4j.interop.Matlab.argmax;

import java.util.Arrays;
import org.stk4j.interop.Matlab;
import org.stk4j.kriging.Covariance;
import org.stk4j.kriging.Kriging;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.Prediction;
import org.stk4j.pareto.Pareto;
import org.stk4j.sampcrit.SampCrit;
import org.stk4j.sampling.Sampling;

/**
 * Finds the Pareto front of two objectives by expected hypervolume improvement. The twin of {@code
 * two_objectives.m}.
 */
public final class TwoObjectives {
  private TwoObjectives() {}

  /** Prints the results. */
  public static void main(String[] args) {
    double[][] xt = Sampling.regularGrid(21 * 21, 2);
    double[][] xi = Sampling.sobol(6, 2);
    double[][] zi = Arrays.stream(xi).map(TwoObjectives::objectives).toArray(double[][]::new);
    double[] reference = {1.5, 1.5};
    Model model = Model.of(Covariance.MATERN52_ISO, 2).withParam(0, -0.5);

    for (int step = 0; step < 10; step++) {
      Prediction first = Kriging.predict(model, xi, Matlab.column(zi, 0), xt);
      Prediction second = Kriging.predict(model, xi, Matlab.column(zi, 1), xt);
      double[][] mean = Matlab.transpose(first.mean(), second.mean());
      double[][] std = Matlab.transpose(first.std(), second.std());
      double[] next = xt[argmax(SampCrit.ehviEval(mean, std, zi, reference))];
      xi = append(xi, next);
      zi = append(zi, objectives(next));
    }
    for (int row : Pareto.find(zi).ndpos()) {
      show("front", zi[row]);
    }
    show("hypervolume", Pareto.dominatedHv(zi, reference));
  }

  private static double[] objectives(double[] x) {
    return new double[] {
      Math.pow(x[0] - 0.13, 2) + Math.pow(x[1] - 0.22, 2),
      Math.pow(x[0] - 0.91, 2) + 2 * Math.pow(x[1] - 0.74, 2)
    };
  }
}
