package org.stk4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stk4j.cli.process.Slurm;

/** Against a stand-in for srun; src/test/slurm/check uses a real one. */
@EnabledOnOs(OS.LINUX)
class SlurmTest {
  private Terminal terminal;
  private Map<String, String> allocation = Map.of();

  @BeforeEach
  void makeCluster(@TempDir Path folder) throws IOException {
    terminal = new Terminal(folder);
    Files.createDirectory(terminal.path("jobs"));
    terminal.script(
        "sim",
        "trap 'sleep 0.2; touch tidied; exit' TERM\n"
            + "[ $2 != 2 ] || { sleep 600 & sleep 0.3; echo $$ >>pids; wait; }; echo $1");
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
    assertThat(terminal.path("tidied")).exists();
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
    assertThat(terminal.path("tidied")).exists();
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
  void verboseSrunHasNotBegunAJobByNamingIt() throws Exception {
    assertThat(start("--parallel 1", "-v --partition=missing", "~/sim").waitFor()).isEqualTo(2);
    assertThat(terminal.column("runs.csv", "run")).isEmpty();
    terminal.script("quick", "echo $1");
    assertThat(start("--timeout 1 --parallel 2", "-v --begin=now+1.5", "~/quick").waitFor())
        .isZero();
    assertThat(terminal.column("runs.csv", "status")).containsExactly("ok", "ok");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "--nodes=1", "--ntasks-per-core=1"})
  void stepsShareTheAllocationAndEachRunsOnce(String srunOptions) throws Exception {
    allocation =
        Map.of(
            "SLURM_JOB_ID", "7",
            "SLURM_NTASKS", "2",
            "SLURM_CPUS_PER_TASK", "8",
            "SLURM_MEM_PER_NODE", "4096");
    terminal.script(
        "meet",
        "echo $2 $SLURM_CPUS_ON_NODE >>here; until [ $(wc -l <here) -ge 2 ]; do sleep 0.02; done; echo $1");
    assertThat(start("--parallel 2 --timeout 20", srunOptions, "~/meet").waitFor()).isZero();
    assertThat(terminal.column("runs.csv", "status")).containsExactly("ok", "ok");
    assertThat(terminal.read("here").lines()).containsExactlyInAnyOrder("1 8", "2 8");
  }

  @ParameterizedTest
  @CsvSource({
    "'',                           --ntasks=1 --nodes=1 --exact --cpus-per-task=8 --mem=0",
    "-n 8 -c2 --mem-per-cpu=1G,    --exact",
    "-vn4 --whole --mem 2G,        ''",
    "-N2 --mem-bind=local,         --ntasks=2 --exact --cpus-per-task=8 --mem=0",
    "--nodes 2-4 --ntasks-per-node=3 --whole, --ntasks=6 --mem=0"
  })
  void usersOptionsReplaceOurs(String theirs, String ours) {
    Slurm slurm = new Slurm(theirs, Map.of("SLURM_JOB_ID", "7", "SLURM_CPUS_PER_TASK", "8"));
    assertThat(String.join(" ", slurm.wrap(List.of("./sim"), "a")))
        .startsWith(
            ("srun --job-name=a " + ours + " " + theirs + " /bin/sh").replaceAll(" +", " "));
  }

  @Test
  void aStudyFromATemplateTimesOutStopsAndResumes() throws Exception {
    terminal.write("in.txt", "{run} {a}\n");
    terminal.script(
        "deck",
        "read run a <$OLDPWD/in.txt; case $run in 2|5) echo $$ >>pids; exec sleep 600;; esac; echo z=$a");
    String study =
        "calibrate --param a=0:2 --response z --read z --template in.txt --parallel 2 --runs runs.csv --slurm ";
    Process first = onCluster(terminal.process(study + "--budget 4 --timeout 0.7 -- ./deck"));
    first.waitFor();
    assertThat(terminal.column("runs.csv", "note"))
        .hasSize(4)
        .anyMatch(note -> note.startsWith("timed out"));

    Process second = onCluster(terminal.process(study + "--budget 6 -- ./deck"));
    terminal.awaitLines("pids", 2);

    second.destroy();
    second.waitFor();
    terminal.awaitEnded("pids");
    List<String> kept = terminal.column("runs.csv", "a");

    onCluster(terminal.process(study + "--budget 6 -- ./deck")).waitFor();
    assertThat(terminal.column("runs.csv", "a"))
        .hasSize(6)
        .startsWith(kept.toArray(String[]::new))
        .doesNotHaveDuplicates();
    assertThat(terminal.column("runs.csv", "z")).endsWith(terminal.column("runs.csv", "a").get(5));
  }

  private Process start(String options, String srunOptions, String program) throws IOException {
    return onCluster(
        terminal.process(
            "optimize --param a=0:1 --budget 2 --runs runs.csv " + options,
            "--slurm=" + srunOptions,
            "--",
            program.replace("~", terminal.folder().toString()),
            "{a}",
            "{run}"));
  }

  private Process onCluster(ProcessBuilder builder) throws IOException {
    String standIns = Path.of("src/test/resources/slurm").toAbsolutePath().toString();
    builder.environment().merge("PATH", standIns, (old, ours) -> ours + File.pathSeparator + old);
    builder.environment().put("JOBS", terminal.path("jobs").toString());
    builder.environment().keySet().removeIf(name -> name.matches("(SLURM|SRUN)_.*"));
    builder.environment().putAll(allocation);
    return builder.start();
  }
}
