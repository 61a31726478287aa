package org.stk4j.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.stk4j.numerics.kernels.Rows;
import org.stk4j.optim.Forecast;
import org.stk4j.optim.Parameter;
import org.stk4j.optim.Space;
import org.stk4j.optim.Surrogate;
import org.stk4j.report.Layer.Shape;
import org.stk4j.report.Layer.Style;

/** The charts of the model of one objective. */
final class ModelCharts {
  private static final int LINE_POINTS = 300;
  private static final int MAP_POINTS = 90;
  private static final int SHADES = 14;

  /** A parameter with no more values than this gets a dot at each, and not a line. */
  private static final int MOST_DOTS = 40;

  private static final int MOST_CANDIDATES = 1000;

  /** The least share of a map that must meet the requirements. */
  private static final double LEAST_MAPPED = 0.05;

  private final History history;
  private final Space space;
  private final int objective;
  private final String response;
  private final Surrogate model;
  private final double[][] optima;
  private final double[][] next;

  /**
   * Prepares the charts.
   *
   * @param optima true optima, if known
   * @param next points that the optimiser would try next
   */
  ModelCharts(History history, int objective, Surrogate model, double[][] optima, double[][] next) {
    this.history = history;
    this.space = history.result().space();
    this.objective = objective;
    this.response = history.responses().get(objective);
    this.model = model;
    this.optima = optima;
    this.next = next;
  }

  List<Chart> all() {
    List<Parameter> parameters = history.parameters();
    List<Chart> charts = new ArrayList<>();
    if (parameters.size() == 1) {
      charts.add(curve());
      if (objective == 0) {
        charts.add(criterion());
      }
    } else {
      Optional<Chart> map = parameters.size() == 2 ? map() : Optional.empty();
      map.ifPresent(charts::add);
      for (int axis = 0; map.isEmpty() && axis < parameters.size(); axis++) {
        slice(axis).ifPresent(charts::add);
      }
    }
    charts.add(leaveOneOut());
    return charts;
  }

  private Chart curve() {
    List<Layer> dots =
        history.dots(i -> history.coordinate(i, 0), i -> history.value(i, objective));
    return section("Model of " + response, new double[1], 0, dots, Chart.TALL);
  }

  /** Through the best run that has the parameter; empty if none has. */
  private Optional<Chart> slice(int axis) {
    Optional<Integer> best =
        Arrays.stream(history.bestFirst(objective))
            .filter(i -> !history.isFailed(i) && space.isActive(history.run(i).x(), axis))
            .boxed()
            .findFirst();
    String title = "Slice of " + response + " along " + history.parameters().get(axis).name();
    return best.map(
        run -> {
          Layer dot =
              Layer.dots(
                  history.isWinner(run) ? Style.BEST : Style.ADDED,
                  (history.isWinner(run) ? "best found, run " : "run ") + history.number(run),
                  new int[] {run},
                  i -> history.coordinate(i, axis),
                  i -> history.value(i, objective));
          return section(title, history.run(run).x(), axis, List.of(dot), Chart.SHORT);
        });
  }

  /** The model along one axis through a point. */
  private Chart section(String title, double[] through, int axis, List<Layer> dots, int height) {
    Parameter parameter = history.parameters().get(axis);
    boolean isDotted = !parameter.levels().isEmpty() || parameter.count() <= MOST_DOTS;
    ParameterSweep sweep =
        isDotted ? ParameterSweep.whole(parameter) : ParameterSweep.along(parameter, LINE_POINTS);
    double[][] points = sweep.within(space, through, axis);
    Forecast estimate = predict(points);
    double[] at = sweep.positions();
    List<Layer> layers = new ArrayList<>();
    if (isDotted) {
      layers.add(
          Layer.of(Shape.DOTS, Style.MODEL, "prediction, with 95% interval", at, estimate.median())
              .within(estimate.lower(), estimate.upper()));
    } else {
      layers.add(Layer.band(at, estimate.lower(), estimate.upper()));
      layers.add(Layer.of(Shape.LINE, Style.MODEL, "prediction", at, estimate.median()));
    }
    layers.addAll(dots);
    double[] band =
        DoubleStream.concat(Arrays.stream(estimate.lower()), Arrays.stream(estimate.upper()))
            .toArray();
    Axis values = history.valueAxis(objective, band);
    boolean othersMove =
        !space.requirements().isEmpty() && !Arrays.deepEquals(points, sweep.through(through, axis));
    String note = othersMove ? "The others change as little as the requirements allow." : "";
    return Chart.along(title, note, Axis.of(parameter), values, layers, height);
  }

  /** NaN where the space has no such point. */
  private Forecast predict(double[][] points) {
    int[] inside =
        IntStream.range(0, points.length).filter(i -> space.contains(points[i])).toArray();
    double[][] all = new double[3][points.length];
    Arrays.stream(all).forEach(values -> Arrays.fill(values, Double.NaN));
    if (inside.length > 0) {
      Forecast known = model.predict(Rows.of(points, inside));
      for (int k = 0; k < inside.length; k++) {
        all[0][inside[k]] = known.median()[k];
        all[1][inside[k]] = known.lower()[k];
        all[2][inside[k]] = known.upper()[k];
      }
    }
    return new Forecast(all[0], all[1], all[2]);
  }

  private Chart criterion() {
    Parameter parameter = history.parameters().get(0);
    ParameterSweep sweep = ParameterSweep.along(parameter, LINE_POINTS, Rows.column(next, 0));
    double[][] points = sweep.through(new double[1], 0);
    double[] curve = history.result().logCriterion(points);
    Arrays.setAll(curve, i -> space.contains(points[i]) ? curve[i] : Double.NaN);
    double top = Arrays.stream(curve).filter(Double::isFinite).max().orElse(0);
    double[] chosen = next.length == 0 ? new double[0] : history.result().logCriterion(next);
    return new Chart(
        "Sampling criterion",
        "As a share of its maximum. A local step may be chosen elsewhere.",
        Axis.of(parameter),
        Axis.of("criterion").between(0, 1),
        List.of(
            Layer.of(Shape.LINE, Style.MODEL, "criterion", sweep.positions(), shares(curve, top)),
            Layer.of(
                Shape.DOTS, Style.NEXT, "chosen next", Rows.column(next, 0), shares(chosen, top))),
        Chart.TALL);
  }

  /** Empty if one parameter is conditional, or the requirements leave too little to see. */
  private Optional<Chart> map() {
    ParameterSweep across = ParameterSweep.along(history.parameters().get(0), MAP_POINTS);
    ParameterSweep up = ParameterSweep.along(history.parameters().get(1), MAP_POINTS);
    double[][] grid =
        Arrays.stream(up.values())
            .mapToObj(y -> across.through(new double[] {0, y}, 0))
            .flatMap(Arrays::stream)
            .toArray(double[][]::new);
    if (space.parameters().stream().anyMatch(parameter -> parameter.condition().isPresent())
        || Arrays.stream(grid).filter(space::contains).count() < LEAST_MAPPED * grid.length) {
      return Optional.empty();
    }
    List<Layer> layers = new ArrayList<>();
    layers.add(
        Layer.contours(
            Style.MODEL,
            "model, darker is better",
            across.positions(),
            up.positions(),
            relief(predict(grid).median())));
    double[][] candidates = someCandidates();
    layers.add(
        Layer.of(
            Shape.DOTS,
            Style.CANDIDATE,
            "candidate",
            Rows.column(candidates, 0),
            Rows.column(candidates, 1)));
    layers.add(
        Layer.of(
            Shape.DOTS,
            Style.TRUTH,
            "true optimum",
            Rows.column(optima, 0),
            Rows.column(optima, 1)));
    layers.addAll(history.dots(i -> history.coordinate(i, 0), i -> history.coordinate(i, 1)));
    layers.add(
        Layer.of(
            Shape.DOTS, Style.NEXT, "chosen next", Rows.column(next, 0), Rows.column(next, 1)));
    return Optional.of(
        new Chart(
            "Model of " + response,
            space.requirements().isEmpty() ? "" : "It is blank where the requirements are not met.",
            Axis.of(history.parameters().get(0)),
            Axis.of(history.parameters().get(1)),
            layers,
            Chart.TALL));
  }

  private double[][] someCandidates() {
    return Arrays.stream(Rows.scattered(space.candidates().size(), MOST_CANDIDATES))
        .mapToObj(space.candidates()::get)
        .toArray(double[][]::new);
  }

  /** Shades at quantiles show the floor of a valley as well as its walls. */
  private Layer.Relief relief(double[] values) {
    int sign = -history.sign(objective);
    double[] merits = Arrays.stream(values).map(value -> sign * value).toArray();
    double[] sorted = Arrays.stream(merits).filter(Double::isFinite).sorted().toArray();
    double[] thresholds =
        IntStream.range(0, sorted.length == 0 ? 0 : SHADES)
            .mapToDouble(k -> 1 - Math.pow(1 - (double) k / SHADES, 1.8))
            .map(share -> sorted[(int) (share * sorted.length)])
            .distinct()
            .toArray();
    String side = response + (sign > 0 ? " above " : " below ");
    Column style = Column.of(response, values);
    return new Layer.Relief(
        merits,
        thresholds,
        Arrays.stream(thresholds).mapToObj(merit -> side + style.format(sign * merit)).toList());
  }

  private Chart leaveOneOut() {
    Forecast leftOut = model.leaveOneOut();
    int[] runs = history.indicesOf(model.evaluations());
    double[] predicted = new double[history.size()];
    IntStream.range(0, runs.length).forEach(k -> predicted[runs[k]] = leftOut.median()[k]);
    Axis values = history.valueAxis(objective, leftOut.median());
    return new Chart(
        "Leave-one-out check: "
            + model.withinBand()
            + " of "
            + runs.length
            + " within the 95% band",
        "",
        values.named("observed " + response),
        values.named("predicted from the other runs"),
        List.of(
            Layer.diagonal(new double[] {values.min(), values.max()}),
            Layer.dots(
                Style.MODEL, "run", runs, i -> history.value(i, objective), i -> predicted[i])),
        Chart.TALL);
  }

  private static double[] shares(double[] logs, double top) {
    return Arrays.stream(logs).map(log -> Math.exp(log - top)).toArray();
  }
}
