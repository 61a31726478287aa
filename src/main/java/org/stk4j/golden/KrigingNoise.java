package org.stk4j.golden;

import java.util.Arrays;
import org.stk4j.io.Matrix;
import org.stk4j.io.Variables;
import org.stk4j.kriging.Covariance;
import org.stk4j.kriging.Kriging;
import org.stk4j.kriging.LeaveOneOut;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.Posterior;
import org.stk4j.numerics.kernels.Products;
import org.stk4j.numerics.kernels.Shapes;

/**
 * The rounding error to expect in STK's kriging. A stable solver answers exactly for a covariance
 * matrix that is off by eps times its norm; this is what such a change does to each output. It is
 * negligible on well-conditioned data, and large for the nearly singular models that fits often
 * are.
 */
final class KrigingNoise {
  /** A linear solve spreads the rounding error of its largest entries over all of them. */
  static final double SHARE_OF_LARGEST = 1e-10;

  /** Two searches agree on a minimum's place only to about the root of their tolerance. */
  static final double SEARCH_ACCURACY = 1e-3;

  /** STK's derivative in log nu is a finite difference, good to this share of sigma². */
  static final double DIFFERENCE_ACCURACY = 1e-8;

  /** STK's general Matérn loses digits to its Bessel function. */
  private static final double BESSEL_ULPS = 32;

  private static final int TARGETS_AT_ONCE = 1000;

  private final Model model;
  private final double[][] xi;
  private final double variance;
  private final double perturbation;

  /** The squared norm of the responses' weights H z, and the trace and least diagonal of H. */
  private double alphaSquared;

  private double precisionTrace;
  private double leastPrecision = Double.POSITIVE_INFINITY;

  private KrigingNoise(Model given, double[][] xi, double[] zi) {
    // A nugget of the size of rounding keeps a singular system from being refused.
    model = given.withNugget(Math.ulp(1.0));
    this.xi = xi;
    double trace = Arrays.stream(Kriging.makeMatcovPairwise(model, xi, new double[0][])).sum();
    variance = trace / xi.length;
    perturbation = (usesBessel(model.covariance()) ? BESSEL_ULPS : 2) * Math.ulp(1.0) * trace;
    if (xi.length > model.trend().eval(xi)[0].length) {
      LeaveOneOut loo = Posterior.of(model, xi, zi).leaveOneOut();
      for (int i = 0; i < xi.length; i++) {
        double precision = Math.pow(loo.normalizedResiduals()[i] / loo.residuals()[i], 2);
        if (Double.isFinite(precision)) {
          alphaSquared += Math.pow(precision * loo.residuals()[i], 2);
          precisionTrace += precision;
          leastPrecision = Math.min(leastPrecision, precision);
        }
      }
    }
  }

  /** Returns the error of one output of a function that takes a model and observations. */
  static double of(Variables in, String output, Matrix expected) {
    double largest = expected.largestFinite();
    if (!StkModels.isGiven(in, "xi")) {
      return SHARE_OF_LARGEST * largest;
    }
    Model model = StkModels.read(in, "xi");
    if (model.needsEstimation()) {
      return SEARCH_ACCURACY * largest;
    }
    double[][] xi = StkModels.points(in, "xi");
    double[] zi = StkModels.responses(in);
    return SHARE_OF_LARGEST * largest
        + new KrigingNoise(model, xi, zi.length > 0 ? zi : new double[xi.length])
            .error(in, output, largest);
  }

  static boolean usesBessel(Covariance covariance) {
    return covariance == Covariance.MATERN_ISO || covariance == Covariance.MATERN_ANISO;
  }

  private double error(Variables in, String output, double largest) {
    double looWeights = precisionTrace / leastPrecision;
    double deviance = precisionTrace + alphaSquared;
    if (output.equals("covparam_diff") && usesBessel(model.covariance())) {
      return DIFFERENCE_ACCURACY * variance * deviance;
    }
    return perturbation
        * switch (output) {
          case "zp.mean" -> Math.sqrt(alphaSquared * squaredWeights(in));
          case "zp.var", "K" -> 1 + squaredWeights(in);
          case "loo_pred.mean", "loo_res.residuals" -> Math.sqrt(alphaSquared * looWeights);
          case "loo_pred.var" -> looWeights;
          case "mu" ->
              precisionTrace * largest + Math.sqrt(squaredWeights(in) * precisionTrace / variance);
          case "C" -> deviance;
          case "covparam_diff", "lnv_diff" -> 10 * deviance;
          default -> precisionTrace * largest;
        };
  }

  /** Returns the largest squared norm of a target's kriging weights. */
  private double squaredWeights(Variables in) {
    double[][] xt = StkModels.targets(in, model);
    Posterior posterior = Posterior.of(model, xi, new double[xi.length]);
    double largest = 0;
    for (int from = 0; from < xt.length; from += TARGETS_AT_ONCE) {
      double[][] some = Arrays.copyOfRange(xt, from, Math.min(xt.length, from + TARGETS_AT_ONCE));
      for (double[] weights : Shapes.transpose(posterior.weights(some).lambda())) {
        double squared = Products.dot(weights, weights, weights.length);
        largest = squared > largest ? squared : largest; // A target may be NaN.
      }
    }
    return largest;
  }
}
