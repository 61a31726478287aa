package org.stk4j.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.stk4j.golden.GoldenCase;
import org.stk4j.golden.Verdict;

/** Has STK answer freshly drawn inputs, through the scripts {@code random_*.m}. */
public final class RandomCases {
  private RandomCases() {}

  /** Returns the names of the scripts. */
  public static List<String> generators() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("reference-data/scripts"))) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(name -> name.matches("random_.*\\.m"))
          .map(name -> name.replace(".m", ""))
          .sorted()
          .toList();
    }
  }

  /** Writes about {@code count} cases under {@code folder}. */
  public static void draw(String generator, Path folder, int count, long seed) {
    Octave.run(
        "rand ('state', %d); randn ('state', %d); %s (%s, %d);"
            .formatted(seed, seed, generator, Octave.quote(folder), count));
  }

  /** Returns a case's mismatches. Starts are drawn so as to equal STK's, so none is excused. */
  public static List<String> disagreements(GoldenCase drawn) {
    Verdict verdict = drawn.verdict();
    boolean isStart = drawn.function().equals("stk_param_init");
    return isStart && verdict.mismatches().isEmpty() ? verdict.notes() : verdict.mismatches();
  }
}
