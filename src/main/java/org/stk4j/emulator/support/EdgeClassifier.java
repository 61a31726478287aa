package org.stk4j.emulator.support;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.stk4j.emulator.data.TrueValue;
import org.stk4j.emulator.data.Tuning;
import org.stk4j.kriging.Covariance;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.Posterior;

/**
 * The smoothest function that is at least 1 at every ordinary observation and at most -1 at every
 * hole: a support vector machine, found by kriging on the observations where that binds. Each call
 * inside its margin narrows the margin by a constant factor, so a smooth edge costs few calls even
 * in several dimensions.
 *
 * @param surface null if the edge is too ragged to learn
 */
public record EdgeClassifier(List<TrueValue> binding, @Nullable Posterior surface) {
  /** Knows no edge. */
  public static final EdgeClassifier NONE = new EdgeClassifier(List.of(), null);

  private static final int MAX_BINDING = 150;

  /** An active-set search from this classifier, for observations of both kinds. */
  public EdgeClassifier solve(List<TrueValue> ordinary, List<TrueValue> holes) {
    List<TrueValue> active =
        new ArrayList<>(binding.isEmpty() ? List.of(ordinary.get(0), holes.get(0)) : binding);
    double[][] ordinaryUnits = TrueValue.units(ordinary);
    double[][] holeUnits = TrueValue.units(holes);
    int dim = holeUnits[0].length;
    Model model =
        Model.of(Covariance.MATERN52_ISO, dim)
            .withParam(0, -Math.log(2 * Math.sqrt(dim)))
            .withNugget(Tuning.NUGGET);
    for (int round = 0; round < 4 * MAX_BINDING && active.size() <= MAX_BINDING; round++) {
      double[] labels = active.stream().mapToDouble(o -> holes.contains(o) ? -1 : 1).toArray();
      Posterior trial = Posterior.of(model, TrueValue.units(active), labels);
      // A leave-one-out residual has the sign of the observation's kriging weight.
      double[] pulls = trial.leaveOneOut().normalizedResiduals();
      int slack = smallest(labels.length, i -> labels[i] * pulls[i]);
      if (labels.length > 2 && labels[slack] * pulls[slack] < 0) {
        active.remove(slack);
        continue;
      }
      double[] inside = trial.predictMean(ordinaryUnits);
      double[] outside = trial.predictMean(holeUnits);
      int low = smallest(inside.length, i -> inside[i]);
      int high = smallest(outside.length, i -> -outside[i]);
      TrueValue stray = inside[low] < -outside[high] ? ordinary.get(low) : holes.get(high);
      // One that is bound already and still strays has met the limit that the nugget sets.
      if (Math.min(inside[low], -outside[high]) > 0.995 || active.contains(stray)) {
        return new EdgeClassifier(active, trial);
      }
      active.add(stray);
    }
    return new EdgeClassifier(active, null);
  }

  private static int smallest(int count, IntToDoubleFunction key) {
    return IntStream.range(0, count)
        .reduce((a, b) -> key.applyAsDouble(b) < key.applyAsDouble(a) ? b : a)
        .orElseThrow();
  }
}
