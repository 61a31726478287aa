package org.stk4j.optim;

import static org.stk4j.numerics.kernels.Arguments.require;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.stk4j.distrib.Law;
import org.stk4j.optim.space.Ladder;
import org.stk4j.optim.space.Scale;

/**
 * One named input of an objective. Immutable. A categorical one takes the index of a level as its
 * value, equal bounds hold any other fixed, and one whose {@link #condition} is not met is NaN.
 *
 * <p>Each factory throws {@link IllegalArgumentException}, naming the parameter, if the name is
 * blank, the range is not finite, or the bounds are out of order or do not suit the kind.
 */
public final class Parameter {
  private static final long LARGEST_INTEGER = 1L << 50;

  /** That another parameter has one of these levels, or of these numbers. */
  public record Condition(String parameter, List<String> levels) {
    /** Copies the levels. */
    public Condition {
      levels = List.copyOf(levels);
    }
  }

  /**
   * The values that a parameter takes.
   *
   * @param step 0 unless they are evenly spaced
   * @param labels the text of each, if they were listed
   */
  private record Values(
      double lower, double upper, double step, List<String> labels, @Nullable Ladder ladder) {}

  private final String name;
  private final Values values;
  private final Scale scale;
  private final @Nullable Condition condition;

  private Parameter(String name, Values values, Scale scale, @Nullable Condition condition) {
    require(!name.isBlank(), "A parameter needs a name");
    this.name = name;
    this.values = values;
    this.scale = scale;
    this.condition = condition;
  }

  /** A real number between two bounds, both included. */
  public static Parameter real(String name, double lower, double upper) {
    requireOrder(name, lower, upper);
    Values range = new Values(lower, upper, 0, List.of(), null);
    return new Parameter(name, range, new Scale.Linear(lower, upper), null);
  }

  /** A positive real number whose every factor of ten is searched alike. */
  public static Parameter logScaled(String name, double lower, double upper) {
    return real(name, lower, upper).onLogScale();
  }

  /** An integer between two bounds, both included, of at most 2^50 in size. */
  public static Parameter integer(String name, long lower, long upper) {
    return stepped(name, (double) lower, (double) upper, 1);
  }

  /** The lower bound and each whole number of steps above it, as far as the upper bound. */
  public static Parameter stepped(String name, double lower, double upper, double step) {
    requireOrder(name, lower, upper);
    boolean fits =
        step > 0
            && Double.isFinite(step)
            && (step <= upper - lower + 1e-9 * step || lower == upper);
    requireBounds(fits, name, lower, upper, "a step of " + step + " does not fit in that");
    BigDecimal first = BigDecimal.valueOf(lower).stripTrailingZeros();
    BigDecimal stride = BigDecimal.valueOf(step).stripTrailingZeros();
    int places = Math.max(0, Math.max(first.scale(), stride.scale()));
    requireBounds(
        Math.max(-lower, upper) * Math.pow(10, places) <= LARGEST_INTEGER,
        name,
        lower,
        upper,
        "its values must be whole numbers of at most 2^50 in size, or decimals of 15 digits");
    Ladder ladder =
        new Ladder.Steps(
            first.movePointRight(places).longValue(),
            stride.movePointRight(places).longValue(),
            places,
            BigDecimal.valueOf(upper).subtract(first).divideToIntegralValue(stride).longValue()
                + 1);
    return discrete(name, ladder, step, List.of());
  }

  /**
   * One of some distinct numbers, which are modelled by their values: on a log scale if they are
   * spread more evenly on that, as standard resistors are.
   */
  public static Parameter listed(String name, double... numbers) {
    require(
        Arrays.stream(numbers).allMatch(Double::isFinite),
        "Parameter " + name + " lists a number that is not finite");
    return listed(name, Arrays.stream(numbers).mapToObj(Parameter::decimal).toList());
  }

  /** As {@link #listed(String, double...)}, and {@link #format} spells each number as here. */
  public static Parameter listed(String name, List<String> numbers) {
    List<String> labels = numbers.stream().sorted(Comparator.comparing(BigDecimal::new)).toList();
    double[] sorted = labels.stream().mapToDouble(text -> Double.parseDouble(text) + 0.0).toArray();
    require(
        sorted.length > 0 && Arrays.stream(sorted).distinct().count() == sorted.length,
        "Parameter " + name + " needs distinct numbers, not " + numbers);
    requireOrder(name, sorted[0], sorted[sorted.length - 1]);
    Parameter linear = discrete(name, new Ladder.Listed(sorted), 0, labels);
    return Scale.suitsLog(sorted) ? linear.onLogScale() : linear;
  }

  /** A choice among distinct levels that have no order. */
  public static Parameter categorical(String name, String... levels) {
    List<String> labels = List.of(levels);
    require(levels.length > 0, "Parameter " + name + " has no levels");
    require(
        Set.copyOf(labels).size() == levels.length,
        "Parameter " + name + " repeats a level: " + labels);
    return discrete(name, new Ladder.Steps(0, 1, 0, levels.length), 1, labels);
  }

  /** An input that is not chosen but follows a law. Its bounds hold all but 2e-19 of that law. */
  public static Parameter uncertain(String name, Law law) {
    Parameter range = real(name, law.fromNormal(-Law.FARTHEST), law.fromNormal(Law.FARTHEST));
    return new Parameter(name, range.values, new Scale.Quantiles(law), null);
  }

  private static Parameter discrete(String name, Ladder ladder, double step, List<String> labels) {
    Values all =
        new Values(ladder.value(0), ladder.value(ladder.count() - 1), step, labels, ladder);
    return new Parameter(name, all, Scale.about(ladder, false), null);
  }

  /** The same positive values, of which every factor of ten is searched alike. */
  public Parameter onLogScale() {
    requireBounds(
        lower() > 0 && law().isEmpty(),
        name,
        lower(),
        upper(),
        "a log scale needs positive bounds");
    Ladder ladder = values.ladder;
    Scale log =
        ladder == null
            ? new Scale.Log(Math.log(lower()), Math.log(upper()))
            : Scale.about(ladder, true);
    return new Parameter(name, values, log, condition);
  }

  /** The same, but existing only where an earlier, discrete parameter has one of these levels. */
  public Parameter onlyIf(String parameter, String... levels) {
    require(
        levels.length > 0 && condition == null,
        "Parameter " + name + " takes one condition, with a level at least");
    return new Parameter(name, values, scale, new Condition(parameter, List.of(levels)));
  }

  /** What it is called in tables and messages. */
  public String name() {
    return name;
  }

  /** The smallest value allowed. */
  public double lower() {
    return values.lower;
  }

  /** The largest value allowed. */
  public double upper() {
    return values.upper;
  }

  /** The gap between evenly spaced values; 0 for a real range or a list of numbers. */
  public double step() {
    return values.step;
  }

  /** The names of a categorical parameter's values; otherwise empty. */
  public List<String> levels() {
    return values.step > 0 ? values.labels : List.of();
  }

  /** The text of each value, if they are {@link #levels} or {@link #listed}; otherwise empty. */
  public List<String> labels() {
    return values.labels;
  }

  /** The law of an {@link #uncertain} parameter; otherwise empty. */
  public Optional<Law> law() {
    return scale instanceof Scale.Quantiles of ? Optional.of(of.law()) : Optional.empty();
  }

  /** Where it exists; empty if everywhere. */
  public Optional<Condition> condition() {
    return Optional.ofNullable(condition);
  }

  /** Whether it takes separate values only. */
  public boolean isDiscrete() {
    return values.ladder != null;
  }

  /** Whether every factor of ten is searched alike. */
  public boolean isLogScaled() {
    return scale instanceof Scale.Log;
  }

  /** The number of values that it can take; infinite for a real range. */
  public double count() {
    return values.ladder != null
        ? (double) values.ladder.count()
        : lower() == upper() ? 1 : Double.POSITIVE_INFINITY;
  }

  /** The value with this index, from 0, among a finite {@link #count} of them. */
  public double value(long index) {
    return values.ladder == null ? lower() : values.ladder.value(index);
  }

  /** The index of the {@link #value} that is nearest to a number, on the parameter's scale. */
  public long index(double number) {
    Ladder ladder = values.ladder;
    long below = ladder == null ? 0 : ladder.floor(number);
    if (below + 1 >= count()) {
      return below;
    }
    double low = value(below);
    double high = value(below + 1);
    double middle = isLogScaled() ? Math.sqrt(low) * Math.sqrt(high) : low + (high - low) / 2;
    return number < middle ? below : below + 1;
  }

  /** A random value next to this one, if the parameter is discrete. */
  public double neighbour(double value, RandomGenerator random) {
    if (!levels().isEmpty()) {
      return fromUnit(random.nextDouble());
    }
    long next = index(value) + (random.nextBoolean() ? 1 : -1);
    return isDiscrete() && next >= 0 && next < count() ? value(next) : value;
  }

  /** Whether the value is allowed. */
  public boolean contains(double value) {
    return value >= lower() && value <= upper() && (!isDiscrete() || value(index(value)) == value);
  }

  /** The value as text: a label, a step's own digits, a real at full precision, or none for NaN. */
  public String format(double value) {
    if (Double.isNaN(value)) {
      return "";
    } else if (!labels().isEmpty() && contains(value)) {
      return labels().get((int) index(value));
    }
    return isDiscrete() && Double.isFinite(value) ? decimal(value) : Double.toString(value);
  }

  /** The allowed value at a position from 0 to 1. Even steps each get an equal share. */
  public double fromUnit(double position) {
    double value = unrounded(position);
    return isDiscrete() ? value(index(value)) : value;
  }

  /** As {@link #fromUnit}, but anywhere between the bounds. */
  public double unrounded(double position) {
    if (position <= 0 || position >= 1) {
      return position <= 0 ? lower() : upper();
    }
    return Math.max(lower(), Math.min(upper(), scale.at(position)));
  }

  /** The inverse of {@link #fromUnit}, continued beyond the bounds. NaN is in the middle. */
  public double toUnit(double value) {
    return lower() == upper() || Double.isNaN(value) ? 0.5 : scale.position(value);
  }

  /** What a model of your own sees at the positions 0 and 1. */
  public double[] modelRange() {
    return scale.ends();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Parameter that && parts().equals(that.parts());
  }

  @Override
  public int hashCode() {
    return parts().hashCode();
  }

  @Override
  public String toString() {
    return parts().toString();
  }

  private List<Object> parts() {
    return List.of(name, lower(), upper(), step(), labels(), isLogScaled(), law(), condition());
  }

  private static String decimal(double value) {
    return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
  }

  private static void requireOrder(String name, double lower, double upper) {
    requireBounds(Double.isFinite(upper - lower), name, lower, upper, "its range must be finite");
    requireBounds(lower <= upper, name, lower, upper, "the lower bound must come first");
  }

  private static void requireBounds(
      boolean holds, String name, double lower, double upper, String rule) {
    require(holds, "Parameter " + name + " runs from " + lower + " to " + upper + ", but " + rule);
  }
}
