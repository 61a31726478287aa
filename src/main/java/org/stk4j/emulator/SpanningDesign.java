package org.stk4j.emulator;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import org.hipparchus.random.SobolSequenceGenerator;

/** A randomly shifted Sobol sequence in a domain, handed out a stretch at a time. */
final class SpanningDesign {
  /** How many points of the box are tried for each that must satisfy the predicate. */
  private static final int PATIENCE = 1000;

  private final Domain domain;
  private final SobolSequenceGenerator sobol;
  private final double[] shift;
  private final double[][] given;

  /** The squared distance within which a given observation stands in for a point of the design. */
  private final double covered;

  SpanningDesign(Settings settings, List<TrueValue> given, RandomGenerator random) {
    int dim = settings.domain().dim();
    this.domain = settings.domain();
    this.sobol = new SobolSequenceGenerator(dim);
    this.shift = random.doubles(dim).toArray();
    this.given = TrueValue.units(given);
    this.covered = 0.64 * Math.sqrt(dim) * Math.pow(settings.designSize(), -2.0 / dim);
  }

  /** The next {@code count} points, less those that the given observations cover. */
  List<double[]> next(int count) {
    List<double[]> points = new ArrayList<>();
    for (int tries = 0, found = 0; found < count && tries < PATIENCE * count; tries++) {
      double[] unit = sobol.nextVector();
      Arrays.setAll(unit, j -> (unit[j] + shift[j]) % 1);
      double[] x = domain.fromUnit(unit);
      if (domain.contains(x)) {
        found++;
        if (Points.squaredGap(unit, given) > covered) {
          points.add(x);
        }
      }
    }
    return points;
  }
}
