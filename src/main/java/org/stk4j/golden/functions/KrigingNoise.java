package org.stk4j.golden.functions;

import java.util.Arrays;
import org.hipparchus.linear.BlockRealMatrix;
import org.hipparchus.linear.DecompositionSolver;
import org.hipparchus.linear.LUDecomposition;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.linear.SingularValueDecomposition;
import org.stk4j.io.Variables;
import org.stk4j.kriging.Covariance;
import org.stk4j.kriging.Kriging;
import org.stk4j.kriging.Model;

/**
 * The rounding error to expect in STK's kriging. A stable solver answers exactly for a covariance
 * matrix that is off by eps times its norm; this is what such a change does to each output. It is
 * negligible on well-conditioned data, and large for the nearly singular models that fits often
 * are. The system is inverted here by a library, so that no fault of the solver under test can
 * widen its own tolerance.
 */
final class KrigingNoise {
  /** STK's derivative in log nu is a finite difference, good to this share of sigma². */
  static final double DIFFERENCE_ACCURACY = 1e-8;

  /** STK's general Matérn loses digits to its Bessel function. */
  private static final double BESSEL_ULPS = 32;

  private static final int TARGETS_AT_ONCE = 1000;

  private final Variables in;
  private final Model model;
  private final double[][] xi;
  private final double variance;
  private final double perturbation;

  /** The rows of the inverse of [K P; P' 0] that give the weights. Its square part is H. */
  private final RealMatrix inverse;

  /** The squared norm of the responses' weights H z, and the trace and least diagonal of H. */
  private double alphaSquared;

  private double precisionTrace;
  private double leastPrecision = Double.POSITIVE_INFINITY;
  private double largestSquaredWeights = Double.NaN;

  /** Takes the observations from the inputs, and a model whose parameters are known. */
  KrigingNoise(Variables in, Model model) {
    this.in = in;
    this.model = model;
    xi = ModelInputs.observed(in);
    double[][] covariance = Kriging.makeMatcov(model, xi);
    double trace = 0;
    for (int i = 0; i < xi.length; i++) {
      trace += covariance[i][i];
      // A nugget of the size of rounding keeps the matrix from being singular.
      covariance[i][i] *= 1 + Math.ulp(1.0);
    }
    variance = trace / xi.length;
    // STK turns single points and responses into doubles, but not single parameters.
    boolean single = in.isSingle("model.param") || in.isSingle("model.lognoisevariance");
    double epsilon = single ? Math.ulp(1f) : Math.ulp(1.0);
    perturbation = (usesBessel(model.covariance()) ? BESSEL_ULPS : 2) * epsilon * trace;
    inverse = invert(covariance, model.trend().eval(xi));

    double[] z = Arrays.copyOf(ModelInputs.responses(in), inverse.getColumnDimension());
    double[] alpha = inverse.operate(z);
    for (int i = 0; i < xi.length; i++) {
      double precision = Math.abs(inverse.getEntry(i, i));
      alphaSquared += Double.isFinite(alpha[i]) ? alpha[i] * alpha[i] : 0;
      precisionTrace += precision;
      leastPrecision = precision > 0 ? Math.min(leastPrecision, precision) : leastPrecision;
    }
  }

  static boolean usesBessel(Covariance covariance) {
    return covariance.equals(Covariance.MATERN_ISO) || covariance.equals(Covariance.MATERN_ANISO);
  }

  /** Returns the error of an output of {@code stk_cholcov}, whose jitter rounding may decide. */
  static double ofFactor(double[][] a, String output, double largest) {
    double condition = new SingularValueDecomposition(new BlockRealMatrix(a)).getConditionNumber();
    double relative = Math.min(1, a.length * Math.ulp(1.0) * condition);
    return relative * (output.equals("epsi") ? 10 * a.length * Math.ulp(1.0) : largest);
  }

  /** Tells whether rounding could make the system singular; the errors are then only a guide. */
  boolean isSingular() {
    return perturbation * precisionTrace > 1;
  }

  /** Returns the error of an output whose largest entry has this magnitude. */
  double of(String output, double largest) {
    double looWeights = precisionTrace / leastPrecision;
    double deviance = precisionTrace + alphaSquared;
    if (output.equals("covparam_diff") && usesBessel(model.covariance())) {
      return DIFFERENCE_ACCURACY * variance * deviance;
    }
    return perturbation
        * switch (output) {
          case "zp.mean" -> Math.sqrt(alphaSquared * squaredWeights());
          case "zp.var", "K" -> 1 + squaredWeights();
          case "loo_pred.mean", "loo_res.residuals" -> Math.sqrt(alphaSquared * looWeights);
          case "loo_pred.var" -> looWeights;
          case "mu" ->
              precisionTrace * largest + Math.sqrt(squaredWeights() * precisionTrace / variance);
          case "C" -> deviance;
          case "covparam_diff", "lnv_diff" -> 10 * deviance;
          default -> precisionTrace * largest;
        };
  }

  /** Points that do not determine the trend give zeros, and so no allowance. */
  private static RealMatrix invert(double[][] covariance, double[][] trend) {
    int n = covariance.length;
    int size = n + trend[0].length;
    RealMatrix system = new BlockRealMatrix(size, size);
    system.setSubMatrix(covariance, 0, 0);
    for (int i = 0; i < n; i++) {
      for (int j = n; j < size; j++) {
        system.setEntry(i, j, trend[i][j - n]);
        system.setEntry(j, i, trend[i][j - n]);
      }
    }
    DecompositionSolver solver = new LUDecomposition(system, Double.MIN_NORMAL).getSolver();
    return solver.isNonSingular()
        ? new BlockRealMatrix(Arrays.copyOf(solver.getInverse().getData(), n))
        : new BlockRealMatrix(n, size);
  }

  /** Returns the largest squared norm of a target's kriging weights. */
  private double squaredWeights() {
    if (Double.isNaN(largestSquaredWeights)) {
      largestSquaredWeights = 0;
      double[][] xt = ModelInputs.targets(in, model);
      for (int from = 0; from < xt.length; from += TARGETS_AT_ONCE) {
        RealMatrix weights =
            weights(Arrays.copyOfRange(xt, from, Math.min(xt.length, from + TARGETS_AT_ONCE)));
        for (int j = 0; j < weights.getColumnDimension(); j++) {
          double squared = Math.pow(weights.getColumnVector(j).getNorm(), 2);
          if (squared > largestSquaredWeights) { // A target may be NaN.
            largestSquaredWeights = squared;
          }
        }
      }
    }
    return largestSquaredWeights;
  }

  private RealMatrix weights(double[][] xt) {
    RealMatrix sides = new BlockRealMatrix(inverse.getColumnDimension(), xt.length);
    sides.setSubMatrix(Kriging.makeMatcov(model, xi, xt), 0, 0);
    double[][] trend = model.trend().eval(xt);
    for (int j = 0; j < xt.length; j++) {
      for (int k = 0; k < trend[j].length; k++) {
        sides.setEntry(xi.length + k, j, trend[j][k]);
      }
    }
    return inverse.multiply(sides);
  }
}
