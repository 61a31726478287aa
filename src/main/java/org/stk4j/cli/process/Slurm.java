package org.stk4j.cli.process;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.stk4j.cli.options.Words;

/** Runs each command as a Slurm job, or as a step if we are inside an allocation. */
public final class Slurm implements Launcher {
  // The command stays a list of arguments, which this shell never reads as code. The line is put
  // together here, since srun -v echoes both the job's name and these words.
  private static final String ANNOUNCE_AND_RUN =
      "[ \"${SLURM_PROCID:-0}\" != 0 ] || echo \"$0 began as step $SLURM_JOB_ID.$SLURM_STEP_ID\" >&2;"
          + " exec \"$@\"";

  /** A short option may follow others that take no value, as in -vN2. */
  private static final String SHORT = "-[EHOQsuvXZ]*";

  private final List<String> options;
  private final List<String> defaults;

  /**
   * Takes the user's options for srun as one text, in which quotes keep words together.
   *
   * @param environment tells of the allocation that we are in, if any
   */
  public Slurm(String text, Map<String, String> environment) {
    options = Words.split("--slurm", text);
    if (!options.isEmpty() && !options.get(0).startsWith("-")) {
      throw new IllegalArgumentException(
          "--slurm takes options for srun, not '" + text + "'; put -- before the command");
    }
    for (String option : options) {
      if (option.matches(SHORT + "[oel].*|--(out|err|lab|test-)[a-z]*(=.*)?")) {
        throw new IllegalArgumentException(
            "srun's option " + option + " would hide the value that the command prints");
      }
    }
    defaults = taskDefaults();
    if (environment.containsKey("SLURM_JOB_ID") || has("--jobid")) {
      defaults.addAll(stepDefaults(environment));
    }
  }

  @Override
  public List<String> wrap(List<String> command, String name) {
    List<String> srun = new ArrayList<>(List.of("srun", "--job-name=" + name));
    srun.addAll(defaults);
    srun.addAll(options);
    srun.addAll(List.of("/bin/sh", "-c", ANNOUNCE_AND_RUN, name));
    srun.addAll(command);
    return srun;
  }

  /** With no count of tasks, a step starts one copy for each task of the allocation. */
  private List<String> taskDefaults() {
    List<String> words = new ArrayList<>();
    if (!has(SHORT + "n|--ntasks|--ntasks-per-gpu")) {
      long nodes = count(SHORT + "N|--nodes");
      words.add("--ntasks=" + nodes * count("--n?tasks-per-node"));
      if (!has(SHORT + "N|--nodes")) {
        words.add("--nodes=1");
      }
    }
    return words;
  }

  /** Left alone, a step holds all the CPUs and memory of its node, and the others wait. */
  private List<String> stepDefaults(Map<String, String> environment) {
    List<String> words = new ArrayList<>();
    if (!options.contains("--whole")) {
      words.add("--exact");
      // Slurm 22.05 and 23.02 do not pass sbatch's -c on to srun.
      String cpus = environment.get("SLURM_CPUS_PER_TASK");
      if (cpus != null
          && !environment.containsKey("SRUN_CPUS_PER_TASK")
          && !has(SHORT + "c|--cpus-per-(?:task|gpu)")) {
        words.add("--cpus-per-task=" + cpus);
      }
    }
    if (!has("--mem|--mem-per-[cg]pu")
        && !environment.containsKey("SLURM_MEM_PER_CPU")
        && !environment.containsKey("SLURM_MEM_PER_GPU")) {
      words.add("--mem=0"); // May use the job's memory, and takes none from other steps.
    }
    return words;
  }

  private boolean has(String names) {
    return value(names).isPresent();
  }

  /** The number that an option's value begins with, as in 2-4 nodes; 1 if it is not given. */
  private long count(String names) {
    return value(names)
        .filter(value -> value.matches("\\d{1,9}([-,].*)?"))
        .map(value -> Long.parseLong(value.replaceFirst("[-,].*", "")))
        .orElse(1L);
  }

  /** The last value of an option, given as -N2, -N 2, --nodes=2 or --nodes 2. */
  private Optional<String> value(String names) {
    Pattern option = Pattern.compile("(?:" + names + ")(?:=|(?=\\d)|$)(.*)");
    Optional<String> value = Optional.empty();
    for (int i = 0; i < options.size(); i++) {
      Matcher found = option.matcher(options.get(i));
      if (found.matches()) {
        String next = i + 1 < options.size() ? options.get(i + 1) : "";
        value = Optional.of(found.group(1).isEmpty() ? next : found.group(1));
      }
    }
    return value;
  }

  @Override
  public boolean queues() {
    return true;
  }

  /** Not through srun, which answers SIGTERM by killing its tasks at once. */
  @Override
  public String askStep() {
    return "scancel --signal=TERM \"$step\"";
  }

  /** Slurm's default KillWait. */
  @Override
  public Duration grace() {
    return Duration.ofSeconds(30);
  }

  /** By name and not by id: inside an allocation, the job's id is that of the user's own job. */
  @Override
  public String release() {
    return "scancel --quiet --name=\"$name\"";
  }
}
