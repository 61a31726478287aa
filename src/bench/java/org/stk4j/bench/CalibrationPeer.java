package org.stk4j.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * Runs PyVBMC on a model fit, and prints a row of {@code src/bench/peers/calibration.csv}.
 * Arguments: a Python that has it, the fit's name, and the seed.
 */
public final class CalibrationPeer {
  private CalibrationPeer() {}

  public static void main(String[] args) throws IOException {
    ModelFit fit = ModelFits.named(args[1]);
    Process peer =
        new ProcessBuilder(
                args[0],
                "src/bench/peers/calibration_pyvbmc.py",
                args[2],
                joined(fit.box().lower()),
                joined(fit.box().upper()))
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    int dim = fit.box().dim();
    int calls = 0;
    try (BufferedReader questions = peer.inputReader(UTF_8);
        PrintStream answers = new PrintStream(peer.getOutputStream(), true, UTF_8)) {
      for (String line = questions.readLine(); line != null; line = questions.readLine()) {
        if (line.startsWith("at ")) {
          answers.println(fit.applyAsDouble(numbers(line)));
          calls++;
        } else if (line.startsWith("done ")) {
          double[] found = numbers(line);
          double[] mean = Arrays.copyOfRange(found, 1, 1 + dim);
          double[] std = Arrays.copyOfRange(found, 1 + dim, found.length);
          double error = fit.truth(400_000).errorOf(mean, std);
          System.out.printf(
              Locale.ROOT, "%s,%s,%d,%.3f,%.1f%n", fit.name(), args[2], calls, error, found[0]);
        }
      }
    }
  }

  private static double[] numbers(String line) {
    return Arrays.stream(line.split(" ")).skip(1).mapToDouble(Double::parseDouble).toArray();
  }

  private static String joined(double[] values) {
    return Arrays.stream(values).mapToObj(Double::toString).collect(Collectors.joining(","));
  }
}
