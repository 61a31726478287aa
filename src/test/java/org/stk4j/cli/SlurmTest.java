package org.stk4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Against a stand-in for srun; src/test/slurm/check uses a real one. */
@EnabledOnOs(OS.LINUX)
class SlurmTest {
  private Terminal terminal;

  @BeforeEach
  void makeCluster(@TempDir Path folder) throws IOException {
    terminal = new Terminal(folder);
    Files.createDirectory(terminal.path("jobs"));
    terminal.script("sim", "[ $2 != 2 ] || { echo $$ >>pids; exec sleep 600; }; echo $1");
  }

  @Test
  void timeoutCountsFromTheStartOfTheJobAndCancelsIt() throws Exception {
    Process process = start("--timeout 1 --parallel 2", "--begin=now+1.5 --comment='a b'", "~/sim");
    assertThat(process.waitFor()).as(terminal.read("err")).isZero();
    assertThat(terminal.column("runs.csv", "status")).containsExactly("ok", "failed");
    assertThat(terminal.column("runs.csv", "note").get(1)).startsWith("timed out after 1 s");
    assertThat(terminal.column("runs.csv", "value").get(0))
        .isEqualTo(terminal.column("runs.csv", "a").get(0));
    assertThat(terminal.read("srun.log")).contains("--ntasks=1", "--comment=a b /bin/sh");
    terminal.awaitEnded("pids");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void noJobOutlivesTheRun(boolean isKilled) throws Exception {
    Process process = start("--parallel 1", "", "~/sim");
    terminal.awaitLines("pids", 1);
    if (isKilled) {
      process.destroyForcibly();
    } else {
      process.destroy();
    }
    terminal.awaitEnded("pids");
    process.waitFor();
    assertThat(terminal.column("runs.csv", "status")).containsExactly("ok");
  }

  @Test
  void jobThatNeverBeginsIsNotRecorded() throws Exception {
    assertThat(start("--parallel 1", "--partition=missing", "~/sim").waitFor()).isEqualTo(2);
    assertThat(terminal.read("err")).contains("Invalid partition name");
    assertThat(start("--parallel 1", "", "./missing").waitFor()).isEqualTo(2);
    assertThat(terminal.read("err")).contains("cannot start ./missing through Slurm");
    assertThat(terminal.column("runs.csv", "run")).isEmpty();
  }

  @Test
  void usersOptionsReplaceOurs() {
    assertThat(new Slurm("-n 8 -p \"a b\"").wrap(List.of("./sim"), "name"))
        .containsSequence("-n", "8", "-p", "a b")
        .doesNotContain("--ntasks=1", "--nodes=1");
  }

  private Process start(String options, String srunOptions, String program) throws IOException {
    ProcessBuilder builder =
        terminal.process(
            "optimize --param a=0:1 --budget 2 --runs runs.csv " + options,
            "--slurm=" + srunOptions,
            "--",
            program.replace("~", terminal.folder().toString()),
            "{a}",
            "{run}");
    String standIns = Path.of("src/test/resources/slurm").toAbsolutePath().toString();
    builder.environment().merge("PATH", standIns, (old, ours) -> ours + File.pathSeparator + old);
    builder.environment().put("JOBS", terminal.path("jobs").toString());
    return builder.start();
  }
}
