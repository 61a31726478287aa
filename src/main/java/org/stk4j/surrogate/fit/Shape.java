package org.stk4j.surrogate.fit;

import org.stk4j.kriging.Covariance;

/** The covariances that are blended. Saved models hold these names. */
public enum Shape {
  GAUSSIAN("Gaussian", false),
  /** For a simulator that adds up two effects, each with its own inputs and ranges. */
  TWO_GAUSSIANS("sum of two Gaussians", false),
  MATERN52("Matérn 5/2", false),
  MATERN32("Matérn 3/2", true),

  MATERN52_PLUS_EXPONENTIAL_PRODUCT("Matérn 5/2 plus exponential on each axis", true);

  final String label;
  final boolean usesRanks;

  Shape(String label, boolean usesRanks) {
    this.label = label;
    this.usesRanks = usesRanks;
  }

  Covariance covariance() {
    return switch (this) {
      case GAUSSIAN -> Covariance.GAUSSIAN_ANISO;
      case TWO_GAUSSIANS -> Covariance.GAUSSIAN_ANISO.plus(Covariance.GAUSSIAN_ANISO);
      case MATERN52 -> Covariance.MATERN52_ANISO;
      case MATERN32 -> Covariance.MATERN32_ANISO;

      case MATERN52_PLUS_EXPONENTIAL_PRODUCT ->
          Covariance.MATERN52_ANISO.plus(Covariance.EXPONENTIAL_PRODUCT);
    };
  }
}
