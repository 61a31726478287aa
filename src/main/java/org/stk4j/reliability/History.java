package org.stk4j.reliability;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.stk4j.numerics.kernels.PointKey;
import org.stk4j.numerics.kernels.Rows;

/**
 * The runs so far, in the order given.
 *
 * @param margins negative where the response passed the threshold, and not finite if there was none
 */
record History(double[][] points, double[] margins) {
  int size() {
    return points.length;
  }

  History first(int count) {
    return new History(Arrays.copyOf(points, count), Arrays.copyOf(margins, count));
  }

  /**
   * The runs with a response, as the model takes them. A response right on the threshold is safe,
   * and several such show that it is rounded or cut off there.
   */
  History known() {
    History known = having(true);
    double[] all = known.margins();
    if (Arrays.stream(all).filter(margin -> margin == 0).count() < 2) {
      return known;
    }
    double failing = Arrays.stream(all).filter(margin -> margin < 0).max().orElse(0);
    boolean isCutOff = failing == 0 || Arrays.stream(all).allMatch(margin -> margin <= 0);
    return new History(
        known.points(),
        Arrays.stream(all).map(m -> isCutOff ? (m < 0 ? -1 : 1) : m - failing / 2).toArray());
  }

  /** The points whose runs gave no response. */
  double[][] unanswered() {
    return having(false).points();
  }

  /** Each point once, in an order that does not depend on when its run ended. */
  private History having(boolean response) {
    Set<PointKey> seen = new HashSet<>();
    int[] rows =
        IntStream.range(0, size())
            .filter(i -> Double.isFinite(margins[i]) == response)
            .boxed()
            .sorted(Comparator.comparing(i -> points[i], Arrays::compare))
            .mapToInt(i -> i)
            .filter(i -> seen.add(new PointKey(points[i])))
            .toArray();
    return new History(Rows.of(points, rows), Rows.of(margins, rows));
  }

  /** A test that passes each point once, unless it has been run. */
  Predicate<double[]> isNew() {
    Set<PointKey> seen = new HashSet<>(Arrays.stream(points).map(PointKey::new).toList());
    return point -> seen.add(new PointKey(point));
  }

  /** Whether a model can be fitted to the responses: they are enough, and not all the same. */
  boolean isInformative() {
    double[] known = known().margins();
    return Arrays.stream(known).distinct().count() > 1
        && known.length >= Inputs.spreadRuns(points[0].length);
  }
}
