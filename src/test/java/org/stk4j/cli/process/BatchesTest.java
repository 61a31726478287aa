package org.stk4j.cli.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.stk4j.io.Purpose;
import org.stk4j.optim.Goal;
import org.stk4j.optim.Origin;
import picocli.CommandLine;

@DisabledOnOs(OS.WINDOWS)
class BatchesTest {
  @TempDir Path folder;
  private final StringWriter err = new StringWriter();

  private Batches open(int budget) throws IOException {
    String script = "echo {a} >> '" + folder.resolve("calls") + "'; [ {a} != 2 ] && echo {a} 7";
    String runs = folder.resolve("runs.csv").toString();
    return CommandLine.populateCommand(
            new BatchOptions(),
            "--param=a=normal(0,1)",
            "--parallel=2",
            "--runs=" + runs,
            "--",
            "sh",
            "-c",
            script)
        .open(List.of("p", "q"), Goal.MINIMIZE, Purpose.OPTIMUM, budget, new PrintWriter(err));
  }

  @Test
  void repeatsOfAPointKeepTheirOwnOutputs() throws IOException {
    Files.writeString(
        folder.resolve("runs.csv"),
        "run,a,p,q,origin,status\n1,1,5,6,given,ok\n2,1,7,8,given,ok\n");
    try (Batches batches = open(3)) {
      assertThat(batches.history().stream().map(batches::outputs).toArray(double[][]::new))
          .isEqualTo(new double[][] {{5, 6}, {7, 8}});
    }
  }

  @Test
  void aSecondSittingRunsOnlyWhatTheBudgetCutOff() throws IOException {
    double[][] points = {{1}, {2}, {1}, {3}, {4}};
    try (Batches batches = open(3)) {
      assertThatExceptionOfType(Batches.Stopped.class)
          .isThrownBy(() -> batches.evaluate(points, Origin.INITIAL));
      assertThat(batches.conclude("done")).isTrue();
    }
    assertThat(err.toString()).contains("stopped after 3 runs (1 failed): the budget is spent");
    try (Batches batches = open(4)) {
      assertThat(batches.evaluate(points, Origin.INITIAL))
          .isEqualTo(new double[][] {{1, 7}, {Double.NaN, Double.NaN}, {1, 7}, {3, 7}, {4, 7}});
    }
    assertThat(Files.readAllLines(folder.resolve("calls")))
        .containsExactlyInAnyOrder("1", "2", "3", "4");
  }
}
