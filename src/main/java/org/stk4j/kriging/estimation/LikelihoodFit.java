package org.stk4j.kriging.estimation;

import java.util.Arrays;
import java.util.Optional;
import org.stk4j.kriging.covariance.Kernel;
import org.stk4j.kriging.solving.Solution;
import org.stk4j.kriging.solving.Specification;
import org.stk4j.numerics.kernels.Products;

/** The negative restricted log-likelihood at one model, as {@code stk_param_relik}. */
final class LikelihoodFit extends Fit {
  private static final double LOG_TWO_PI = Math.log(2 * Math.PI);

  private double[][] precision = {};

  /** For each variable, the derivative of the covariance matrix times alpha. */
  private double[][] products = {};

  LikelihoodFit(
      Criterion criterion, Specification model, Kernel kernel, double[] noise, Solution solution) {
    super(criterion, model, kernel, noise, solution);
  }

  @Override
  double loss(double atLogScale) {
    double deviance =
        solution.data.freedom() * (LOG_TWO_PI + atLogScale)
            + solution.logDeterminant()
            + solution.quadraticForm() * Math.exp(-atLogScale);
    return deviance / 2;
  }

  @Override
  public double reported(double value) {
    return value;
  }

  @Override
  double bestLogScale() {
    return Math.log(solution.quadraticForm() / solution.data.freedom());
  }

  @Override
  double roundingError() {
    double[] alpha = solution.alpha;
    double sensitivity = Products.dot(alpha, alpha, alpha.length) * Math.exp(-logScale);
    for (int i = 0; i < precision.length; i++) {
      sensitivity += precision[i][i];
    }
    return roundingErrorFor(sensitivity);
  }

  @Override
  public double[] gradient() {
    int n = noise.length;
    int last = model.param().length;
    precision = criterion.precision(solution);
    products = new double[last + 1][n];
    double[] gradient = traces(precision, products);
    double inverseScale = Math.exp(-logScale);
    for (int a = 0; a <= last; a++) {
      gradient[a] = (gradient[a] - inverseScale * Products.dot(products[a], solution.alpha, n)) / 2;
    }
    if (model.family().scalesByFirst()) {
      // Scaling sigma² and the noise together scales the whole matrix, and trace(H K) = n - q.
      gradient[0] =
          (solution.data.freedom() - inverseScale * solution.quadraticForm()) / 2 - gradient[last];
    }
    criterion.priors.add(model, gradient);
    return gradient;
  }

  /**
   * The average of the observed and the expected information (Gilmour, Thompson and Cullis, 1995),
   * which needs no traces and so costs only O(n²) for each variable.
   */
  @Override
  Optional<double[][]> information() {
    int last = products.length - 1;
    boolean firstScales = model.family().scalesByFirst();
    for (int a = firstScales ? 1 : 0; a < (model.noise().isPresent() ? last + 1 : last); a++) {
      solution.whiten(products[a]);
    }
    if (firstScales) {
      Arrays.setAll(products[0], i -> solution.whitenedResiduals[i] - products[last][i]);
    }
    double[][] information = new double[last + 1][last + 1];
    double half = Math.exp(-logScale) / 2;
    for (int a = 0; a <= last; a++) {
      for (int b = 0; b <= a; b++) {
        information[a][b] = half * Products.dot(products[a], products[b], noise.length);
        information[b][a] = information[a][b];
      }
    }
    criterion.priors.addCurvature(model, information);
    return Optional.of(information);
  }
}
