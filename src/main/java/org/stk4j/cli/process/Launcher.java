package org.stk4j.cli.process;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;

/** Where commands run: on this machine or through Slurm. */
public interface Launcher {
  /** The process to start for a command; {@code name} is unique to the run. */
  List<String> wrap(List<String> command, String name);

  /** Whether a command may have to wait, and prints {@link #announcement} when it begins. */
  boolean queues();

  /** The line with which a run says that it has begun; its group is the step that it runs as. */
  static Pattern announcement(String name) {
    return Pattern.compile(Pattern.quote(name) + " began as step (\\d+\\.\\d+)\\r?\\n");
  }

  /** A shell command that passes SIGTERM to a {@code $step}, and fails if it could not. */
  String askStep();

  /** How long a process has to end by itself once it is asked to. */
  Duration grace();

  /** A shell command that releases whatever is held under the run's {@code $name}. */
  String release();

  /** Throws if the program that would be started is missing. */
  void requireStartable(List<String> command) throws IOException;

  /** This machine. */
  record Local() implements Launcher {
    @Override
    public List<String> wrap(List<String> command, String name) {
      return command;
    }

    @Override
    public boolean queues() {
      return false;
    }

    @Override
    public String askStep() {
      return "false";
    }

    @Override
    public Duration grace() {
      return Duration.ofSeconds(2);
    }

    @Override
    public String release() {
      return ":";
    }

    @Override
    public void requireStartable(List<String> command) throws IOException {
      Executables.require(command.get(0));
    }
  }
}
