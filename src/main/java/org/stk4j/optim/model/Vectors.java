package org.stk4j.optim.model;

import java.util.Arrays;
import org.stk4j.sampling.Box;

/** Small operations on sites and parameter vectors. */
public final class Vectors {
  private Vectors() {}

  /** A vector of equal entries. */
  public static double[] filled(int length, double value) {
    double[] vector = new double[length];
    Arrays.fill(vector, value);
    return vector;
  }

  /** The nearest number from 0 to 1. */
  public static double clampToUnit(double value) {
    return Math.max(0, Math.min(1, value));
  }

  /** The part of the unit cube within these half-widths of a site. */
  public static Box boxAbout(double[] site, double[] halfWidths) {
    double[] lower = new double[site.length];
    double[] upper = new double[site.length];
    Arrays.setAll(lower, j -> clampToUnit(site[j] - halfWidths[j]));
    Arrays.setAll(upper, j -> clampToUnit(site[j] + halfWidths[j]));
    return Box.of(lower, upper);
  }
}
