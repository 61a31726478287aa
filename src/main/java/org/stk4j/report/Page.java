package org.stk4j.report;

import com.google.gson.GsonBuilder;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.owasp.encoder.Encode;

/** Builds one HTML page that needs no other file. Every string given to it stays text. */
final class Page {
  /** How every page begins, so that an earlier one can be told from a user's own file. */
  static final String SIGNATURE = "<!DOCTYPE html>\n<!-- stk4j report -->\n";

  private static final String D3 = "/META-INF/resources/webjars/d3/7.9.0/";

  /** How a row of a table stands out. */
  enum Emphasis {
    PLAIN,
    BEST,
    FAILED
  }

  record Row(Emphasis emphasis, List<String> cells) {}

  private final String title;
  private final StringBuilder body = new StringBuilder();
  private final List<Chart> charts = new ArrayList<>();

  Page(String title) {
    this.title = title;
    element("h1", title);
  }

  void facts(List<Map.Entry<String, String>> facts) {
    body.append("<dl>");
    for (Map.Entry<String, String> fact : facts) {
      body.append("<div>");
      element("dt", fact.getKey());
      element("dd", fact.getValue());
      body.append("</div>");
    }
    body.append("</dl>\n");
  }

  void paragraph(String text) {
    element("p", text);
  }

  /** Adds a section of charts, unless there are none. */
  void charts(String heading, List<Chart> added) {
    if (added.isEmpty()) {
      return;
    }
    element("h2", heading);
    body.append("<div class=\"charts\">\n");
    for (Chart chart : added) {
      body.append("<figure><figcaption>").append(Encode.forHtml(chart.title()));
      element("p", chart.note());
      body.append("</figcaption></figure>\n");
    }
    body.append("</div>\n");
    charts.addAll(added);
  }

  void table(String heading, List<String> header, List<Row> rows) {
    element("h2", heading);
    body.append("<div class=\"scroll\"><table><thead><tr>");
    header.forEach(name -> element("th", name));
    body.append("</tr></thead><tbody>\n");
    for (Row row : rows) {
      body.append("<tr class=\"")
          .append(row.emphasis().name().toLowerCase(Locale.ROOT))
          .append("\">");
      row.cells().forEach(cell -> element("td", cell));
      body.append("</tr>\n");
    }
    body.append("</tbody></table></div>\n");
  }

  String html() {
    // Gson escapes '<', so no text can close the script; NaN and Infinity are valid JavaScript.
    String data = new GsonBuilder().serializeSpecialFloatingPointValues().create().toJson(charts);
    return SIGNATURE
        + """
        <html lang="en">
        <head>
        <meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <meta http-equiv="Content-Security-Policy"
          content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'">
        <title>%s</title>
        <style>%s</style>
        </head>
        <body>
        %s
        <script>/*
        %s*/
        %s</script>
        <script>const charts = %s;
        %s</script>
        </body>
        </html>
        """
            .formatted(
                Encode.forHtml(title),
                resource("report.css"),
                body,
                resource(D3 + "LICENSE"),
                resource(D3 + "dist/d3.min.js"),
                data,
                resource("report.js"));
  }

  private void element(String tag, String text) {
    body.append('<').append(tag).append('>').append(Encode.forHtml(text));
    body.append("</").append(tag).append('>');
  }

  private static String resource(String name) {
    try (InputStream in = Page.class.getResourceAsStream(name)) {
      Objects.requireNonNull(in, "reports need org.webjars.npm:d3:7.9.0 on the class path");
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
