package org.stk4j.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs the code on each page of the docs in a scratch folder: its {@code matlab} blocks (under the
 * {@code octave} profile), then its {@code sh} blocks, then its {@code java} blocks. Blocks marked
 * {@code bash} or {@code xml} build or install the project; {@code .ci/check-install} runs those.
 */
@DisabledOnOs(OS.WINDOWS)
class SnippetsTest {
  private static final String ONLY = ".*(" + System.getProperty("stk4j.only", "") + ").*";
  private static final boolean WITH_OCTAVE = Boolean.getBoolean("stk4j.octave");

  @TestFactory
  Stream<DynamicTest> snippetsRun(@TempDir Path scratch) throws IOException {
    return pages()
        .filter(page -> WITH_OCTAVE || !page.needsOctave())
        .map(page -> dynamicTest(page.file().toString(), () -> run(page, scratch)));
  }

  @ParameterizedTest
  @MethodSource("pages")
  void linksLeadSomewhere(Page page) {
    for (MatchResult link : page.find("]\\((?!https?:)([^)#\\s]*)#?([^)\\s]*)\\)")) {
      Path target =
          link.group(1).isEmpty() ? page.file() : page.file().resolveSibling(link.group(1));
      assertThat(target).exists();
      if (!link.group(2).isEmpty()) {
        assertThat(Page.read(target).anchors()).as(link.group()).contains(link.group(2));
      }
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void namedFilesExist(Page page) {
    assertThat(page.find("(?<![\\w/])(?:src|reference-data|\\.ci)/[\\w/.-]*\\w"))
        .allSatisfy(path -> assertThat(Path.of(path.group())).exists());
  }

  /** Benchmarks take too long to run here, but each one that a page names must exist. */
  @ParameterizedTest
  @MethodSource("pages")
  void namedBenchmarksExist(Page page) throws ReflectiveOperationException {
    for (MatchResult command : page.find("src/bench/run ((?:[a-z]+\\.)?[A-Z]\\w+)")) {
      Method main =
          Class.forName("org.stk4j.bench." + command.group(1)).getMethod("main", String[].class);
      assertThat(Modifier.isStatic(main.getModifiers())).isTrue();
    }
  }

  /** Any other command belongs in a block that is run. */
  @ParameterizedTest
  @MethodSource("pages")
  void textBlocksHoldNoCommandButBenchmarks(Page page) {
    assertThat(page.code("text").lines())
        .noneMatch(line -> line.matches("(stk4j|mvn|java|octave\\S*|python\\S*) .*"));
  }

  private static void run(Page page, Path scratch) throws IOException {
    assertThat(page.languages()).isSubsetOf("java", "matlab", "sh", "bash", "xml", "text");
    Sandbox sandbox = new Sandbox(Files.createTempDirectory(scratch, "page"));
    if (WITH_OCTAVE && !page.code("matlab").isEmpty()) {
      sandbox.runOctave(page.code("matlab"));
    }
    if (!page.code("sh").isEmpty()) {
      sandbox.runShell(page.code("sh"));
    }
    if (!page.code("java").isEmpty()) {
      sandbox.runJava(page.blocks("java"));
    }
  }

  private static Stream<Page> pages() throws IOException {
    List<Path> files;
    try (Stream<Path> all = Stream.concat(Files.list(Path.of("")), Files.list(Path.of("docs")))) {
      files = all.filter(file -> file.toString().endsWith(".md")).sorted().toList();
    }
    return files.stream().filter(file -> file.toString().matches(ONLY)).map(Page::read);
  }
}
