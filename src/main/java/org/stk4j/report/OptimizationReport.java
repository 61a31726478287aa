package org.stk4j.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.stk4j.numerics.kernels.Shapes;
import org.stk4j.optim.Result;
import org.stk4j.optim.ValueEstimate;

/** A page that shows an optimisation: its progress, its model, and every run. */
public final class OptimizationReport {
  private final Result result;
  private String title = "Optimisation report";
  private List<String> responses;
  private List<Integer> numbers;
  private double[][] optima = new double[0][];
  private double optimum = Double.NaN;
  private double[][] next = new double[0][];

  private OptimizationReport(Result result) {
    int count = result.goals().size();
    this.result = result;
    this.numbers = IntStream.rangeClosed(1, result.history().size()).boxed().toList();
    this.responses =
        count == 1
            ? List.of("value")
            : IntStream.rangeClosed(1, count).mapToObj(k -> "value " + k).toList();
  }

  /** Starts a report of a finished or a running optimisation. */
  public static OptimizationReport of(Result result) {
    return new OptimizationReport(result);
  }

  /** Sets the heading of the page. */
  public OptimizationReport title(String text) {
    title = text;
    return this;
  }

  /** Names the objectives, in the order of their goals. */
  public OptimizationReport responses(List<String> names) {
    if (names.size() != responses.size()) {
      throw new IllegalArgumentException(
          "names has " + names.size() + " entries for " + responses.size() + " objectives");
    }
    responses = List.copyOf(names);
    return this;
  }

  /** Gives the runs of the history the numbers that they have in a table; by default 1, 2, 3... */
  public OptimizationReport runNumbers(List<Integer> inOrder) {
    if (inOrder.size() != numbers.size()) {
      throw new IllegalArgumentException(
          "there are " + inOrder.size() + " numbers for " + numbers.size() + " runs");
    }
    numbers = List.copyOf(inOrder);
    return this;
  }

  /** Marks points at which the true optimum is known to lie, one a row. */
  public OptimizationReport optimumAt(double[]... points) {
    Shapes.requireColumns("points", points, result.space().dim());
    optima = Shapes.copy(points);
    return this;
  }

  /** Adds a chart of the distance to the known optimal value of a single objective. */
  public OptimizationReport optimumValue(double value) {
    if (responses.size() > 1) {
      throw new IllegalArgumentException("several objectives have no one optimal value");
    }
    optimum = value;
    return this;
  }

  /** Marks the points that the optimiser would try next, one a row. */
  public OptimizationReport next(double[]... points) {
    Shapes.requireColumns("points", points, result.space().dim());
    next = Shapes.copy(points);
    return this;
  }

  /** The whole page, to be saved as UTF-8. */
  public String html() {
    History history = new History(result, responses, numbers);
    RunListing runs = new RunListing(history);
    Listing listing = runs.listing();
    Page page = new Page(title);
    page.facts(facts(history, runs));
    if (history.winners().length == 0) {
      page.warning("No run has succeeded within the bounds and constraints yet.");
    }
    for (int run : history.nearest()) {
      String miss = runs.note(run).isEmpty() ? "may miss them, given the noise" : runs.note(run);
      page.paragraph("Run " + history.number(run) + " came nearest: it " + miss + ".");
    }
    if (!result.space().requirements().isEmpty()) {
      page.paragraph("Required: " + String.join(" and ", result.space().requirements()) + ".");
    }
    result.modelFailures().stream()
        .reduce((earlier, last) -> last)
        .ifPresent(reason -> page.warning("No model could be fitted " + reason));
    if (responses.size() > 1 && history.winners().length > 0) {
      page.charts("Pareto front", listing, ProgressCharts.front(history));
      String order = "In the front's order, from the best " + responses.get(0) + " on.";
      page.table("Runs on the front", order, listing, history.winners());
    }
    if (history.size() > 0) {
      page.charts("Progress", listing, progress(history));
    }
    List<Chart> models = new ArrayList<>();
    for (int k = 0; k < responses.size(); k++) {
      int objective = k;
      result
          .model(k)
          .ifPresent(
              m -> models.addAll(new ModelCharts(history, objective, m, optima, next).all()));
    }
    page.charts("Model", listing, models);
    if (history.size() > 0) {
      page.charts("Parameters", listing, ProgressCharts.coordinates(history));
      page.table("Runs", "The best come first.", listing, history.bestFirst(0));
    }
    return page.html();
  }

  private List<Chart> progress(History history) {
    List<Chart> charts = new ArrayList<>();
    for (int k = 0; k < responses.size(); k++) {
      charts.add(ProgressCharts.bestValue(history, k));
    }
    if (!Double.isNaN(optimum)) {
      charts.add(ProgressCharts.regret(history, optimum));
    }
    charts.addAll(ProgressCharts.constraints(history));
    return charts;
  }

  private List<Map.Entry<String, String>> facts(History history, RunListing runs) {
    List<Map.Entry<String, String>> facts = new ArrayList<>();
    if (responses.size() > 1 || history.winners().length == 0) {
      for (int k = 0; k < responses.size(); k++) {
        facts.add(Map.entry(history.sign(k) > 0 ? "minimise" : "maximise", responses.get(k)));
      }
      if (responses.size() > 1) {
        facts.add(Map.entry("on the Pareto front", Integer.toString(history.winners().length)));
      }
    } else {
      int best = history.winners()[0];
      Column values = runs.outputs().get(0);
      ValueEstimate estimate = result.bestEstimate();
      facts.add(
          Map.entry(
              "best " + values.name(),
              Column.format(estimate.value(), Math.max(10, values.digits()))));
      if (estimate.lower() < estimate.upper()) {
        String interval =
            values.format(estimate.lower()) + " to " + values.format(estimate.upper());
        facts.add(Map.entry("95% interval", interval));
        facts.add(Map.entry("observed there", values.cell(best)));
      }
      Stream.concat(runs.outputs().stream().skip(1), runs.parameters().stream())
          .filter(column -> !column.cell(best).isEmpty())
          .forEach(column -> facts.add(Map.entry(column.name(), column.cell(best))));
      facts.add(Map.entry("found at run", Integer.toString(history.number(best))));
    }
    facts.add(Map.entry("runs", Integer.toString(history.size())));
    if (!result.space().candidates().isEmpty()) {
      facts.add(Map.entry("candidates", Integer.toString(result.space().candidates().size())));
    }
    if (!history.constrained().isEmpty()) {
      long feasible = IntStream.range(0, history.size()).filter(history::counts).count();
      facts.add(Map.entry("feasible", Long.toString(feasible)));
    }
    long failed = IntStream.range(0, history.size()).filter(history::isFailed).count();
    facts.add(Map.entry("failed", Long.toString(failed)));
    return facts;
  }
}
