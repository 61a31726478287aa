package org.stk4j.cli.process;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Starts processes so that each can be ended with all that it has started, even if we are killed.
 *
 * <p>Where there is {@code setsid}, each leads a process group, which also holds descendants whose
 * parents have gone. A small shell, the warden, is told which are alive and ends them if its input
 * closes first.
 */
final class ProcessTrees implements Closeable {
  private static final boolean HAS_GROUPS = Executables.IS_POSIX && Executables.isOnPath("setsid");
  private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(10);
  private static final String WARDEN =
      """
      trap '' INT HUP TERM
      signal() { kill -s "$1" -- "%1$s$pid"; }
      await() {
        seconds=%2$s
        while signal 0 && [ $((seconds -= 1)) -ge 0 ]; do sleep 1; done
      }
      runs=
      while read -r line; do runs=$line; done
      for run in $runs; do
        pid=${run%%%%:*} step=${run##*:} name=${run#*:}
        name=${name%%:*}
        { [ -n "$step" ] && %3$s && await; signal TERM; %4$s; await; signal 0 && signal KILL; } &
      done
      """;

  /** The step is empty unless the run has begun through a queue. */
  private record Run(String name, String step) {}

  private final Launcher launcher;
  private final Map<Process, Run> alive = new LinkedHashMap<>();
  private final @Nullable OutputStream warden;

  ProcessTrees(Launcher launcher) throws IOException {
    this.launcher = launcher;
    String script =
        WARDEN.formatted(
            HAS_GROUPS ? "-" : "",
            launcher.grace().toSeconds(),
            launcher.askStep(),
            launcher.release());
    warden = Executables.IS_POSIX ? shell(script).getOutputStream() : null;
  }

  /** Whether a process's exit code and errors say that its program could not be run at all. */
  static boolean failedToExecute(int exitCode, List<String> errors) {
    return HAS_GROUPS
        && (exitCode == 126 || exitCode == 127)
        && errors.size() == 1
        && errors.get(0).startsWith("setsid: ");
  }

  /** Starts a command with nothing on its input. Call {@link #forget} once it has ended. */
  Process start(List<String> command, @Nullable Path folder, String name) throws IOException {
    ProcessBuilder builder = inOwnGroup(launcher.wrap(command, name));
    if (folder != null) {
      builder.directory(folder.toFile()).environment().put("PWD", folder.toString());
    }
    // Outside the lock, for which a run that has ended waits before it is recorded.
    Process process = builder.start();
    synchronized (this) {
      alive.put(process, new Run(name, ""));
      tellWarden();
    }
    process.getOutputStream().close();
    return process;
  }

  /** Notes the step as which a process's command has begun. */
  synchronized void runsAs(Process process, String step) {
    alive.computeIfPresent(process, (unused, run) -> new Run(run.name(), step));
    tellWarden();
  }

  synchronized void forget(Process process) {
    alive.remove(process);
    tellWarden();
  }

  /** Asks a process and its descendants to end, then kills those that have not. */
  void end(Process process) {
    Run run;
    synchronized (this) {
      run = Objects.requireNonNull(alive.get(process));
    }
    if (!run.step().isEmpty() && succeeds("step=$1; " + launcher.askStep(), run.step())) {
      awaitEnd(List.of(process.toHandle()));
    }
    List<ProcessHandle> tree =
        Stream.concat(Stream.of(process.toHandle()), process.descendants()).toList();
    // A second signal could cut short what a program does on the first.
    if (!signalGroup("TERM", process)) {
      tree.forEach(ProcessHandle::destroy);
    }
    if (launcher.queues()) {
      succeeds("name=$1; " + launcher.release(), run.name());
    }
    awaitEnd(tree);
    tree.forEach(
        member ->
            Stream.concat(member.descendants().toList().stream(), Stream.of(member))
                .forEach(ProcessHandle::destroyForcibly));
    signalGroup("KILL", process);
  }

  @Override
  public synchronized void close() {
    try {
      if (warden != null) {
        warden.close();
      }
    } catch (IOException ignored) {
      // The warden has gone already.
    }
  }

  private void awaitEnd(List<ProcessHandle> processes) {
    long deadline = System.nanoTime() + launcher.grace().toNanos();
    while (processes.stream().anyMatch(ProcessTrees::isRunning) && System.nanoTime() < deadline) {
      LockSupport.parkNanos(POLL_NANOS);
    }
  }

  /** An orphan that nothing has reaped counts as alive, but has no command any more. */
  private static boolean isRunning(ProcessHandle process) {
    return process.isAlive() && process.info().command().isPresent();
  }

  private void tellWarden() {
    StringBuilder line = new StringBuilder();
    alive.forEach(
        (process, run) -> line.append(process.pid() + ":" + run.name() + ":" + run.step() + " "));
    try {
      if (warden != null) {
        warden.write(line.append('\n').toString().getBytes(StandardCharsets.US_ASCII));
        warden.flush();
      }
    } catch (IOException ignored) {
      // Losing the warden matters only if we are killed too, and is no reason to stop.
    }
  }

  private boolean signalGroup(String signal, Process leader) {
    return HAS_GROUPS && succeeds("kill -s \"$1\" -- \"-$2\"", signal, Long.toString(leader.pid()));
  }

  private boolean succeeds(String script, String... arguments) {
    try {
      Process shell = shell(script, arguments);
      shell.getOutputStream().close();
      return shell
          .onExit()
          .thenApply(ended -> ended.exitValue() == 0)
          .completeOnTimeout(false, launcher.grace().toSeconds(), TimeUnit.SECONDS)
          .join();
    } catch (IOException e) {
      return false;
    }
  }

  private static Process shell(String script, String... arguments) throws IOException {
    List<String> command = new ArrayList<>(List.of("/bin/sh", "-c", script, "stk4j"));
    command.addAll(List.of(arguments));
    return inOwnGroup(command)
        .redirectOutput(Redirect.DISCARD)
        .redirectError(Redirect.DISCARD)
        .start();
  }

  private static ProcessBuilder inOwnGroup(List<String> command) {
    Stream<String> prefix = HAS_GROUPS ? Stream.of("setsid", "--") : Stream.empty();
    return new ProcessBuilder(Stream.concat(prefix, command.stream()).toList());
  }
}
