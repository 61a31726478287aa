package org.stk4j.cli.options;

import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that describe the noise of a response. */
public final class NoiseOptions {
  @Option(names = "--noisy", description = "The response is noisy: estimate by how much.")
  private boolean noisy;

  @Option(
      names = "--noise-std",
      paramLabel = "STD",
      description = "The standard deviation of the noise, if known; 0 for an exact response.")
  private @Nullable Double std;

  /** NaN if it is to be estimated, and empty if the user has not said. */
  public OptionalDouble std() {
    if (std == null) {
      return noisy ? OptionalDouble.of(Double.NaN) : OptionalDouble.empty();
    }
    if (!Double.isFinite(std) || std < 0) {
      throw new IllegalArgumentException("--noise-std must be finite and not negative");
    }
    return OptionalDouble.of(std);
  }
}
