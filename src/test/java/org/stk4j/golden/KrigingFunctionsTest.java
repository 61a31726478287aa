package org.stk4j.golden;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stk4j.io.Variables;
import org.stk4j.testing.LiveOctave;
import org.stk4j.testing.Octave;

class KrigingFunctionsTest {
  @ParameterizedTest
  @CsvSource({
    "stk_predict, zp.mean",
    "stk_predict, zp.var",
    "stk_param_relik, C",
    "stk_param_relik, covparam_diff"
  })
  void theDefaultToleranceCatchesASmallErrorOnWellConditionedData(String function, String output)
      throws IOException {
    for (Path file : GoldenCase.find(Path.of("reference-data", function))) {
      if (file.toString().endsWith("constant_none.csv")) {
        GoldenCase right = GoldenCase.load(file);
        double[] wrong =
            Arrays.stream(right.variables().vector(output)).map(v -> v * (1 + 1e-7)).toArray();
        Variables spoilt = right.variables().with(output, wrong);
        assertThat(new GoldenCase(file, right.function(), spoilt).mismatches())
            .as("%s", file)
            .hasSize(1);
      }
    }
  }

  @Test
  void theTrendMayBeNamedAsStksClass() throws IOException {
    GoldenCase named =
        GoldenCase.load(Path.of("reference-data/stk_predict/expcov_iso_affine_none.csv"));
    Variables in = named.variables().with("model.order", 3).with("model.lm", "stk_lm_affine");
    assertThat(new GoldenCase(named.file(), named.function(), in).mismatches()).isEmpty();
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
      double ours = stk.function().call().apply(stk.variables()).scalar("info.crit_opt");
      assertThat(ours).as("%s", file).isLessThan(stk.variables().scalar("criterion") + 0.01);
    }
  }
}
