package org.stk4j.golden;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.stk4j.io.Variables;

class EstimationCasesTest {
  private static final Path STORED = Path.of("reference-data/stk_param_estim");
  private static final String CRITERION = "info.crit_opt";

  private GoldenCase stored;
  private Variables in;

  @BeforeEach
  void load() throws IOException {
    stored = GoldenCase.load(STORED.resolve("expcov_aniso.csv"));
    in = stored.variables();
  }

  @Test
  void aWorseCriterionFailsAndALowerOneIsNoted() {
    assertThat(verdict(in.with(CRITERION, in.scalar(CRITERION) - 0.02)).mismatches())
        .singleElement()
        .asString()
        .contains("above STK's");
    Verdict lower = verdict(in.with(CRITERION, in.scalar(CRITERION) + 0.02));
    assertThat(lower.mismatches()).isEmpty();
    assertThat(lower.notes()).singleElement().asString().contains("later numbers will differ");
  }

  @Test
  void stksParametersMustGiveStksCriterion() {
    Variables wrong = in.with("param", new double[] {0, 0, 0}).with("lnv", 0);
    assertThat(verdict(wrong).mismatches())
        .singleElement()
        .asString()
        .contains("the criterion at STK's parameters");
  }

  @Test
  void aStartThatDiffersPassesWithANoteOnlyIfItIsNoWorse() throws IOException {
    GoldenCase init = GoldenCase.load("stk_param_init", stored.file());
    Variables inputs =
        in.as("model", "model")
            .with("model.lognoisevariance", Double.NEGATIVE_INFINITY)
            .with("xi", in.get("xi"))
            .with("zi", in.get("zi"));
    double[] worse = init.withVariables(inputs).outputs().vector("param");
    worse[0] += 1;
    Verdict noted = init.withVariables(inputs.with("param", worse)).verdict();
    assertThat(noted.mismatches()).isEmpty();
    assertThat(noted.notes()).singleElement().asString().contains("our start differs");

    double[] best = stored.withVariables(inputs).outputs().vector("param");
    assertThat(init.withVariables(inputs.with("param", best)).mismatches()).hasSize(1);
  }

  private Verdict verdict(Variables variables) {
    return stored.withVariables(variables).verdict();
  }
}
