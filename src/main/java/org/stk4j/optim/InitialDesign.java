package org.stk4j.optim;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.hipparchus.util.MathArrays;
import org.stk4j.sampling.Box;
import org.stk4j.sampling.Sampling;

/** The points that come before any model. */
final class InitialDesign {
  private static final int FEWEST = 4;
  private static final int MOST_TRIES = 1000;
  private static final long MOST_PAIRS = 2_000_000;

  private InitialDesign() {}

  static int size(Settings settings) {
    if (settings.initialPoints() > 0) {
      return settings.initialPoints();
    }
    long free = settings.space().parameters().stream().filter(p -> p.count() > 1).count();
    return Math.max(FEWEST, (int) Math.min(2 * free, settings.budget() / 3));
  }

  /** The first point of the design that is still owed. */
  static Optional<double[]> next(Settings settings, Vacancies vacancies) {
    // A point that the user lists twice is evaluated twice.
    return owedOfGiven(settings, vacancies.taken()).stream()
        .findFirst()
        .or(
            () ->
                owedOfGenerated(settings, vacancies.taken()).stream()
                    .filter(vacancies::isOpen)
                    .findFirst());
  }

  private static List<double[]> owedOfGiven(Settings settings, List<double[]> taken) {
    List<double[]> owed = new ArrayList<>(settings.firstPoints());
    for (double[] x : taken) {
      IntStream.range(0, owed.size())
          .filter(i -> settings.space().coincide(owed.get(i), x, Space.ROUNDING))
          .findFirst()
          .ifPresent(owed::remove);
    }
    return owed;
  }

  /** Each point already taken, proposed or not, stands in for the design's nearest one. */
  private static List<double[]> owedOfGenerated(Settings settings, List<double[]> taken) {
    int size = size(settings);
    if (taken.size() >= size) {
      return List.of();
    }
    Space space = settings.space();
    int tries = (int) Math.max(1, Math.min(MOST_TRIES, MOST_PAIRS / size / size));
    List<double[]> owed =
        new ArrayList<>(
            List.of(
                Sampling.maximinLhs(
                    size, Box.unit(space.dim()), tries, new SplittableRandom(settings.seed()))));
    for (double[] x : taken) {
      double[] u = space.toUnit(x);
      owed.stream()
          .min(
              Comparator.comparing((double[] row) -> !roundsTo(space, row, x))
                  .thenComparingDouble(row -> MathArrays.distance(row, u)))
          .ifPresent(owed::remove);
    }
    return owed.stream().map(space::fromUnit).toList();
  }

  private static boolean roundsTo(Space space, double[] row, double[] x) {
    for (int j = 0; j < x.length; j++) {
      if (space.parameters().get(j).fromUnit(row[j]) != x[j]) {
        return false;
      }
    }
    return true;
  }
}
