package org.stk4j.report;

import java.util.Arrays;
import java.util.List;

/**
 * One set of marks in a chart; {@code report.js} draws it.
 *
 * @param name the entry in the legend; empty for none
 * @param z the upper edge of a band or of bars, or for contours the values, row by row
 * @param labels what each dot is called when pointed at; empty for the layer's name
 */
record Layer(
    Shape shape,
    Style style,
    String name,
    double[] x,
    double[] y,
    double[] z,
    List<String> labels) {
  enum Shape {
    LINE,
    STEPS,
    BAND,
    BARS,
    DOTS,
    VALLEYS,
    PEAKS
  }

  enum Style {
    MODEL,
    TRUTH,
    INITIAL,
    ADDED,
    BEST,
    NEXT,
    FAILED
  }

  static Layer of(Shape shape, Style style, String name, double[] x, double[] y) {
    return new Layer(shape, style, name, x, y, new double[0], List.of());
  }

  static Layer band(double[] x, double[] lower, double[] upper) {
    return new Layer(Shape.BAND, Style.MODEL, "95% band", x, lower, upper, List.of());
  }

  /** The line on which predictions equal the given values. */
  static Layer diagonal(double[] values) {
    double[] sorted = Arrays.stream(values).filter(Double::isFinite).sorted().toArray();
    double[] ends =
        sorted.length == 0 ? sorted : new double[] {sorted[0], sorted[sorted.length - 1]};
    return of(Shape.LINE, Style.TRUTH, "perfect prediction", ends, ends);
  }

  /** A histogram of the values that lie between the bounds, scaled to an area of 1. */
  static Layer histogram(String name, double[] values, double low, double high, int bins) {
    double width = (high - low) / bins;
    double[] edges = new double[bins + 1];
    Arrays.setAll(edges, i -> low + i * width);
    double[] heights = new double[bins + 1];
    for (double value : values) {
      if (value >= low && value <= high) {
        heights[Math.min(bins - 1, (int) ((value - low) / width))] += 1 / (width * values.length);
      }
    }
    return new Layer(
        Shape.BARS, Style.MODEL, name, edges, new double[bins + 1], heights, List.of());
  }

  Layer labelled(List<String> texts) {
    return new Layer(shape, style, name, x, y, z, texts);
  }
}
