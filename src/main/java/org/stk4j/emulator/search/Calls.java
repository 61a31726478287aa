package org.stk4j.emulator.search;

import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.stk4j.emulator.data.TrueValue;

/** A costly log-density on the unit cube, with the values that it has given. */
public interface Calls {
  /** The observations that a smooth model may see, oldest first. */
  List<TrueValue> ordinary();

  /** The points at which a call gave no such value. */
  double[][] holes();

  /** Whether a point is in the domain. */
  boolean allows(double[] unit);

  /** The {@link org.stk4j.emulator.data.Images} of an observation, in the unit cube. */
  double[][] images(TrueValue observation);

  /** Up to so many new points that span the domain. */
  double[][] spread(int count, RandomGenerator random);

  /** Calls the function at those of the points that are new, and gives each ordinary result. */
  List<Optional<TrueValue>> call(List<double[]> units);

  /** How many more calls the search may make. */
  long left();
}
