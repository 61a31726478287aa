package org.stk4j.surrogate;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * One input of a {@link TrainingData}. Its value is a number or the index of a level, and NaN if it
 * is missing.
 *
 * @param name what it is called in tables and messages
 * @param levels the names of its categories; none if it is a number
 * @param logScaled whether it is a positive number that acts by its logarithm
 */
public record Input(String name, List<String> levels, boolean logScaled) {
  /** Copies the levels. */
  public Input {
    // Not refused, since JSON's reader cannot pass a constructor's complaint on.
    name = Objects.requireNonNullElse(name, "");
    levels = Stream.ofNullable(levels).flatMap(List::stream).map(String::valueOf).toList();
  }

  /** A number, whose scale is left to the fit. */
  public static Input number(String name) {
    return new Input(name, List.of(), false);
  }

  /** One of some unordered levels. */
  public static Input categorical(String name, String... levels) {
    return new Input(name, List.of(levels), false);
  }

  /** Returns whether it has levels. */
  public boolean isCategorical() {
    return !levels.isEmpty();
  }
}
