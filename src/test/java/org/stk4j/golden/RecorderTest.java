package org.stk4j.golden;

import static org.assertj.core.api.Assertions.assertThat;
import static org.stk4j.testing.Octave.quote;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stk4j.testing.LiveOctave;
import org.stk4j.testing.Octave;
import org.stk4j.testing.Programs;

@LiveOctave
class RecorderTest {
  @TempDir Path cases;

  @Test
  void recordsEveryWatchedFunctionAsCasesThatPass() throws IOException {
    record("", "source (%s)".formatted(quote(Path.of("src/test/matlab/recorded_script.m"))));

    List<Path> files = GoldenCase.find(cases);
    assertThat(files.stream().map(Path::getParent).distinct()).hasSize(20);
    // The calls that estimation makes are not the script's.
    assertThat(GoldenCase.find(cases.resolve("stk_param_relik"))).hasSize(2);
    for (Path file : files) {
      GoldenCase.load(file).check();
    }
  }

  @Test
  void keepsEarlierCasesAndStopsAtTheLimit() throws IOException {
    record(", '2'", "for m = 1:5, stk_sampcrit_ei_eval (m, 1, 0); end");
    record("", "try, stk_sampcrit_ei_eval (); end; stk_sampcrit_ei_eval (9, 1, 0)");

    assertThat(GoldenCase.find(cases))
        .map(file -> GoldenCase.load(file).variables().scalar("zp_mean"))
        .containsExactly(1.0, 2.0, 9.0);
  }

  /** No jar is on Octave's path, so a call that reached a drop-in function would fail. */
  private void record(String options, String script) {
    String code = "pkg load stk; addpath (%s); stk4j_record (%s%s); %s; stk4j_record off";
    Programs.output(
        Octave.command(
            code.formatted(quote(Path.of("src/main/matlab")), quote(cases), options, script)));
  }
}
