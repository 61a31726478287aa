package org.stk4j.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.stk4j.emulator.CalibrationResult;
import org.stk4j.emulator.Chain;
import org.stk4j.emulator.Measurements;
import org.stk4j.report.CornerPlot.Variable;

/** A page that shows a calibration: the posterior as a corner plot, and the fit to the data. */
public final class CalibrationReport {
  private static final int MOST_IN_CORNER = 8;

  private CalibrationReport() {}

  /** Returns the page, with any measurements drawn in their order. */
  public static String html(String title, List<String> parameters, CalibrationResult result) {
    int count = result.measurements().map(Measurements::size).orElse(0);
    double[] numbers = IntStream.rangeClosed(1, count).asDoubleStream().toArray();
    return html(title, parameters, result, DataFit.NUMBER, numbers, "value");
  }

  /**
   * Returns the page, with any measurements drawn against where they were taken.
   *
   * @param parameters a name for each prior
   * @param x for each measurement, such as its time; it may repeat
   */
  public static String html(
      String title,
      List<String> parameters,
      CalibrationResult result,
      String xLabel,
      double[] x,
      String yLabel) {
    int dim = result.priors().size();
    if (parameters.size() != dim) {
      throw new IllegalArgumentException(
          "there are " + parameters.size() + " names for " + dim + " parameters");
    }
    Chain chain = result.chain();
    Page page = new Page(title);
    page.facts(
        List.of(
            Map.entry("runs of the model", Integer.toString(result.calls())),
            Map.entry("samples", Integer.toString(chain.steps() * chain.walkers()))));
    result.warnings().forEach(page::warning);
    page.table("Parameters", "", summary(parameters, chain), IntStream.range(0, dim).toArray());
    List<Variable> variables =
        IntStream.range(0, dim)
            .mapToObj(j -> Variable.of(parameters.get(j), chain.coordinate(j)))
            .toList();
    if (dim > 1) {
      page.triangle(
          "Posterior",
          "The shades hold 68% and 95% of the samples."
              + (dim > MOST_IN_CORNER ? " These are the first " + MOST_IN_CORNER + "." : ""),
          CornerPlot.of(variables.subList(0, Math.min(dim, MOST_IN_CORNER))));
    }
    if (dim == 1 || dim > MOST_IN_CORNER) {
      page.charts(
          "Posterior of each parameter",
          Listing.NONE,
          variables.stream().map(each -> each.histogram(each.axis().label())).toList());
    }
    result
        .measurements()
        .filter(data -> result.predictions().length > 0)
        .ifPresent(data -> new DataFit(data, result.predictions(), xLabel, x, yLabel).addTo(page));
    return page.html();
  }

  private static Listing summary(List<String> names, Chain chain) {
    List<Column> columns = new ArrayList<>();
    columns.add(Column.of("parameter", names));
    columns.add(Column.of("mean", chain.mean()));
    columns.add(Column.of("std", chain.std()).withDigits(3));
    double[][] quantiles = DataFit.quantiles(chain.samples());
    columns.add(Column.of("2.5%", quantiles[0]));
    columns.add(Column.of("median", quantiles[1]));
    columns.add(Column.of("97.5%", quantiles[2]));
    columns.add(Column.of("R-hat", chain.splitRHat()).withDigits(4));
    columns.add(Column.of("effective samples", chain.effectiveSampleSize()).withDigits(3));
    return new Listing(columns, List.of());
  }
}
