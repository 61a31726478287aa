package org.stk4j.golden;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.stk4j.testing.LiveOctave;
import org.stk4j.testing.RandomCases;

/** Runs the stored cases and, with Octave, fresh ones; {@code -Dstk4j.only=REGEX} picks some. */
class ReferenceDataTest {
  private static final String ONLY = ".*(" + System.getProperty("stk4j.only", "") + ").*";
  private static final long SEED = Long.getLong("stk4j.seed", 1);
  private static final int COUNT = Integer.getInteger("stk4j.count", 300);

  @TestFactory
  Stream<DynamicTest> storedCases() throws IOException {
    return GoldenCase.find(Path.of("reference-data")).stream()
        .filter(file -> file.toString().matches(ONLY))
        .map(file -> dynamicTest(file.toString(), () -> checkStored(file)));
  }

  /**
   * A note would excuse a difference, such as a lower criterion, that none of these should have.
   */
  private static void checkStored(Path file) throws IOException {
    assertThat(GoldenCase.load(file).verdict()).isEqualTo(Verdict.PASSED);
  }

  @TestFactory
  @LiveOctave
  Stream<DynamicTest> freshCases(@TempDir Path scratch) throws IOException {
    return RandomCases.generators().stream()
        .filter(generator -> generator.matches(ONLY))
        .map(generator -> dynamicTest(generator, () -> checkFresh(generator, scratch)));
  }

  private static void checkFresh(String generator, Path scratch) throws IOException {
    Path folder = Files.createDirectory(scratch.resolve(generator));
    RandomCases.draw(generator, folder, COUNT, SEED);
    List<Path> files = GoldenCase.find(folder);
    List<String> mismatches = new ArrayList<>();
    for (Path file : files) {
      RandomCases.disagreements(GoldenCase.load(file))
          .forEach(mismatch -> mismatches.add(folder.relativize(file) + ": " + mismatch + "\n"));
    }
    assertThat(files).hasSizeGreaterThan(COUNT / 2);
    assertThat(mismatches).as("seed %d", SEED).isEmpty();
  }
}
