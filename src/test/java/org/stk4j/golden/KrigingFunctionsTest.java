package org.stk4j.golden;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stk4j.io.Matrix;
import org.stk4j.io.Variables;
import org.stk4j.testing.LiveOctave;
import org.stk4j.testing.Octave;

class KrigingFunctionsTest {
  /** No tolerance may be so wide that a check cannot fail: every output of every case is spoilt. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "stk_predict",
        "stk_predict_leaveoneout",
        "stk_param_relik",
        "stk_param_gls",
        "stk_cholcov"
      })
  void everyStoredCaseCatchesASmallErrorInEachOutput(String function) throws IOException {
    List<String> missed = new ArrayList<>();
    int spoilt = 0;
    for (Path file : GoldenCase.find(Path.of("reference-data", function))) {
      GoldenCase right = GoldenCase.load(file);
      Variables stored = right.variables();
      for (String output : stored.has("error") ? Set.<String>of() : right.outputs().names()) {
        if (stored.names().contains(output) && stored.get(output).largestFinite() > 0) {
          Matrix value = stored.get(output);
          // The jitter goes by powers of ten.
          double error = (output.equals("epsi") ? 9 : 1e-7) * value.largestFinite();
          double[] wrong = Arrays.stream(value.toRowMajor()).map(v -> v + error).toArray();
          Matrix replaced = Matrix.ofRowMajor(value.rows(), value.columns(), wrong);
          if (right.withVariables(stored.with(output, replaced)).verdict().equals(Verdict.PASSED)) {
            missed.add(file.getFileName() + " " + output);
          }
          spoilt++;
        }
      }
    }
    assertThat(spoilt).isGreaterThanOrEqualTo(10);
    assertThat(missed).isEmpty();
  }

  @Test
  void theTrendMayBeNamedAsStksClass() throws IOException {
    GoldenCase named =
        GoldenCase.load(Path.of("reference-data/stk_predict/expcov_iso_affine_none.csv"));
    Variables in = named.variables().with("model.order", 3).with("model.lm", "stk_lm_affine");
    assertThat(named.withVariables(in).mismatches()).isEmpty();
  }

  @Test
  @LiveOctave
  void estimatesAreAtLeastAsGoodAsStks(@TempDir Path folder) throws IOException {
    int count = Integer.getInteger("stk4j.count", 30);
    Octave.run(
        "rand ('state', 1); randn ('state', 1); kriging_estimates (%s, %d);"
            .formatted(Octave.quote(folder), count));
    List<Path> files = GoldenCase.find(folder);
    assertThat(files).hasSizeGreaterThan(count / 2);
    for (Path file : files) {
      GoldenCase stk = GoldenCase.load(file);
      double ours = stk.outputs().scalar("info.crit_opt");
      assertThat(ours).as("%s", file).isLessThan(stk.variables().scalar("criterion") + 0.01);
    }
  }
}
