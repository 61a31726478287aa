package org.stk4j.emulator.survey;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import org.stk4j.emulator.data.Points;
import org.stk4j.emulator.data.Settings;
import org.stk4j.emulator.data.TrueValue;
import org.stk4j.emulator.data.Tuning;
import org.stk4j.numerics.kernels.Products;
import org.stk4j.numerics.kernels.Ranks;

/**
 * The gaps between observations in which a narrow mode could hide. Such a mode shows only where it
 * stands above the others, so it hides best on their flanks, and cannot hide next to an observation
 * that is very far down.
 */
final class HidingPlaces {
  private static final double LEAST_SQUARED_GAP = Tuning.LEAST_GAP * Tuning.LEAST_GAP;
  private static final int CANDIDATES_EACH = 20;

  private final List<TrueValue> ordinary;
  private final double[][] ordinaryUnits;
  private final double[][] allUnits;
  private final double top;

  HidingPlaces(List<TrueValue> all, List<TrueValue> ordinary) {
    this.ordinary = ordinary;
    this.ordinaryUnits = TrueValue.units(ordinary);
    this.allUnits = TrueValue.units(all);
    this.top = TrueValue.top(ordinary);
  }

  /** At most {@code count} more points of a design, each in the widest gap that is left. */
  List<double[]> widest(int count, Settings settings, RandomGenerator random) {
    double[][] units =
        Arrays.stream(SpanningDesign.of(settings, CANDIDATES_EACH * count, allUnits, random))
            .filter(this::isOne)
            .toArray(double[][]::new);
    double[] squaredGaps = Arrays.stream(units).mapToDouble(this::squaredGap).toArray();
    List<double[]> chosen = new ArrayList<>();
    while (chosen.size() < Math.min(count, units.length)) {
      int widest = Ranks.ascending(squaredGaps)[units.length - 1];
      if (squaredGaps[widest] <= LEAST_SQUARED_GAP) {
        break;
      }
      chosen.add(settings.box().fromUnit(units[widest]));
      Arrays.setAll(
          squaredGaps,
          i -> Math.min(squaredGaps[i], Products.squaredDistance(units[i], units[widest])));
    }
    return chosen;
  }

  private boolean isOne(double[] unit) {
    return squaredGap(unit) > LEAST_SQUARED_GAP
        && Points.squaredGap(unit, ordinaryUnits) <= Points.squaredGap(unit, allUnits)
        && ordinary.stream().noneMatch(observation -> wouldShow(unit, observation));
  }

  /** Whether a mode at a point, as high as the top, would have raised an observation. */
  private boolean wouldShow(double[] unit, TrueValue observation) {
    double squared = Products.squaredDistance(unit, observation.unit());
    return top - squared / (2 * Tuning.NARROW_MODE * Tuning.NARROW_MODE) > observation.value();
  }

  /** A point on a face searches only half as much, so its mirror image counts as observed. */
  private double squaredGap(double[] unit) {
    double squared = Points.squaredGap(unit, allUnits);
    for (double u : unit) {
      squared = Math.min(squared, Math.pow(2 * Math.min(u, 1 - u), 2));
    }
    return squared;
  }
}
