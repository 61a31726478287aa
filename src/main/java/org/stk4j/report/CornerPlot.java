package org.stk4j.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.stk4j.report.Layer.Style;

/** Samples as a triangle of charts: each variable's histogram, and each pair's contours. */
final class CornerPlot {
  private static final int BINS = 36;
  private static final int CELLS = 48;

  /** The share of the samples that an axis may leave out at each end. */
  private static final double TAIL = 0.001;

  /** Positive samples that reach this many times their median are drawn by their logarithm. */
  private static final double WIDEST_RATIO = 30;

  /** One variable as it is drawn. */
  record Variable(Axis axis, double[] values) {
    static Variable of(String name, double[] samples) {
      double[] sorted = Arrays.stream(samples).sorted().toArray();
      int out = (int) (TAIL * sorted.length);
      double low = sorted[out];
      double high = sorted[sorted.length - 1 - out];
      if (sorted[0] > 0 && high > WIDEST_RATIO * sorted[sorted.length / 2]) {
        return of("log10 " + name, Arrays.stream(samples).map(Math::log10).toArray());
      }
      double margin = high > low ? (high - low) / 20 : Math.max(1, Math.abs(low));
      return new Variable(Axis.of(name).between(low - margin, high + margin), samples);
    }

    Chart histogram(String title) {
      Layer bars = Layer.histogram("samples", values, axis.min(), axis.max(), BINS);
      double top = Arrays.stream(bars.upper()).max().orElseThrow();
      Axis density = Axis.of("density").between(0, 1.05 * top);
      return new Chart(title, "", axis, density, List.of(bars), Chart.SHORT);
    }

    /** The cell that holds a sample; -1 beyond the axis. */
    private int cell(int sample) {
      double share = (values[sample] - axis.min()) / (axis.max() - axis.min());
      return share >= 0 && share < 1 ? (int) (share * CELLS) : -1;
    }
  }

  private CornerPlot() {}

  /** The panels row by row, with a histogram at the end of each. */
  static List<Chart> of(List<Variable> variables) {
    List<Chart> panels = new ArrayList<>();
    for (int row = 0; row < variables.size(); row++) {
      for (Variable across : variables.subList(0, row)) {
        panels.add(pair(across, variables.get(row)));
      }
      panels.add(variables.get(row).histogram(""));
    }
    return panels;
  }

  private static Chart pair(Variable across, Variable up) {
    int count = across.values().length;
    int[] cells = new int[count];
    double[] density = new double[CELLS * CELLS];
    for (int i = 0; i < count; i++) {
      int column = across.cell(i);
      int row = up.cell(i);
      cells[i] = column < 0 || row < 0 ? -1 : row * CELLS + column;
      if (cells[i] >= 0) {
        spread(density, row, column);
      }
    }
    // Set by the samples, so that smoothing does not widen what a contour holds.
    double[] atSamples =
        Arrays.stream(cells).mapToDouble(cell -> cell < 0 ? 0 : density[cell]).sorted().toArray();
    Layer.Relief relief =
        new Layer.Relief(
            density,
            new double[] {atSamples[(int) (0.05 * count)], atSamples[(int) (0.32 * count)]},
            List.of("holds 95% of the samples", "holds 68% of the samples"));
    Layer contours =
        Layer.contours(
            Style.MODEL, "", across.axis().middles(CELLS), up.axis().middles(CELLS), relief);
    return new Chart("", "", across.axis(), up.axis(), List.of(contours), Chart.SHORT);
  }

  /** Adds a sample to the cells around its own, with binomial weights. */
  private static void spread(double[] density, int row, int column) {
    int[] weights = {6, 4, 1};
    for (int r = Math.max(0, row - 2); r <= Math.min(CELLS - 1, row + 2); r++) {
      for (int c = Math.max(0, column - 2); c <= Math.min(CELLS - 1, column + 2); c++) {
        density[r * CELLS + c] += weights[Math.abs(r - row)] * weights[Math.abs(c - column)];
      }
    }
  }
}
