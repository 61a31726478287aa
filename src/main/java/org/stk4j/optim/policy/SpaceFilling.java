package org.stk4j.optim.policy;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.hipparchus.util.MathArrays;
import org.stk4j.optim.Origin;
import org.stk4j.optim.Parameter;
import org.stk4j.optim.Proposal;
import org.stk4j.optim.Space;
import org.stk4j.optim.model.Tuning;
import org.stk4j.sampling.Box;

/** Finds a point far from all others, where no model can choose. */
public final class SpaceFilling {
  private static final int MOST_LISTED = 1_000_000;

  private SpaceFilling() {}

  /** Whether the space is so small that every point is looked at before giving up. */
  public static boolean isListed(Space space) {
    return !space.candidates().isEmpty() || size(space) <= MOST_LISTED;
  }

  /** After the initial design, it prefers a site whose nearest neighbour succeeded. */
  static Optional<Proposal> next(Step step, Origin origin) {
    Space space = step.encoding.space();
    int axes = step.encoding.axes().size();
    double[][] drawn =
        axes == 0
            ? new double[0][]
            : step.draw(Box.unit(axes), 2 * Tuning.FILLING_CHOICES, step.random());
    LongStream numbers = LongStream.range(0, isListed(space) ? (long) size(space) : 0);
    return farthest(step, Arrays.stream(drawn).map(step.encoding::point), origin)
        .or(() -> farthest(step, numbers.mapToObj(number -> numbered(space, number)), origin));
  }

  private static Optional<Proposal> farthest(Step step, Stream<double[]> points, Origin origin) {
    record Choice(double[] x, boolean preferred, double room) {}
    return points
        .filter(step::isOpen)
        .limit(Tuning.FILLING_CHOICES)
        .map(
            x -> {
              double[] site = step.encoding.site(x);
              return new Choice(
                  x,
                  origin == Origin.INITIAL || step.knowledge.isNearestToASuccess(site),
                  room(step, site));
            })
        .max(Comparator.comparing(Choice::preferred).thenComparingDouble(Choice::room))
        .map(choice -> new Proposal(choice.x, origin));
  }

  /**
   * The distance to the nearest point, times the mean gap that the site fills along the real axes:
   * points that are merely far apart line up, and miss a feature that depends on one parameter.
   */
  private static double room(Step step, double[] site) {
    boolean hasCandidates = !step.encoding.space().candidates().isEmpty();
    double logGap =
        IntStream.range(0, site.length)
            .filter(
                j ->
                    !hasCandidates
                        && !step.encoding.axes().get(j).isDiscrete()
                        && step.encoding.axes().get(j).condition().isEmpty())
            .mapToDouble(j -> Math.log(nearest(step, taken -> Math.abs(taken[j] - site[j]))))
            .average()
            .orElse(0);
    return nearest(step, taken -> MathArrays.distance(taken, site)) * Math.exp(logGap);
  }

  private static double nearest(Step step, ToDoubleFunction<double[]> distance) {
    return step.sites.stream().mapToDouble(distance).min().orElse(0);
  }

  private static double size(Space space) {
    if (!space.candidates().isEmpty()) {
      return space.candidates().size();
    }
    return space.parameters().stream().mapToDouble(Parameter::count).reduce(1, (a, b) -> a * b);
  }

  private static double[] numbered(Space space, long number) {
    if (!space.candidates().isEmpty()) {
      return space.candidates().get((int) number);
    }
    double[] x = new double[space.dim()];
    long rest = number;
    for (int j = 0; j < x.length; j++) {
      Parameter parameter = space.parameters().get(j);
      x[j] = parameter.value(rest % (long) parameter.count());
      rest /= (long) parameter.count();
    }
    return space.resolve(x);
  }
}
