package org.stk4j.reliability;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Set;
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

  /** The runs with a response, or those without: each point once, in an order of their own. */
  History having(boolean response) {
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

  boolean has(double[] point) {
    return Arrays.stream(points).anyMatch(other -> Arrays.equals(other, point));
  }

  /** Whether a model can be fitted to the responses: they are enough, and not all the same. */
  boolean isInformative() {
    double[] known = having(true).margins();
    return known.length >= MarginModel.FEWEST_RUNS && Arrays.stream(known).distinct().count() > 1;
  }
}
