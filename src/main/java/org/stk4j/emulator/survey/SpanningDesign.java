package org.stk4j.emulator.survey;

import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.stk4j.emulator.data.Points;
import org.stk4j.emulator.data.Settings;
import org.stk4j.sampling.Box;
import org.stk4j.sampling.region.Region;

/** Points of the unit cube that span a domain, however small a part of its box that is. */
final class SpanningDesign {
  /** How many points of the box are tried for each that must satisfy the predicate. */
  private static final int PATIENCE = 30;

  private SpanningDesign() {}

  /**
   * A randomly shifted Sobol sequence, or a random walk from the known points where too little of
   * that is in the domain. Empty if no point of the domain is known or found.
   */
  static double[][] of(Settings settings, int count, double[][] known, RandomGenerator random) {
    Box box = settings.box();
    Region region = new Region(box.dim(), unit -> settings.allows(box.fromUnit(unit)));
    double[] shift = random.doubles(box.dim()).toArray();
    double[][] points =
        Stream.of(count, PATIENCE * count)
            .map(tries -> Points.shiftedSobol(tries, shift).filter(region.test()).limit(count))
            .map(inside -> inside.toArray(double[][]::new))
            .filter(inside -> inside.length == count)
            .findFirst()
            .orElseGet(() -> region.points(count, known, random));
    // A fixed axis has one unit coordinate.
    return box.toUnit(box.fromUnit(points));
  }
}
