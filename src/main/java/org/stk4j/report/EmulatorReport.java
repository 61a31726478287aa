package org.stk4j.report;

import static org.stk4j.surrogate.model.ResponseModel.BAND_95;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.stk4j.emulator.Belief;
import org.stk4j.emulator.Chain;
import org.stk4j.emulator.Emulator;
import org.stk4j.emulator.Observations;
import org.stk4j.report.Layer.Shape;
import org.stk4j.report.Layer.Style;
import org.stk4j.report.density.DensityGrid;

/** A page that sets an emulated log-density of one variable beside the true one. */
public final class EmulatorReport {
  private static final int POINTS = 1000;

  /** Further below the top an emulator need not be accurate, and its errors would fill a chart. */
  private static final double DEPTH_WITH_MASS = 8;

  private final Emulator emulator;
  private final DensityGrid truth;
  private final double[] positions;
  private final double[] exact;
  private final Belief[] beliefs;

  /** The cells of the grid that hold mass, in order. */
  private final int[] massive;

  private EmulatorReport(Emulator emulator, ToDoubleFunction<double[]> logDensity) {
    this.emulator = emulator;
    this.truth = DensityGrid.of(logDensity, emulator.box(), POINTS);
    this.positions = Arrays.stream(truth.points()).mapToDouble(point -> point[0]).toArray();
    this.exact = truth.logDensities();
    this.beliefs = Arrays.stream(truth.points()).map(emulator::predict).toArray(Belief[]::new);
    double floor = Arrays.stream(exact).max().orElseThrow() - DEPTH_WITH_MASS;
    this.massive = IntStream.range(0, POINTS).filter(i -> exact[i] >= floor).toArray();
  }

  /**
   * The whole page, to be saved as UTF-8.
   *
   * @param logDensity the true function, which is called 1,000 times
   * @param chain samples drawn from the emulator
   */
  public static String html(
      String title, Emulator emulator, ToDoubleFunction<double[]> logDensity, Chain chain) {
    if (emulator.box().dim() != 1) {
      throw new IllegalArgumentException(
          "this report draws one dimension, and the emulator has " + emulator.box().dim());
    }
    EmulatorReport report = new EmulatorReport(emulator, logDensity);
    Page page = new Page(title);
    page.facts(report.facts(chain));
    page.charts("Result", Listing.NONE, List.of(report.band(), report.histogram(chain)));
    page.charts(
        "Accuracy where there is mass",
        Listing.NONE,
        List.of(report.error(), report.agreement(), report.variances()));
    return page.html();
  }

  private List<Map.Entry<String, String>> facts(Chain chain) {
    double divergence = truth.divergenceTo(x -> emulator.predict(x).mean());
    return List.of(
        Map.entry("queries", Long.toString(emulator.queries())),
        Map.entry("true calls", Long.toString(emulator.trueCalls())),
        Map.entry("refits", Integer.toString(emulator.refits())),
        Map.entry("KL divergence", Column.format(divergence, 2)),
        Map.entry("acceptance rate", Column.format(chain.acceptanceRate(), 2)),
        Map.entry("effective sample size", Column.format(chain.effectiveSampleSize()[0], 3)));
  }

  private Chart band() {
    Observations calls = emulator.observations();
    double[] sites = Arrays.stream(calls.x()).mapToDouble(point -> point[0]).toArray();
    return chart(
        "The model over the true log-density",
        Axis.of("x"),
        Axis.of("log-density"),
        Layer.band(
            positions,
            each(i -> beliefs[i].mean() - BAND_95 * beliefs[i].std()),
            each(i -> beliefs[i].mean() + BAND_95 * beliefs[i].std())),
        Layer.of(Shape.LINE, Style.MODEL, "model", positions, each(i -> beliefs[i].mean())),
        Layer.of(Shape.LINE, Style.TRUTH, "truth", positions, exact),
        Layer.of(Shape.DOTS, Style.ADDED, "true call", sites, calls.values()));
  }

  private Chart histogram(Chain chain) {
    Axis x = massAxis();
    double[] masses = truth.masses();
    double[] density =
        each(
            i ->
                positions[i] < x.min() || positions[i] > x.max() ? Double.NaN : masses[i] / cell());
    return chart(
        "The samples over the true density",
        x,
        Axis.of("density"),
        Layer.histogram("samples", chain.coordinate(0), x.min(), x.max(), 60),
        Layer.of(Shape.LINE, Style.TRUTH, "truth", positions, density));
  }

  private Chart error() {
    return chart(
        "The same band, with the model's mean subtracted",
        massAxis(),
        Axis.of("truth minus model"),
        Layer.band(
            positions,
            whereMassive(i -> -BAND_95 * beliefs[i].std()),
            whereMassive(i -> BAND_95 * beliefs[i].std())),
        Layer.of(
            Shape.LINE,
            Style.TRUTH,
            "truth",
            positions,
            whereMassive(i -> exact[i] - beliefs[i].mean())));
  }

  private Chart agreement() {
    int stride = Math.max(1, massive.length / 100);
    int[] some = Arrays.stream(massive).filter(i -> i % stride == 0).toArray();
    return chart(
        "Predicted against true values",
        Axis.of("true log-density"),
        Axis.of("predicted"),
        Layer.diagonal(whereMassive(i -> exact[i])),
        Layer.of(
            Shape.DOTS,
            Style.MODEL,
            "point of a grid",
            Arrays.stream(some).mapToDouble(i -> exact[i]).toArray(),
            Arrays.stream(some).mapToDouble(i -> beliefs[i].mean()).toArray()));
  }

  private Chart variances() {
    double[] logs =
        Arrays.stream(massive)
            .mapToDouble(i -> 2 * Math.log10(beliefs[i].std()))
            .filter(Double::isFinite)
            .toArray();
    double low = Math.floor(Arrays.stream(logs).min().orElse(0));
    double high = Math.floor(Arrays.stream(logs).max().orElse(0)) + 1;
    return chart(
        "The spread of predictive variances",
        Axis.of("log10 of the variance"),
        Axis.of("density"),
        Layer.histogram("points of a grid", logs, low, high, 40));
  }

  private Axis massAxis() {
    return Axis.of("x")
        .between(
            positions[massive[0]] - cell() / 2,
            positions[massive[massive.length - 1]] + cell() / 2);
  }

  private double cell() {
    return emulator.box().width(0) / POINTS;
  }

  private double[] whereMassive(IntToDoubleFunction value) {
    return each(i -> Arrays.binarySearch(massive, i) < 0 ? Double.NaN : value.applyAsDouble(i));
  }

  private static Chart chart(String title, Axis x, Axis y, Layer... layers) {
    return new Chart(title, "", x, y, List.of(layers), Chart.TALL);
  }

  private static double[] each(IntToDoubleFunction value) {
    return IntStream.range(0, POINTS).mapToDouble(value).toArray();
  }
}
