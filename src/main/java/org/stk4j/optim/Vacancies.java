package org.stk4j.optim;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.hipparchus.util.MathArrays;
import org.stk4j.sampling.Box;
import org.stk4j.sampling.region.Region;

/** Knows which points may still be proposed, and finds one where no model can. */
final class Vacancies {
  /** Reals closer than this share of their range are the same point. */
  private static final double RESOLUTION = 1e-8;

  private static final int MOST_TRIES = 1_000_000;
  private static final int CHOICES = 200;

  private final Knowledge knowledge;
  private final Settings settings;
  private final Encoding encoding;
  private final List<double[]> points = new ArrayList<>();
  private final List<double[]> sites = new ArrayList<>();

  Vacancies(Knowledge knowledge) {
    this.knowledge = knowledge;
    settings = knowledge.settings();
    encoding = knowledge.encoding();
  }

  void take(double[] x) {
    points.add(x);
    sites.add(encoding.site(x));
  }

  /** The points evaluated or pending, in order. */
  List<double[]> taken() {
    return points;
  }

  boolean isOpen(double[] x) {
    return settings.allows(x)
        && (knowledge.noise().any()
            || points.stream().noneMatch(taken -> settings.space().coincide(taken, x, RESOLUTION)));
  }

  /**
   * An open point far from all that are taken, at a preferred site if one turns up; empty if the
   * space is exhausted, or no point is found.
   */
  Optional<double[]> farthest(RandomGenerator random, Predicate<double[]> preferred) {
    double[][] drawn =
        encoding.axes() == 0
            ? new double[0][]
            : draw(Box.unit(encoding.axes()), 2 * CHOICES, random);
    long listed = canList(settings.space()) ? (long) size(settings.space()) : 0;
    return farthestOf(Arrays.stream(drawn).map(encoding::point), preferred)
        .or(() -> farthestOf(LongStream.range(0, listed).mapToObj(this::numbered), preferred));
  }

  /** Whether the space is so small that {@link #farthest} looks at all of it. */
  static boolean canList(Space space) {
    return size(space) <= MOST_TRIES;
  }

  private static double size(Space space) {
    return space.parameters().stream().mapToDouble(Parameter::count).reduce(1, (a, b) -> a * b);
  }

  /** Rounded sites, about uniform in the part of a box that passes the feasibility test. */
  double[][] draw(Box box, int count, RandomGenerator random) {
    double[] lower = box.lower();
    double[] upper = box.upper();
    UnaryOperator<double[]> site =
        u -> {
          double[] scaled = new double[u.length];
          Arrays.setAll(scaled, j -> lower[j] + (upper[j] - lower[j]) * u[j]);
          return encoding.round(scaled);
        };
    double[][] known =
        sites.stream().filter(box::contains).map(box::toUnit).toArray(double[][]::new);
    Region region =
        new Region(
            lower.length,
            u -> settings.predicate() == null || settings.allows(encoding.point(site.apply(u))));
    return Arrays.stream(region.points(count, known, random)).map(site).toArray(double[][]::new);
  }

  private Optional<double[]> farthestOf(
      Stream<double[]> candidates, Predicate<double[]> preferred) {
    List<double[]> open = candidates.filter(this::isOpen).limit(CHOICES).toList();
    List<double[]> better = open.stream().filter(x -> preferred.test(encoding.site(x))).toList();
    List<double[]> choices = better.isEmpty() ? open : better;
    double[] rooms = choices.stream().map(encoding::site).mapToDouble(this::room).toArray();
    return IntStream.range(0, rooms.length)
        .boxed()
        .max(Comparator.comparingDouble(i -> rooms[i]))
        .map(choices::get);
  }

  /**
   * The distance to the nearest point, times the mean gap that the site fills along the real axes:
   * points that are merely far apart line up, and miss a feature that depends on one parameter.
   */
  private double room(double[] site) {
    double logGap =
        IntStream.range(0, site.length)
            .filter(j -> !encoding.owner(j).isDiscrete())
            .mapToDouble(j -> Math.log(nearest(taken -> Math.abs(taken[j] - site[j]))))
            .average()
            .orElse(0);
    return nearest(taken -> MathArrays.distance(taken, site)) * Math.exp(logGap);
  }

  private double nearest(ToDoubleFunction<double[]> distance) {
    return sites.stream().mapToDouble(distance).min().orElse(0);
  }

  private double[] numbered(long number) {
    double[] x = new double[settings.space().dim()];
    long rest = number;
    for (int j = 0; j < x.length; j++) {
      Parameter parameter = settings.space().parameters().get(j);
      long count = (long) parameter.count();
      x[j] = parameter.lower() + (double) (rest % count);
      rest /= count;
    }
    return x;
  }
}
