package org.stk4j.emulator;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.stk4j.numerics.Products;
import org.stk4j.numerics.Ranks;

/**
 * Finds the gaps between observations in which a narrow mode could hide. Such a mode shows only
 * where it stands above the others, so it hides best on their flanks, and cannot hide next to an
 * observation that is very far down.
 */
final class HidingPlaces {
  /** The deviation of the mode that is looked for, in the unit cube. */
  private static final double MODE_WIDTH = 0.005;

  /** Gaps of a smaller radius are too many to search. */
  private static final double LEAST_GAP = 0.06;

  private HidingPlaces() {}

  /**
   * At most {@code count} of the candidates, each the furthest from the observations and from those
   * before it.
   */
  static List<double[]> among(
      List<double[]> candidates,
      int count,
      Domain domain,
      List<TrueValue> all,
      List<TrueValue> ordinary) {
    double top = TrueValue.top(ordinary);
    double[][] allUnits = TrueValue.units(all);
    double[][] ordinaryUnits = TrueValue.units(ordinary);
    double[][] units = candidates.stream().map(domain::toUnit).toArray(double[][]::new);
    double[] squaredGaps = new double[units.length];
    for (int i = 0; i < units.length; i++) {
      double[] unit = units[i];
      double squaredGap = Points.squaredGap(unit, ordinaryUnits);
      boolean nearerAHole = Points.squaredGap(unit, allUnits) < squaredGap;
      if (!nearerAHole && ordinary.stream().noneMatch(o -> wouldShow(unit, top, o))) {
        squaredGaps[i] = Math.min(squaredGap, squaredGapToMirror(unit));
      }
    }
    List<double[]> chosen = new ArrayList<>();
    while (chosen.size() < Math.min(count, units.length)) {
      int widest = Ranks.ascending(squaredGaps)[units.length - 1];
      if (squaredGaps[widest] <= LEAST_GAP * LEAST_GAP) {
        break;
      }
      chosen.add(candidates.get(widest));
      Arrays.setAll(
          squaredGaps,
          i -> Math.min(squaredGaps[i], Products.squaredDistance(units[i], units[widest])));
    }
    return chosen;
  }

  /** Whether a mode at a point, as high as the top, would have raised an observation. */
  private static boolean wouldShow(double[] unit, double top, TrueValue observation) {
    double fall =
        Products.squaredDistance(unit, observation.unit()) / (2 * MODE_WIDTH * MODE_WIDTH);
    return top - fall > observation.value();
  }

  /** A point on a face searches only half as much, so its mirror image counts as observed. */
  private static double squaredGapToMirror(double[] unit) {
    double gap = 2 * Arrays.stream(unit).map(u -> Math.min(u, 1 - u)).min().orElseThrow();
    return gap * gap;
  }
}
