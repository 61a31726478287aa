package org.stk4j.cli;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Runs each command as a Slurm job, or as a step if we are inside an allocation. */
final class Slurm implements Launcher {
  // The command stays a list of arguments, which this shell never reads as code.
  private static final String ANNOUNCE_AND_RUN = "echo \"$0\" >&2; exec \"$@\"";
  private static final Pattern HIDES_OUTPUT =
      Pattern.compile("-[oel].*|--(output|error|label|test-only)(=.*)?");

  private final List<String> options;

  /** Takes the user's options for srun as one text, in which quotes keep words together. */
  Slurm(String text) {
    options = Words.split("--slurm", text);
    if (!options.isEmpty() && !options.get(0).startsWith("-")) {
      throw new IllegalArgumentException(
          "--slurm takes options for srun, not '" + text + "'; put -- before the command");
    }
    for (String option : options) {
      if (HIDES_OUTPUT.matcher(option).matches()) {
        throw new IllegalArgumentException(
            "srun's option " + option + " would hide the value that the command prints");
      }
    }
  }

  @Override
  public List<String> wrap(List<String> command, String name) {
    // Without these, a step runs one copy for each task of the allocation and takes all its CPUs.
    List<String> srun = new ArrayList<>(List.of("srun", "--job-name=" + name));
    if (options.stream().noneMatch(option -> option.matches("-[nN].*|--(ntasks|nodes).*"))) {
      srun.addAll(List.of("--ntasks=1", "--nodes=1"));
    }
    if (System.getenv("SLURM_JOB_ID") != null && !options.contains("--whole")) {
      srun.add("--exact");
    }
    srun.addAll(options);
    srun.addAll(List.of("/bin/sh", "-c", ANNOUNCE_AND_RUN, name));
    srun.addAll(command);
    return srun;
  }

  @Override
  public boolean queues() {
    return true;
  }

  /** Beyond Slurm's default KillWait of 30 seconds. */
  @Override
  public Duration grace() {
    return Duration.ofSeconds(45);
  }

  /** By name and not by id: inside an allocation, the job's id is that of the user's own job. */
  @Override
  public String release() {
    return "scancel --quiet --name=\"$name\"";
  }

  @Override
  public void requireStartable(List<String> command) throws IOException {
    Executables.require("srun");
  }
}
