package org.stk4j.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.stk4j.cli.Terminal.Reply;

@DisabledOnOs(OS.WINDOWS)
class CalibrateCommandTest {
  private static final String CALIBRATE = "calibrate --param a=0:2 --runs ~/c.csv ";
  private static final String DATA = "--data ~/lab.csv --measured y --error sd ";

  private Terminal terminal;

  @BeforeEach
  void open(@TempDir Path folder) throws IOException {
    terminal = new Terminal(folder);
    terminal.write("lab.csv", "Slope test\nt;Y;sd\n1;1,2;0,1\n2;2,2;0,1\n");
    terminal.script("line", "awk -v a=$1 'BEGIN { OFMT = \"%.12g\"; print a; print 2 * a }'");
  }

  @Test
  void aCalibrationThatRanOutResumesWithNothingLost() throws IOException {
    terminal.script("loglik", "echo $1 >>calls; awk -v a=$1 'BEGIN { print -50 * (a - 0.7)^2 }'");
    Reply cut = terminal.run(CALIBRATE + "--budget 18 -- ~/loglik {a}");
    assertThat(cut.code()).isEqualTo(Main.FAILED);
    assertThat(cut.err()).contains("the budget is too small", "a better fit may be missed");
    List<String> first = new ArrayList<>(terminal.column("c.csv", "a"));

    Reply reply = terminal.run(CALIBRATE + "--samples ~/posterior.csv -- ~/loglik {a}");
    assertThat(reply.code()).isZero();
    assertThat(reply.table().numbers("mean")[0]).isCloseTo(0.7, within(0.005));
    assertThat(reply.table().numbers("upper")[0]).isCloseTo(0.7 + 0.196, within(0.01));
    assertThat(reply.table().numbers("rhat")[0]).isBetween(0.99, 1.01);
    assertThat(terminal.column("posterior.csv", "a")).hasSize(32_000);
    assertThat(terminal.column("c.csv", "a"))
        .startsWith(first.toArray(String[]::new))
        .doesNotHaveDuplicates()
        .isEqualTo(terminal.read("calls").lines().toList());
  }

  @Test
  void fitsPredictionsToATable() throws IOException {
    String command = CALIBRATE + DATA + "--parallel 3 --report -- ~/line {a}";
    Reply reply = terminal.run(command);
    // Least squares: (1.2 + 2 · 2.2) / 5, with a deviation of 0.1 / √5.
    assertThat(reply.table().numbers("mean")[0]).isCloseTo(1.12, within(0.003));
    assertThat(reply.table().numbers("std")[0]).isCloseTo(0.0447, within(0.002));
    assertThat(terminal.read("c.calibrate.html")).contains("c.csv");
    String table = terminal.read("c.csv");
    assertThat(terminal.run(command).out()).isEqualTo(reply.out());
    assertThat(terminal.read("c.csv")).isEqualTo(table);
  }

  @Test
  void refusesWhatCannotWork() throws IOException {
    terminal.run(CALIBRATE + "--data ~/lab.csv -- ~/line").isRefusal("together");
    assertThat(terminal.run(CALIBRATE + DATA + "--samples ~/lab.csv -- ~/line").err())
        .contains("would overwrite");
    terminal.write("lab.csv", "y,sd\n1,0\n");
    terminal.run(CALIBRATE + DATA + "-- ~/line").isRefusal("must be positive");
    terminal.write("lab.csv", "y,sd\n1,1\n2,1\n3,1\n");
    Reply reply = terminal.run("calibrate --param a=0:2 --runs ~/d.csv " + DATA + "-- ~/line");
    assertThat(reply.code()).isEqualTo(Main.FAILED);
    assertThat(reply.err()).contains("3 numbers");
  }
}
