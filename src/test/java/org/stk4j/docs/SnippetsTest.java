package org.stk4j.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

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

  @TestFactory
  Stream<DynamicTest> linksLeadSomewhere() throws IOException {
    Pattern link = Pattern.compile("]\\((?!https?:|#)([^)#\\s]+)[^)\\s]*\\)");
    return pages()
        .map(
            page ->
                dynamicTest(
                    page.file().toString(),
                    () ->
                        assertThat(link.matcher(page.text()).results())
                            .allSatisfy(
                                found ->
                                    assertThat(page.file().resolveSibling(found.group(1)))
                                        .exists())));
  }

  /** Benchmarks take too long to run here, but each one that a page names must exist. */
  @Test
  void namedBenchmarksExist() throws Exception {
    Pattern command = Pattern.compile("src/bench/run ((?:[a-z]+\\.)?[A-Z]\\w+)");
    List<String> names =
        pages()
            .flatMap(page -> command.matcher(page.text()).results())
            .map(r -> r.group(1))
            .toList();
    for (String name : names) {
      assertThat(Class.forName("org.stk4j.bench." + name).getMethod("main", String[].class))
          .isNotNull();
    }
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
