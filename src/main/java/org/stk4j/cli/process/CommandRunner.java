package org.stk4j.cli.process;

import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.stk4j.io.Numbers;
import org.stk4j.io.Problem;
import org.stk4j.optim.Outcome;

/** Runs a command once, and turns how it ended into an outcome. */
public final class CommandRunner implements Closeable {
  private static final long QUEUE_POLL_MILLIS = 20;

  /** Ended by a hang-up, Ctrl-C or termination, which may be on its way to us as well. */
  private static final Set<Integer> SHARED_SIGNALS = Set.of(129, 130, 143);

  private static final long SHARED_SIGNAL_WAIT_MILLIS = 1000;

  private final Problem problem;
  private final Launcher launcher;
  private final @Nullable Duration timeout;
  private final ProcessTrees trees;

  /** Reads the outputs of a problem, and ends a run after the timeout if there is one. */
  CommandRunner(Problem problem, Launcher launcher, @Nullable Duration timeout) throws IOException {
    this.problem = problem;
    this.launcher = launcher;
    this.timeout = timeout;
    trees = new ProcessTrees(launcher);
  }

  /**
   * Runs a command to its end. An interrupt ends it and all that it started.
   *
   * @throws IOException if it never began, which says nothing about the point
   */
  Outcome run(Invocation run) throws IOException, InterruptedException {
    String name = "stk4j-" + Long.toHexString(ThreadLocalRandom.current().nextLong());
    long submitted = System.nanoTime();
    Process process = trees.start(run.command(), run.folder(), name);
    try {
      return await(process, name, run, submitted);
    } catch (InterruptedException e) {
      trees.end(process);
      throw e;
    } finally {
      trees.forget(process);
    }
  }

  @Override
  public void close() {
    trees.close();
  }

  private Outcome await(Process process, String name, Invocation run, long submitted)
      throws IOException, InterruptedException {
    CompletableFuture<String> begun =
        launcher.queues() ? new CompletableFuture<>() : CompletableFuture.completedFuture("");
    CompletableFuture<Void> noted = begun.thenAccept(step -> trees.runsAs(process, step));
    ProgramOutput printed = new ProgramOutput(run, process, Launcher.announcement(name), begun);
    boolean hasEnded = false;
    while (!noted.isDone() && !hasEnded) {
      hasEnded = process.waitFor(QUEUE_POLL_MILLIS, TimeUnit.MILLISECONDS);
    }
    long start = launcher.queues() ? System.nanoTime() : submitted;
    long limit = timeout == null ? Long.MAX_VALUE : timeout.toMillis();
    boolean inTime = process.waitFor(limit, TimeUnit.MILLISECONDS);
    double seconds = Math.rint((System.nanoTime() - start) / 1e5) / 1e4;
    if (!inTime) {
      trees.end(process);
      return printed
          .failure("timed out after " + Numbers.format(limit / 1e3) + " s")
          .withSeconds(seconds);
    }
    int code = process.exitValue();
    if (SHARED_SIGNALS.contains(code)) {
      Thread.sleep(SHARED_SIGNAL_WAIT_MILLIS);
    }
    if (code != 0 || !begun.isDone()) {
      List<String> complaints = printed.complaints(); // First, as the announcement may be unread.
      requireBegun(run.command().get(0), begun.isDone(), name, code, complaints);
    }
    return (code == 0 ? printed.outcome(problem) : printed.failure(describe(code)))
        .withSeconds(seconds);
  }

  private static void requireBegun(
      String program, boolean leftQueue, String name, int code, List<String> complaints)
      throws IOException {
    // The shell that Slurm starts signs its own errors with the run's name.
    boolean notFoundOnNode =
        (code == 126 || code == 127) && complaints.stream().anyMatch(line -> line.startsWith(name));
    if (!leftQueue || notFoundOnNode) {
      String reason =
          complaints.isEmpty() ? describe(code) : ProgramOutput.end(complaints).replace(name, "sh");
      throw new IOException("cannot start " + program + " through Slurm: " + reason);
    }
    if (ProcessTrees.failedToExecute(code, complaints)) {
      String reason = complaints.get(0).substring(complaints.get(0).lastIndexOf(": ") + 2);
      throw new IOException(
          "cannot start " + program + ": " + reason + " (check its #! line and its line ends)");
    }
  }

  private static String describe(int code) {
    boolean isSignal = Executables.IS_POSIX && code > 128 && code < 160;
    return "exit code " + code + (isSignal ? " (signal " + (code - 128) + ")" : "");
  }
}
