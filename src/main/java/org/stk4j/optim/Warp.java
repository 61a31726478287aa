package org.stk4j.optim;

import static org.stk4j.optim.Vectors.clampToUnit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * An increasing map from a response to the <em>latent</em> scale on which it is modelled.
 *
 * <p>It takes the observed range onto [0, 1] by a shifted power or logarithm, and goes on in
 * straight lines outside. Shifting or scaling the response therefore changes nothing.
 */
final class Warp {
  static final Warp NONE = new Warp(0, 0.5, 1, 1);

  /** The first so many of a family are enough to tell roughly which suits a response. */
  static final int BASIC = 6;

  private final double least;
  private final double halfRange;
  private final double power;

  /** Where the power law has its pole: below 0 to stretch good values, above 1 for bad ones. */
  private final double pole;

  private final double origin;
  private final double span;

  private Warp(double least, double halfRange, double power, double pole) {
    this.least = least;
    this.halfRange = halfRange;
    this.power = power;
    this.pole = power == 1 ? -1 : pole;
    origin = law(0);
    span = law(1) - origin;
  }

  static Warp linear(double[] values) {
    double least = Arrays.stream(values).min().orElseThrow();
    double halfRange = Arrays.stream(values).max().orElseThrow() / 2 - least / 2;
    // A constant response is given a scale that still tells it from 0, a constraint's limit.
    return new Warp(least, halfRange > 0 ? halfRange : least != 0 ? Math.abs(least) / 2 : 1, 1, 1);
  }

  /** The linear warp, then those for steep walls, for wells in a plateau and for sharp tips. */
  static List<Warp> family(double[] values) {
    Warp linear = linear(values);
    double[] shares =
        Arrays.stream(values).map(linear::share).filter(s -> s > 0).sorted().toArray();
    List<Warp> family = new ArrayList<>(List.of(linear));
    if (shares.length < 2) {
      return family;
    }
    double median = Math.max(shares[(shares.length - 1) / 2], 1e-100);
    DoubleStream.of(1, 0.1, 0.01).forEach(gap -> family.add(linear.bent(0, -gap * median)));
    DoubleStream.of(0.3, 0.01, 3, 1, 0.1, 0.03, 0.003)
        .forEach(gap -> family.add(linear.bent(0, 1 + gap)));
    DoubleStream.of(10, 3, 0.3, 0.03, 0.001)
        .forEach(gap -> family.add(linear.bent(0, -gap * median)));
    DoubleStream.of(0.5, 0.05).forEach(gap -> family.add(linear.bent(2, -gap * median)));
    family.add(linear.bent(0.5, -0.1 * median));
    return family;
  }

  boolean isBent() {
    return power != 1;
  }

  private Warp bent(double newPower, double newPole) {
    return new Warp(least, halfRange, newPower, newPole);
  }

  double latent(double value) {
    // Far beyond the data, only the side matters.
    double share = Math.max(-1e100, Math.min(1e100, share(value)));
    double inside = clampToUnit(share);
    return power == 1 ? share : (law(inside) - origin) / span + slope(inside) * (share - inside);
  }

  double[] latent(double[] values) {
    double[] latent = new double[values.length];
    Arrays.setAll(latent, i -> latent(values[i]));
    return latent;
  }

  double value(double latent) {
    return 2 * (least / 2 + unbent(latent) * halfRange);
  }

  /** A latent value on the linear warp's scale. */
  double unbent(double latent) {
    if (power == 1) {
      return latent;
    }
    double law = origin + clampToUnit(latent) * span;
    double distance = power == 0 ? Math.exp(law) : Math.pow(law, 1 / power);
    double inside = clampToUnit(pole < 0 ? pole + distance : pole - distance);
    return inside + (latent - clampToUnit(latent)) / slope(inside);
  }

  /** The derivative of {@link #unbent}. */
  double unbentSlope(double latent) {
    return 1 / slope(clampToUnit(unbent(latent)));
  }

  /** The log of the response's units in one of the linear warp's. */
  double logRange() {
    return Math.log(halfRange) + Math.log(2);
  }

  /** The log of the latent units that one unit of the response makes, near a value. */
  double logSlope(double value) {
    return Math.log(slope(clampToUnit(share(value)))) - logRange();
  }

  /**
   * The sum of the log slopes at the values, relative to the linear warp's, without the largest.
   * That value is the one the pole was put next to, so it is no evidence for the warp.
   */
  double logJacobian(double[] values) {
    double sum = 0;
    double largest = Double.NEGATIVE_INFINITY;
    for (double value : values) {
      double logSlope = Math.log(slope(clampToUnit(share(value))));
      sum += logSlope;
      largest = Math.max(largest, logSlope);
    }
    return sum - largest;
  }

  /** A response on the linear warp's scale. */
  double share(double value) {
    return (value / 2 - least / 2) / halfRange;
  }

  private double law(double share) {
    double distance = Math.abs(share - pole);
    return power == 0 ? Math.log(distance) : Math.pow(distance, power);
  }

  private double slope(double share) {
    return (power == 0 ? 1 : power * law(share)) / (share - pole) / span;
  }
}
