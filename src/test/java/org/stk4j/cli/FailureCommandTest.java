package org.stk4j.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stk4j.cli.Terminal.Reply;
import org.stk4j.io.Table;

@DisabledOnOs(OS.WINDOWS)
class FailureCommandTest {
  private static final String STUDY = "failure --param a=normal(0,1) --runs ~/f.csv ";

  /** The normal law's tail beyond 3. */
  private static final double BEYOND_3 = 1.349898e-3;

  private Terminal terminal;

  @BeforeEach
  void open(@TempDir Path folder) {
    terminal = new Terminal(folder);
  }

  private Reply study(String options, String formula) throws IOException {
    terminal.script("sim", "echo $1 >>calls; awk -v a=$1 'BEGIN { print " + formula + " }'");
    return terminal.run(STUDY + options + " -- ~/sim {a}");
  }

  @Test
  void aStoppedStudyResumesWithNothingLost() throws Exception {
    terminal.script("slow", "[ $(wc -l <f.csv) -lt 7 ] || { echo $$ >pid; sleep 60; }; echo $1");
    Process first = terminal.process(STUDY + "--above 3 -- ~/slow {a}").start();
    terminal.awaitLines("pid", 1);
    first.destroy();
    first.waitFor();
    terminal.awaitEnded("pid");
    assertThat(terminal.read("err")).contains("stopped after 6 runs: interrupted");
    assertThat(terminal.read("out")).startsWith("probability,lower,upper");

    List<String> all = new ArrayList<>(terminal.column("f.csv", "a"));
    Reply reply = study("--above 3", "a");
    assertThat(reply.table().numbers("probability")[0]).isCloseTo(BEYOND_3, withinPercentage(3));
    assertThat(reply.err()).contains("the precision is reached");
    all.addAll(terminal.read("calls").lines().toList());
    assertThat(terminal.column("f.csv", "a")).isEqualTo(all).doesNotHaveDuplicates();

    terminal.write("points.csv", "a\n2.5\n3.5\n");
    assertThat(study("--above 3 --at ~/points.csv --report", "a").table().numbers("probability"))
        .containsExactly(0, 1);
    assertThat(terminal.column("f.csv", "a")).isEqualTo(all);
    assertThat(terminal.read("f.failure.html")).contains("f.csv");
    assertThat(study("--above 3 --report ~/f.csv", "a").err()).contains("would overwrite");
  }

  @Test
  void reportDrawsTheLastQuestionOfTheTable() throws IOException {
    study("--above 2 --budget 10", "a");
    study("--above 3 --budget 11", "a");
    assertThat(terminal.run("report ~/f.csv").code()).isZero();
    assertThat(terminal.read("f.html"))
        .contains("probability of failure</dt><dd>0.0013", "value &gt; 3")
        .doesNotContain("best value");

    terminal.run("calibrate --param a=0:1 --budget 2 --runs ~/c.csv -- echo");
    terminal.run("report ~/c.csv").isRefusal("repeat that command with --report");
  }

  @Test
  void thePagesNumberTheRunsAsTheTableDoes() throws IOException {
    terminal.write("f.csv", "run,a,value,origin,problem,status\n7,1,1,,,ok\n4,-2,-2,,,ok\n");
    study("--above 3 --budget 3 --report", "a");
    terminal.run("report ~/f.csv");
    assertThat(List.of(terminal.read("f.failure.html"), terminal.read("f.html")))
        .allMatch(page -> page.contains("\"run\",\"numbers\":[7.0,4.0,8.0]"));
  }

  @Test
  void aStartingRowThatWasCutShortIsNamed() throws IOException {
    terminal.write("s.csv", "run,a,value,origin,status\n1,1,1,given,ok\n2,3,2");
    assertThat(study("--above 3 --budget 2 --start ~/s.csv", "a").err())
        .contains("cut short: 2,3,2");
  }

  @Test
  void aResponseThatStopsAtTheThresholdIsSafeThere() throws IOException {
    Table table = study("--above 0 --budget 20", "(a > 3 ? a - 3 : 0)").table();
    assertThat(BEYOND_3).isBetween(table.numbers("lower")[0], table.numbers("upper")[0]);
    assertThat(table.numbers("probability")[0]).isLessThan(3 * BEYOND_3);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1 + a * a|the threshold is out of reach",
        "-1 - a * a|every run passed the threshold",
        "7|too alike to tell",
        "\"NaN\"|every run failed"
      })
  void aProgramThatCannotAnswerIsNamed(String formula, String cause) throws IOException {
    Reply reply = study("--below 0 --budget 14", formula);
    assertThat(reply.code()).isEqualTo(1);
    assertThat(reply.err()).contains(cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--below 0 --above 1|give one threshold",
        "--below Infinity|must be finite",
        "--below 0 --param b=1:5:int|has no continuous law",
        "--below 0 --param b=weibull(0,1)|the shape must be above 0",
        "--below 0 --precision 5|the precision must be from"
      })
  void aBadQuestionIsRefusedBeforeAnyRun(String options, String cause) throws IOException {
    study(options, "a").isRefusal(cause);
    assertThat(terminal.path("f.csv")).doesNotExist();
  }
}
