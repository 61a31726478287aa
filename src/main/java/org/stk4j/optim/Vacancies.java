package org.stk4j.optim;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.hipparchus.util.MathArrays;

/** Knows which points may still be proposed, and finds one where no model can. */
final class Vacancies {
  /** Reals closer than this share of their range are the same point. */
  private static final double RESOLUTION = 1e-8;

  private static final int MOST_TRIES = 1_000_000;
  private static final int CHOICES = 200;

  private final Settings settings;
  private final Encoding encoding;
  private final List<double[]> points = new ArrayList<>();
  private final List<double[]> sites = new ArrayList<>();

  Vacancies(Settings settings, Encoding encoding) {
    this.settings = settings;
    this.encoding = encoding;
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
        && (settings.noisy()
            || points.stream().noneMatch(taken -> settings.space().coincide(taken, x, RESOLUTION)));
  }

  /**
   * An open point far from all that are taken, at a preferred site if one turns up; empty if the
   * space is exhausted.
   */
  Optional<double[]> farthest(RandomGenerator random, Predicate<double[]> preferred) {
    Space space = settings.space();
    Stream<double[]> drawn =
        Stream.generate(() -> space.fromUnit(random.doubles(space.dim()).toArray()));
    double size =
        space.parameters().stream().mapToDouble(Parameter::count).reduce(1, (a, b) -> a * b);
    if (size > MOST_TRIES) {
      return farthestOf(drawn.limit(MOST_TRIES), preferred);
    }
    return farthestOf(drawn.limit(2 * CHOICES), preferred)
        .or(() -> farthestOf(LongStream.range(0, (long) size).mapToObj(this::numbered), preferred));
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

  private double room(double[] site) {
    return sites.stream().mapToDouble(taken -> MathArrays.distance(taken, site)).min().orElse(0);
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
