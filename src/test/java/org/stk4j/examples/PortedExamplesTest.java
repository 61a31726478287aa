package org.stk4j.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.stk4j.golden.Tolerance;
import org.stk4j.testing.LiveOctave;
import org.stk4j.testing.Octave;

/** Each ported example prints what its Octave twin prints with STK. */
class PortedExamplesTest {
  private static final Tolerance ROUNDING = new Tolerance(1e-9, 1e-12);

  /** Two optimisers stop at slightly different points of one flat minimum. */
  private static final Tolerance ESTIMATED = new Tolerance(0, 1e-4);

  /** Five standard errors of the difference of two means of 200,000 draws of variance under 0.4. */
  private static final Tolerance MONTE_CARLO = new Tolerance(0, 0.01);

  record Twins(String script, Consumer<String[]> program, Tolerance tolerance) {}

  static Stream<Twins> twins() {
    return Stream.of(
        new Twins("predict_1d", Predict::main, ROUNDING),
        new Twins("estimation", Estimation::main, ESTIMATED),
        new Twins("cross_validation", CrossValidation::main, ROUNDING),
        new Twins("simulation", Simulation::main, MONTE_CARLO),
        new Twins("ei_loop", EiLoop::main, ROUNDING),
        new Twins("noisy_optimisation", NoisyOptimisation::main, ESTIMATED),
        new Twins("two_objectives", TwoObjectives::main, ROUNDING));
  }

  @ParameterizedTest
  @MethodSource("twins")
  void agreesWithTheRecordedTwin(Twins twins) throws IOException {
    compare(twins, Files.readString(Path.of("reference-data/examples", twins.script + ".txt")));
  }

  @ParameterizedTest
  @MethodSource("twins")
  @LiveOctave
  void agreesWithTheTwinRunNow(Twins twins) {
    String folder = Octave.quote(Path.of("src/examples/matlab"));
    compare(twins, Octave.run("addpath (" + folder + "); " + twins.script));
  }

  private static void compare(Twins twins, String printedByStk) {
    List<String> expected = printedByStk.lines().toList();
    List<String> actual = printedBy(twins.program).lines().toList();
    assertThat(actual).isNotEmpty().hasSameSizeAs(expected);
    for (int i = 0; i < actual.size(); i++) {
      String label = expected.get(i).substring(0, expected.get(i).indexOf(':') + 1);
      assertThat(actual.get(i)).startsWith(label);
      twins.tolerance.assertMatches(
          twins.script + ", line " + (i + 1), numbers(expected.get(i)), numbers(actual.get(i)));
    }
  }

  private static double[] numbers(String line) {
    return Arrays.stream(line.substring(line.indexOf(':') + 2).split(" "))
        .mapToDouble(Double::parseDouble)
        .toArray();
  }

  private static String printedBy(Consumer<String[]> program) {
    PrintStream console = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setOut(new PrintStream(printed, true, UTF_8));
    try {
      program.accept(new String[0]);
    } finally {
      System.setOut(console);
    }
    return printed.toString(UTF_8);
  }
}
