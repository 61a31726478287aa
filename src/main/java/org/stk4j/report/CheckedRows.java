package org.stk4j.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.stk4j.io.Samples;
import org.stk4j.numerics.kernels.Ranks;
import org.stk4j.numerics.kernels.Rows;
import org.stk4j.report.Layer.Style;
import org.stk4j.report.Listing.Emphasis;
import org.stk4j.surrogate.Diagnostics;
import org.stk4j.surrogate.Fit;
import org.stk4j.surrogate.Input;
import org.stk4j.surrogate.TrainingData;

/** The rows on which a fit was checked, and its outliers, as charts and as a table. */
final class CheckedRows {
  private static final int MOST_ROWS = 1500;

  private final String response;
  private final int checked;
  private final double[] observed;
  private final double[] predicted;
  private final double[] residuals;
  private final Listing listing;

  CheckedRows(Fit fit, Samples samples) {
    TrainingData data = samples.data();
    Diagnostics check = fit.check();
    int[] shown = Rows.scattered(check.size(), MOST_ROWS);
    int[] rows =
        IntStream.concat(
                IntStream.of(shown).map(i -> fit.checkedRows()[i]),
                IntStream.of(fit.outliers()).limit(MOST_ROWS))
            .toArray();
    double[][] x = Rows.of(data.x(), rows);
    response = data.response();
    checked = shown.length;
    observed = Rows.of(data.z(), rows);
    predicted = Arrays.copyOf(Rows.of(check.predicted(), shown), rows.length);
    double[] lower = Arrays.copyOf(Rows.of(check.lower(), shown), rows.length);
    double[] upper = Arrays.copyOf(Rows.of(check.upper(), shown), rows.length);
    if (checked < rows.length) {
      // The model has not seen its outliers.
      var left = fit.model().predict(Arrays.copyOfRange(x, checked, rows.length));
      System.arraycopy(left.mean(), 0, predicted, checked, rows.length - checked);
      System.arraycopy(left.lower(), 0, lower, checked, rows.length - checked);
      System.arraycopy(left.upper(), 0, upper, checked, rows.length - checked);
    }
    residuals = new Diagnostics(observed, predicted, lower, upper).residuals();

    List<String> verdicts =
        IntStream.range(0, rows.length)
            .mapToObj(
                i ->
                    i >= checked
                        ? "outlier, left out"
                        : observed[i] < lower[i] || observed[i] > upper[i] ? "outside" : "within")
            .toList();
    List<Column> columns = new ArrayList<>();
    columns.add(
        Column.of("row", IntStream.of(rows).mapToDouble(i -> samples.rowNumbers()[i]).toArray()));
    columns.add(Column.of(response, observed));
    columns.add(Column.of("predicted", predicted));
    columns.add(Column.of("residual", residuals).withDigits(3));
    columns.add(Column.of("95% interval", verdicts));
    for (int j = 0; j < data.inputs().size(); j++) {
      Input input = data.inputs().get(j);
      columns.add(Column.of(input.name(), Rows.column(x, j), input.levels()));
    }
    listing =
        new Listing(
            columns,
            IntStream.range(0, rows.length)
                .mapToObj(i -> i < checked ? Emphasis.PLAIN : Emphasis.FAILED)
                .toList());
  }

  Listing listing() {
    return listing;
  }

  List<Chart> charts() {
    double[] trusted = Arrays.copyOf(observed, checked);
    Axis predictions = Axis.of("predicted " + response);
    return List.of(
        new Chart(
            "Predicted against observed",
            "Each row is predicted from the others, by a model chosen without it.",
            withoutOutliers("observed " + response, observed),
            predictions,
            layers(Layer.diagonal(trusted), observed, predicted),
            Chart.TALL),
        new Chart(
            "Residuals",
            "Observed minus predicted. A pattern is something that the model has missed.",
            predictions,
            withoutOutliers("residual", residuals),
            layers(Layer.level("no error", predicted, 0), predicted, residuals),
            Chart.TALL));
  }

  void addTableTo(Page page) {
    int[] worstFirst = Ranks.descending(Arrays.stream(residuals).map(Math::abs).toArray());
    page.table(
        "Checked rows of " + response, "The largest errors come first.", listing, worstFirst);
  }

  private Axis withoutOutliers(String label, double[] values) {
    var range = Arrays.stream(values, 0, checked).summaryStatistics();
    return Axis.of(label).between(range.getMin(), range.getMax());
  }

  private List<Layer> layers(Layer ideal, double[] x, double[] y) {
    int[] kept = IntStream.range(0, checked).toArray();
    int[] outliers = IntStream.range(checked, x.length).toArray();
    return List.of(
        ideal,
        Layer.dots(Style.ADDED, "row", kept, i -> x[i], i -> y[i]),
        Layer.dots(Style.FAILED, "outlier", outliers, i -> x[i], i -> y[i]));
  }
}
