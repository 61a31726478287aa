package org.stk4j.emulator.model;
import org.stk4j.emulator.data.TrueValue;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Which values no smooth model should see: those that are not finite, and those that a log-density
 * returns in place of -Infinity.
 *
 * @param floor any value under this is a hole
 * @param penalties values far below the top that come back again and again
 */
public record HoleRule(double floor, Set<Double> penalties) {
  static final HoleRule NOT_FINITE = new HoleRule(Double.NEGATIVE_INFINITY, Set.of());

  public static HoleRule among(List<TrueValue> observations, Settings settings) {
    List<TrueValue> finite = observations.stream().filter(TrueValue::isFinite).toList();
    if (!settings.logDensity() || finite.isEmpty()) {
      return NOT_FINITE;
    }
    double top = TrueValue.top(finite);
    Map<Double, Long> counts =
        finite.stream()
            .map(TrueValue::value)
            .filter(value -> value < top - 50)
            .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
    counts.values().removeIf(count -> count < 3);
    return new HoleRule(-1e99, Set.copyOf(counts.keySet()));
  }

  boolean include(TrueValue observation) {
    double value = observation.value();
    return !observation.isFinite() || value < floor || penalties.contains(value);
  }

  public List<TrueValue> removedFrom(List<TrueValue> observations) {
    return observations.stream().filter(observation -> !include(observation)).toList();
  }
}
