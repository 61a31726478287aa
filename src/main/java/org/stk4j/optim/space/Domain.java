package org.stk4j.optim.space;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.hipparchus.util.MathArrays;
import org.jspecify.annotations.Nullable;
import org.stk4j.optim.model.Encoding;
import org.stk4j.sampling.Box;

/** The sites in a box that a space allows: how to draw them, reach them and move among them. */
public interface Domain {
  /** The domain of an encoding's space within a box of sites. */
  static Domain of(Encoding encoding, Box box) {
    return encoding.space().candidates().isEmpty()
        ? new Ranges(encoding, box)
        : new CandidateRows(encoding, box);
  }

  /**
   * Sites that are about uniform among those whose points pass a test; they may be fewer than asked
   * for, and may repeat.
   *
   * @param known sites that may pass it
   */
  double[][] draw(
      int count, List<double[]> known, @Nullable Predicate<double[]> test, RandomGenerator random);

  /** An allowed site near any other, which may be changed. If none is found it is not allowed. */
  double[] nearest(double[] site);

  /** The allowed sites that are one discrete move away. */
  double[][] neighbours(double[] site, RandomGenerator random);

  /**
   * A space-filling design: among many drawn sites, each in turn is the farthest from those before.
   *
   * @return fewer than {@code count} points only if no more are found
   */
  static double[][] design(Encoding encoding, int count, RandomGenerator random) {
    Box all = Box.unit(Math.max(1, encoding.axes().size()));
    double[][] sites = of(encoding, all).draw(500 + 5 * count, List.of(), null, random);
    double[] room = new double[sites.length];
    Arrays.fill(room, Double.POSITIVE_INFINITY);
    List<double[]> chosen = new ArrayList<>();
    for (int next = 0; chosen.size() < count && next < room.length && room[next] > 0; ) {
      double[] site = sites[next];
      chosen.add(encoding.point(site));
      for (int i = 0; i < room.length; i++) {
        room[i] = Math.min(room[i], MathArrays.distance(sites[i], site));
      }
      next = IntStream.range(0, room.length).reduce(0, (a, b) -> room[b] > room[a] ? b : a);
    }
    return chosen.toArray(double[][]::new);
  }
}
