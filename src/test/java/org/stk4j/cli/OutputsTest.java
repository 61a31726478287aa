package org.stk4j.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stk4j.io.Runs;
import org.stk4j.io.Table;
import org.stk4j.optim.Constraint;
import org.stk4j.optim.Optimizer;
import org.stk4j.optim.Outcome;
import org.stk4j.sampling.Box;

/** What a run reveals: constraints in their own units, and error bars. */
class OutputsTest {
  private static final String LAB =
      "run,a,value,gain,power\n4,0.1,1,10,0.019\n7,0.4,2,25,0.021\n8,0.6,3,25.9,0.05\n9,0.9,4,40,0.08\n";

  private final Terminal terminal;

  OutputsTest(@TempDir Path folder) {
    terminal = new Terminal(folder);
  }

  @Test
  void constraintsKeepTheirUnitsAndResumeFromTheTableAlone() throws IOException {
    terminal.script("sim", "echo $1 $1");
    terminal.run(
        "optimize --param a=0:50 --constraint gain>=26 --constraint gain<=30 --budget 6 --runs ~/r.csv -- ~/sim");
    Table best = terminal.run("optimize --budget 12 --runs ~/r.csv -- ~/sim").table();
    assertThat(best.names()).containsExactly("a", "value", "gain");
    assertThat(best.number(0, 2)).isBetween(26.0, 26.1);
    assertThat(terminal.column("r.csv", "gain"))
        .hasSize(12)
        .isEqualTo(terminal.column("r.csv", "a"));
  }

  @Test
  void aDesignHasAColumnForEachOutput() {
    assertThat(
            terminal
                .run("design --param a=1:1 -n 1 --response y --constraint g>=1 --constraint g<=2")
                .out()
                .lines())
        .containsExactly("a,y,g", "1,,");
  }

  @Test
  void aResponseMayBeConstrained() throws IOException {
    terminal.write("lab.csv", LAB);
    assertThat(
            terminal
                .run("suggest ~/lab.csv --param a=0:1 --response gain:max --constraint gain<=25.5")
                .err())
        .contains("best so far: a=0.4 gain=25");
  }

  @Test
  void theNearestRunIsNamedWhateverTheUnits() throws IOException {
    terminal.write("lab.csv", LAB);
    String problem = " --param a=0:1 --constraint gain>=26 --constraint power<=0.02";
    String misses = " came nearest, and misses gain>=26 by 1 and power<=0.02 by 0.001: a=0.4";
    assertThat(terminal.run("suggest ~/lab.csv" + problem).err()).contains("run 7" + misses);
    Terminal.Reply reply =
        terminal.run("optimize --start ~/lab.csv --runs ~/r.csv --budget 4" + problem + " -- echo");
    assertThat(reply.err()).contains("run 2" + misses);
    assertThat(reply.code()).isOne();
  }

  @Test
  void javaNamesWhatBlockedTheNearest() {
    Optimizer optimizer = Optimizer.builder(Box.unit(1)).build();
    optimizer.tell(new double[] {0.2}, Outcome.of(1).with(Constraint.atLeast("gain", 26), 3));
    optimizer.tell(new double[] {0.7}, Outcome.of(2).with(Constraint.atLeast("gain", 26), 20));
    assertThat(optimizer.result().nearest().orElseThrow().outcome().constraints())
        .containsExactly(6);
    assertThatThrownBy(optimizer.result()::bestPoint).hasMessageContaining("gain>=26.0 at 20.0");
  }

  @Test
  void errorBarsAndEachOutputsNoiseAreRecorded() throws IOException {
    terminal.script("sim", "echo $1 5 0.25");
    terminal
        .run(
            "optimize --param a=0:1 --constraint gain>=1 --noise-column spread --noise-std gain=0.5 --budget 2 --runs ~/r.csv -- ~/sim")
        .table();
    Runs runs = Runs.of(Table.read(terminal.path("r.csv")));
    assertThat(runs.problem().ownNoiseStd()).isEqualTo(Map.of("gain", 0.5));
    assertThat(runs.evaluations().get(1).outcome().errorBars()).containsExactly(0.25, Double.NaN);
  }

  @Test
  void aColumnNamedLikeAnErrorBarIsOneAndMayHaveGaps() throws IOException {
    terminal.write("lab.csv", "a,value,value_sd\n0.1,3,0.1\n0.5,1,\n");
    assertThat(terminal.run("suggest ~/lab.csv --param a=0:1").err())
        .contains("'value_sd' is taken as each row's noise", "best so far: a=0.5");
    terminal.write("lab.csv", "a,value,sd\n0.1,3,-0.1\n");
    terminal
        .run("suggest ~/lab.csv --param a=0:1 --noise-column sd")
        .isRefusal("row 2, column 'sd'");
  }

  @ParameterizedTest
  @CsvSource({
    "--constraint gain=26, NAME>=NUMBER",
    "--constraint gain>=26dB, NAME>=NUMBER",
    "--constraint 1<=gain<=2, once for each bound",
    "--noise-std gian=1, gian",
    "--noise-std value=-1, not negative",
    "--noise-column a --noise-column b, for each response"
  })
  void slipsAreNamed(String options, String cause) {
    terminal
        .run("optimize --param a=0:1 --budget 2 --runs ~/r.csv " + options + " -- echo")
        .isRefusal(cause);
  }
}
