package org.stk4j.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stk4j.testing.LiveOctave;
import org.stk4j.testing.Octave;

class EvalCommandTest {
  private static final String PREDICTION = "reference-data/stk_predict/workspace.mat";

  private Terminal user;

  @BeforeEach
  void writeOneFileAVariable(@TempDir Path folder) throws IOException {
    user = new Terminal(folder);
    user.write("zc_mean.csv", "0.5\n");
    user.write("ZC_STD.csv", "std\n1\n");
    user.write("zr_mean.csv", "0\n0.25\n");
    user.write("zr_std.csv", "1,1\n");
    user.write("zcr_cov.csv", "0,25;-0,5\r\n");
    user.write("AKG.csv", "0.30401682109260664\n");
    user.write("notes.csv", "not \"a table");
  }

  @Test
  void printsTheResult() {
    Terminal.Reply reply = user.run("eval akg ~");
    assertThat(reply.code()).isZero();
    assertThat(Double.parseDouble(reply.out())).isCloseTo(0.30401682109260664, within(1e-15));
  }

  @Test
  void anErrorOfOneMillionthIsAMismatch() throws IOException {
    assertThat(user.run("eval akg ~ --expect AKG").code()).isZero();
    user.write("AKG.csv", "0.30401782109260664\n");
    Terminal.Reply reply = user.run("eval akg ~ --expect AKG");
    assertThat(reply.code()).isEqualTo(1);
    assertThat(reply.err()).startsWith("mismatch: AKG(1) is 0.3040168");
    assertThat(user.run("eval akg ~ --expect AKG --atol 2e-6").code()).isZero();
  }

  @Test
  void badInputGetsOneLine() throws IOException {
    user.run("eval akg ~ --expect KG").isRefusal("variable KG is missing");
    user.run("eval ei ~").isRefusal("is missing");
    user.run("eval ie ~").isRefusal("no function is named ie");
    user.run("eval akg ~/absent.mat").isRefusal("no such file");
    user.run("eval akg").isRefusal("give a function and a file");
    user.write("zcr_cov.csv", "0.25\n");
    user.run("eval akg ~").isRefusal("zcr_cov is 1x1, expected 1x2");
  }

  @Test
  void printsAndComparesAPrediction() {
    Terminal.Reply reply = user.run("eval predict " + PREDICTION + " --expect zp");
    assertThat(reply.table().names()).containsExactly("mean", "var");
    assertThat(reply.table().rowCount()).isEqualTo(3);
    assertThat(user.run("eval predict " + PREDICTION + " --expect xp --output zp.mean").code())
        .isEqualTo(1);
  }

  @Test
  void takesInputsFromOtherNamesAndFromAStruct() throws IOException {
    user.write(
        "run.csv",
        """
        job.zp_mean,1x1,-1
        job.sd,1x1,1
        job.EI,1x1,1.08331547059
        zp_mean,1x1,5
        best,1x1,0
        """);
    String options = "--from job --map ZP_STD=sd --map zi=best --expect EI";
    assertThat(user.run("eval ei ~/run.csv " + options).err()).contains("the result matches");
    user.run("eval ei ~/run.csv --map std=best").isRefusal("std is no input");
    user.run("eval ei ~/run.csv --map zi=worst").isRefusal("variable worst is missing");
    user.run("eval ei ~/run.csv --from best").isRefusal("best is numeric, expected one struct");
  }

  @Test
  void takesAPosteriorObjectAndPartsOfArraysFromOctavesText() {
    String saved = "src/test/resources/workspaces/kinds_text.txt";
    Terminal.Reply reply =
        user.run("eval predict " + saved + " --map model=posterior --map xp=bag{1}");
    assertThat(reply.table().matrix()).isDeepEqualTo(new double[][] {{0, 0}});
  }

  @Test
  void summarisesAFolderOfCases() throws IOException {
    Files.createDirectories(user.path("cases/ei"));
    String inputs = "zp_mean,1x1,-1\nzp_std,1x1,1\nzi,1x1,0\n";
    user.write("cases/ei/right.csv", inputs + "EI,1x1,1.08331547059");
    assertThat(user.run("eval ~/cases").code()).isZero();

    user.write("cases/ei/wrong.csv", inputs + "EI,1x1,1.1");
    Terminal.Reply reply = user.run("eval ~/cases");
    assertThat(reply.out()).contains("wrong.csv: EI(1) is").contains("1 passed, 1 failed");
    assertThat(reply.code()).isEqualTo(1);

    user.write("cases/ei/not_saved.txt", "it raised an error\nit raised an error\n");
    assertThat(user.run("eval ~/cases").out())
        .contains("2 not saved of ei: it raised an error", "1 passed, 1 failed, 2 not saved");

    user.write("cases/ei/torn.csv", "zp_mean,2x1,-1");
    assertThat(user.run("eval ~/cases").code()).isEqualTo(2);
  }

  @Test
  @LiveOctave
  void passesAWorkspaceFreshlySavedByOctave() {
    Octave.run(
        """
        rand ('state', 5); randn ('state', 5);
        model = stk_model ('stk_materncov52_aniso', 2); xi = rand (30, 2); zi = 1e4 + sin (3 * xi) * [1; 2];
        model.param = stk_param_estim (model, xi, zi); xp = rand (90, 2);
        [zp, ~, ~, K] = stk_predict (model, xi, zi, xp); C = stk_param_relik (model, xi, zi);
        zp_mean = zp.mean; zp_std = sqrt (zp.var); EI = stk_sampcrit_ei_eval (zp_mean, zp_std, zi);
        zc_mean = zp_mean(1:40); zc_std = zp_std(1:40); zr_mean = zp_mean(41:end);
        zr_std = zp_std(41:end); zcr_cov = K(1:40, 41:end);
        AKG = stk_sampcrit_akg_eval (zc_mean, zc_std, zr_mean, zr_std, zcr_cov);
        save (%s);
        """
            .formatted(Octave.quote(user.path("all.mat"))));
    for (String check :
        new String[] {
          "ei EI", "akg AKG", "predict zp", "predict K", "relik C", "param_estim model.param"
        }) {
      Terminal.Reply reply = user.run("eval " + check.replace(" ", " ~/all.mat --expect "));
      assertThat(reply.code()).as(reply.err()).isZero();
    }
  }
}
