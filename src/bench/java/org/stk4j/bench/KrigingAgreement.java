package org.stk4j.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.stk4j.golden.GoldenCase;
import org.stk4j.io.Variables;

/** Prints the worst difference from STK's stored kriging results, as a share of their size. */
public final class KrigingAgreement {
  private KrigingAgreement() {}

  public static void main(String[] args) throws IOException {
    System.out.println("| Function | Output | Difference |\n|---|---|--:|");
    for (String function : List.of("stk_predict", "stk_predict_leaveoneout", "stk_param_relik")) {
      Map<String, Double> worst = new LinkedHashMap<>();
      for (Path file : GoldenCase.find(Path.of("reference-data", function))) {
        if (!file.getFileName().toString().startsWith("exact_")) {
          differences(GoldenCase.load(file))
              .forEach((output, share) -> worst.merge(output, share, Math::max));
        }
      }
      worst.forEach(
          (output, share) ->
              System.out.printf(Locale.ROOT, "| `%s` | `%s` | %.1e |%n", function, output, share));
    }
  }

  private static Map<String, Double> differences(GoldenCase stored) {
    Variables ours = stored.outputs();
    Map<String, Double> shares = new LinkedHashMap<>();
    for (String output : ours.names()) {
      if (stored.variables().has(output)) {
        shares.put(
            output,
            share(ours.get(output).toRowMajor(), stored.variables().get(output).toRowMajor()));
      }
    }
    return shares;
  }

  private static double share(double[] actual, double[] expected) {
    double size = Double.MIN_NORMAL;
    double worst = 0;
    for (int i = 0; i < expected.length; i++) {
      size = Double.isFinite(expected[i]) ? Math.max(size, Math.abs(expected[i])) : size;
      worst = Math.max(worst, Accuracy.distance(actual[i], expected[i]));
    }
    return worst / size;
  }
}
