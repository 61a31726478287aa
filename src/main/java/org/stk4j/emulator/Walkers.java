package org.stk4j.emulator;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.stk4j.numerics.kernels.Ranks;

/** Walkers that advance by the stretch move of Goodman and Weare (2010), half of them at a time. */
final class Walkers {
  /** A walker's distance to its partner is scaled by at most this factor, either way. */
  private static final double STRETCH = 2;

  /** Where there are leaps, one step in so many is made of them. */
  private static final int LEAP_PERIOD = 8;

  /**
   * How walkers move.
   *
   * @param screen with delayed acceptance, a cheap approximation of the target that sifts proposals
   * @param freeAxes the number of coordinates that the box does not fix
   */
  record Rules(
      Function<double[][], double[]> target,
      @Nullable Function<double[][], double[]> screen,
      @Nullable Leaps leaps,
      int freeAxes) {}

  private final Rules rules;
  private final SplittableRandom random;
  private final double[][] positions;
  private final double[] values;
  private final double[] screenValues;
  private long steps;

  Walkers(double[][] start, Rules rules, SplittableRandom random) {
    this.rules = rules;
    this.random = random;
    this.positions = start.clone();
    this.values = evaluate(rules.target, start);
    this.screenValues = rules.screen == null ? values : evaluate(rules.screen, start);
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
    if (rules.leaps != null && ++steps % LEAP_PERIOD == 0) {
      return leap(rules.leaps);
    }
    int half = positions.length / 2;
    return stretch(0, half, half, positions.length) + stretch(half, positions.length, 0, half);
  }

  /**
   * Moves walkers that lag far below the median next to good ones. A walker left in a distant tail
   * may take very long to return by stretch moves, and would spoil every average until then.
   */
  void regroup() {
    int[] ranked = Ranks.ascending(Arrays.stream(values).map(value -> -value).toArray());
    int live = (int) Arrays.stream(values).filter(Double::isFinite).count();
    int leaders = (live + 1) / 2;
    if (leaders == 0) {
      return;
    }
    double floor = values[ranked[leaders - 1]] - (20 + 2 * rules.freeAxes);
    for (int walker : ranked) {
      if (values[walker] < floor) {
        double[] leader = positions[ranked[random.nextInt(leaders)]];
        // Keeping a little of the old position keeps the walkers spanning every direction.
        double[][] moved = {Points.between(leader, positions[walker], 1e-3 * random.nextDouble())};
        double value = evaluate(rules.target, moved)[0];
        if (value > values[walker]) {
          positions[walker] = moved[0];
          values[walker] = value;
        }
      }
    }
  }

  private int stretch(int from, int to, int partnersFrom, int partnersTo) {
    double[][] proposals = new double[to - from][];
    double[] logOdds = new double[to - from];
    for (int i = 0; i < proposals.length; i++) {
      double root = 1 + (STRETCH - 1) * random.nextDouble();
      double factor = root * root / STRETCH;
      double[] partner = positions[random.nextInt(partnersFrom, partnersTo)];
      proposals[i] = Points.between(partner, positions[from + i], factor);
      logOdds[i] = (rules.freeAxes - 1) * Math.log(factor);
    }
    return decide(from, proposals, logOdds);
  }

  private int leap(Leaps leaps) {
    double[][] proposals = new double[positions.length][];
    double[] logOdds = new double[positions.length];
    for (int i = 0; i < proposals.length; i++) {
      double[] drawn = leaps.draw(random);
      if (leaps.allow(drawn) && leaps.allow(positions[i])) {
        proposals[i] = drawn;
        logOdds[i] = leaps.logDensity(positions[i]) - leaps.logDensity(drawn);
      } else {
        proposals[i] = positions[i];
        logOdds[i] = Double.NEGATIVE_INFINITY;
      }
    }
    return decide(0, proposals, logOdds);
  }

  /**
   * The Metropolis-Hastings test, for the walkers from a given one on.
   *
   * @param logOdds how much likelier each reverse move is to be proposed
   */
  private int decide(int from, double[][] proposals, double[] logOdds) {
    double[] first = evaluate(rules.screen == null ? rules.target : rules.screen, proposals);
    int[] passed =
        IntStream.range(0, proposals.length)
            .filter(i -> accepts(first[i] - screenValues[from + i] + logOdds[i]))
            .toArray();
    double[] second =
        rules.screen == null
            ? Arrays.stream(passed).mapToDouble(i -> first[i]).toArray()
            : evaluate(
                rules.target,
                Arrays.stream(passed).mapToObj(i -> proposals[i]).toArray(double[][]::new));
    int accepted = 0;
    for (int k = 0; k < passed.length; k++) {
      int i = passed[k];
      int walker = from + i;
      if (rules.screen == null
          || accepts((second[k] - values[walker]) - (first[i] - screenValues[walker]))) {
        positions[walker] = proposals[i];
        values[walker] = second[k];
        screenValues[walker] = first[i];
        accepted++;
      }
    }
    return accepted;
  }

  private boolean accepts(double logRatio) {
    return logRatio > -random.nextExponential();
  }

  /** A point whose value is not finite has no mass. */
  private static double[] evaluate(Function<double[][], double[]> function, double[][] points) {
    double[] result = function.apply(points);
    Arrays.setAll(result, i -> Double.isFinite(result[i]) ? result[i] : Double.NEGATIVE_INFINITY);
    return result;
  }
}
