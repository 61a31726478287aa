package org.stk4j.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.stk4j.io.Variables;
import org.stk4j.sampling.Sampling;
import org.stk4j.testfun.TestFun;
import org.stk4j.testing.Programs;

/**
 * Prints each command's wall time, JVM start included. Argument: the jar (target/stk4j-cli.jar).
 */
public final class CommandTimes {
  private static final String SPACE = " --param a=0:1 --param b=0:1 --param c=0:1 --response y";
  private static final int REPEATS = 2;

  private CommandTimes() {}

  public static void main(String[] args) throws IOException {
    Path jar = Path.of(args.length > 0 ? args[0] : "target/stk4j-cli.jar").toAbsolutePath();
    Path folder = Files.createTempDirectory("stk4j-times");
    for (int rows : new int[] {10, 100, 1000, 100_000}) {
      Files.writeString(folder.resolve(rows + "-rows.csv"), table(rows));
    }
    for (int points : new int[] {10, 1_000_000}) {
      double[] values = Sampling.randUnif(1, points, 1L)[0];
      Variables inputs = Variables.empty().with("zp_mean", values).with("zp_std", values);
      Files.move(SideBySide.save(inputs.with("zi", 0)), folder.resolve(points + "-points.mat"));
    }
    System.out.println("| `stk4j` | Wall time |\n|---|--:|");
    for (String command :
        List.of(
            "--version",
            "eval ei 10-points.mat",
            "eval ei 1000000-points.mat",
            "design --count 100" + SPACE,
            "suggest 10-rows.csv" + SPACE,
            "suggest 100-rows.csv" + SPACE,
            "suggest 1000-rows.csv" + SPACE,
            "fit 1000-rows.csv --response y --model large.json",
            "fit 100-rows.csv --response y --model m.json",
            "predict m.json 10-rows.csv",
            "predict m.json 100000-rows.csv",
            "report 100-rows.csv" + SPACE,
            "report 1000-rows.csv" + SPACE,
            "optimize --param a=0:1 --budget 24 -- echo {a}",
            "demo",
            "demo emulator")) {
      double best = Double.POSITIVE_INFINITY;
      for (int i = 0; i < REPEATS; i++) {
        best = Math.min(best, seconds(jar, folder, command));
      }
      System.out.printf("| `%s` | %s |%n", command.replace(SPACE, ""), SideBySide.duration(best));
    }
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.toList()) {
        Files.delete(file);
      }
    }
    Files.delete(folder);
  }

  private static double seconds(Path jar, Path folder, String command) {
    ProcessBuilder program = Programs.java("-jar", jar.toString()).directory(folder.toFile());
    program.command().addAll(List.of(command.split(" ")));
    long start = System.nanoTime();
    Programs.output(program);
    return (System.nanoTime() - start) * 1e-9;
  }

  private static String table(int rows) {
    return Arrays.stream(Sampling.randomLhs(rows, 3, 1L))
        .map(x -> x[0] + "," + x[1] + "," + x[2] + "," + TestFun.hartman3(x))
        .collect(Collectors.joining("\n", "a,b,c,y\n", "\n"));
  }
}
