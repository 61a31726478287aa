package org.stk4j.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.stk4j.io.ModelFile;
import org.stk4j.io.RowFormat;
import org.stk4j.io.Samples;
import org.stk4j.io.Table;
import org.stk4j.surrogate.Estimates;
import org.stk4j.surrogate.FittedModel;
import org.stk4j.surrogate.Input;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code stk4j predict}. */
@Command(
    description = {
      "Apply a saved model to a table of points.",
      "Prints each point with the mean, its standard deviation, which leaves out noise, and a 95%% interval for a new observation."
    },
    footer = {"%nExample:", "  stk4j predict cost.json points.csv > predictions.csv"})
final class PredictCommand implements Callable<Integer> {
  private static final List<String> FIGURES = List.of("mean", "std", "lower", "upper");

  @Spec private CommandSpec spec;

  @Parameters(index = "0", paramLabel = "MODEL", description = "A model saved by fit.")
  private Path modelFile;

  @Parameters(index = "1", paramLabel = "TABLE", description = "The points, one a row.")
  private Path points;

  @Override
  public Integer call() throws IOException {
    List<FittedModel> models = ModelFile.readFitted(modelFile);
    List<Input> inputs = models.get(0).inputs();
    List<String> names = new ArrayList<>(inputs.stream().map(Input::name).toList());
    Table table = Table.read(points, names);
    PrintWriter err = spec.commandLine().getErr();
    double[][] x = Samples.points(table, inputs, err::println);
    int[] columns = Samples.columns(table, inputs);

    List<double[]> figures = new ArrayList<>();
    boolean isTaken =
        names.stream().anyMatch(name -> FIGURES.stream().anyMatch(name::equalsIgnoreCase));
    for (FittedModel model : models) {
      Estimates at = model.predict(x);
      figures.addAll(List.of(at.mean(), at.std(), at.lower(), at.upper()));
      String prefix = models.size() > 1 ? model.response() + " " : isTaken ? "predicted " : "";
      FIGURES.forEach(figure -> names.add(prefix + figure));
    }
    PrintWriter out = spec.commandLine().getOut();
    out.println(RowFormat.CSV.line(names));
    NumberRows.print(
        out,
        x.length,
        (text, row) -> {
          List<Object> cells = new ArrayList<>();
          for (int j = 0; j < columns.length; j++) {
            boolean isText = inputs.get(j).isCategorical() || Double.isNaN(x[row][j]);
            cells.add(isText ? table.text(row, columns[j]) : (Object) x[row][j]);
          }
          for (double[] figure : figures) {
            cells.add(figure[row]);
          }
          text.append(RowFormat.CSV.line(cells));
        });
    return 0;
  }
}
