package org.stk4j.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stk4j.cli.Terminal.Reply;
import org.stk4j.io.Table;

@DisabledOnOs(OS.WINDOWS)
class OptimizeCommandTest {
  private static final String OPTIMIZE = "optimize --param a=-3:3 --runs ~/runs.csv ";

  private Terminal terminal;

  @BeforeEach
  void writeSimulator(@TempDir Path folder) throws IOException {
    terminal = new Terminal(folder);
    terminal.script(
        "sim", "echo working; awk -v a=$1 'BEGIN { printf \"%.17g\\n\", (a-1)^2 }'; echo");
  }

  @Test
  void findsTheMinimumAndRecordsEachRun() throws IOException {
    Reply reply = terminal.run(OPTIMIZE + "--budget 12 -- ~/sim {a}");
    assertThat(reply.table().names()).containsExactly("a", "value");
    assertThat(reply.table().number(0, 0)).isCloseTo(1, within(0.02));
    assertThat(reply.err()).contains("[12/12] a=", "the budget is spent").doesNotContain("\r");
    Table runs = Table.read(terminal.path("runs.csv"));
    assertThat(runs.rowCount()).isEqualTo(12);
    for (int row = 0; row < 12; row++) {
      assertThat(runs.number(row, 2))
          .isCloseTo(Math.pow(runs.number(row, 1) - 1, 2), within(1e-14));
    }
  }

  @Test
  void passesEveryKindOfParameterAsOneWord() throws IOException {
    terminal.script("log", "printf '%s|' \"$@\" >>calls; echo >>calls; echo 1");
    terminal.write("input", "must not be read as options");
    terminal.write(
        "options", "\uFEFF--param n=1:3:int\r\n--param 'flag=-O2,$(touch x) {n}'\n# comment\n");
    Reply reply =
        terminal.run(
            "optimize @~/options --param r=1e-9:1e-8:log --budget 4 --runs ~/runs.csv"
                + " -- ~/log {run} --n={n} {flag} {r} ${n} @~/input");
    assertThat(reply.code()).as(reply.err()).isZero();
    assertThat(terminal.read("calls").lines())
        .hasSize(4)
        .allMatch(
            line ->
                line.matches(
                    "[1-4]\\|--n=[123]\\|(-O2|\\$\\(touch x\\) \\{n})\\|[\\d.]+e-[89]\\|\\$\\{n}\\|@.*/input\\|"));
    assertThat(terminal.path("x")).doesNotExist();
    assertThat(terminal.read("runs.csv")).contains(",'-O2,");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "echo 1; echo out of memory >&2; exit 3 # exit code 3 | stdout: 1 | stderr: out of memory",
        "echo done                              # the last line is not one number | stdout: done",
        "echo 1 2                               # the last line is not one number | stdout: 1 2",
        "true                                   # printed nothing",
        "echo -inf                              # value is -Inf | stdout: -inf",
        "kill -9 $$                             # exit code 137 (signal 9)"
      })
  void stopsEarlyIfTheFirstRunsAllFail(String script, String note) throws IOException {
    terminal.script("bad", script);
    Reply reply = terminal.run(OPTIMIZE + "--budget 50 --max-failures 2 -- ~/bad {a}");
    assertThat(reply.code()).isEqualTo(1);
    assertThat(reply.err()).contains("every run failed, the last with: " + note);
    assertThat(terminal.column("runs.csv", "note")).containsExactly(note, note);
    assertThat(terminal.column("runs.csv", "status")).containsOnly("failed");
  }

  @Test
  void slowSuccessOutweighsQuickFailures() throws IOException {
    terminal.script(
        "mixed",
        "case $1 in 1) until [ $(grep -c failed runs.csv) = 2 ]; do sleep 0.02; done;;"
            + " 2|3) exit 1;; esac; echo $2");
    Reply reply =
        terminal.run(OPTIMIZE + "--budget 6 --parallel 2 --max-failures 2 -- ~/mixed {run} {a}");
    assertThat(reply.code()).as(reply.err()).isZero();
    assertThat(terminal.column("runs.csv", "status"))
        .containsExactly("failed", "failed", "ok", "ok", "ok", "ok");
  }

  @Test
  void readsTheEndOfLongOutputAndIgnoresWhatStaysBehind() {
    Reply reply =
        terminal.run(
            OPTIMIZE + "--budget 1 -- sh -c",
            "seq 300000; seq 300000 >&2; sleep 3 & printf '50%%\\r\\033[1m1.5D+00\\033[0m\\r\\n' # {a}");
    assertThat(reply.table().number(0, 1)).isEqualTo(1.5);
  }

  @Test
  void timeoutEndsTheWholeTree() throws Exception {
    terminal.script(
        "hang",
        "(sleep 600 & echo $! >>pids); sh -c 'trap \"\" TERM; echo $$ >>pids; exec sleep 600' &\n"
            + "echo $$ >>pids; echo step 7; wait");
    Reply reply = terminal.run(OPTIMIZE + "--budget 1 --timeout 0.7s -- ~/hang {a}");
    assertThat(reply.code()).isEqualTo(1);
    assertThat(terminal.column("runs.csv", "note"))
        .containsExactly("timed out after 0.7 s | stdout: step 7");
    terminal.awaitEnded("pids");
  }

  @Test
  void runsSeveralAtOnce() throws IOException {
    terminal.script(
        "meet", "echo >>here; until [ $(wc -l <here) -ge 3 ]; do sleep 0.02; done; ./sim $1");
    Reply reply = terminal.run(OPTIMIZE + "--budget 9 --parallel 3 --timeout 1m -- ~/meet {a}");
    assertThat(reply.code()).isZero();
    assertThat(terminal.column("runs.csv", "status")).hasSize(9).containsOnly("ok");
    assertThat(terminal.column("runs.csv", "a")).doesNotHaveDuplicates();
    assertThat(terminal.column("runs.csv", "run")).doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--criterion pi",
        "--criterion bound:1",
        "--criterion ei-per-second",
        "--criterion akg",
        "--criterion akg:~/grid.csv",
        "--criterion kg --noisy",
        "--criterion EQI:0.7 --noise-std 0.01",
        "--batch local-optima:0.5 --parallel 2"
      })
  void everyCriterionAndBatchRuleSteersTheSearch(String options) throws IOException {
    terminal.write("grid.csv", "a\n-2\n0\n0.9\n1.1\n2\n");
    terminal.write("start.csv", "a\n-3\n-1.5\n0\n2.5\n");
    String line = "optimize --param a=-3:3 --start ~/start.csv --budget 10 ";
    String withoutRule = options.replaceFirst("--(criterion|batch) \\S+ ?", "");
    terminal.run(line + (withoutRule + " --criterion ei --runs ~/ei.csv -- ~/sim").strip()).table();
    Reply reply = terminal.run(line + options + " --runs ~/runs.csv -- ~/sim");
    double bestOfStart = 1;
    assertThat(reply.table().number(0, 1)).isLessThan(bestOfStart);
    assertThat(terminal.column("runs.csv", "a")).isNotEqualTo(terminal.column("ei.csv", "a"));
  }

  @ParameterizedTest
  @CsvSource({
    "--param a=-3:3 --target 0.5, the target is reached",
    "--param a=-3:3 --time-limit 0.001s, the time limit has passed",
    "--param a=-3:3 --criterion-threshold 0.01, the criterion is below its threshold",
    "--param a=0:2:int, stopped after 3 runs: every point has been tried"
  })
  void stopsByEachRule(String options, String reason) throws IOException {
    Reply reply =
        terminal.run("optimize --budget 40 --runs ~/runs.csv " + options + " -- ~/sim {a}");
    assertThat(reply.err()).contains(reason);
    assertThat(terminal.column("runs.csv", "run")).hasSizeLessThan(40);
  }

  @Test
  void maximisesUnderConstraint() throws IOException {
    terminal.script("two", "awk -v a=$1 'BEGIN { print a, a - 2 }'");
    Table best =
        terminal.run(OPTIMIZE + "--budget 12 --maximize --constraint g -- ~/two {a}").table();
    assertThat(best.names()).containsExactly("a", "value", "g");
    assertThat(best.number(0, 0)).isBetween(1.8, 2.00001);
  }

  @Test
  void printsTheFrontOfSeveralObjectives() throws IOException {
    terminal.script("two", "awk -v a=$1 'BEGIN { print a^2 \", \" (-(a-2)^2) }'");
    double[][] front =
        terminal
            .run(OPTIMIZE + "--budget 12 --response cost --response gain:max -- ~/two {a}")
            .table()
            .matrix();
    assertThat(front.length).isGreaterThan(5);
    for (double[] point : front) {
      assertThat(point[0]).isBetween(-0.3, 2.3);
    }
  }

  @Test
  void beginsFromEarlierExperimentsOnce() throws IOException {
    terminal.write("old.csv", "A;Value\n0,5;0,25\n2;\n0,5;0,25\n");
    for (int budget = 3; budget <= 4; budget++) {
      terminal.run(OPTIMIZE + "--start ~/old.csv --budget " + budget + " -- ~/sim {a}").table();
    }
    assertThat(terminal.column("runs.csv", "a")).hasSize(4).startsWith("0.5", "0.5", "2");
    assertThat(terminal.column("runs.csv", "origin")).startsWith("given", "given", "initial");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "--budget 5 -- ~/missing {a}               # missing: no such file",
        "--budget 5 -- no-such-program {a}         # not found on the PATH",
        "--budget 5                                # give the command",
        "--budget 0 -- ~/sim                       # --budget must be from 1",
        "--budget 5 -- ~/sim {b}                   # the command has {b}",
        "--budget 5 --param b=0:1 -- ~/sim {a}     # the command has no {b}",
        "--budget 5 --param b=1:0 -- ~/sim         # lower bound must come first",
        "--budget 5 --param b=0,5:1,5 -- ~/sim     # decimal points",
        "--budget 5 --param b=0:1:log -- ~/sim     # positive bounds",
        "--budget 5 --param b=0.5:3:int -- ~/sim   # whole numbers",
        "--budget 5 --param b -- ~/sim             # write NAME=LOW:HIGH",
        "--budget 5 --param status=0:1 -- ~/sim    # column 'status' of its own",
        "--budget 5 --criterion ucb -- ~/sim       # is none of ei",
        "--budget 5 --criterion ehvi -- ~/sim      # needs --response two or more times",
        "@~/options -- ~/sim                       # options: no such file",
        "--budget 5 --timeout soon -- ~/sim        # not a positive duration",
        "--budget 5 --slurm=--output=x -- ~/sim    # would hide the value"
      })
  void refusesBadUsageBeforeWritingAnything(String options, String cause) {
    terminal.run(OPTIMIZE + options).isRefusal(cause);
    assertThat(terminal.path("runs.csv")).doesNotExist();
  }

  @Test
  void commandThatCannotStartIsNotRecorded() throws IOException {
    terminal.write("sim", "#!/bin/sh\r\necho 1\r\n");
    Reply reply = terminal.run(OPTIMIZE + "--budget 5 -- ~/sim {a}");
    assertThat(reply.err()).contains("cannot start");
    assertThat(reply.code()).isEqualTo(2);
    assertThat(terminal.column("runs.csv", "run")).isEqualTo(List.of());
  }
}
