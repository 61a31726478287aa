package org.stk4j.cli;

import java.io.PrintWriter;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.stk4j.io.Numbers;
import org.stk4j.io.Samples;
import org.stk4j.numerics.kernels.PointKey;
import org.stk4j.numerics.kernels.Ranks;
import org.stk4j.numerics.kernels.Rows;
import org.stk4j.surrogate.Diagnostics;
import org.stk4j.surrogate.Fit;
import org.stk4j.surrogate.FittedModel;
import org.stk4j.surrogate.Input;
import org.stk4j.surrogate.TrainingData;

/** Prints what {@code fit} found, one fact a line. */
record FitSummary(PrintWriter out) {
  private static final int MOST_LISTED = 20;

  void print(Fit fit, Samples samples) {
    FittedModel model = fit.model();
    List<String> names = model.inputs().stream().map(Input::name).toList();
    TrainingData data = samples.data();
    out.println("response: " + model.response());
    out.println("inputs: " + String.join(", ", names));
    long distinct = Arrays.stream(data.x()).map(PointKey::new).distinct().count();
    out.println(
        "points: "
            + data.z().length
            + (distinct < data.z().length ? " (" + distinct + " different)" : ""));
    if (fit.outliers().length > 0) {
      out.println(
          "outliers, left out of the model and its error: "
              + IntStream.of(fit.outliers())
                  .limit(MOST_LISTED)
                  .mapToObj(
                      i ->
                          "row "
                              + samples.rowNumbers()[i]
                              + " ("
                              + Numbers.brief(data.z()[i])
                              + ")")
                  .collect(Collectors.joining(", "))
              + (fit.outliers().length > MOST_LISTED
                  ? " and " + (fit.outliers().length - MOST_LISTED) + " more"
                  : ""));
    }
    out.println("model: " + String.join("; ", model.description()));
    out.println(
        "importance: "
            + IntStream.of(Ranks.descending(fit.importance()))
                .mapToObj(j -> names.get(j) + " " + Math.round(100 * fit.importance()[j]) + "%")
                .collect(Collectors.joining(", ")));
    out.println("noise std: " + Numbers.brief(model.noiseStd()));
    print("leave-one-out ", "", fit.check());
    if (!fit.check().beatsTheMean()) {
      out.println("the model predicts no better than the mean of " + model.response());
    }
  }

  void printTest(FittedModel model, TrainingData test) {
    // One STK model leaves out the inputs that have levels.
    int[] columns = model.inputs().stream().mapToInt(test.inputs()::indexOf).toArray();
    double[][] x =
        Arrays.stream(test.x()).map(row -> Rows.of(row, columns)).toArray(double[][]::new);
    print("test ", "test rows ", model.test(x, test.z()));
  }

  private void print(String error, String rows, Diagnostics found) {
    out.println(error + "RMSE: " + Numbers.brief(found.rmse()));
    out.println(error + "Q2: " + Numbers.brief(found.q2()));
    out.println(rows + "inside the 95% band: " + found.covered() + " of " + found.size());
  }
}
