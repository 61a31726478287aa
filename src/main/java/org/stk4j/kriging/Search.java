package org.stk4j.kriging;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.stk4j.numerics.kernels.Products;
import org.stk4j.numerics.kernels.QuasiNewton;

/**
 * The criterion as the optimiser sees it. Its variables are the covariance's parameters and, last,
 * the log ratio of the noise to sigma². Where nothing but the likelihood depends on their common
 * scale, sigma² is profiled out: each evaluation sets it to its best value.
 */
final class Search implements QuasiNewton.Objective {
  /** Keeps variances, and squared ranges, finite and positive. */
  private static final double LARGEST_LOG_VARIANCE = 690;

  /** A variance changes by higher powers than a range does. */
  private static final double NOISE_STRIDE = 2;

  private final Likelihood likelihood;
  private final Model start;
  private final boolean fitsNoise;
  private final boolean stationary;
  private final boolean profiled;
  private final double[] lower;
  private final double[] upper;
  private final int last;
  private Likelihood.@Nullable Fit fit;
  private Model bestModel;
  private double bestValue = Double.POSITIVE_INFINITY;
  private double bestJitter;
  private boolean bestInterpolates;

  /** The bounds cover the noise ratio too; they are ignored there unless the noise is fitted. */
  Search(Likelihood likelihood, Model start, boolean fitsNoise, Bounds bounds) {
    this.likelihood = likelihood;
    this.start = start;
    this.fitsNoise = fitsNoise;
    stationary = start.covariance().isStationary();
    profiled = stationary && (fitsNoise || !start.hasNoise()) && !Penalty.dependsOnScale(start);
    lower = bounds.lower().clone();
    upper = bounds.upper().clone();
    last = lower.length - 1;
    for (int i = 0; stationary && i <= last; i++) {
      double largest = i == 0 ? LARGEST_LOG_VARIANCE : LARGEST_LOG_VARIANCE / 2;
      lower[i] = Math.min(largest, Math.max(lower[i], -largest));
      upper[i] = Math.max(-largest, Math.min(upper[i], largest));
    }
    bestModel = start;
  }

  QuasiNewton.Result run(int maxIterations, double tolerance) {
    double[] least = lower.clone();
    double[] most = upper.clone();
    if (!fitsNoise) {
      least[last] = 0;
      most[last] = 0;
    }
    return QuasiNewton.minimize(this, startingPoint(), least, most, maxIterations, tolerance);
  }

  /** Returns the criterion at the start for each set of responses. */
  double[] criteriaAtStart(double[][] responses) {
    Likelihood.Fit shared =
        likelihood
            .fit(modelAt(startingPoint()), false)
            .orElseThrow(() -> Solution.notPositiveDefinite(start));
    return Arrays.stream(responses)
        .mapToDouble(zi -> profile(shared.withResponses(zi)).value())
        .toArray();
  }

  private double[] startingPoint() {
    double[] x = Arrays.copyOf(start.param(), last + 1);
    if (fitsNoise) {
      x[last] = start.noiseLevel() - (stationary ? x[0] : 0);
    }
    Arrays.setAll(x, i -> profiled && i == 0 ? 0 : Math.max(lower[i], Math.min(upper[i], x[i])));
    return x;
  }

  private Model modelAt(double[] x) {
    Model model = start.withParam(Arrays.copyOf(x, last));
    double lnv = Math.min(LARGEST_LOG_VARIANCE, x[last] + (stationary ? x[0] : 0));
    return fitsNoise ? model.withNoiseLevel(lnv) : model;
  }

  Model bestModel() {
    return bestModel;
  }

  boolean bestInterpolates() {
    return bestInterpolates;
  }

  double bestJitter() {
    return bestJitter;
  }

  @Override
  public double evaluate(double[] x, double[] gradient) {
    if (profiled) {
      x[0] = 0;
    }
    Likelihood.Fit current = likelihood.fit(modelAt(x), true).orElse(null);
    fit = current;
    if (current == null || (bestInterpolates && !current.interpolates())) {
      return Double.NaN;
    }
    System.arraycopy(profile(current).gradient(), 0, gradient, 0, last + 1);
    if (fitsNoise && stationary) {
      gradient[0] += gradient[last];
    }
    if (profiled) {
      x[0] = current.model().param()[0];
      gradient[0] = x[0] == lower[0] || x[0] == upper[0] ? gradient[0] : 0;
    }
    if (!fitsNoise) {
      gradient[last] = 0;
    }
    double value = current.value();
    if (Double.isFinite(value) && value < bestValue) {
      bestValue = value;
      bestInterpolates = current.interpolates();
      bestModel = current.model();
      bestJitter = current.solution.factor.jitter();
    }
    return value;
  }

  private Likelihood.Fit profile(Likelihood.Fit unscaled) {
    if (profiled) {
      unscaled.rescale(boundedScale(unscaled.bestLogScale()));
    }
    return unscaled;
  }

  private double boundedScale(double best) {
    // When the trend fits exactly no scale is best, and without a bound the start's is as good.
    boolean unlimited = !Double.isFinite(best) && lower[0] == -LARGEST_LOG_VARIANCE;
    return Math.max(lower[0], Math.min(upper[0], unlimited ? start.param()[0] : best));
  }

  @Override
  public double stride(int variable) {
    return profiled && variable == 0
        ? Double.POSITIVE_INFINITY
        : variable == last ? NOISE_STRIDE : 1;
  }

  @Override
  public double roundingError() {
    return fit == null ? 0 : fit.roundingError();
  }

  @Override
  public boolean estimateHessian(double[][] hessian) {
    Likelihood.Fit current = fit;
    if (current == null) {
      return false;
    }
    double[][] information = current.information();
    if (fitsNoise && stationary) {
      Products.addMultiple(information[0], 1, information[last], 0, last + 1);
      for (double[] row : information) {
        row[0] += row[last];
      }
    }
    System.arraycopy(information, 0, hessian, 0, last + 1);
    return true;
  }
}
