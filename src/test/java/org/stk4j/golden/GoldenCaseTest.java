package org.stk4j.golden;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stk4j.golden.functions.StkFunction;
import org.stk4j.golden.functions.StkFunctions;

class GoldenCaseTest {
  private static final String INPUTS = "zp_mean,1x1,-1\nzp_std,1x1,1\nzi,1x1,0\n";

  @TempDir Path folder;

  @Test
  void passesOnlyOnTheRightValue() throws IOException {
    assertThat(load(INPUTS + "EI,1x1,1.08331547059").mismatches()).isEmpty();
    assertThatThrownBy(load(INPUTS + "EI,1x1,1.08331647059")::check)
        .hasMessageContaining("case.csv: EI(1) is 1.0833154705");
    assertThat(load(INPUTS + "EI,1x1,1.08331647059\natol,1x1,2e-6").mismatches()).isEmpty();
  }

  @Test
  void singleInputsAllowForSingleRoundingAndNoMore() throws IOException {
    String single = INPUTS.replace("zp_std,1x1", "zp_std,1x1 single");
    assertThat(load(single + "EI,1x1,1.0833154").mismatches()).isEmpty();
    assertThat(load(INPUTS + "EI,1x1,1.0833154").mismatches()).hasSize(1);
    assertThat(load(single + "EI,1x1,1.08332").mismatches()).hasSize(1);
  }

  @Test
  void namesMayHaveAnyLetterCase() throws IOException {
    assertThat(load("ZP_MEAN,1x1,-1\nZp_Std,1x1,1\nZI,1x1,0\nei,1x1,1.08331547059").mismatches())
        .isEmpty();
  }

  @Test
  void aCaseThatChecksNothingFails() throws IOException {
    assertThat(load(INPUTS + "IE,1x1,5").mismatches())
        .containsExactly(
            "IE is neither an input nor an output of stk_sampcrit_ei_eval",
            "the case holds none of the outputs [EI]");
  }

  @Test
  void anExpectedErrorMustBeRaised() throws IOException {
    String clash = "zp_mean,2x1,0,0\nzp_std,3x1,1,1,1\nzi,1x1,0\n";
    assertThat(load(clash + "error,text,IncorrectSize").mismatches()).isEmpty();
    assertThat(load(clash + "error,text,EmptyZi").mismatches()).hasSize(1);
    assertThat(load(INPUTS + "error,text,IncorrectSize").mismatches())
        .containsExactly("no error, expected IncorrectSize");
  }

  @Test
  void everyFunctionHasStoredCases() throws IOException {
    assertThat(
            GoldenCase.find(Path.of("reference-data")).stream()
                .map(file -> file.getParent().getFileName().toString())
                .collect(Collectors.toSet()))
        .containsAll(StkFunctions.all().stream().map(StkFunction::name).toList());
  }

  private GoldenCase load(String text) throws IOException {
    Path file = Files.createDirectories(folder.resolve("ei")).resolve("case.csv");
    return GoldenCase.load(Files.writeString(file, text));
  }
}
