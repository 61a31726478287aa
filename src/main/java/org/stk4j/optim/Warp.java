package org.stk4j.optim;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * An increasing map from a response to the <em>latent</em> scale on which it is modelled.
 *
 * <p>It takes the observed range onto [0, 1] by a shifted power or logarithm, and goes on in
 * straight lines outside. Shifting or scaling the response therefore changes nothing.
 */
final class Warp {
  static final Warp NONE = new Warp(0, 0.5, 1, 1);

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

  /** The linear warp, then those for steep walls, for sharp tips and for wells in a plateau. */
  static List<Warp> family(double[] values) {
    Warp linear = linear(values);
    double[] shares =
        Arrays.stream(values).map(linear::share).filter(s -> s > 0).sorted().toArray();
    List<Warp> family = new ArrayList<>(List.of(linear));
    if (shares.length < 2) {
      return family;
    }
    double median = Math.max(shares[(shares.length - 1) / 2], 1e-200);
    for (double offset :
        Tune.b("morelog", false)
            ? new double[] {10, 3, 1, 0.3, 0.1, 0.03, 0.01, 0.001}
            : new double[] {1, 0.1, 0.01}) {
      family.add(linear.bent(0, -offset * median));
    }
    if (Tune.b("sqrt", true)) {
      family.add(linear.bent(0.5, -0.1 * median));
      if (Tune.b("sqrt2", false)) {
        family.add(linear.bent(0.5, -0.003 * median));
      }
    }
    if (Tune.b("square", true)) {
      family.add(linear.bent(2, -0.5 * median));
      family.add(linear.bent(2, -0.05 * median));
    }
    if (Tune.b("well", true)) {
      for (double offset :
          Tune.b("morewell", false)
              ? new double[] {3, 1, 0.3, 0.1, 0.03, 0.01, 0.003}
              : new double[] {1, 0.1, 0.01}) {
        family.add(linear.bent(0, 1 + offset));
      }
      if (Tune.b("well3", false)) {
        family.add(linear.bent(0, 1.001));
      }
    }
    return family;
  }

  private Warp bent(double newPower, double newPole) {
    return new Warp(least, halfRange, newPower, newPole);
  }

  double latent(double value) {
    // Far beyond the data, only the side matters.
    double share = Math.max(-1e100, Math.min(1e100, share(value)));
    double inside = clamp(share);
    return power == 1 ? share : (law(inside) - origin) / span + slope(inside) * (share - inside);
  }

  double[] latent(double[] values) {
    double[] latent = new double[values.length];
    Arrays.setAll(latent, i -> latent(values[i]));
    return latent;
  }

  double value(double latent) {
    double share = latent;
    if (power != 1) {
      double law = origin + clamp(latent) * span;
      double distance = power == 0 ? Math.exp(law) : Math.pow(law, 1 / power);
      double inside = clamp(pole < 0 ? pole + distance : pole - distance);
      share = inside + (latent - clamp(latent)) / slope(inside);
    }
    return 2 * (least / 2 + share * halfRange);
  }

  /** The log of the latent units that one unit of the response makes, near a value. */
  double logSlope(double value) {
    return Math.log(slope(clamp(share(value))) / 2) - Math.log(halfRange);
  }

  /**
   * The sum of the log slopes at the values, relative to the linear warp's, without the largest.
   * That value is the one the pole was put next to, so it is no evidence for the warp.
   */
  double logJacobian(double[] values) {
    double sum = 0;
    double largest = Double.NEGATIVE_INFINITY;
    for (double value : values) {
      double logSlope = Math.log(slope(clamp(share(value))));
      sum += logSlope;
      largest = Math.max(largest, logSlope);
    }
    return Tune.b("dropTop", true) ? sum - largest : sum * (1 - 1.0 / values.length);
  }

  private double share(double value) {
    return (value / 2 - least / 2) / halfRange;
  }

  private double law(double share) {
    double distance = Math.abs(share - pole);
    return power == 0 ? Math.log(distance) : Math.pow(distance, power);
  }

  private double slope(double share) {
    return (power == 0 ? 1 : power * law(share)) / (share - pole) / span;
  }

  private static double clamp(double share) {
    return Math.max(0, Math.min(1, share));
  }

  @Override
  public String toString() {
    return "power " + power + " about " + (float) pole;
  }
}
