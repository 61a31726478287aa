package org.stk4j.report;

import static org.stk4j.surrogate.model.ResponseModel.BAND_95;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.stk4j.emulator.Measurements;
import org.stk4j.numerics.kernels.Arguments;
import org.stk4j.numerics.kernels.Ranks;
import org.stk4j.numerics.kernels.Rows;
import org.stk4j.numerics.kernels.Shapes;
import org.stk4j.report.Layer.Shape;
import org.stk4j.report.Layer.Style;

/** A calibrated model's predictions beside the measurements. */
final class DataFit {
  /** What the measurements are numbered as. */
  static final String NUMBER = "measurement";

  private final String xLabel;
  private final String yLabel;
  private final double[] x;
  private final double[] values;
  private final double[] errors;
  private final double[][] predicted;
  private final double[] residuals;

  /** The measurements by rising x. */
  private final int[] order;

  DataFit(Measurements data, double[][] draws, String xLabel, double[] x, String yLabel) {
    Shapes.requireLength("x", x, data.size());
    Arguments.requireFinite("x", x);
    this.xLabel = xLabel;
    this.yLabel = yLabel;
    this.x = x;
    values = data.values();
    errors = data.errors();
    predicted = quantiles(draws);
    residuals = Arrays.stream(data.residuals(predicted[1])).map(above -> -above).toArray();
    order = Ranks.ascending(x);
  }

  /** Each column's 2.5% quantile, then its median, and its 97.5% quantile. */
  static double[][] quantiles(double[][] draws) {
    double[][] columns = Shapes.transpose(draws);
    Arrays.stream(columns).forEach(Arrays::sort);
    return DoubleStream.of(0.025, 0.5, 0.975)
        .mapToObj(
            share -> Arrays.stream(columns).mapToDouble(c -> c[(int) (share * c.length)]).toArray())
        .toArray(double[][]::new);
  }

  void addTo(Page page) {
    List<Column> columns = new ArrayList<>();
    columns.add(Column.of(NUMBER, IntStream.rangeClosed(1, x.length).asDoubleStream().toArray()));
    columns.add(Column.of(yLabel, values));
    if (!xLabel.equals(NUMBER)) {
      columns.add(Column.of(xLabel, x));
    }
    columns.add(Column.of("error", errors));
    columns.add(Column.of("predicted", predicted[1]));
    columns.add(Column.of("residual, in errors", residuals).withDigits(3));
    Listing listing = new Listing(columns, List.of());
    page.charts("Fit to the data", listing, List.of(overlay(), residuals()));
    page.table("Measurements", "", listing, IntStream.range(0, x.length).toArray());
  }

  private Chart overlay() {
    double[] at = Rows.of(x, order);
    double[] lower = Rows.of(predicted[0], order);
    double[] median = Rows.of(predicted[1], order);
    double[] upper = Rows.of(predicted[2], order);
    List<Layer> layers = new ArrayList<>();
    // First, so that thousands of them do not hide the model.
    layers.add(
        Layer.dots(Style.ADDED, "measured", order, i -> x[i], i -> values[i])
            .within(reach(-BAND_95), reach(BAND_95)));
    // Two predictions at one x belong to different series, which a line would join.
    if (at.length > 1 && IntStream.range(1, at.length).allMatch(this::continuesTheCurve)) {
      layers.add(Layer.band(at, lower, upper));
      layers.add(Layer.of(Shape.LINE, Style.MODEL, "model", at, median).within(lower, upper));
    } else {
      layers.add(Layer.of(Shape.DOTS, Style.MODEL, "model", at, median).within(lower, upper));
    }
    String note = "Bars and bands are 95% intervals. The model's leave out the measuring error.";
    return new Chart(
        "Model and measurements", note, Axis.of(xLabel), Axis.of(yLabel), layers, Chart.TALL);
  }

  private boolean continuesTheCurve(int place) {
    int here = order[place];
    int before = order[place - 1];
    return x[here] > x[before]
        || Math.abs(predicted[1][here] - predicted[1][before]) < 0.1 * errors[here];
  }

  private double[] reach(double deviations) {
    return Arrays.stream(order).mapToDouble(i -> values[i] + deviations * errors[i]).toArray();
  }

  private Chart residuals() {
    double squares = Arrays.stream(residuals).map(residual -> residual * residual).sum();
    return new Chart(
        "Residuals: χ² is " + Column.format(squares, 3) + " for " + x.length + " measurements",
        "Measured minus predicted. About 95% should lie within 2, with no pattern.",
        Axis.of(xLabel),
        Axis.of("residual, in errors"),
        List.of(
            Layer.level("no error", x, 0),
            Layer.dots(Style.ADDED, "measured", order, i -> x[i], i -> residuals[i])),
        Chart.TALL);
  }
}
