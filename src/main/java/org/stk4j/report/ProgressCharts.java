package org.stk4j.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.stk4j.optim.Constraint;
import org.stk4j.optim.Parameter;
import org.stk4j.report.Layer.Shape;
import org.stk4j.report.Layer.Style;

/** The charts of an optimisation that need no model: its runs in order, and its Pareto front. */
final class ProgressCharts {
  private ProgressCharts() {}

  static Chart bestValue(History history, int objective) {
    String name = history.responses().get(objective);
    return new Chart(
        (history.sign(objective) > 0 ? "Lowest " : "Highest ") + name + " by run",
        "",
        Axis.RUN,
        history.valueAxis(objective),
        byRun(history, history.leaders(objective), i -> history.value(i, objective)),
        Chart.TALL);
  }

  /** How far the best value so far is from the true optimum. */
  static Chart regret(History history, double optimum) {
    IntToDoubleFunction gap = i -> Math.abs(history.value(i, 0) - optimum);
    return new Chart(
        "Distance to the true optimum's value",
        "",
        Axis.RUN,
        Axis.of("regret", Axis.Scale.LOG),
        // A logarithmic axis has no zero.
        byRun(
            history,
            history.leaders(0),
            i -> Math.max(gap.applyAsDouble(i), Math.max(Math.ulp(optimum), 1e-16))),
        Chart.TALL);
  }

  /** Each constrained output by run, with its bounds. */
  static List<Chart> constraints(History history) {
    double[] runs = IntStream.range(0, history.size()).mapToDouble(history::number).toArray();
    List<Chart> charts = new ArrayList<>();
    for (String name : history.constrained()) {
      int k = history.indexOfConstraint(name);
      List<Layer> layers = new ArrayList<>();
      double[] readings =
          IntStream.range(0, history.size()).mapToDouble(i -> history.reading(i, k)).toArray();
      double[] bounds =
          history.boundsOf(name).stream().mapToDouble(Constraint::threshold).toArray();
      Arrays.stream(bounds).forEach(bound -> layers.add(Layer.level("bound", runs, bound)));
      layers.addAll(history.dots(history::number, i -> readings[i]));
      long met =
          Arrays.stream(readings)
              .filter(
                  value ->
                      history.boundsOf(name).stream()
                          .allMatch(bound -> new Constraint.Reading(bound, value).isMet()))
              .count();
      charts.add(
          new Chart(
              history.boundsLabel(name) + ": met by " + met + " of " + history.size() + " runs",
              "",
              Axis.RUN,
              Axis.around(name, readings, bounds),
              layers,
              Chart.TALL));
    }
    return charts;
  }

  static List<Chart> coordinates(History history) {
    int[] leaders = history.responses().size() == 1 ? history.leaders(0) : new int[0];
    List<Chart> charts = new ArrayList<>();
    for (Parameter parameter : history.parameters()) {
      int axis = charts.size();
      List<Layer> layers = byRun(history, leaders, i -> history.coordinate(i, axis));
      charts.add(
          new Chart(
              parameter.name() + " by run", "", Axis.RUN, Axis.of(parameter), layers, Chart.SHORT));
    }
    return charts;
  }

  /** One chart for each pair of objectives. */
  static List<Chart> front(History history) {
    List<Chart> charts = new ArrayList<>();
    for (int a = 0; a < history.responses().size(); a++) {
      for (int b = a + 1; b < history.responses().size(); b++) {
        charts.add(front(history, a, b));
      }
    }
    return charts;
  }

  private static Chart front(History history, int a, int b) {
    return new Chart(
        history.responses().get(b) + " against " + history.responses().get(a),
        "No other run is better than a starred one in every objective.",
        history.valueAxis(a),
        history.valueAxis(b),
        history.dots(i -> history.value(i, a), i -> history.value(i, b)),
        Chart.TALL);
  }

  private static List<Layer> byRun(History history, int[] leaders, IntToDoubleFunction height) {
    List<Layer> layers = new ArrayList<>();
    if (Arrays.stream(leaders).anyMatch(leader -> leader >= 0)) {
      layers.add(
          Layer.of(
              Shape.STEPS,
              Style.MODEL,
              history.result().isNoisy() ? "best observed so far" : "best so far",
              IntStream.range(0, leaders.length)
                  .map(history::number)
                  .sorted()
                  .asDoubleStream()
                  .toArray(),
              Arrays.stream(leaders)
                  .mapToDouble(leader -> leader < 0 ? Double.NaN : height.applyAsDouble(leader))
                  .toArray()));
    }
    layers.addAll(history.dots(history::number, height));
    return layers;
  }
}
