package org.stk4j.cli.options;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.stk4j.io.Numbers;
import org.stk4j.io.tables.Cells;
import picocli.CommandLine.Option;

/** The options that describe the noise of a response. */
public final class NoiseOptions {
  @Option(names = "--noisy", description = "The response is noisy: estimate by how much.")
  private boolean noisy;

  @Option(
      names = "--noise-std",
      paramLabel = "[NAME=]STD",
      description =
          "The standard deviation of the noise, if known; 0 for an exact response. With NAME, of"
              + " that output alone, where STD may be 'estimated'.")
  private List<String> stds = new ArrayList<>();

  /** Of every response: NaN if it is to be estimated, and empty if the user has not said. */
  public OptionalDouble std() {
    if (!ownStd().isEmpty()) {
      throw new IllegalArgumentException("--noise-std takes a number alone here, and no name");
    }
    return sharedStd();
  }

  OptionalDouble sharedStd() {
    OptionalDouble last =
        stds.stream()
            .filter(std -> !std.contains("="))
            .mapToDouble(NoiseOptions::parse)
            .reduce((earlier, later) -> later);
    return last.isEmpty() && noisy ? OptionalDouble.of(Double.NaN) : last;
  }

  Map<String, Double> ownStd() {
    Map<String, Double> own = new HashMap<>();
    stds.stream()
        .map(std -> std.split("=", 2))
        .filter(parts -> parts.length == 2)
        .forEach(parts -> own.put(parts[0].strip(), parse(parts[1])));
    return own;
  }

  private static double parse(String text) {
    double std = Numbers.tryParse(text).orElse(Double.NaN);
    if (!text.equals("estimated") && !(std >= 0 && Double.isFinite(std))) {
      throw new IllegalArgumentException(
          "--noise-std must be finite and not negative, not " + Cells.quote(text));
    }
    return std;
  }
}
