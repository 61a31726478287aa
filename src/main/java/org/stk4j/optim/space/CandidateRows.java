package org.stk4j.optim.space;

import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.stk4j.optim.Parameter;
import org.stk4j.optim.model.Encoding;
import org.stk4j.sampling.Box;

/** The domain of a space with candidates. */
final class CandidateRows implements Domain {
  private static final int NEIGHBOURS = 300;

  private final Encoding encoding;
  private final List<double[]> rows;
  private final float[] positions;
  private final boolean[] isOrdered;
  private final int[] inside;

  CandidateRows(Encoding encoding, Box box) {
    this.encoding = encoding;
    rows = encoding.space().candidates();
    positions = encoding.candidatePositions();
    List<Parameter> parameters = encoding.space().parameters();
    isOrdered = new boolean[parameters.size()];
    IntStream kept = IntStream.range(0, rows.size());
    for (int j = 0; j < isOrdered.length; j++) {
      isOrdered[j] = parameters.get(j).levels().isEmpty();
      int axis = encoding.axis(j);
      if (isOrdered[j] && axis >= 0 && box.width(axis) < 1) {
        int column = j;
        float low = (float) box.lower(axis);
        float high = (float) box.upper(axis);
        kept = kept.filter(row -> position(row, column) >= low && position(row, column) <= high);
      }
    }
    inside = kept.toArray();
  }

  @Override
  public double[][] draw(
      int count, List<double[]> known, @Nullable Predicate<double[]> test, RandomGenerator random) {
    int[] order = inside.clone();
    // Shuffles only as far as it reads.
    return IntStream.range(0, order.length)
        .map(
            i -> {
              int other = random.nextInt(i, order.length);
              int row = order[other];
              order[other] = order[i];
              return row;
            })
        .mapToObj(rows::get)
        .filter(x -> test == null || test.test(x))
        .limit(count)
        .map(encoding::site)
        .toArray(double[][]::new);
  }

  @Override
  public double[] nearest(double[] site) {
    return inside.length == 0 ? site : closest(site, 1)[0];
  }

  @Override
  public double[][] neighbours(double[] site, RandomGenerator random) {
    return closest(site, NEIGHBOURS);
  }

  private double[][] closest(double[] site, int count) {
    record Near(int row, double distance) {}
    double[] centre = encoding.space().toUnit(encoding.point(site));
    PriorityQueue<Near> kept =
        new PriorityQueue<>(Comparator.comparingDouble(near -> -near.distance));
    double farthest = Double.POSITIVE_INFINITY;
    for (int row : inside) {
      double distance = 0;
      for (int j = 0; j < centre.length; j++) {
        double gap = position(row, j) - (float) centre[j];
        distance += isOrdered[j] || gap == 0 ? gap * gap : 0.5;
      }
      if (distance < farthest) {
        kept.add(new Near(row, distance));
        if (kept.size() > count) {
          kept.remove();
          farthest = kept.element().distance;
        }
      }
    }
    return kept.stream().map(near -> encoding.site(rows.get(near.row))).toArray(double[][]::new);
  }

  private float position(int row, int j) {
    return positions[row * isOrdered.length + j];
  }
}
