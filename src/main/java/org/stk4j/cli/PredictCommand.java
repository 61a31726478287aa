package org.stk4j.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.stk4j.io.Matrix;
import org.stk4j.io.ModelFile;
import org.stk4j.io.RowFormat;
import org.stk4j.io.SavedModel;
import org.stk4j.io.Table;
import org.stk4j.kriging.Prediction;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code stk4j predict}. */
@Command(
    description = {
      "Apply a saved model to a table of points.",
      "Prints each point with the mean and the standard deviation, which leaves out noise."
    },
    footer = {"%nExample:", "  stk4j predict cost.json points.csv > predictions.csv"})
final class PredictCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(index = "0", paramLabel = "MODEL", description = "A model saved by fit.")
  private Path modelFile;

  @Parameters(index = "1", paramLabel = "TABLE", description = "The points, one a row.")
  private Path points;

  @Override
  public Integer call() throws IOException {
    SavedModel model = ModelFile.read(modelFile);
    Table table = Table.read(points, model.inputNames());
    int dim = model.posterior().model().dim();
    List<String> names = new ArrayList<>(model.inputNames());
    int[] columns = names.isEmpty() ? table.dataColumns() : table.columns(names);
    if (columns.length != dim && table.rowCount() > 0) {
      throw new IllegalArgumentException(
          points + " has " + columns.length + " columns, but the model has " + dim + " inputs");
    }
    double[][] x = new double[table.rowCount()][];
    Arrays.setAll(x, row -> table.finiteNumbers(row, columns));
    Prediction prediction = model.posterior().predict(model.coordinates(x));

    if (names.isEmpty()) {
      IntStream.rangeClosed(1, dim).forEach(j -> names.add("x" + j));
    }
    boolean isTaken = names.stream().anyMatch(name -> name.matches("(?i)mean|std"));
    names.addAll(isTaken ? List.of("predicted mean", "predicted std") : List.of("mean", "std"));
    PrintWriter out = spec.commandLine().getOut();
    out.println(RowFormat.CSV.line(names));
    NumberRows.print(
        out,
        List.of(
            Matrix.of(x, dim), Matrix.column(prediction.mean()), Matrix.column(prediction.std())));
    return 0;
  }
}
