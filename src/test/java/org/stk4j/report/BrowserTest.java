package org.stk4j.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stk4j.emulator.Emulator;
import org.stk4j.emulator.EnsembleSampler;
import org.stk4j.sampling.Box;
import org.stk4j.testing.LiveOctave;
import org.stk4j.testing.Programs;

/** Opens each kind of page in headless Chromium, and reads back what its script drew. */
@LiveOctave
class BrowserTest {
  @Test
  void oneParameter(@TempDir Path folder) throws IOException {
    assertThat(drawn(folder, Examples.oneParameter(), 5)).contains("class=\"band\"", "chosen next");
  }

  @Test
  void twoParameters(@TempDir Path folder) throws IOException {
    String body = drawn(folder, Examples.twoParameters(), 6);
    assertThat(count(body, "<title>below ")).isEqualTo(14);
    assertThat(count(body, "<title>true optimum: ")).isEqualTo(3);
  }

  @Test
  void usersTextStaysText(@TempDir Path folder) throws IOException {
    String body = drawn(folder, Examples.mixed(), 10);
    assertThat(body).containsPattern("<text[^<>]*>&lt;/script&gt;&lt;img .*&amp;amp; é");
    assertThat(body.replaceAll("aria-label=\"[^\"]*\"", "")).doesNotContain("<img");
  }

  @Test
  void twoObjectives(@TempDir Path folder) throws IOException {
    assertThat(drawn(folder, Examples.twoObjectives(), 9)).contains("class=\"peaks\"");
  }

  @Test
  void onlyAFailure(@TempDir Path folder) throws IOException {
    assertThat(drawn(folder, Examples.barelyStarted(0), 2)).contains("No run has succeeded");
  }

  @Test
  void emulator(@TempDir Path folder) throws IOException {
    Emulator emulator = Emulator.logDensity(x -> Math.sin(x[0]), Box.cube(1, 0, 9)).build();
    String html =
        EmulatorReport.html(
            "sine", emulator, x -> Math.sin(x[0]), EnsembleSampler.of(emulator).run(10, 99));
    assertThat(count(drawn(folder, html, 5), "class=\"bars\"")).isEqualTo(2);
  }

  /** The body without its scripts, once every chart is drawn with no coordinate missing. */
  private static String drawn(Path folder, String html, int charts) throws IOException {
    Path page = Files.writeString(folder.resolve("page.html"), html);
    List<String> command =
        new ArrayList<>(
            List.of(
                "chromium",
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--user-data-dir=" + folder.resolve("profile"),
                "--dump-dom",
                page.toUri().toString()));
    if (System.getProperty("user.name").equals("root")) {
      command.add(1, "--no-sandbox");
    }
    String dom = Programs.output(new ProcessBuilder(command));
    String body = dom.substring(dom.indexOf("<body"), dom.indexOf("<script>"));
    assertThat(body).contains("data-drawn=\"" + charts + "\"").doesNotContain("NaN", "undefined");
    assertThat(count(body, "role=\"img\"")).isEqualTo(charts);
    return body;
  }

  private static long count(String text, String part) {
    return Pattern.compile(Pattern.quote(part)).matcher(text).results().count();
  }
}
