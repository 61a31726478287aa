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
import us.hebi.matlab.mat.format.Mat5;
import us.hebi.matlab.mat.types.MatFile;
import us.hebi.matlab.mat.types.Sink;
import us.hebi.matlab.mat.types.Sinks;

/**
 * Gives the commands damaged and oversized tables, workbooks, cases, workspaces and models under a
 * 256 MB heap. Each must be read or refused in one line, within a time limit, and a refused file
 * must stay as it was. Arguments: the number of damaged files of each kind (2000) and a seed.
 */
public final class FileStress {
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

  private static final List<Shape> CASE_SHAPES =
      List.of(
          new Shape("zi,999999x1", ",0.123456789012345"),
          new Shape("zi,1x1,1\n", "x,1x1,1\n"),
          new Shape("", "1x"),
          new Shape("a,", " "),
          new Shape("", "a,1"));

  private static final List<Shape> MODEL_SHAPES =
      List.of(
          new Shape("", "["),
          new Shape("", "{\"a\":"),
          new Shape("{\"format\":\"", "x"),
          new Shape("{\"format\":\"stk4j model\",\"version\":1,\"zi\":[", "1,"),
          new Shape("{\"format\":\"stk4j model\",\"version\":1,\"xi\":[", "[],"),
          new Shape("{\"format\":\"stk4j model\",\"version\":", "9"));

  private final Path folder;
  private final Path file;
  private final List<String> commands;
  private int read;
  private int refused;
  private double slowestRefusal;

  private FileStress(Path file, List<String> commands) {
    this.file = file;
    this.commands = commands;
    folder = file.getParent();
  }

  public static void main(String[] args) throws Exception {
    if (Runtime.getRuntime().maxMemory() > HEAP) {
      ProcessBuilder smaller = Programs.java("-Xmx" + HEAP, FileStress.class.getName());
      smaller.command().addAll(List.of(args));
      System.exit(smaller.inheritIO().start().waitFor());
    }
    int count = args.length > 0 ? Integer.parseInt(args[0]) : 2000;
    Random random = new Random(args.length > 1 ? Long.parseLong(args[1]) : 1);
    Path folder = Files.createTempDirectory("stk4j-files");
    FileStress tables = new FileStress(Files.writeString(folder.resolve("t.csv"), TABLE), COMMANDS);
    tables.run("fit ~/t.csv --model ~/model.json");
    Files.copy(tables.file, folder.resolve("points.csv"));
    tables.damage("tables", TABLE.getBytes(UTF_8), count, random);
    tables.enlarge("tables", SHAPES);

    byte[] workbook = Files.readAllBytes(Path.of("src/test/resources/workbooks/lab.xlsx"));
    String suggest = "suggest ~/t.xlsx --param temp=20:90 --response cost";
    new FileStress(folder.resolve("t.xlsx"), List.of(suggest))
        .damage("workbooks", workbook, count, random);

    FileStress cases = new FileStress(folder.resolve("c.csv"), List.of("eval ei ~/c.csv"));
    byte[] eiCase = "zp_mean,2x1,-1,0\nzp_std,1x1,1\nzi,1x1,0\nnote,text,\"a\"\n".getBytes(UTF_8);
    cases.damage("cases", eiCase, count, random);
    cases.enlarge("cases", CASE_SHAPES);

    FileStress models =
        new FileStress(folder.resolve("m.json"), List.of("predict ~/m.json ~/points.csv"));
    models.damage("models", Files.readAllBytes(folder.resolve("model.json")), count, random);
    models.enlarge("models", MODEL_SHAPES);

    FileStress workspaces =
        new FileStress(folder.resolve("w.mat"), List.of("eval predict ~/w.mat", "eval ei ~/w.mat"));
    Path byOctave = Path.of("reference-data/stk_predict/workspace.mat");
    workspaces.damage("-v7 workspaces", Files.readAllBytes(byOctave), count, random);
    workspaces.saveZeros(3, 1, 0);
    workspaces.damage("-v6 workspaces", Files.readAllBytes(workspaces.file), count, random);
    // Under the limit, over it, and small files whose product is huge.
    for (int[] size : new int[][] {{3_000_000, 1}, {20_000_000, 1}, {100_000, 100_000}}) {
      workspaces.saveZeros(size[0], size[1], 1);
      workspaces.runAll();
    }
    workspaces.summarise("3 oversized workspaces");

    try (var files = Files.list(folder)) {
      for (Path file : files.toList()) {
        Files.delete(file);
      }
    }
    Files.delete(folder);
  }

  private void damage(String kind, byte[] whole, int count, Random random) throws Exception {
    for (int i = 0; i < count; i++) {
      Files.write(file, damaged(whole.clone(), random));
      runAll();
    }
    summarise(count + " damaged " + kind);
  }

  private void enlarge(String kind, List<Shape> shapes) throws Exception {
    for (Shape shape : shapes) {
      // Just under the limit on cells, just under that on bytes, and far beyond both.
      for (int size : new int[] {1_900_000, 15_000_000, 300_000_000}) {
        write(shape, size);
        runAll();
      }
    }
    summarise(3 * shapes.size() + " oversized " + kind);
  }

  private void saveZeros(int means, int stds, int deflateLevel) throws IOException {
    try (MatFile workspace = Mat5.newMatFile();
        Sink sink = Sinks.newStreamingFile(file.toFile())) {
      workspace
          .addArray("zp_mean", Mat5.newMatrix(means, 1))
          .addArray("zp_std", Mat5.newMatrix(1, stds))
          .addArray("zi", Mat5.newScalar(1));
      Mat5.newWriter(sink).setDeflateLevel(deflateLevel).writeMat(workspace);
    }
  }

  private static byte[] damaged(byte[] bytes, Random random) {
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
    try (Writer out = Files.newBufferedWriter(file)) {
      out.write(shape.start());
      for (int blocks = size / block.getBytes(UTF_8).length; blocks > 0; blocks--) {
        out.write(block);
      }
    }
  }

  private void runAll() throws Exception {
    for (String command : commands) {
      run(command);
    }
  }

  private void run(String command) throws Exception {
    String[] words =
        Arrays.stream(command.split(" "))
            .map(word -> word.replace("~", folder.toString()))
            .toArray(String[]::new);
    StringWriter err = new StringWriter();
    Object stamp = List.of(Files.size(file), Files.getLastModifiedTime(file));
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
    require(!messages.contains("the input does not fit"), command, "no limit caught it");
    if (code != 2) {
      read++;
      return;
    }
    refused++;
    slowestRefusal = Math.max(slowestRefusal, processorSeconds() - start);
    require(messages.lines().filter(l -> l.startsWith("stk4j: ")).count() == 1, command, messages);
    require(
        stamp.equals(List.of(Files.size(file), Files.getLastModifiedTime(file))),
        command,
        "a refused file was changed");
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
