package org.stk4j.report;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.owasp.encoder.Encode;

/** Builds one HTML page that needs no other file. Every string given to it stays text. */
final class Page {
  /** How every page begins, so that an earlier one can be told from a user's own file. */
  static final String SIGNATURE = "<!DOCTYPE html>\n<!-- stk4j report -->\n";

  private static final String D3 = "/META-INF/resources/webjars/d3/7.9.0/";

  private static final List<String> SCRIPTS =
      List.of("numbers.js", "axes.js", "marks.js", "tooltips.js", "charts.js", "tables.js");

  /**
   * Charts in one frame: one, or the lower triangle of a square, row by row.
   *
   * @param listing the index of the one whose rows the dots stand for
   */
  private record Figure(List<Chart> panels, int listing) {}

  private record Table(int listing, int[] rows) {}

  private final String title;
  private final StringBuilder body = new StringBuilder();
  private final List<Listing> listings = new ArrayList<>();
  private final List<Figure> figures = new ArrayList<>();
  private final List<Table> tables = new ArrayList<>();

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

  /** Adds a reason not to trust what the page shows. */
  void warning(String text) {
    body.append("<p role=\"alert\">").append(Encode.forHtml(text)).append("</p>\n");
  }

  /** Adds a section of charts, unless there are none. */
  void charts(String heading, Listing listing, List<Chart> charts) {
    if (charts.isEmpty()) {
      return;
    }
    element("h2", heading);
    body.append("<div class=\"charts\">\n");
    charts.forEach(chart -> figure(chart.title(), chart.note(), listing, List.of(chart)));
    body.append("</div>\n");
  }

  /** Adds a triangle of charts, row by row, which share the axes of their rows and columns. */
  void triangle(String heading, String note, List<Chart> panels) {
    element("h2", heading);
    figure("", note, Listing.NONE, panels);
  }

  /** Adds a table of these rows, which it first shows in this order. */
  void table(String heading, String note, Listing listing, int[] rows) {
    element("h2", heading);
    body.append("<div class=\"table\">");
    note(note);
    body.append("</div>\n");
    tables.add(new Table(indexOf(listing), rows));
  }

  String html() {
    // Gson escapes '<', so no text can close the script; NaN and Infinity are valid JavaScript.
    Gson gson = new GsonBuilder().serializeSpecialFloatingPointValues().create();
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
        %s<noscript><p>The charts and tables need JavaScript.</p></noscript>
        <script>/*
        %s*/
        %s</script>
        <script type="module">const listings = %s;
        const figures = %s;
        const tables = %s;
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
                gson.toJson(listings),
                gson.toJson(figures),
                gson.toJson(tables),
                SCRIPTS.stream().map(Page::resource).collect(Collectors.joining()));
  }

  private void figure(String caption, String note, Listing listing, List<Chart> panels) {
    body.append("<figure><figcaption>").append(Encode.forHtml(caption));
    note(note);
    body.append("</figcaption></figure>\n");
    figures.add(new Figure(panels, indexOf(listing)));
  }

  private void note(String text) {
    body.append("<p class=\"note\">").append(Encode.forHtml(text)).append("</p>");
  }

  private int indexOf(Listing listing) {
    if (!listings.contains(listing)) {
      listings.add(listing);
    }
    return listings.indexOf(listing);
  }

  private void element(String tag, String text) {
    body.append('<').append(tag).append('>').append(Encode.forHtml(text));
    body.append("</").append(tag).append('>');
  }

  private static String resource(String name) {
    try (InputStream in = Page.class.getResourceAsStream(name)) {
      Objects.requireNonNull(in, name);
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
