package org.stk4j.surrogate.model;

import java.util.Arrays;
import org.stk4j.kriging.Prediction;

/**
 * An increasing map from a response to the <em>latent</em> scale on which it is modelled.
 *
 * <p>The response is first shifted and scaled to a <em>share</em>. Between two ends, the latent
 * value is a Box–Cox transform of the share's distance from a pole; outside them it goes on in
 * straight lines.
 */
public final class Warp {
  /** Leaves a response as it is. */
  public static final Warp NONE = new Warp(0, 0.5, 1, -1, true);

  private final double least;

  /** Half the response's units in one share; halved so that it cannot overflow. */
  private final double halfRange;

  private final double power;
  private final double pole;

  /** Whether the bend lies between shares 0 and 1, or else everywhere below 0. */
  private final boolean hasLowerEnd;

  private final double origin;
  private final double span;

  private Warp(double least, double halfRange, double power, double pole, boolean hasLowerEnd) {
    this.least = least;
    this.halfRange = halfRange;
    this.power = power;
    this.pole = pole;
    this.hasLowerEnd = hasLowerEnd;
    origin = isExponential() ? 0 : law(0);
    span = hasLowerEnd ? law(1) - origin : isExponential() ? 1 : power == 0 ? -1 : -power;
  }

  /** Takes the range of the values onto [0, 1], so that their shift and scale change nothing. */
  public static Warp linear(double[] values) {
    double least = Arrays.stream(values).min().orElseThrow();
    double halfRange = Arrays.stream(values).max().orElseThrow() / 2 - least / 2;
    // A constant response is given a scale that still tells it from 0, a constraint's limit.
    return new Warp(
        least, halfRange > 0 ? halfRange : least != 0 ? Math.abs(least) / 2 : 1, 1, -1, true);
  }

  /** Is linear above {@code top}, where it is 0, and bends over depths beyond {@code scale}. */
  public static Warp ofDepth(double top, double scale, double power) {
    return new Warp(top, scale / 2, power, 1, false);
  }

  /**
   * Maps a log-density to a root of the density, which is 1 at {@code top} and linear above. Where
   * a density falls to zero at an edge, its logarithm has a pole and its root is smooth.
   */
  public static Warp densityRoot(double top, double degree) {
    return new Warp(top, degree / 2, Double.POSITIVE_INFINITY, 1, false);
  }

  /**
   * Returns the warp that takes the same range onto [0, 1] by another power, 0 for a logarithm.
   *
   * @param newPole a share below 0, to stretch low values, or above 1, to stretch high ones
   */
  public Warp bent(double newPower, double newPole) {
    return new Warp(least, halfRange, newPower, newPole, true);
  }

  /** The power of the transform: 1 for no bend, 0 for a logarithm, infinite for an exponential. */
  public double power() {
    return power;
  }

  /** Whether it is more than a shift and a scale. */
  public boolean isBent() {
    return power != 1;
  }

  /** Returns a response on the latent scale. */
  public double latent(double value) {
    // Far beyond the data, only the side matters.
    double share = Math.max(-1e100, Math.min(1e100, share(value)));
    if (!isBent()) {
      return share;
    }
    double inside = inside(share);
    return (law(inside) - origin) / span + shareSlope(inside) * (share - inside);
  }

  /** Returns responses on the latent scale. */
  public double[] latent(double[] values) {
    return Arrays.stream(values).map(this::latent).toArray();
  }

  /** The inverse of {@link #latent}; always finite. */
  public double value(double latent) {
    return Math.max(-Double.MAX_VALUE, 2 * (least / 2 + unbent(latent) * halfRange));
  }

  /** The responses that lie so many deviations above the means of a latent prediction. */
  public double[] quantile(Prediction latent, double deviations) {
    double[] values = new double[latent.mean().length];
    Arrays.setAll(values, i -> value(latent.mean()[i] + deviations * Math.sqrt(latent.var()[i])));
    return values;
  }

  /** Returns the share that has this latent value. */
  public double unbent(double latent) {
    if (!isBent()) {
      return latent;
    }
    double within =
        hasLowerEnd ? Math.max(0, Math.min(1, latent)) : Math.min(latent, isExponential() ? 1 : 0);
    double law = origin + within * span;
    double distance = power == 0 ? Math.exp(law) : Math.pow(law, 1 / power);
    double inside =
        isExponential()
            ? Math.log(Math.max(law, Double.MIN_NORMAL))
            : inside(pole < 0 ? pole + distance : pole - distance);
    return latent == within ? inside : inside + (latent - within) / shareSlope(inside);
  }

  /** The derivative of {@link #unbent}. */
  public double unbentSlope(double latent) {
    return 1 / shareSlope(inside(unbent(latent)));
  }

  /** The derivative of {@link #latent}. */
  public double slope(double value) {
    return shareSlope(inside(share(value))) / 2 / halfRange;
  }

  /** The log of {@link #slope}, which does not overflow. */
  public double logSlope(double value) {
    return Math.log(shareSlope(inside(share(value)))) - logRange();
  }

  /** The log of the response's units in one share. */
  public double logRange() {
    return Math.log(halfRange) + Math.log(2);
  }

  /**
   * The sum of the log slopes at the values, relative to the linear warp's, without the largest.
   * That value is the one the pole was put next to, so it is no evidence for the warp.
   */
  public double logJacobian(double[] values) {
    double sum = 0;
    double largest = Double.NEGATIVE_INFINITY;
    for (double value : values) {
      double logSlope = Math.log(shareSlope(inside(share(value))));
      sum += logSlope;
      largest = Math.max(largest, logSlope);
    }
    return sum - largest;
  }

  /** Returns a response shifted and scaled, but not bent. */
  public double share(double value) {
    return (value / 2 - least / 2) / halfRange;
  }

  /** Whether the latent value falls to 0, and no further, as the response falls. */
  public boolean isExponential() {
    return power == Double.POSITIVE_INFINITY;
  }

  private double inside(double share) {
    return hasLowerEnd ? Math.max(0, Math.min(1, share)) : Math.min(share, 0);
  }

  private double law(double share) {
    double distance = Math.abs(share - pole);
    return isExponential()
        ? Math.exp(share)
        : power == 0 ? Math.log(distance) : Math.pow(distance, power);
  }

  private double shareSlope(double share) {
    if (!isBent()) {
      return 1;
    }
    return isExponential()
        ? law(share)
        : (power == 0 ? 1 : power * law(share)) / (share - pole) / span;
  }
}
