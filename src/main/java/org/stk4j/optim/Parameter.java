package org.stk4j.optim;

import static org.stk4j.numerics.kernels.Arguments.require;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import org.stk4j.distrib.Law;

/**
 * One named input of an objective. Immutable. A categorical one takes the index of a level as its
 * value, and equal bounds hold any other fixed.
 *
 * <p>Each factory throws {@link IllegalArgumentException}, naming the parameter, if the name is
 * blank, the range is not finite, or the bounds are out of order or do not suit the kind.
 */
public abstract class Parameter {
  private static final long LARGEST_INTEGER = 1L << 50;

  private final String name;
  private final String option;
  private final double lower;
  private final double upper;

  private Parameter(String name, String option, double lower, double upper) {
    this.name = name;
    this.option = option;
    this.lower = lower;
    this.upper = upper;
    require(!name.isBlank(), "A parameter needs a name");
    requireBounds(Double.isFinite(upper - lower), "its range must be finite");
    requireBounds(lower <= upper, "the lower bound must come first");
  }

  /** A real number between two bounds, both included. */
  public static Parameter real(String name, double lower, double upper) {
    return new Real(name, lower, upper);
  }

  /** A positive real number whose every factor of ten is searched alike. */
  public static Parameter logScaled(String name, double lower, double upper) {
    return new LogScaled(name, lower, upper);
  }

  /** An integer between two bounds, both included, of at most 2^50 in size. */
  public static Parameter integer(String name, long lower, long upper) {
    return new Whole(name, (double) lower, (double) upper);
  }

  /** A choice among distinct levels that have no order. */
  public static Parameter categorical(String name, String... levels) {
    require(levels.length > 0, "Parameter " + name + " has no levels");
    return new Categorical(name, List.of(levels));
  }

  /** An input that is not chosen but follows a law. Its bounds hold all but 2e-19 of that law. */
  public static Parameter uncertain(String name, Law law) {
    return new Uncertain(name, law);
  }

  /** The parameter with these bounds and this {@link #option}; empty if no kind has that option. */
  public static Optional<Parameter> ranged(String name, double lower, double upper, String option) {
    return switch (option) {
      case "" -> Optional.of(new Real(name, lower, upper));
      case "log" -> Optional.of(new LogScaled(name, lower, upper));
      case "int", "integer" -> Optional.of(new Whole(name, lower, upper));
      default -> Optional.empty();
    };
  }

  /** What it is called in tables and messages. */
  public String name() {
    return name;
  }

  /** What follows the bounds when it is written as text, such as "log"; empty for a plain real. */
  public String option() {
    return option;
  }

  /** The smallest value allowed. */
  public double lower() {
    return lower;
  }

  /** The largest value allowed. */
  public double upper() {
    return upper;
  }

  /** The names of a categorical parameter's values; otherwise empty. */
  public List<String> levels() {
    return List.of();
  }

  /** The law of an {@link #uncertain} parameter; otherwise empty. */
  public Optional<Law> law() {
    return Optional.empty();
  }

  /** Whether it takes separate values only. */
  public boolean isDiscrete() {
    return false;
  }

  /** Whether every factor of ten is searched alike. */
  public boolean isLogScaled() {
    return false;
  }

  /** The number of values that it can take; infinite for a real range. */
  public double count() {
    return isDiscrete() || lower == upper ? upper - lower + 1 : Double.POSITIVE_INFINITY;
  }

  /** The value with this index, from 0, among a finite {@link #count} of them. */
  public double value(long index) {
    return lower + (double) index;
  }

  /** A random value next to this one, if the parameter is discrete. */
  public double neighbour(double value, RandomGenerator random) {
    return value;
  }

  /** Why a table cannot hold this finite value, even beyond the bounds; empty if it can. */
  public Optional<String> objection(double value) {
    return Optional.empty();
  }

  /** Whether the value is allowed. */
  public boolean contains(double value) {
    return value >= lower && value <= upper && objection(value).isEmpty();
  }

  /** The value as text: a level's name, an integer, or a real at full precision. */
  public String format(double value) {
    return Double.toString(value);
  }

  /** The allowed value at a position from 0 to 1. Whole values each get an equal share. */
  public double fromUnit(double position) {
    if (position <= 0 || position >= 1) {
      return position <= 0 ? lower : upper;
    }
    return Math.max(lower, Math.min(upper, at(position)));
  }

  /** The position of a value: the inverse of {@link #fromUnit}, continued beyond the bounds. */
  public double toUnit(double value) {
    return lower == upper ? 0.5 : position(value);
  }

  /** What a model of your own sees at the positions 0 and 1. */
  public double[] modelRange() {
    return new double[] {lower, upper};
  }

  abstract double at(double position);

  abstract double position(double value);

  final void requireBounds(boolean holds, String rule) {
    require(holds, "Parameter " + name + " runs from " + lower + " to " + upper + ", but " + rule);
  }

  @Override
  public final boolean equals(Object other) {
    return other instanceof Parameter that && parts().equals(that.parts());
  }

  @Override
  public final int hashCode() {
    return parts().hashCode();
  }

  @Override
  public final String toString() {
    return parts().toString();
  }

  private List<Object> parts() {
    return List.of(name, option, lower, upper, levels(), law());
  }

  private static final class Real extends Parameter {
    Real(String name, double lower, double upper) {
      super(name, "", lower, upper);
    }

    @Override
    double at(double position) {
      return lower() + position * (upper() - lower());
    }

    @Override
    double position(double value) {
      return (value - lower()) / (upper() - lower());
    }
  }

  private static final class LogScaled extends Parameter {
    private final double logWidth;

    LogScaled(String name, double lower, double upper) {
      super(name, "log", lower, upper);
      requireBounds(lower > 0, "a log scale needs positive bounds");
      logWidth = Math.max(Math.log(upper) - Math.log(lower), Double.MIN_NORMAL);
    }

    @Override
    public boolean isLogScaled() {
      return true;
    }

    @Override
    public Optional<String> objection(double value) {
      return value > 0
          ? Optional.empty()
          : Optional.of("a parameter on a log scale must be above 0");
    }

    @Override
    public double[] modelRange() {
      return new double[] {Math.log(lower()), Math.log(upper())};
    }

    @Override
    double at(double position) {
      return Math.exp(Math.log(lower()) + position * logWidth);
    }

    @Override
    double position(double value) {
      return (Math.log(value) - Math.log(lower())) / logWidth;
    }
  }

  private static final class Uncertain extends Parameter {
    private final Law law;

    Uncertain(String name, Law law) {
      super(name, "", law.fromNormal(-Law.FARTHEST), law.fromNormal(Law.FARTHEST));
      this.law = law;
    }

    @Override
    public Optional<Law> law() {
      return Optional.of(law);
    }

    @Override
    double at(double position) {
      return law.quantile(position);
    }

    @Override
    double position(double value) {
      return law.cdf(value);
    }
  }

  private static class Whole extends Parameter {
    Whole(String name, double lower, double upper) {
      super(name, "int", lower + 0.0, upper + 0.0);
      requireBounds(
          isExact(lower) && isExact(upper),
          "its bounds must be whole numbers of at most 2^50 in size");
    }

    @Override
    public boolean isDiscrete() {
      return true;
    }

    @Override
    public double neighbour(double value, RandomGenerator random) {
      return Math.max(lower(), Math.min(upper(), value + (random.nextBoolean() ? 1 : -1)));
    }

    @Override
    public Optional<String> objection(double value) {
      return value == Math.rint(value)
          ? Optional.empty()
          : Optional.of(value + " is not a whole number");
    }

    @Override
    public String format(double value) {
      return isExact(value) ? Long.toString((long) value) : Double.toString(value);
    }

    @Override
    public double[] modelRange() {
      double margin = lower() < upper() ? 0.5 : 0;
      return new double[] {lower() - margin, upper() + margin};
    }

    @Override
    double at(double position) {
      return lower() + Math.floor(position * count());
    }

    @Override
    double position(double value) {
      return (value - lower() + 0.5) / count();
    }

    private static boolean isExact(double value) {
      return value == Math.rint(value) && Math.abs(value) <= LARGEST_INTEGER;
    }
  }

  private static final class Categorical extends Whole {
    private final List<String> levels;

    Categorical(String name, List<String> levels) {
      super(name, 0, levels.size() - 1);
      require(
          Set.copyOf(levels).size() == levels.size(),
          "Parameter " + name + " repeats a level: " + levels);
      this.levels = levels;
    }

    @Override
    public List<String> levels() {
      return levels;
    }

    @Override
    public double neighbour(double value, RandomGenerator random) {
      return fromUnit(random.nextDouble());
    }

    @Override
    public String format(double value) {
      return contains(value) ? levels.get((int) value) : super.format(value);
    }
  }
}
