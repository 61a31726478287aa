package org.stk4j.emulator;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import org.hipparchus.random.SobolSequenceGenerator;

/** A randomly shifted Sobol sequence in a domain, handed out a stretch at a time. */
final class SpanningDesign {
  /** How many points of the box are tried for each that must satisfy the predicate. */
  private static final int PATIENCE = 1000;

  private final Domain domain;
  private final SobolSequenceGenerator sobol;
  private final double[] shift;

  SpanningDesign(Domain domain, RandomGenerator random) {
    this.domain = domain;
    this.sobol = new SobolSequenceGenerator(domain.dim());
    this.shift = random.doubles(domain.dim()).toArray();
  }

  /** The next {@code count} points, less those whose place in the unit cube is not wanted. */
  List<double[]> next(int count, Predicate<double[]> wanted) {
    List<double[]> points = new ArrayList<>();
    for (int tries = 0, found = 0; found < count && tries < PATIENCE * count; tries++) {
      double[] unit = sobol.nextVector();
      Arrays.setAll(unit, j -> (unit[j] + shift[j]) % 1);
      double[] x = domain.fromUnit(unit);
      if (domain.contains(x)) {
        found++;
        if (wanted.test(domain.toUnit(x))) {
          points.add(x);
        }
      }
    }
    return points;
  }
}
