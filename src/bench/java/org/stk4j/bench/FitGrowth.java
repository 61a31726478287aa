package org.stk4j.bench;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.stk4j.cli.Main;
import org.stk4j.testing.Programs;

/**
 * Times {@code stk4j fit} with 2,000 predictions, as a whole process with a heap of 2 GB, on
 * Friedman's first function with a noise of 1. Each argument is a size, such as 40000x9.
 */
public final class FitGrowth {
  private FitGrowth() {}

  /** Prints a row for each size. */
  public static void main(String[] args) throws IOException {
    Path folder = Files.createTempDirectory("growth");
    List<Path> files =
        List.of(
            folder.resolve("train.csv"), folder.resolve("test.csv"), folder.resolve("model.json"));
    System.out.println(
        "| Rows | Inputs | Seconds | Test RMSE | In the interval |\n" + "|--:".repeat(5) + "|");
    for (String size : args.length > 0 ? args : new String[] {"40000x9", "100000x5", "1000000x5"}) {
      int[] shape = Arrays.stream(size.split("x")).mapToInt(Integer::parseInt).toArray();
      Random random = new Random(1);
      write(files.get(0), shape[0], shape[1], random);
      write(files.get(1), 2000, shape[1], random);
      long start = System.nanoTime();
      String said =
          Programs.output(
              Programs.java(
                  "-Xmx2g",
                  Main.class.getName(),
                  "fit",
                  files.get(0).toString(),
                  "--test",
                  files.get(1).toString(),
                  "--model",
                  files.get(2).toString()));
      System.out.printf(
          "| %,d | %d | %.1f | %.3f | %.1f%% |%n",
          shape[0],
          shape[1],
          (System.nanoTime() - start) / 1e9,
          Double.parseDouble(FitQuality.words(said, "test RMSE")[0]),
          Double.parseDouble(FitQuality.words(said, "test rows inside the 95% band")[0]) / 20);
    }
    for (Path file : files) {
      Files.delete(file);
    }
    Files.delete(folder);
  }

  private static void write(Path file, int rows, int dim, Random random) throws IOException {
    try (Writer out = Files.newBufferedWriter(file)) {
      for (int j = 0; j < dim; j++) {
        out.write("u" + j + ",");
      }
      out.write("y\n");
      for (int row = 0; row < rows; row++) {
        double[] x = random.doubles(dim).toArray();
        for (double value : x) {
          out.write(value + ",");
        }
        double y =
            10 * Math.sin(Math.PI * x[0] * x[1])
                + 20 * Math.pow(x[2] - 0.5, 2)
                + 10 * x[3]
                + 5 * x[4];
        out.write((y + random.nextGaussian()) + "\n");
      }
    }
  }
}
