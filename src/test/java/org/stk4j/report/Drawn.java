package org.stk4j.report;

import com.google.gson.Gson;
import java.util.Arrays;
import java.util.List;

/** Reads back the charts that a page tells its script to draw. */
final class Drawn {
  private record Figure(List<Chart> panels) {}

  private Drawn() {}

  static List<Chart> charts(String html) {
    String start = "const figures = ";
    int from = html.indexOf(start) + start.length();
    String json = html.substring(from, html.indexOf(";\n", from));
    return Arrays.stream(new Gson().fromJson(json, Figure[].class))
        .flatMap(figure -> figure.panels().stream())
        .toList();
  }

  /** The first layer whose chart's title and own name begin so. */
  static Layer layer(String html, String title, String name) {
    return charts(html).stream()
        .filter(chart -> chart.title().startsWith(title))
        .flatMap(chart -> chart.layers().stream())
        .filter(layer -> layer.name().startsWith(name))
        .findFirst()
        .orElseThrow();
  }
}
