package org.stk4j.emulator;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.stk4j.kriging.Covariance;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.Posterior;

/**
 * Tells where the function has ordinary values from its holes, where it has not. Immutable.
 *
 * <p>The divider is the smoothest function that is at least 1 at every ordinary observation and at
 * most -1 at every hole: a support vector machine, found by kriging on the observations where that
 * binds. Each call inside its margin narrows the margin by a constant factor, so a smooth edge
 * costs few calls even in several dimensions.
 */
final class Support {
  /** Which side of the edge a point is on, and how sure that is. */
  record Side(@Nullable Observation hole, boolean sure) {
    static final Side INSIDE = new Side(null, true);
  }

  /** An edge that needs more is too ragged to learn, and the neighbours alone decide. */
  private static final int MAX_BINDING = 150;

  private static final double WELL_CLEAR = 3;

  private final List<Observation> ordinary;
  private final List<Observation> holes;
  private final List<Observation> binding;
  private final double[][] ordinaryUnits;
  private final double[][] holeUnits;
  private final @Nullable Posterior divider;

  private Support(List<Observation> ordinary, List<Observation> holes, List<Observation> guess) {
    this.ordinary = ordinary;
    this.holes = holes;
    this.ordinaryUnits = Observation.units(ordinary);
    this.holeUnits = Observation.units(holes);
    this.binding = new ArrayList<>(guess);
    this.divider = ordinary.isEmpty() || holes.isEmpty() ? null : solve();
  }

  static Support of(List<Observation> ordinary, List<Observation> holes) {
    return new Support(ordinary, holes, List.of());
  }

  Support with(Observation observation, boolean isHole) {
    return isHole
        ? new Support(ordinary, Points.appended(holes, observation), binding)
        : new Support(Points.appended(ordinary, observation), holes, binding);
  }

  Side at(double[] unit) {
    if (holes.isEmpty()) {
      return Side.INSIDE;
    }
    double height = divider == null ? 0 : divider.predictMean(new double[][] {unit})[0];
    if (height >= WELL_CLEAR) {
      return Side.INSIDE;
    }
    int nearest = 0;
    double first = Double.POSITIVE_INFINITY;
    double second = first;
    for (int i = 0; i < holeUnits.length; i++) {
      double squared = Points.squaredDistance(unit, holeUnits[i]);
      if (squared < first) {
        second = first;
        first = squared;
        nearest = i;
      } else if (squared < second) {
        second = squared;
      }
    }
    double gap = Points.squaredGap(unit, ordinaryUnits);
    boolean clear = Math.abs(height) > 0.99;
    double ratio = divider == null ? 0.1 : 0.5;
    if (divider == null ? gap < first : height > 0) {
      return new Side(null, (clear || divider == null) && gap < ratio * first);
    }
    // One hole may be a passing failure, so it takes a second to rule a region out.
    boolean sure =
        height <= -WELL_CLEAR
            ? second < 16 * gap
            : (clear || divider == null) && second < ratio * gap;
    return new Side(holes.get(nearest), sure && !ordinary.isEmpty());
  }

  /**
   * An active-set search: frees an observation that pulls the wrong way, or binds one that strays.
   */
  private @Nullable Posterior solve() {
    if (binding.isEmpty()) {
      binding.addAll(List.of(ordinary.get(0), holes.get(0)));
    }
    int dim = holeUnits[0].length;
    Model model =
        Model.of(Covariance.MATERN52_ISO, dim)
            .withParam(0, -Math.log(2 * Math.sqrt(dim)))
            .withNugget(Surfaces.NUGGET);
    for (int round = 0; round < 4 * MAX_BINDING && binding.size() <= MAX_BINDING; round++) {
      double[] labels = binding.stream().mapToDouble(o -> holes.contains(o) ? -1 : 1).toArray();
      Posterior trial = Posterior.of(model, Observation.units(binding), labels);
      // A leave-one-out residual has the sign of the observation's kriging weight.
      double[] pulls = trial.leaveOneOut().normalizedResiduals();
      int slack = smallest(labels.length, i -> labels[i] * pulls[i]);
      if (labels.length > 2 && labels[slack] * pulls[slack] < 0) {
        binding.remove(slack);
        continue;
      }
      double[] inside = trial.predictMean(ordinaryUnits);
      double[] outside = trial.predictMean(holeUnits);
      int low = smallest(inside.length, i -> inside[i]);
      int high = smallest(outside.length, i -> -outside[i]);
      Observation stray = inside[low] < -outside[high] ? ordinary.get(low) : holes.get(high);
      if (Math.min(inside[low], -outside[high]) > 0.995 || binding.contains(stray)) {
        return trial;
      }
      binding.add(stray);
    }
    return null;
  }

  private static int smallest(int count, IntToDoubleFunction key) {
    return IntStream.range(0, count)
        .reduce((a, b) -> key.applyAsDouble(b) < key.applyAsDouble(a) ? b : a)
        .orElseThrow();
  }
}
