package org.stk4j.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.stk4j.io.Samples;
import org.stk4j.numerics.kernels.Ranks;
import org.stk4j.numerics.kernels.Rows;
import org.stk4j.numerics.kernels.Shapes;
import org.stk4j.report.Layer.Shape;
import org.stk4j.report.Layer.Style;
import org.stk4j.surrogate.Diagnostics;
import org.stk4j.surrogate.Fit;
import org.stk4j.surrogate.FittedModel;
import org.stk4j.surrogate.Input;
import org.stk4j.surrogate.TrainingData;

/** A page that shows how well a fit predicts, and what each input does. */
public final class FitReport {
  private static final int MOST_INPUTS = 24;
  private static final int POSITIONS = 21;
  private static final int MOST_LEVELS = 40;
  private static final int ROWS_FOR_RANGE = 2000;
  private static final int ROWS_AVERAGED = 24;

  private FitReport() {}

  /** Returns the page of a fit to these data, whose rows it numbers from 1. */
  public static String html(String title, Fit fit, TrainingData data) {
    int[] numbers = IntStream.rangeClosed(1, data.z().length).toArray();
    return html(title, List.of(fit), List.of(new Samples(data, numbers)));
  }

  /** Returns the page, with a part for each fit and the samples that it was fitted to. */
  public static String html(String title, List<Fit> fits, List<Samples> samples) {
    if (fits.size() != samples.size()) {
      throw new IllegalArgumentException(
          "there are " + samples.size() + " samples for " + fits.size() + " fits");
    }
    Page page = new Page(title);
    for (int k = 0; k < fits.size(); k++) {
      add(page, fits.get(k), samples.get(k));
    }
    return page.html();
  }

  private static void add(Page page, Fit fit, Samples samples) {
    FittedModel model = fit.model();
    Diagnostics check = fit.check();
    page.facts(
        List.of(
            Map.entry("response", model.response()),
            Map.entry("RMSE", Column.format(check.rmse(), 3)),
            Map.entry("Q2", Column.format(check.q2(), 4)),
            Map.entry("within the 95% interval", check.covered() + " of " + check.size()),
            Map.entry("outliers left out", Integer.toString(fit.outliers().length))));
    if (!check.beatsTheMean()) {
      page.warning("The model predicts no better than the mean of " + model.response() + ".");
    }
    page.paragraph("Model: " + String.join("; ", model.description()) + ".");
    CheckedRows rows = new CheckedRows(fit, samples);
    page.charts("Predictions of " + model.response(), rows.listing(), rows.charts());
    page.charts("Effects on " + model.response(), Listing.NONE, effects(fit));
    rows.addTableTo(page);
  }

  /** Friedman's partial dependence, on one scale so that the inputs can be compared. */
  private static List<Chart> effects(Fit fit) {
    FittedModel model = fit.model();
    double[][] sample = model.samplePoints(ROWS_FOR_RANGE);
    double[][] averaged = model.samplePoints(ROWS_AVERAGED);
    List<Integer> order =
        IntStream.of(Ranks.descending(fit.importance()))
            .filter(j -> positions(model.inputs().get(j), Rows.column(sample, j)).length > 0)
            .boxed()
            .limit(MOST_INPUTS)
            .toList();
    List<Layer> curves = new ArrayList<>();
    for (int j : order) {
      Input input = model.inputs().get(j);
      double[] at = positions(input, Rows.column(sample, j));
      double[] means =
          Arrays.stream(at).map(value -> meanWith(model, averaged, j, value)).toArray();
      curves.add(
          Layer.of(input.isCategorical() ? Shape.DOTS : Shape.LINE, Style.MODEL, "", at, means));
    }
    var range =
        curves.stream().flatMapToDouble(curve -> Arrays.stream(curve.y())).summaryStatistics();
    double margin = (range.getMax() - range.getMin()) / 20;
    Axis response = Axis.of("mean " + model.response());
    Axis shared =
        margin > 0 ? response.between(range.getMin() - margin, range.getMax() + margin) : response;
    return IntStream.range(0, order.size())
        .mapToObj(
            k -> {
              Input input = model.inputs().get(order.get(k));
              return Chart.along(
                  input.name()
                      + ": "
                      + Math.round(100 * fit.importance()[order.get(k)])
                      + "% of the effect",
                  k == 0 ? "The mean prediction, with the other inputs as in the table." : "",
                  axis(input),
                  shared,
                  List.of(curves.get(k)),
                  Chart.SHORT);
            })
        .toList();
  }

  private static Axis axis(Input input) {
    return input.isCategorical()
        ? Axis.ofLevels(input.name(), input.levels())
        : Axis.of(input.name(), input.logScaled() ? Axis.Scale.LOG : Axis.Scale.LINEAR);
  }

  /** Quantiles of the input, so that the curve keeps to where there are data. */
  private static double[] positions(Input input, double[] column) {
    double[] sorted = Arrays.stream(column).filter(v -> !Double.isNaN(v)).sorted().toArray();
    double[] values = input.isCategorical() ? Arrays.stream(sorted).distinct().toArray() : sorted;
    int count = input.isCategorical() ? MOST_LEVELS : POSITIONS;
    return IntStream.range(0, values.length == 0 ? 0 : count)
        .mapToDouble(k -> values[k * (values.length - 1) / (count - 1)])
        .distinct()
        .toArray();
  }

  private static double meanWith(FittedModel model, double[][] rows, int input, double value) {
    double[][] points = Shapes.copy(rows);
    Arrays.stream(points).forEach(point -> point[input] = value);
    return Arrays.stream(model.predict(points).mean()).average().orElseThrow();
  }
}
