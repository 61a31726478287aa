package org.stk4j.kriging.estimation;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.stk4j.kriging.covariance.Kernel;
import org.stk4j.kriging.solving.Solution;
import org.stk4j.kriging.solving.Specification;

/**
 * A criterion at one model. Derivatives are in the covariance's parameters and, last, the logarithm
 * of a factor on all noise variances. The factorisation is at unit sigma², so sigma² and the noise
 * can afterwards be scaled together at no cost.
 */
public abstract class Fit {
  /** Even a nearly singular system is searched for gains as large as this. */
  private static final double LARGEST_ROUNDING_ERROR = 1e-2;

  /** The system, solved at unit sigma². */
  public final Solution solution;

  final Criterion criterion;
  final Kernel kernel;
  final double[] noise;
  Specification model;
  double logScale;

  Fit(Criterion criterion, Specification model, Kernel kernel, double[] noise, Solution solution) {
    this.criterion = criterion;
    this.model = model;
    this.kernel = kernel;
    this.noise = noise;
    this.solution = solution;
    logScale = kernel.logScale();
  }

  /** Returns the criterion without priors, were sigma² and the noise scaled to this. */
  abstract double loss(double atLogScale);

  /** Returns the best log sigma² at this noise ratio: -Infinity if the trend fits exactly. */
  abstract double bestLogScale();

  /** Returns the gradient of {@link #value}; needs a fit made for derivatives. */
  public abstract double[] gradient();

  /**
   * Returns an estimate of the Hessian, if there is a cheap one. Call it once, after the gradient.
   */
  abstract Optional<double[][]> information();

  /** Returns what an error of eps in each entry of K does to the value; follows the gradient. */
  abstract double roundingError();

  /** Returns a value as users know the criterion. */
  public abstract double reported(double value);

  /** Returns what the search minimises. */
  public double value() {
    return loss(logScale) + criterion.priors.value(model);
  }

  /** Returns the fit to other responses at the same points; call it before rescaling. */
  Fit withResponses(double[] zi) {
    return criterion.fit(model, kernel, noise, solution.withResponses(zi));
  }

  /** Returns the model at another log sigma², with the noise's level moved along. */
  Specification modelAt(double newLogScale) {
    Specification scaled = model.withParam(model.family().withLogScale(model.param(), newLogScale));
    return model.noise().hasLevel()
        ? scaled.withNoiseLevel(model.noise().level() - logScale + newLogScale)
        : scaled;
  }

  void rescale(double newLogScale) {
    model = modelAt(newLogScale);
    logScale = newLogScale;
  }

  /**
   * Whether a posterior would reproduce the exact observations. If not, a huge sigma² is passing
   * jitter off as noise, and the value means nothing. A posterior may take one more step of jitter.
   */
  boolean interpolates() {
    IntPredicate missed = solution.missedRows(model, kernel, Solution.LARGEST_MISFIT / 16);
    for (int i = 0; i < noise.length; i++) {
      if (missed.test(i)) {
        return false;
      }
    }
    return true;
  }

  /**
   * Returns {@code trace(M D)} for the derivative D of the covariance matrix in each variable, and
   * adds {@code D alpha} to its product. A first parameter that alone scales the family is left
   * out.
   */
  double[] traces(double[][] lowerM, double[][] products) {
    int last = model.param().length;
    double[] traces = new double[last];
    criterion.gram.addDerivatives(kernel, lowerM, solution.alpha, traces, products);
    double[] all = Arrays.copyOf(traces, last + 1);
    for (int i = 0; i < noise.length; i++) {
      all[last] += noise[i] * lowerM[i][i];
      products[last][i] = noise[i] * solution.alpha[i];
    }
    return all;
  }

  /** Returns the rounding error of a value that moves by this for a unit change in K. */
  double roundingErrorFor(double sensitivity) {
    double variance = kernel.variance(solution.data.points.rows()[0]);
    return Math.min(LARGEST_ROUNDING_ERROR, Math.ulp(1.0) / 8 * sensitivity * variance);
  }
}
