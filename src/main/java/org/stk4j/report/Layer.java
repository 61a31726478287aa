package org.stk4j.report;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * One set of marks in a chart; {@code marks.js} draws it.
 *
 * @param name the entry in the legend; empty for none
 * @param lower the ends of the marks' intervals, if any, with {@code upper}: upright, unless the
 *     vertical axis has levels
 * @param rows the row of the section's {@link Listing} that each dot stands for, or none
 */
record Layer(
    Shape shape,
    Style style,
    String name,
    double[] x,
    double[] y,
    double[] lower,
    double[] upper,
    int[] rows,
    @Nullable Relief relief) {
  enum Shape {
    LINE,
    STEPS,
    BAND,
    HISTOGRAM,
    /** Level bars from 0 to each x. */
    BARS,
    DOTS,
    /** Dots above the chart, for what has no y. */
    MARGIN,
    CONTOURS
  }

  enum Style {
    MODEL,
    TRUTH,
    INITIAL,
    ADDED,
    BEST,
    NEXT,
    CANDIDATE,
    INFEASIBLE,
    FAILED
  }

  /**
   * What contours are drawn from.
   *
   * @param heights on a grid of equal cells that fills the chart, row by row; NaN is left blank
   * @param thresholds ascending; what lies above each is a shade darker
   * @param names the tooltip of each shade
   */
  record Relief(double[] heights, double[] thresholds, List<String> names) {}

  private static final double[] NONE = {};

  static Layer of(Shape shape, Style style, String name, double[] x, double[] y) {
    return new Layer(shape, style, name, x, y, NONE, NONE, new int[0], null);
  }

  /** A dot for each of these rows of a listing that has both coordinates. */
  static Layer dots(
      Style style, String name, int[] rows, IntToDoubleFunction x, IntToDoubleFunction y) {
    int[] shown =
        Arrays.stream(rows)
            .filter(i -> !Double.isNaN(x.applyAsDouble(i) + y.applyAsDouble(i)))
            .toArray();
    double[] across = Arrays.stream(shown).mapToDouble(x).toArray();
    double[] up = Arrays.stream(shown).mapToDouble(y).toArray();
    return new Layer(Shape.DOTS, style, name, across, up, NONE, NONE, shown, null);
  }

  /** A dot above the chart for each of these rows of a listing. */
  static Layer margin(Style style, String name, int[] rows, IntToDoubleFunction x) {
    double[] across = Arrays.stream(rows).mapToDouble(x).toArray();
    return new Layer(Shape.MARGIN, style, name, across, NONE, NONE, NONE, rows, null);
  }

  static Layer band(double[] x, double[] lower, double[] upper) {
    return of(Shape.BAND, Style.MODEL, "95% band", x, NONE).within(lower, upper);
  }

  static Layer contours(Style style, String name, double[] x, double[] y, Relief relief) {
    return new Layer(Shape.CONTOURS, style, name, x, y, NONE, NONE, new int[0], relief);
  }

  /** The line on which predictions equal the given values. */
  static Layer diagonal(double[] values) {
    double[] ends = ends(values);
    return of(Shape.LINE, Style.TRUTH, "perfect prediction", ends, ends);
  }

  /** A level line that spans the given positions. */
  static Layer level(String name, double[] x, double height) {
    double[] ends = ends(x);
    return of(Shape.LINE, Style.TRUTH, name, ends, Arrays.stream(ends).map(e -> height).toArray());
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
    return of(Shape.HISTOGRAM, Style.MODEL, name, edges, NONE)
        .within(new double[bins + 1], heights);
  }

  Layer within(double[] low, double[] high) {
    return new Layer(shape, style, name, x, y, low, high, rows, relief);
  }

  Layer turned() {
    return new Layer(shape, style, name, y, x, lower, upper, rows, relief);
  }

  private static double[] ends(double[] values) {
    double[] sorted = Arrays.stream(values).filter(Double::isFinite).sorted().toArray();
    return sorted.length == 0 ? sorted : new double[] {sorted[0], sorted[sorted.length - 1]};
  }
}
