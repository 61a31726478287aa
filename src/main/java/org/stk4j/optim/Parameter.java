package org.stk4j.optim;

import static org.stk4j.numerics.kernels.Arguments.require;

import java.util.List;
import java.util.Set;

/**
 * One named input of an objective. A categorical one takes the index of a level as its value.
 *
 * @param name what it is called in tables and messages
 * @param kind how its range is searched
 * @param lower the smallest value allowed; equal bounds hold it fixed
 * @param upper the largest value allowed
 * @param levels the names of a categorical parameter's values, otherwise empty
 */
public record Parameter(String name, Kind kind, double lower, double upper, List<String> levels) {
  private static final long LARGEST_INTEGER = 1L << 50;

  /** How a parameter's range is searched. */
  public enum Kind {
    REAL,
    LOG,
    INTEGER,
    CATEGORICAL
  }

  /** Checks that the bounds and levels suit the kind. */
  public Parameter {
    levels = List.copyOf(levels);
    require(!name.isBlank(), "A parameter needs a name");
    String range = "Parameter " + name + " runs from " + lower + " to " + upper + ", but ";
    if (kind == Kind.CATEGORICAL) {
      require(!levels.isEmpty(), "Parameter " + name + " has no levels");
      require(
          Set.copyOf(levels).size() == levels.size(),
          "Parameter " + name + " repeats a level: " + levels);
      require(lower == 0 && upper == levels.size() - 1, range + "has the levels " + levels);
    } else {
      require(levels.isEmpty(), "Parameter " + name + " has levels but is not categorical");
    }
    require(Double.isFinite(upper - lower), range + "its range must be finite");
    require(lower <= upper, range + "the lower bound must come first");
    require(kind != Kind.LOG || lower > 0, range + "a log scale needs positive bounds");
    require(
        kind != Kind.INTEGER || (isExactInteger(lower) && isExactInteger(upper)),
        range + "its bounds must be integers of at most 2^50 in size");
  }

  /** A real number between two bounds, both included. */
  public static Parameter real(String name, double lower, double upper) {
    return new Parameter(name, Kind.REAL, lower, upper, List.of());
  }

  /** A positive real number whose every factor of ten is searched alike. */
  public static Parameter logScaled(String name, double lower, double upper) {
    return new Parameter(name, Kind.LOG, lower, upper, List.of());
  }

  /** An integer between two bounds, both included. */
  public static Parameter integer(String name, long lower, long upper) {
    return new Parameter(name, Kind.INTEGER, (double) lower, (double) upper, List.of());
  }

  /** A choice among levels that have no order. */
  public static Parameter categorical(String name, String... levels) {
    return new Parameter(name, Kind.CATEGORICAL, 0, levels.length - 1, List.of(levels));
  }

  /** Whether it takes whole values only. */
  public boolean isDiscrete() {
    return kind == Kind.INTEGER || kind == Kind.CATEGORICAL;
  }

  /** Whether the value is within the bounds and, if it must be, whole. */
  public boolean contains(double value) {
    return value >= lower && value <= upper && (!isDiscrete() || value == Math.rint(value));
  }

  /** The value as text: a level's name, an integer, or a real at full precision. */
  public String format(double value) {
    if (kind == Kind.CATEGORICAL && contains(value)) {
      return levels.get((int) value);
    }
    return isDiscrete() && isExactInteger(value)
        ? Long.toString((long) value)
        : Double.toString(value);
  }

  /** The allowed value at a position from 0 to 1. Whole values each get an equal share. */
  public double fromUnit(double position) {
    if (position <= 0 || position >= 1) {
      return position <= 0 ? lower : upper;
    }
    double value =
        switch (kind) {
          case REAL -> lower + position * (upper - lower);
          case LOG -> Math.exp(Math.log(lower) + position * logWidth());
          case INTEGER, CATEGORICAL -> lower + Math.floor(position * count());
        };
    return Math.max(lower, Math.min(upper, value));
  }

  /** The position of a value: the inverse of {@link #fromUnit}, continued beyond the bounds. */
  public double toUnit(double value) {
    if (lower == upper) {
      return 0.5;
    }
    return switch (kind) {
      case REAL -> (value - lower) / (upper - lower);
      case LOG -> (Math.log(value) - Math.log(lower)) / logWidth();
      case INTEGER, CATEGORICAL -> (value - lower + 0.5) / count();
    };
  }

  /** The number of values it can take, infinite for a real range. */
  double count() {
    return isDiscrete() || lower == upper ? upper - lower + 1 : Double.POSITIVE_INFINITY;
  }

  private double logWidth() {
    return Math.max(Math.log(upper) - Math.log(lower), Double.MIN_NORMAL);
  }

  private static boolean isExactInteger(double value) {
    return value == Math.rint(value) && Math.abs(value) <= LARGEST_INTEGER;
  }
}
