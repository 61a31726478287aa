package org.stk4j.golden;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.stk4j.testing.Octave.quote;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stk4j.io.Variables;
import org.stk4j.testing.Installation;
import org.stk4j.testing.LiveOctave;
import org.stk4j.testing.Octave;
import org.stk4j.testing.Programs;

@LiveOctave
class RecorderTest {
  @TempDir Path folder;
  private Path cases;

  @BeforeEach
  void install() throws IOException {
    Installation.in(folder.resolve("stk4j"));
    cases = folder.resolve("cases");
  }

  @Test
  void savesEveryFormOfCallAsACaseThatPassesAndChangesNoResult() throws IOException {
    String printed =
        run(
            """
            addpath (%s);
            before = run_script ('recorded_script');
            stk4j_record ('cases'); during = run_script ('recorded_script'); stk4j_record off
            for name = fieldnames (before)'
              value = before.(name{1});
              if isnumeric (value) || isa (value, 'stk_dataframe')
                assert (isequaln (double (value), double (during.(name{1}))), name{1});
              end
            end
            """
                .formatted(quote(Path.of("src/test/matlab"))));

    List<Path> files = GoldenCase.find(cases);
    assertThat(printed).startsWith("stk4j: saved " + files.size() + " calls");
    assertThat(GoldenCase.notSaved(cases)).isEmpty();
    assertThat(files.stream().map(Path::getParent).distinct()).hasSize(37);
    // The calls that estimation makes are not the script's; an estimation on the fly is.
    assertThat(GoldenCase.find(cases.resolve("stk_param_relik"))).hasSize(3);
    assertThat(GoldenCase.find(cases.resolve("stk_param_estim"))).hasSize(3);
    assertThat(GoldenCase.find(cases.resolve("stk_predict_leaveoneout"))).hasSize(2);
    for (Path file : files) {
      assertThat(GoldenCase.load(file).verdict()).as("%s", file).isEqualTo(Verdict.PASSED);
    }
    assertThat(variables("stk_predict").names()).contains("zp.mean", "zp.var");
  }

  @Test
  void leavesOptionsPathAndDropInsAsTheyWere() throws IOException {
    Files.createDirectory(folder.resolve("mine"));
    Files.writeString(
        folder.resolve("mine/stk_phipcrit.m"), "function d = stk_phipcrit (x)\nd = -7;\nend\n");
    run(
        """
        addpath ([pwd '/mine']);
        stk_options_set ('stk_param_getdefaultbounds', 'tolscale', 0.5);
        x = linspace (0, 1, 8)';  m = stk_model ('stk_materncov52_iso', 1);
        before = stk_param_estim (m, x, x .^ 2, [0; 0]);  folders = path ();
        lastwarn ('earlier');
        stk4j_record ('cases');
        assert (stk_param_estim (m, x, x .^ 2, [0; 0]), before);
        assert (stk_phipcrit (x), -7);
        made = stk_model ('stk_materncov52_iso', 1);  made.param = [0; 1];  ei = @stk_sampcrit_ei_eval;
        save made.txt made
        stk4j_record off
        assert (path (), folders);  assert (lastwarn (), 'earlier');
        assert (stk_options_get ('stk_param_getdefaultbounds', 'tolscale'), 0.5);
        assert (stk4j_dropins ('on'));
        assert (ei (0, 0, 2), 2);
        assert (stk_make_matcov (made, 0), 1);
        assert (stk_make_matcov (load ('made.txt').made, 0), 1);
        """);

    assertThat(variables("stk_param_estim").vector("ub")[1]).isEqualTo(0.5);
    assertThat(GoldenCase.load(GoldenCase.find(cases).get(0)).verdict()).isEqualTo(Verdict.PASSED);
    assertThat(GoldenCase.notSaved(cases))
        .containsExactly(entry("stk_phipcrit: a function of your own answered it", 1));
  }

  @Test
  void theCaseHoldsStksAnswerAndTheScriptGetsTheDropIns() throws IOException {
    // The exact value is 1.22477918084e-20, which STK loses.
    run(
        """
        stk4j_record ('cases');
        addpath ([pwd '/stk4j/matlab']);
        assert (stk_sampcrit_akg_eval (10, 1, 1, 0, 0), 1.22477918084e-20, -1e-11);
        """);
    assertThat(variables("stk_sampcrit_akg_eval").scalar("AKG")).isZero();
  }

  @Test
  void keepsEarlierCasesAndCountsWhatItDoesNotSave() throws IOException {
    run("stk4j_record cases 2; for m = 1:5, stk_sampcrit_ei_eval (m, 1, 0); end");
    String printed =
        run(
            """
            stk4j_record ('cases');
            try, stk_sampcrit_ei_eval (); end; stk_sampcrit_ei_eval (9, 1, 0);
            model = stk_model ('stk_expcov_iso', 1);  model.param = [0; 0];
            model.covariance_type = @(param, varargin) 2 * stk_expcov_iso (param, varargin{:});
            stk_predict (model, [1; 2; 3], [1; 2; 0], 0.5);
            stk_sampling_maximinlhs (3, 1);
            stk4j_record off
            """);

    assertThat(GoldenCase.find(cases))
        .map(file -> GoldenCase.load(file).variables().scalar("zp_mean"))
        .containsExactly(1.0, 2.0, 9.0);
    assertThat(printed).contains("saved 1 calls", "3 not saved");
    assertThat(GoldenCase.notSaved(cases))
        .containsOnly(
            entry("stk_sampcrit_ei_eval: it came after the limit of 2 calls a function", 3),
            entry("stk_sampcrit_ei_eval: it raised an error", 1),
            entry("stk_predict: its model has a covariance of your own", 1),
            entry("stk_sampling_maximinlhs: it draws its points at random", 1));
  }

  private Variables variables(String function) throws IOException {
    return GoldenCase.load(cases.resolve(function).resolve("call_0001.csv")).variables();
  }

  private String run(String code) {
    return Programs.output(
        Octave.command("pkg load stk; addpath ([pwd '/stk4j/matlab']);\n" + code)
            .directory(folder.toFile()));
  }
}
