package org.stk4j.optim.policy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.hipparchus.util.MathArrays;
import org.stk4j.optim.Origin;
import org.stk4j.optim.Proposal;
import org.stk4j.optim.Space;
import org.stk4j.optim.model.Encoding;
import org.stk4j.optim.model.Mechanism;
import org.stk4j.optim.model.Vectors;
import org.stk4j.sampling.Box;
import org.stk4j.sampling.Sampling;

/**
 * The points that come before any model: the user's, then the centre and a maximin Latin hypercube
 * or, in a restricted space, each the farthest from those before.
 */
final class InitialDesign {
  private static final int FEWEST = 4;
  private static final int MOST_TRIES = 1000;
  private static final long MOST_PAIRS = 2_000_000;

  private InitialDesign() {}

  static int size(Step step) {
    long free = step.encoding.space().parameters().stream().filter(p -> p.count() > 1).count();
    int given = step.settings.initialPoints();
    return given > 0 ? given : Math.max(FEWEST, (int) Math.min(2 * free, step.budget / 3));
  }

  static Optional<Proposal> next(Step step) {
    // A point that the user lists twice is evaluated twice.
    List<double[]> owed = new ArrayList<>(step.settings.firstPoints());
    for (double[] x : step.points) {
      owed.stream()
          .filter(row -> step.encoding.coincide(row, x, Encoding.ROUNDING))
          .findFirst()
          .ifPresent(owed::remove);
    }
    if (owed.isEmpty() && step.spent() >= size(step)) {
      return Optional.empty();
    }
    return owed.stream()
        .findFirst()
        .or(() -> generated(step).filter(step::isOpen).findFirst())
        .map(x -> new Proposal(x, Origin.INITIAL))
        .or(() -> SpaceFilling.next(step, Origin.INITIAL));
  }

  private static List<double[]> unitDesign(Step step) {
    Space space = step.encoding.space();
    int size = size(step);
    int tries = (int) Math.max(1, Math.min(MOST_TRIES, MOST_PAIRS / size / size));
    RandomGenerator random = new SplittableRandom(step.settings.seed());
    // People set ranges about a point that they believe in, and a hypercube seldom comes near it.
    int centred =
        step.settings.initialPoints() == 0 && step.settings.uses(Mechanism.CENTRE_FIRST) ? 1 : 0;
    return Stream.concat(
            Stream.generate(() -> Vectors.filled(space.dim(), 0.5)).limit(centred),
            Stream.of(Sampling.maximinLhs(size - centred, Box.unit(space.dim()), tries, random)))
        .toList();
  }

  /** Each point already taken, proposed or not, stands in for the design's nearest one. */
  private static Stream<double[]> generated(Step step) {
    Space space = step.encoding.space();
    List<double[]> owed = new ArrayList<>(space.isRestricted() ? List.of() : unitDesign(step));
    for (double[] x : step.points) {
      double[] u = space.toUnit(x);
      Predicate<double[]> differs = row -> !Arrays.equals(space.fromUnit(row), x);
      owed.stream()
          .min(
              Comparator.comparing(differs::test)
                  .thenComparingDouble(row -> MathArrays.distance(row, u)))
          .ifPresent(owed::remove);
    }
    return owed.stream().map(space::fromUnit);
  }
}
