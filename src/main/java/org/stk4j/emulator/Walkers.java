package org.stk4j.emulator;

import java.util.Arrays;
import java.util.Comparator;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Walkers that advance by the stretch move of Goodman and Weare (2010), half of them at a time. */
final class Walkers {
  /**
   * A walker's distance to its partner is scaled by a factor between the inverse of this and it.
   */
  private static final double STRETCH = 2;

  private final double[][] positions;
  private final SplittableRandom random;
  private final Function<double[][], double[]> target;
  private final double[] values;

  /** With delayed acceptance, a cheap approximation of the target that screens proposals. */
  private final @Nullable Function<double[][], double[]> screen;

  private final double[] screenValues;

  Walkers(
      double[][] start,
      Function<double[][], double[]> target,
      @Nullable Function<double[][], double[]> screen,
      SplittableRandom random) {
    this.positions = start.clone();
    this.random = random;
    this.target = target;
    this.screen = screen;
    this.values = evaluate(target, start);
    this.screenValues = screen == null ? values : evaluate(screen, start);
  }

  /** The walkers' positions; a row is replaced when its walker moves, never changed. */
  double[][] positions() {
    return positions.clone();
  }

  double[] values() {
    return values.clone();
  }

  /** Proposes one move to each walker, and returns how many were accepted. */
  int step() {
    int half = positions.length / 2;
    return move(0, half, half, positions.length) + move(half, positions.length, 0, half);
  }

  /**
   * Moves walkers that lag far below the median next to good ones. A walker left in a distant tail
   * may take very long to return by stretch moves, and would spoil every average until then.
   */
  void regroup() {
    int[] ranked =
        IntStream.range(0, values.length)
            .boxed()
            .sorted(Comparator.comparingDouble(walker -> -values[walker]))
            .mapToInt(Integer::intValue)
            .toArray();
    int live = (int) Arrays.stream(values).filter(Double::isFinite).count();
    int leaders = (live + 1) / 2;
    if (leaders == 0) {
      return;
    }
    double floor = values[ranked[leaders - 1]] - (20 + 2 * positions[0].length);
    for (int walker : ranked) {
      if (values[walker] < floor) {
        double[] leader = positions[ranked[random.nextInt(leaders)]];
        // Keeping a little of the old position keeps the walkers spanning every direction.
        double[][] moved = {Points.between(leader, positions[walker], 1e-3 * random.nextDouble())};
        double value = evaluate(target, moved)[0];
        if (value > values[walker]) {
          positions[walker] = moved[0];
          values[walker] = value;
        }
      }
    }
  }

  private int move(int from, int to, int partnersFrom, int partnersTo) {
    double[][] proposals = new double[to - from][];
    double[] thresholds = new double[to - from];
    for (int i = 0; i < proposals.length; i++) {
      double root = 1 + (STRETCH - 1) * random.nextDouble();
      double factor = root * root / STRETCH;
      double[] partner = positions[random.nextInt(partnersFrom, partnersTo)];
      proposals[i] = Points.between(partner, positions[from + i], factor);
      thresholds[i] = -random.nextExponential() - (partner.length - 1) * Math.log(factor);
    }
    double[] first = evaluate(screen == null ? target : screen, proposals);
    int[] passed =
        IntStream.range(0, proposals.length)
            .filter(i -> first[i] - screenValues[from + i] > thresholds[i])
            .toArray();
    double[] second =
        screen == null
            ? Arrays.stream(passed).mapToDouble(i -> first[i]).toArray()
            : evaluate(
                target, Arrays.stream(passed).mapToObj(i -> proposals[i]).toArray(double[][]::new));
    int accepted = 0;
    for (int k = 0; k < passed.length; k++) {
      int i = passed[k];
      int walker = from + i;
      if (screen == null
          || (second[k] - values[walker]) - (first[i] - screenValues[walker])
              > -random.nextExponential()) {
        positions[walker] = proposals[i];
        values[walker] = second[k];
        screenValues[walker] = first[i];
        accepted++;
      }
    }
    return accepted;
  }

  /** A point whose value is not finite has no mass. */
  private static double[] evaluate(Function<double[][], double[]> function, double[][] points) {
    double[] result = function.apply(points);
    Arrays.setAll(result, i -> Double.isFinite(result[i]) ? result[i] : Double.NEGATIVE_INFINITY);
    return result;
  }
}
