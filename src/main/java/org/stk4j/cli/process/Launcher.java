package org.stk4j.cli.process;

import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;

/** Where commands run: by default on this machine, or else through a queue. */
public interface Launcher {
  /** This machine. */
  Launcher LOCAL = new Launcher() {};

  /** The line with which a run says that it has begun; its group is the step that it runs as. */
  static Pattern announcement(String name) {
    return Pattern.compile(Pattern.quote(name) + " began as step (\\d+\\.\\d+)\\r?\\n");
  }

  /** The process to start for a command; {@code name} is unique to the run. */
  default List<String> wrap(List<String> command, String name) {
    return command;
  }

  /** Whether a command may have to wait, and prints {@link #announcement} when it begins. */
  default boolean queues() {
    return false;
  }

  /** A shell command that passes SIGTERM to a {@code $step}, and fails if it could not. */
  default String askStep() {
    return "false";
  }

  /** How long a process has to end by itself once it is asked to. */
  default Duration grace() {
    return Duration.ofSeconds(2);
  }

  /** A shell command that releases whatever is held under the run's {@code $name}. */
  default String release() {
    return ":";
  }
}
