package org.stk4j.kriging.estimation;

import static org.stk4j.numerics.kernels.Arguments.require;

import java.util.Optional;
import org.stk4j.kriging.Covariance.Role;
import org.stk4j.kriging.covariance.Family;
import org.stk4j.kriging.covariance.Gram;
import org.stk4j.kriging.covariance.Kernel;
import org.stk4j.kriging.solving.Observations;
import org.stk4j.kriging.solving.Solution;
import org.stk4j.kriging.solving.Specification;
import org.stk4j.numerics.kernels.Cholesky;

/**
 * What estimation minimises on one data set, for models that differ in their parameters: the
 * negative restricted log-likelihood with its priors, or the leave-one-out error. It reuses its
 * storage, so it serves one thread.
 */
public final class Criterion {
  private static final double LARGEST_SPREAD = 1e130;

  final Observations data;
  final Priors priors;
  final Gram gram;
  private final boolean leaveOneOut;
  private final double[][] storage;
  private double[][] precision = {};

  private Criterion(
      Observations data, Priors priors, boolean leaveOneOut, Gram gram, double[][] storage) {
    this.data = data;
    this.priors = priors;
    this.leaveOneOut = leaveOneOut;
    this.gram = gram;
    this.storage = storage;
  }

  /**
   * Checks the data, and returns their likelihood.
   *
   * @param spare how many points are needed beyond one for each trend function
   */
  public static Criterion likelihood(
      Specification model, Priors priors, double[][] xi, double[] zi, int spare) {
    Family family = model.family();
    boolean smoothness = family.indices(Role.SMOOTHNESS).length > 0;
    // The factor, and half a square each for H, the slopes and those in a general nu.
    Observations data = new Observations(model, xi, zi, spare, smoothness ? 2.5 : 2);
    double spread = data.spread();
    require(
        spread == 0 || (spread < LARGEST_SPREAD && spread > 1 / LARGEST_SPREAD),
        "zi varies by more than 1e130 or less than 1e-130, where variances overflow: rescale it");
    Gram gram = family.gram(data.points, model.noise().nugget());
    return new Criterion(data, priors, false, gram, Cholesky.allocate(data.size()));
  }

  /** Returns the leave-one-out error of the same data, sharing this one's storage. */
  public Criterion byLeaveOneOut() {
    return new Criterion(data, Priors.NONE, true, gram, storage);
  }

  /** Returns the criterion with the trend of another model, sharing this one's storage. */
  Criterion withTrend(Specification model) {
    Observations other = new Observations(model, data.points.rows(), data.responses, 1, 0);
    return new Criterion(other, priors, leaveOneOut, gram, storage);
  }

  Criterion withoutPriors() {
    return new Criterion(data, Priors.NONE, leaveOneOut, gram, storage);
  }

  /**
   * Factorises, which invalidates earlier results.
   *
   * @return empty if the covariance matrix is indefinite or not finite
   */
  public Optional<Fit> fit(Specification model, boolean forDerivatives) {
    Kernel kernel = model.kernel();
    double[] noise = model.noise().variances(data.size(), kernel.logScale());
    return Cholesky.of(
            storage,
            lower -> {
              gram.fill(kernel, forDerivatives, lower);
              for (int i = 0; i < noise.length; i++) {
                lower[i][i] = model.noise().observedVariance(lower[i][i], noise[i]);
              }
            },
            0)
        .map(factor -> fit(model, kernel, noise, new Solution(data, factor)));
  }

  Fit fit(Specification model, Kernel kernel, double[] noise, Solution solution) {
    return leaveOneOut
        ? new LeaveOneOutFit(this, model, kernel, noise, solution)
        : new LikelihoodFit(this, model, kernel, noise, solution);
  }

  /** Returns the lower triangle of H, in storage that the next call overwrites. */
  double[][] precision(Solution solution) {
    if (precision.length != data.size()) {
      precision = Cholesky.allocateInverse(data.size());
    }
    solution.precisionInto(precision);
    return precision;
  }
}
