package org.stk4j.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import org.stk4j.emulator.Emulator;
import org.stk4j.emulator.data.Mechanism;
import org.stk4j.numerics.kernels.Products;

/**
 * Counts the calls that an emulator's survey takes to reach the top of every mode of a model fit.
 * It stops there, and so is far cheaper than {@link EmulatorPosteriors}. Arguments: the number of
 * seeds, a pattern that selects fits, and a {@link Mechanism} to switch off or "none".
 */
public final class EmulatorModes {
  /** How near the value of the parameters that made the readings a call must come. */
  private static final double NEAR = 3;

  /** An error, since a survey goes around exceptions. */
  private static final class AllReached extends Error {
    private static final long serialVersionUID = 1;
  }

  private EmulatorModes() {}

  public static void main(String[] args) {
    System.setProperty("stk4j.emulator.without", args[2]);
    System.out.println("| fit | seeds that lost a mode | calls |");
    ModelFits.all().stream()
        .filter(fit -> Pattern.compile(args[1]).matcher(fit.name()).find())
        .forEach(fit -> row(fit, Integer.parseInt(args[0])));
  }

  private static void row(ModelFit fit, int seeds) {
    List<double[]> runs = new ArrayList<>();
    List<Integer> lost = new ArrayList<>();
    for (int seed = 0; seed < seeds; seed++) {
      OptionalLong calls = callsToReach(fit, seed);
      if (calls.isPresent()) {
        runs.add(new double[] {calls.getAsLong()});
      } else {
        lost.add(seed);
      }
    }
    System.out.printf("| %s | %s |%s%n", fit.name(), lost, EmulatorQuality.cells(runs));
  }

  /** Empty if the survey ends without reaching every mode. */
  public static OptionalLong callsToReach(ModelFit fit, int seed) {
    double top = Arrays.stream(fit.modes()).mapToDouble(fit).max().orElseThrow();
    Set<Integer> reached = new HashSet<>();
    ToDoubleFunction<double[]> watched =
        x -> {
          double value = fit.applyAsDouble(x);
          if (value > top - NEAR
              && reached.add(Products.nearest(x, fit.modes()))
              && reached.size() == fit.modes().length) {
            throw new AllReached();
          }
          return value;
        };
    Emulator emulator = Emulator.logDensity(watched, fit.box()).seed(seed).build();
    try {
      emulator.prepare();
      return OptionalLong.empty();
    } catch (AllReached done) {
      return OptionalLong.of(emulator.trueCalls());
    }
  }
}
