package org.stk4j.kriging;

import static org.stk4j.numerics.kernels.Arguments.require;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.stk4j.numerics.kernels.Cholesky;
import org.stk4j.numerics.kernels.Products;

/**
 * The negative restricted log-likelihood of one data set, with its priors, for models that differ
 * in their parameters. It reuses its storage, so it serves one thread.
 *
 * <p>Derivatives are in the covariance's parameters and, last, the logarithm of a factor on all
 * noise variances. The factorisation is at unit sigma², so sigma² and the noise can afterwards be
 * scaled together at no cost.
 */
final class Likelihood {

  /** Even a nearly singular system is searched for gains as large as this. */
  private static final double LARGEST_ROUNDING_ERROR = 1e-2;

  private static final double LARGEST_SPREAD = 1e130;
  private static final double LOG_TWO_PI = Math.log(2 * Math.PI);

  final Observations data;
  private final Gram gram;
  private final double[][] storage;
  private double[][] precision = {};

  Likelihood(Model model, double[][] xi, double[] zi, int spare) {
    // The factor, and half a square each for H, the slopes and those in a general nu.
    data = new Observations(model, xi, zi, spare, model.covariance().hasSmoothness() ? 2.5 : 2);
    double spread = data.spread();
    require(
        spread == 0 || (spread < LARGEST_SPREAD && spread > 1 / LARGEST_SPREAD),
        "zi varies by more than 1e130 or less than 1e-130, where variances overflow: rescale it");
    gram = Gram.of(model.covariance(), data.points);
    storage = Cholesky.allocate(data.size());
  }

  private Likelihood(Likelihood other, Model model) {
    data = new Observations(model, other.data.points.rows(), other.data.responses, 1, 0);
    gram = other.gram;
    storage = other.storage;
  }

  /** Returns the likelihood with the trend of another model, sharing this one's storage. */
  Likelihood withTrend(Model model) {
    return new Likelihood(this, model);
  }

  /**
   * Factorises, which invalidates earlier results.
   *
   * @return empty if the covariance matrix is indefinite or not finite
   */
  Optional<Fit> fit(Model model, boolean forDerivatives) {
    Kernel kernel = model.kernel();
    double[] noise = model.noiseVariances(data.size(), kernel.logScale());
    return Cholesky.of(
            storage,
            lower -> {
              gram.fill(kernel, forDerivatives, lower);
              for (int i = 0; i < noise.length; i++) {
                lower[i][i] = model.observedVariance(lower[i][i], noise[i]);
              }
            },
            0)
        .map(factor -> new Fit(model, kernel, noise, new Solution(data, factor)));
  }

  /** The likelihood at one model. */
  final class Fit {
    final Solution solution;
    private final Kernel kernel;
    private final double[] noise;
    private Model model;
    private double logScale;

    /** For each variable, the derivative of the covariance matrix times alpha. */
    private double[][] products = {};

    private Fit(Model model, Kernel kernel, double[] noise, Solution solution) {
      this.model = model;
      this.kernel = kernel;
      this.noise = noise;
      this.solution = solution;
      logScale = kernel.logScale();
    }

    Model model() {
      return model;
    }

    /**
     * Returns the fit to other responses at the same points, in O(n²); call it before rescaling.
     */
    Fit withResponses(double[] zi) {
      return new Fit(model, kernel, noise, new Solution(data.withResponses(zi), solution.factor));
    }

    /** Returns the best log sigma² at this noise ratio: -Infinity if the trend fits exactly. */
    double bestLogScale() {
      return Math.log(solution.quadraticForm() / data.freedom());
    }

    /** Sets log sigma² of a stationary covariance, moving a common noise variance with it. */
    void rescale(double newLogScale) {
      double[] param = model.param();
      param[0] = newLogScale;
      if (model.hasNoiseLevel()) {
        model = model.withNoiseLevel(model.noiseLevel() - logScale + newLogScale);
      }
      model = model.withParam(param);
      logScale = newLogScale;
    }

    /**
     * Whether a posterior would reproduce the exact observations. If not, a huge sigma² is passing
     * jitter off as noise, and the value means nothing. A posterior may take one more step of
     * jitter.
     */
    boolean interpolates() {
      IntPredicate missed = solution.missedRows(model, kernel, Solution.LARGEST_MISFIT / 16);
      for (int i = 0; i < data.size(); i++) {
        if (missed.test(i)) {
          return false;
        }
      }
      return true;
    }

    double value() {
      double deviance =
          data.freedom() * (LOG_TWO_PI + logScale)
              + solution.logDeterminant()
              + solution.quadraticForm() * Math.exp(-logScale);
      return deviance / 2 + Penalty.add(model, new double[model.param().length + 1]);
    }

    /** Returns what an error of eps in each entry of K does to the value; follows the gradient. */
    double roundingError() {
      double[] alpha = solution.alpha;
      double sensitivity = Products.dot(alpha, alpha, alpha.length) * Math.exp(-logScale);
      for (int i = 0; i < alpha.length; i++) {
        sensitivity += precision[i][i];
      }
      return Math.min(
          LARGEST_ROUNDING_ERROR,
          Math.ulp(1.0) / 8 * sensitivity * kernel.variance(data.points.rows()[0]));
    }

    /** Needs a fit made for derivatives. */
    double[] gradient() {
      int n = data.size();
      int last = model.param().length;
      if (precision.length != n) {
        precision = Cholesky.allocateInverse(n);
      }
      solution.precisionInto(precision);
      double[] alpha = solution.alpha;
      double[] traces = new double[last];
      products = new double[last + 1][n];
      gram.addDerivatives(kernel, precision, alpha, traces, products);
      double[] gradient = Arrays.copyOf(traces, last + 1);
      for (int i = 0; i < n; i++) {
        gradient[last] += noise[i] * precision[i][i];
        products[last][i] = noise[i] * alpha[i];
      }
      double inverseScale = Math.exp(-logScale);
      for (int a = 0; a <= last; a++) {
        gradient[a] = (gradient[a] - inverseScale * Products.dot(products[a], alpha, n)) / 2;
      }
      if (model.covariance().isStationary()) {
        // Scaling sigma² and the noise together scales the whole matrix, and trace(H K) = n - q.
        gradient[0] =
            (data.freedom() - inverseScale * solution.quadraticForm()) / 2 - gradient[last];
      }
      Penalty.add(model, gradient);
      return gradient;
    }

    /**
     * Returns the average of the observed and the expected information, which needs no traces and
     * so costs only O(n²) for each variable. Call it once, after {@link #gradient}.
     */
    double[][] information() {
      int n = data.size();
      int last = products.length - 1;
      boolean stationary = model.covariance().isStationary();
      for (int a = stationary ? 1 : 0; a < (model.hasNoise() ? last + 1 : last); a++) {
        solution.whiten(products[a]);
      }
      if (stationary) {
        Arrays.setAll(products[0], i -> solution.whitenedResiduals[i] - products[last][i]);
      }
      double[][] information = new double[last + 1][last + 1];
      double half = Math.exp(-logScale) / 2;
      for (int a = 0; a <= last; a++) {
        for (int b = 0; b <= a; b++) {
          information[a][b] = half * Products.dot(products[a], products[b], n);
          information[b][a] = information[a][b];
        }
      }
      Penalty.addCurvature(model, information);
      return information;
    }
  }
}
