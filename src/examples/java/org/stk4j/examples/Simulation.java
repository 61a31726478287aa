package org.stk4j.examples;

import static org.stk4j.examples.Results.show;

import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.stk4j.interop.Matlab;
import org.stk4j.kriging.Covariance;
import org.stk4j.kriging.Kriging;
import org.stk4j.kriging.Model;
import org.stk4j.sampling.Box;
import org.stk4j.sampling.Sampling;
import org.stk4j.testfun.Dataset;
import org.stk4j.testfun.TestFun;

/**
 * Draws conditional sample paths, to see how low the function may go. The twin of {@code
 * simulation.m}.
 */
public final class Simulation {
  private Simulation() {}

  /** Prints the results. */
  public static void main(String[] args) {
    Dataset data = Dataset.twoBumps("noiseless");
    double[][] xt = Sampling.regularGrid(9, Box.cube(1, -1, 1));
    Model model = Model.of(Covariance.MATERN52_ISO, 1).withParam(Math.log(0.5), Math.log(1 / 0.4));

    RandomGenerator random = new SplittableRandom(1);
    double[][] zsim = Kriging.generateSamplePaths(model, data.xi(), data.zi(), xt, 200_000, random);
    show("mean", TestFun.feval(Results::mean, zsim));
    show("var", TestFun.feval(Results::var, zsim));
    double[][] paths = Matlab.transpose(zsim);
    show("expected minimum", Results.mean(TestFun.feval(Matlab::min, paths)));
  }
}
