package org.stk4j.kriging.estimation;

import static org.hipparchus.util.MathArrays.ebeDivide;
import static org.hipparchus.util.MathArrays.ebeMultiply;
import static org.stk4j.numerics.kernels.Arguments.require;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.stk4j.kriging.Bounds;
import org.stk4j.kriging.Covariance.Role;
import org.stk4j.kriging.covariance.Family;
import org.stk4j.kriging.solving.Solution;
import org.stk4j.kriging.solving.Specification;
import org.stk4j.numerics.kernels.Products;
import org.stk4j.numerics.kernels.QuasiNewton;

/**
 * The criterion as the optimiser sees it. Its variables are the covariance's parameters and, last,
 * the noise level, as a log ratio to sigma² where there is one. Where nothing but the likelihood
 * depends on their common scale and one parameter sets it, that is profiled out: each evaluation
 * sets it to its best value. The variances of a sum are searched, and then scaled together.
 */
final class Search implements QuasiNewton.Objective {
  /** Keeps variances, and squared ranges, finite and positive. */
  private static final double LARGEST_LOG_VARIANCE = 690;

  /** A variance changes by higher powers than a range does. */
  private static final double NOISE_STRIDE = 2;

  private final Criterion criterion;
  private final Specification start;
  private final Family family;
  private final NoiseVariable noise;
  private final boolean scalable;
  private final boolean profiled;
  private final double[] lower;
  private final double[] upper;
  private final int last;
  private @Nullable Fit fit;
  private @Nullable Best best;

  /** What the last variable is. */
  enum NoiseVariable {
    FIXED,
    LEVEL,
    RATIO
  }

  /** The lowest value so far, with what was known there. */
  record Best(
      Specification model, double value, double reported, double jitter, boolean interpolates) {}

  /** The bounds cover the noise's variable too; they are ignored there if it is fixed. */
  Search(Criterion criterion, Specification start, NoiseVariable noise, Bounds bounds) {
    this.criterion = criterion;
    this.start = start;
    this.noise = noise;
    family = start.family();
    scalable =
        family.hasScale()
            && (noise == NoiseVariable.RATIO || !start.noise().isPresent())
            && !criterion.priors.dependOnScale(start);
    profiled = scalable && family.scalesByFirst();
    lower = bounds.lower().clone();
    upper = bounds.upper().clone();
    last = lower.length - 1;
    for (int i = 0; i <= last; i++) {
      double largest = largest(i);
      lower[i] = Math.min(largest, Math.max(lower[i], -largest));
      upper[i] = Math.max(-largest, Math.min(upper[i], largest));
    }
    if (noise == NoiseVariable.FIXED) {
      lower[last] = 0;
      upper[last] = 0;
    }
  }

  private double largest(int variable) {
    if (variable == last) {
      return noise == NoiseVariable.RATIO ? LARGEST_LOG_VARIANCE / 2 : LARGEST_LOG_VARIANCE;
    }
    return switch (family.role(variable)) {
      case VARIANCE -> LARGEST_LOG_VARIANCE;
      case OTHER -> Double.POSITIVE_INFINITY;
      default -> LARGEST_LOG_VARIANCE / 2;
    };
  }

  QuasiNewton.Result run(int maxIterations, double tolerance) {
    if (!criterion.priors.hasDensity()) {
      double[] from = inOwnUnits(maxIterations, tolerance);
      return QuasiNewton.minimize(this, from, lower, upper, maxIterations, tolerance);
    }
    Predicate<double[]> allowed = x -> Double.isFinite(criterion.priors.value(modelAt(x)));
    require(
        allowed.test(startingPoint()),
        "the prior's log-density is not finite at the start, " + start);
    return new Support(allowed, lower, upper)
        .minimize(this, inOwnUnits(maxIterations, tolerance), maxIterations, tolerance);
  }

  /**
   * The start, after a first descent if a user's parameter is far from 1 in size. Steps of 1 suit a
   * logarithm, but would stall on a variance of 1e8 or 1e-8.
   */
  private double[] inOwnUnits(int maxIterations, double tolerance) {
    double[] from = startingPoint();
    double[] units = new double[from.length];
    for (int i = 0; i < units.length; i++) {
      double size = Math.abs(from[i]);
      boolean isOwn = i < last && family.role(i) == Role.OTHER && size > 0;
      units[i] = isOwn && (size > 100 || size < 0.01) ? size : 1;
    }
    if (Arrays.stream(units).allMatch(unit -> unit == 1)) {
      return from;
    }
    QuasiNewton.Objective scaled =
        (x, gradient) -> {
          double value = evaluate(ebeMultiply(x, units), gradient);
          Arrays.setAll(gradient, i -> gradient[i] * units[i]);
          return value;
        };
    double[] end =
        QuasiNewton.minimize(
                scaled,
                ebeDivide(from, units),
                ebeDivide(lower, units),
                ebeDivide(upper, units),
                maxIterations,
                tolerance)
            .point();
    return ebeMultiply(end, units);
  }

  /** Returns nothing if the criterion was finite nowhere. */
  Optional<Best> best() {
    return Optional.ofNullable(best);
  }

  /** Whether sigma² and the noise may be scaled together, with no effect on anything else. */
  boolean isScalable() {
    return scalable;
  }

  /** Returns the criterion at the start for each set of responses. */
  double[] criteriaAtStart(double[][] responses) {
    Fit shared =
        criterion
            .fit(modelAt(startingPoint()), false)
            .orElseThrow(() -> Solution.notPositiveDefinite(start));
    double[] criteria = new double[responses.length];
    for (int i = 0; i < criteria.length; i++) {
      Fit own = shared.withResponses(responses[i]);
      if (scalable) {
        own.rescale(boundedScale(own));
      }
      criteria[i] = own.reported(own.value());
    }
    return criteria;
  }

  private double[] startingPoint() {
    double[] x = Arrays.copyOf(start.param(), last + 1);
    x[last] = noise == NoiseVariable.FIXED ? 0 : start.noise().level() - noiseOffset(start.param());
    Arrays.setAll(x, i -> profiled && i == 0 ? 0 : Math.max(lower[i], Math.min(upper[i], x[i])));
    return x;
  }

  private double noiseOffset(double[] param) {
    return noise == NoiseVariable.RATIO ? family.logScale(param) : 0;
  }

  private Specification modelAt(double[] x) {
    Specification model = start.withParam(Arrays.copyOf(x, last));
    return noise == NoiseVariable.FIXED
        ? model
        : model.withNoiseLevel(
            Math.min(LARGEST_LOG_VARIANCE, x[last] + noiseOffset(model.param())));
  }

  @Override
  public double evaluate(double[] x, double[] gradient) {
    if (profiled) {
      x[0] = 0;
    }
    Fit current = criterion.fit(modelAt(x), true).orElse(null);
    fit = current;
    if (current == null || (best != null && best.interpolates && !current.interpolates())) {
      return Double.NaN;
    }
    if (profiled) {
      current.rescale(boundedScale(current));
    }
    System.arraycopy(current.gradient(), 0, gradient, 0, last + 1);
    if (noise == NoiseVariable.RATIO) {
      Products.addMultiple(gradient, gradient[last], scaleGradient(current), 0, last);
    }
    if (profiled) {
      x[0] = current.model.param()[0];
      gradient[0] = x[0] == lower[0] || x[0] == upper[0] ? gradient[0] : 0;
    }
    if (noise == NoiseVariable.FIXED) {
      gradient[last] = 0;
    }
    double value = current.value();
    keepIfBest(current, value);
    return value;
  }

  private void keepIfBest(Fit current, double unscaled) {
    boolean scales = scalable && !profiled;
    double logScale = scales ? boundedScale(current) : current.logScale;
    double value =
        scales ? unscaled + (current.loss(logScale) - current.loss(current.logScale)) : unscaled;
    if (Double.isFinite(value) && (best == null || value < best.value)) {
      Specification model = scales ? current.modelAt(logScale) : current.model;
      double jitter = current.solution.factor.jitter();
      best = new Best(model, value, current.reported(value), jitter, current.interpolates());
    }
  }

  private double[] scaleGradient(Fit current) {
    return family.logScaleGradient(current.model.param());
  }

  /** Returns the best log sigma² that keeps each variance within its bounds. */
  private double boundedScale(Fit current) {
    double wanted = current.bestLogScale();
    int[] variances = family.scaleIndices();
    // When the trend fits exactly no scale is best, and without a bound the start's is as good.
    if (!Double.isFinite(wanted) && lower[variances[0]] == -LARGEST_LOG_VARIANCE) {
      wanted = start.logScale();
    }
    for (int i : variances) {
      double relative = current.model.param()[i] - current.logScale;
      wanted = Math.max(lower[i] - relative, Math.min(upper[i] - relative, wanted));
    }
    return wanted;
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
    Fit current = fit;
    double[][] information = current == null ? null : current.information().orElse(null);
    if (current == null || information == null) {
      return false;
    }
    if (noise == NoiseVariable.RATIO) {
      double[] shares = scaleGradient(current);
      for (int i = 0; i < last; i++) {
        Products.addMultiple(information[i], shares[i], information[last], 0, last + 1);
      }
      for (double[] row : information) {
        Products.addMultiple(row, row[last], shares, 0, last);
      }
    }
    System.arraycopy(information, 0, hessian, 0, last + 1);
    return true;
  }
}
