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

  /** A lower criterion passes a case, but here it would mean that ours is computed wrongly. */
  @Test
  void storedCasesReachStksOwnMinimum() throws IOException {
    for (Path file : GoldenCase.find(STORED)) {
      assertThat(GoldenCase.load(file).verdict()).as("%s", file).isEqualTo(Verdict.PASSED);
    }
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

  private Verdict verdict(Variables variables) {
    return stored.withVariables(variables).verdict();
  }
}
