package org.stk4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.stk4j.cli.Terminal.Reply;

/** What {@code optimize} takes from the user's tables and files of options. */
@DisabledOnOs(OS.WINDOWS)
class StartTableTest {
  private static final String TABLES = "src/test/resources/tables/";

  private Terminal terminal;

  @BeforeEach
  void start(@TempDir Path folder) {
    terminal = new Terminal(folder);
  }

  private Reply optimize(String options, String start) {
    return terminal.run(
        "optimize " + options + " --start " + TABLES + start + " --runs ~/r.csv -- echo 9");
  }

  @Test
  void anotherDaysRepeatsAreAddedOnce() throws IOException {
    String options = "--param a=0:1 --noisy --budget 4";
    optimize(options, "rep-day1.csv");
    assertThat(optimize(options, "rep-day2.csv").err()).contains("copied: 4");
    assertThat(optimize(options, "rep-day2.csv").err()).contains("copied: 0; not copied");
    optimize(options, "rep-day1.csv");
    assertThat(terminal.column("r.csv", "value"))
        .containsExactly("5.1", "1", "1.5", "4", "4.9", "3", "1.6", "4.2");
  }

  @Test
  void repeatStillToRunIsRunOnce() throws IOException {
    optimize("--param a=0:1 --noisy --budget 4", "rep-day1.csv");
    terminal.write("next.csv", "a,value\n0.3,\n");
    for (int budget = 5; budget <= 6; budget++) {
      String options = "--param a=0:1 --noisy --start ~/next.csv --budget " + budget;
      assertThat(terminal.run("optimize " + options + " --runs ~/r.csv -- echo 9").code()).isZero();
    }
    assertThat(terminal.column("r.csv", "a").get(4)).isEqualTo("0.3");
    assertThat(terminal.column("r.csv", "origin")).containsOnlyOnce("initial");
  }

  @Test
  void pointsThatAreCloseForTheirSizeAreStillOthers() throws IOException {
    String options = "--param t=1700000000:1700010000 --budget 4";
    optimize(options, "start-a.csv");
    assertThat(optimize(options, "start-b.csv").table().matrix()[0]).startsWith(1700004000, 0.5);
    assertThat(terminal.column("r.csv", "t")).hasSize(7);
  }

  @Test
  void thousandsThatCouldBeDecimalsAreRefused() {
    optimize("--param temp=20:90 --response cost --budget 5", "german-cost.csv")
        .isRefusal("row 6, column 'cost': '1.150' could be 1.150 or 1150");
  }

  @Test
  void refusalsSayWhichOptionSettlesThem() throws IOException {
    String optimize = "optimize --param a=-3:3 --param b=0:1 --budget 4 --runs ~/r.csv -- echo 9";
    Files.copy(Path.of(TABLES, "status-failed.csv"), terminal.path("r.csv"));
    terminal.run(optimize).isRefusal("or amend them with --amend");
    terminal.write("r.csv", "a,b,value\n1,1,1\n");
    terminal.run(optimize).isRefusal("from its experiments with --start");
  }

  @Test
  void rowOutsideTheRangesIsNamed() throws IOException {
    terminal.write("t.csv", "a,value\n0.5,1\n40,0\n");
    assertThat(terminal.run("suggest ~/t.csv --param a=0:1").err()).contains("row 3 is outside");
    terminal.write("t.csv", "a\n0.5\n40\n");
    Reply reply =
        terminal.run("optimize --param a=0:1 --budget 2 --start ~/t.csv --runs ~/r.csv -- echo 9");
    assertThat(reply.err()).contains("row 3 is outside");
    assertThat(reply.code()).isEqualTo(2);
    assertThat(terminal.path("r.csv")).doesNotExist();
  }

  @Test
  void failedRowIsNeverTheBest() throws IOException {
    Files.copy(Path.of(TABLES, "status-failed.csv"), terminal.path("r.csv"));
    Reply reply =
        terminal.run("optimize --param a=-3:3 --param b=-2:4 --budget 4 --runs ~/r.csv -- echo 9");
    assertThat(reply.table().number(0, 2)).isEqualTo(4.50917);
  }

  @Test
  void prunedTrialIsNeverTheBest() throws IOException {
    Reply reply = optimize("--param params_x=-3:3 --param params_y=-2:4 --budget 1", "optuna.csv");
    assertThat(reply.table().number(0, 2)).isGreaterThan(0.001);
    assertThat(terminal.column("r.csv", "note"))
        .filteredOn(note -> !note.isEmpty())
        .containsExactly("fail", "pruned", "pruned");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void nothingRunsIfTheLocaleWouldGarbleALevel() throws Exception {
    terminal.write("options", "--param m=\u00E9,\u00FC");
    ProcessBuilder builder =
        terminal.process("optimize @options --budget 2 --runs r.csv -- touch ran {m}");
    builder.environment().put("LC_ALL", "C");
    assertThat(builder.start().waitFor()).isEqualTo(2);
    assertThat(terminal.read("err")).contains("'\u00E9' cannot reach the program");
    assertThat(terminal.path("ran")).doesNotExist();
    assertThat(terminal.path("r.csv")).doesNotExist();
    terminal.run("design -n 2 --param m=\uFFFD,b").isRefusal("is garbled");
  }
}
