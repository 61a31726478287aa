package org.stk4j.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.FutureTask;
import org.stk4j.cli.Main;
import org.stk4j.testing.Programs;

/**
 * Gives every command damaged and oversized tables under a 256 MB heap. Each must be read or
 * refused in one line, within a time limit, and a refused table must stay as it was. Arguments: the
 * number of damaged tables (2000) and a seed.
 */
public final class TableStress {
  private static final long HEAP = 256L << 20;
  private static final int LIMIT_SECONDS = 30;
  private static final String HEADER = "run,a,b,value,seconds,origin,note,problem,status\n";
  private static final String TABLE =
      HEADER
          + """
          1,0.25,0.5,1.5,0.1,initial,,a=0:1 | b=0:1 | minimize value,ok
          2,0.75,0.125,NaN,0.1,initial,"exit code 1, ""bad""\",,failed
          3,0.5,0.875,-2e-3,0.1,initial,,,ok
          4,0.0625,0.25,12,0.1,initial,,,ok
          5,1,0.625,3.25,0.1,global,,,ok
          """;
  private static final List<String> COMMANDS =
      List.of(
          "suggest ~/t.csv",
          "suggest ~/t.csv --param a=0:1 --param b=0:1",
          "fit ~/t.csv --model ~/other.json",
          "predict ~/model.json ~/t.csv",
          "optimize --param a=0:1 --param b=0:1 --budget 1 --runs ~/t.csv -- echo 1");

  /** A start, and a piece that is repeated up to each size. */
  private record Shape(String start, String piece) {}

  private static final List<Shape> SHAPES =
      List.of(
          new Shape(HEADER, "1,0.5,0.5,1,0.1,initial,,,ok\n"),
          new Shape("a,b,value\n", "0.123456789012345,0.123456789012345,0.123456789012345\n"),
          new Shape("", "1\n"),
          new Shape("", "1,"),
          new Shape("", "1234567,"),
          new Shape("", "a;"),
          new Shape("", "name\u20ACxyz,"),
          new Shape("", "1 "),
          new Shape("", ","),
          new Shape("", "\n"),
          new Shape("", "\0"),
          new Shape("", "9"),
          new Shape("1", ",000"),
          new Shape("", "\u20AC"),
          new Shape("\u20AC", "x"),
          new Shape("a,b,value\n1,1,\"", "x"),
          new Shape("", "\""),
          new Shape("", "a title that never ends\n"),
          new Shape(HEADER + "1,0.5,0.5,1,0.1,initial,,", "a=0:1|"));

  private final Path folder;
  private final Path table;
  private int read;
  private int refused;
  private double slowestRefusal;

  private TableStress(Path folder) {
    this.folder = folder;
    table = folder.resolve("t.csv");
  }

  public static void main(String[] args) throws Exception {
    if (Runtime.getRuntime().maxMemory() > HEAP) {
      ProcessBuilder smaller = Programs.java("-Xmx" + HEAP, TableStress.class.getName());
      smaller.command().addAll(List.of(args));
      System.exit(smaller.inheritIO().start().waitFor());
    }
    int count = args.length > 0 ? Integer.parseInt(args[0]) : 2000;
    Random random = new Random(args.length > 1 ? Long.parseLong(args[1]) : 1);
    TableStress stress = new TableStress(Files.createTempDirectory("stk4j-tables"));
    Files.writeString(stress.table, TABLE);
    stress.run("fit ~/t.csv --model ~/model.json");
    for (int i = 0; i < count; i++) {
      Files.write(stress.table, damaged(random));
      stress.runAll();
    }
    stress.summarise(count + " damaged tables");
    for (Shape shape : SHAPES) {
      // Just under the limit on cells, just under that on bytes, and far beyond both.
      for (int size : new int[] {1_900_000, 15_000_000, 300_000_000}) {
        stress.write(shape, size);
        stress.runAll();
      }
    }
    stress.summarise(3 * SHAPES.size() + " oversized tables");
    try (var files = Files.list(stress.folder)) {
      for (Path file : files.toList()) {
        Files.delete(file);
      }
    }
    Files.delete(stress.folder);
  }

  private static byte[] damaged(Random random) {
    byte[] bytes = TABLE.getBytes(UTF_8);
    byte[] likely = ",;\t\n\r\" .-e0#|=:".getBytes(UTF_8);
    for (int changes = random.nextInt(4); changes > 0; changes--) {
      int at = random.nextInt(bytes.length);
      int from = random.nextInt(bytes.length);
      int length = random.nextInt(Math.min(40, bytes.length - Math.max(at, from)) + 1);
      switch (random.nextInt(4)) {
        case 0 -> bytes[at] = (byte) random.nextInt();
        case 1 -> bytes[at] = likely[random.nextInt(likely.length)];
        case 2 -> Arrays.fill(bytes, at, at + length, (byte) 0);
        default -> System.arraycopy(bytes, from, bytes, at, length);
      }
    }
    return random.nextBoolean() ? bytes : Arrays.copyOf(bytes, random.nextInt(bytes.length));
  }

  private void write(Shape shape, int size) throws IOException {
    String block = shape.piece().repeat(1000);
    try (Writer out = Files.newBufferedWriter(table)) {
      out.write(shape.start());
      for (int blocks = size / block.getBytes(UTF_8).length; blocks > 0; blocks--) {
        out.write(block);
      }
    }
  }

  private void runAll() throws Exception {
    for (String command : COMMANDS) {
      run(command);
    }
  }

  private void run(String command) throws Exception {
    String[] words =
        Arrays.stream(command.split(" "))
            .map(word -> word.replace("~", folder.toString()))
            .toArray(String[]::new);
    StringWriter err = new StringWriter();
    Object stamp = List.of(Files.size(table), Files.getLastModifiedTime(table));
    double start = processorSeconds();
    FutureTask<Integer> task =
        new FutureTask<>(
            () -> Main.run(new PrintWriter(Writer.nullWriter()), new PrintWriter(err), words));
    Thread thread = new Thread(task);
    thread.setDaemon(true);
    thread.start();
    for (int polls = 0; thread.isAlive(); polls++) {
      boolean inTime = processorSeconds() - start < LIMIT_SECONDS && polls < 10 * LIMIT_SECONDS;
      require(inTime, command, "it takes too long");
      thread.join(1000);
    }
    int code = task.get();
    String messages = err.toString();
    require(!messages.contains("\tat ") && messages.length() < 2000, command, messages);
    if (code != 2) {
      read++;
      return;
    }
    refused++;
    slowestRefusal = Math.max(slowestRefusal, processorSeconds() - start);
    require(messages.lines().filter(l -> l.startsWith("stk4j: ")).count() == 1, command, messages);
    require(
        stamp.equals(List.of(Files.size(table), Files.getLastModifiedTime(table))),
        command,
        "a refused table was changed");
  }

  /** Not the clock, so that a busy machine does not fail the check. */
  private static double processorSeconds() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toMillis() / 1e3;
  }

  private void require(boolean holds, String command, String fault) {
    if (!holds) {
      String start = fault.substring(0, Math.min(fault.length(), 2000));
      throw new AssertionError(command + ", in " + folder + ": " + start);
    }
  }

  private void summarise(String what) {
    System.out.printf(
        "%s: %d commands ran and %d refused; the slowest refusal took %.1f s of CPU%n",
        what, read, refused, slowestRefusal);
    read = 0;
    refused = 0;
    slowestRefusal = 0;
  }
}
