package org.stk4j.emulator.survey;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.stk4j.emulator.data.Points;
import org.stk4j.emulator.data.TrueValue;
import org.stk4j.emulator.model.FunctionModel;
import org.stk4j.emulator.model.ValueModel;

/** Points of the unit cube, and a little beyond, at which a survey looks for doubt. */
final class SurveyCandidates {
  private SurveyCandidates() {}

  /**
   * The gaps at the edge of the support, then random points. Most are built from differences of
   * high observations, and so take the size and slant of the mass however narrow it is.
   */
  static Stream<double[]> of(FunctionModel model, int count, RandomGenerator random) {
    List<TrueValue> high = model.high();
    if (high.isEmpty()) {
      return Stream.empty();
    }
    Stream<double[]> drawn =
        IntStream.range(0, count).mapToObj(i -> draw(i % 4, high, model.observations(), random));
    return Stream.concat(model.support().gaps(), drawn).filter(unit -> !splitsHairs(model, unit));
  }

  /** For each face of the cube, the high observation nearest to it, moved most of the way there. */
  static Stream<double[]> byFaces(List<TrueValue> high) {
    Stream.Builder<double[]> points = Stream.builder();
    for (int axis = 0; axis < high.get(0).unit().length; axis++) {
      int j = axis;
      Comparator<TrueValue> along = Comparator.comparingDouble(o -> o.unit()[j]);
      double[] low = Collections.min(high, along).unit().clone();
      double[] top = Collections.max(high, along).unit().clone();
      if (low[j] < top[j]) {
        low[j] /= 10;
        top[j] = 1 - (1 - top[j]) / 10;
        points.add(low).add(top);
      }
    }
    return points.build();
  }

  private static double[] draw(
      int kind, List<TrueValue> high, List<TrueValue> all, RandomGenerator random) {
    TrueValue one = pick(high, random);
    TrueValue other = pick(high, random);
    double[] from = (kind == 0 && other.value() > one.value() ? other : one).unit();
    if (kind == 3) {
      return random.doubles(from.length).toArray();
    }
    double scale = Math.exp(-3 * random.nextDouble());
    if (kind == 2) {
      return Points.between(from, pick(all, random).unit(), scale);
    }
    double[] head = pick(high, random).unit();
    double[] tail = pick(high, random).unit();
    double[] point = new double[from.length];
    Arrays.setAll(point, j -> from[j] + scale * (head[j] - tail[j]));
    return point;
  }

  private static TrueValue pick(List<TrueValue> observations, RandomGenerator random) {
    return observations.get(random.nextInt(observations.size()));
  }

  /**
   * An edge can be narrowed down for ever, so its last stretch is left to the queries that hit it.
   * On a line, where each call halves it, the survey can afford to go much further.
   */
  private static boolean splitsHairs(FunctionModel model, double[] unit) {
    ValueModel valueModel = model.valueModel();
    double hair = unit.length == 1 ? 1e-4 : 0.05 * unit.length;
    return valueModel != null
        && !model.support().at(unit).isSure()
        && valueModel.remoteness(unit) < hair * hair;
  }
}
