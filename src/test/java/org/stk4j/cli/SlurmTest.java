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
  private Session session;

  @BeforeEach
  void makeCluster(@TempDir Path folder) throws IOException {
    session = new Session(folder);
    Files.createDirectory(session.path("jobs"));
    session.script("sim", "[ $2 != 2 ] || { echo $$ >>pids; exec sleep 600; }; echo $1");
  }

  @Test
  void timeoutCountsFromTheStartOfTheJobAndCancelsIt() throws Exception {
    Process process = start("--timeout 1 --parallel 2", "--begin=now+1.5 --comment='a b'", "~/sim");
    assertThat(process.waitFor()).as(session.read("err")).isZero();
    assertThat(session.column("runs.csv", "status")).containsExactly("ok", "failed");
    assertThat(session.column("runs.csv", "note").get(1)).startsWith("timed out after 1 s");
    assertThat(session.column("runs.csv", "value").get(0))
        .isEqualTo(session.column("runs.csv", "a").get(0));
    assertThat(session.read("srun.log")).contains("--ntasks=1", "--comment=a b /bin/sh");
    session.awaitEnded("pids");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void noJobOutlivesTheRun(boolean isKilled) throws Exception {
    Process process = start("--parallel 1", "", "~/sim");
    session.awaitLines("pids", 1);
    if (isKilled) {
      process.destroyForcibly();
    } else {
      process.destroy();
    }
    session.awaitEnded("pids");
    process.waitFor();
    assertThat(session.column("runs.csv", "status")).containsExactly("ok");
  }

  @Test
  void jobThatNeverBeginsIsNotRecorded() throws Exception {
    assertThat(start("--parallel 1", "--partition=missing", "~/sim").waitFor()).isEqualTo(2);
    assertThat(session.read("err")).contains("Invalid partition name");
    assertThat(start("--parallel 1", "", "./missing").waitFor()).isEqualTo(2);
    assertThat(session.read("err")).contains("cannot start ./missing through Slurm");
    assertThat(session.column("runs.csv", "run")).isEmpty();
  }

  @Test
  void usersOptionsReplaceOurs() {
    assertThat(new Slurm("-n 8 -p \"a b\"").wrap(List.of("./sim"), "name"))
        .containsSequence("-n", "8", "-p", "a b")
        .doesNotContain("--ntasks=1", "--nodes=1");
  }

  private Process start(String options, String srunOptions, String program) throws IOException {
    ProcessBuilder builder =
        session.process(
            "optimize --param a=0:1 --budget 2 --runs runs.csv " + options,
            "--slurm=" + srunOptions,
            "--",
            program.replace("~", session.folder().toString()),
            "{a}",
            "{run}");
    String standIns = Path.of("src/test/resources/slurm").toAbsolutePath().toString();
    builder.environment().merge("PATH", standIns, (old, ours) -> ours + File.pathSeparator + old);
    builder.environment().put("JOBS", session.path("jobs").toString());
    return builder.start();
  }
}
