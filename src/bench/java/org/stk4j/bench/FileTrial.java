package org.stk4j.bench;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.FutureTask;
import java.util.regex.Pattern;
import org.stk4j.cli.Main;

/**
 * Gives the versions of one file to some commands, for {@link FileStress}. Each must be read or
 * refused in one line, within a time limit, and a refused file must stay as it was.
 */
final class FileTrial {
  private static final int LIMIT_SECONDS = 30;

  /** A stack trace, the heap's end, or nothing but a message that Java wrote for programmers. */
  private static final Pattern UNEXPLAINED =
      Pattern.compile(
          "\tat |the input does not fit|^stk4j: (Index |Cannot invoke|null$|\\w+Exception$)",
          Pattern.MULTILINE);

  private final Path file;
  private final List<String> commands;
  private final Set<String> faults = new HashSet<>();
  private int runs;
  private int read;
  private int refused;
  private double slowestRefusal;

  /** In the commands, {@code ~} is the file's folder, and {@code #} a new number each time. */
  FileTrial(Path file, String... commands) {
    this.file = file;
    this.commands = List.of(commands);
  }

  Path file() {
    return file;
  }

  boolean hasFaults() {
    return !faults.isEmpty();
  }

  /** Runs each command on the file as it is now. */
  void run() throws Exception {
    for (String command : commands) {
      run(command);
    }
  }

  /**
   * Fails unless every command reads the file, since damaging a refused one would prove nothing.
   */
  void requireRead() throws Exception {
    for (String command : commands) {
      String messages = run(command);
      if (refused > 0) {
        throw new AssertionError(command + " refuses the whole file: " + messages);
      }
    }
    read = 0;
  }

  void summarise(String what) {
    System.out.printf(
        "%s: %d commands ran and %d refused; the slowest refusal took %.1f s of CPU%n",
        what, read, refused, slowestRefusal);
    read = 0;
    refused = 0;
    slowestRefusal = 0;
  }

  private String run(String command) throws Exception {
    String[] words =
        Arrays.stream(command.replace("#", Integer.toString(++runs)).split(" "))
            .map(word -> word.replace("~", file.getParent().toString()))
            .toArray(String[]::new);
    StringWriter err = new StringWriter();
    Object stamp = stamp();
    double start = processorSeconds();
    FutureTask<Integer> task =
        new FutureTask<>(
            () -> Main.run(new PrintWriter(Writer.nullWriter()), new PrintWriter(err), words));
    Thread thread = new Thread(task);
    thread.setDaemon(true);
    thread.start();
    for (int polls = 0; thread.isAlive(); polls++) {
      if (processorSeconds() - start > LIMIT_SECONDS || polls > 20 * LIMIT_SECONDS) {
        fault(command, "it takes too long, in " + Arrays.toString(thread.getStackTrace()));
        throw new AssertionError("a command that does not end would spoil the times of the rest");
      }
      thread.join(1000);
    }
    int code = task.get();
    String messages = err.toString();
    if (UNEXPLAINED.matcher(messages).find() || messages.length() > 2000) {
      fault(command, messages);
    } else if (code != 2) {
      read++;
    } else {
      refused++;
      slowestRefusal = Math.max(slowestRefusal, processorSeconds() - start);
      if (messages.lines().filter(line -> line.startsWith("stk4j: ")).count() != 1) {
        fault(command, "not one line: " + messages);
      } else if (!stamp.equals(stamp())) {
        fault(command, "a refused file was changed");
      }
    }
    return messages;
  }

  private Object stamp() throws IOException {
    return List.of(Files.size(file), Files.getLastModifiedTime(file));
  }

  /** Not the clock, so that a busy machine does not fail the check. */
  private static double processorSeconds() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toMillis() / 1e3;
  }

  /** Reports each kind of fault once, and keeps the file that shows it. */
  private void fault(String command, String text) throws IOException {
    String start = text.substring(0, Math.min(text.length(), 600));
    if (faults.add(command + start.replaceAll("\\d+", ""))) {
      Path kept = file.resolveSibling("fault-" + faults.size() + "-" + file.getFileName());
      System.out.println("FAULT of " + command + " with " + Files.copy(file, kept) + ": " + start);
    }
  }
}
