package org.stk4j.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.stk4j.golden.GoldenCase;
import org.stk4j.io.Variables;

/** Prints each function's worst relative error over the {@code exact_*} cases under a folder. */
public final class Accuracy {
  private Accuracy() {}

  private record Errors(int count, double worst, String file) {
    Errors and(Errors other) {
      Errors larger = Double.compare(other.worst, worst) > 0 ? other : this;
      return new Errors(count + other.count, larger.worst, larger.file);
    }
  }

  public static void main(String[] args) throws IOException {
    Map<String, Errors> table = new TreeMap<>();
    for (Path file : GoldenCase.find(Path.of(args.length == 0 ? "reference-data" : args[0]))) {
      if (file.getFileName().toString().startsWith("exact_")) {
        GoldenCase exact = GoldenCase.load(file);
        table.merge(exact.function(), errors(exact), Errors::and);
      }
    }
    System.out.println("| Function | Values | Worst relative error | In |\n|---|--:|--:|---|");
    table.forEach(
        (name, errors) ->
            System.out.printf(
                Locale.ROOT,
                "| `%s` | %,d | %.1e | %s |%n",
                name,
                errors.count,
                errors.worst,
                errors.file));
  }

  private static Errors errors(GoldenCase exact) {
    Variables outputs = exact.outputs();
    int count = 0;
    double worst = 0;
    for (String name : outputs.names()) {
      if (exact.variables().has(name)) {
        double[] expected = exact.variables().get(name).toRowMajor();
        double[] actual = outputs.get(name).toRowMajor();
        for (int i = 0; i < expected.length; i++, count++) {
          double distance = distance(actual[i], expected[i]);
          // Subnormal numbers have fewer digits, so they count as the smallest normal one.
          double size = Math.max(Double.MIN_NORMAL, Math.abs(expected[i]));
          worst = Math.max(worst, distance == 0 ? 0 : distance / size);
        }
      }
    }
    return new Errors(count, worst, exact.file().getFileName().toString());
  }

  /** It is 0 also between two NaNs, or two equal infinities. */
  static double distance(double actual, double expected) {
    return Double.compare(actual, expected) == 0 ? 0 : Math.abs(actual - expected);
  }
}
