package org.stk4j.report;

import com.google.gson.Gson;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.owasp.encoder.Encode;
import org.stk4j.testing.Programs;

/** Headless Chromium, with its files in a folder. */
record Browser(Path folder) {
  /** A page in a window of some width. */
  record Window(String html, int width) {}

  /**
   * Opens all the windows at once, and runs a script that has the functions of {@code reader.js}.
   *
   * @param script finds each window in {@code frames}, and puts texts or lists in {@code seen}
   */
  Map<String, List<String>> read(List<Window> windows, String script) throws IOException {
    StringBuilder page = new StringBuilder("<!DOCTYPE html><meta charset=utf-8><body>");
    for (Window window : windows) {
      page.append(
          "<iframe width=%d height=900 srcdoc=\"%s\"></iframe>"
              .formatted(window.width(), Encode.forHtmlAttribute(window.html())));
    }
    try (InputStream reader = Browser.class.getResourceAsStream("reader.js")) {
      page.append(
          """
          <script type=module>%s
          onload = () => {
            const seen = {};
            try { %s } catch (error) { seen.error = error.stack; }
            for (const key in seen) seen[key] = [seen[key]].flat().map(String);
            document.body.textContent = `[[${encodeURIComponent(JSON.stringify(seen))}]]`;
          };</script>"""
              .formatted(new String(reader.readAllBytes(), StandardCharsets.UTF_8), script));
    }
    String dom = run(page.toString(), "--dump-dom");
    String json = dom.substring(dom.indexOf("[[") + 2, dom.lastIndexOf("]]"));
    Map<String, List<String>> seen = new TreeMap<>();
    Map<?, ?> parsed =
        new Gson().fromJson(URLDecoder.decode(json, StandardCharsets.UTF_8), Map.class);
    parsed.forEach(
        (key, list) ->
            seen.put((String) key, ((List<?>) list).stream().map(String::valueOf).toList()));
    if (seen.containsKey("error")) {
      throw new AssertionError(seen.get("error"));
    }
    return seen;
  }

  /** The text of a page on paper, line by line. */
  String print(String html) throws IOException {
    String pdf = folder.resolve("page.pdf").toString();
    run(html, "--print-to-pdf=" + pdf);
    return Programs.output(new ProcessBuilder("pdftotext", "-layout", "-enc", "UTF-8", pdf, "-"));
  }

  private String run(String html, String action) throws IOException {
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
                action,
                page.toUri().toString()));
    if (System.getProperty("user.name").equals("root")) {
      command.add(1, "--no-sandbox");
    }
    return Programs.output(new ProcessBuilder(command));
  }
}
