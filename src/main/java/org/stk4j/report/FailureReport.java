package org.stk4j.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.stk4j.distrib.Law;
import org.stk4j.numerics.kernels.Ranks;
import org.stk4j.numerics.kernels.Rows;
import org.stk4j.numerics.kernels.Shapes;
import org.stk4j.reliability.FailureResult;
import org.stk4j.reliability.FailureResult.Stage;
import org.stk4j.reliability.FailureStudy;
import org.stk4j.reliability.Interval;
import org.stk4j.report.Layer.Shape;
import org.stk4j.report.Layer.Style;
import org.stk4j.report.Listing.Emphasis;

/** A page that shows a probability of failure: its estimate by run, and where the failures lie. */
public final class FailureReport {
  private static final int LINE_POINTS = 400;
  private static final int MAP_POINTS = 140;

  /** Early intervals are far wider than this factor, and would flatten the later ones. */
  private static final double WIDEST = 1000;

  private enum Verdict {
    SAFE("safe", Style.INITIAL, Emphasis.PLAIN),
    FAILS("fails", Style.FAILED, Emphasis.FAILED),
    UNKNOWN("no value", Style.INFEASIBLE, Emphasis.INFEASIBLE);

    final String label;
    final Style style;
    final Emphasis emphasis;

    Verdict(String label, Style style, Emphasis emphasis) {
      this.label = label;
      this.style = style;
      this.emphasis = emphasis;
    }
  }

  private final List<String> names;
  private final String response;
  private final FailureResult result;
  private final FailureStudy study;
  private final double[][] points;
  private final double[] values;
  private final double[] numbers;

  private FailureReport(
      List<String> names, String response, FailureResult result, List<Integer> numbers) {
    this.names = names;
    this.response = response;
    this.result = result;
    this.study = result.study();
    this.points = result.points();
    this.values = result.responses();
    this.numbers = numbers.stream().mapToDouble(number -> number).toArray();
    Shapes.requireLength("numbers", this.numbers, values.length);
  }

  /**
   * Returns the page. It takes some seconds, to estimate the probability at earlier stages.
   *
   * @param inputs a name for each of the study's laws
   */
  public static String html(
      String title, List<String> inputs, String response, FailureResult result) {
    List<Integer> numbers = IntStream.rangeClosed(1, result.responses().length).boxed().toList();
    return html(title, inputs, response, result, numbers);
  }

  /** Likewise, with the number that each run has in a table. */
  public static String html(
      String title,
      List<String> inputs,
      String response,
      FailureResult result,
      List<Integer> numbers) {
    int count = result.study().laws().size();
    if (inputs.size() != count) {
      throw new IllegalArgumentException(
          "there are " + inputs.size() + " names for " + count + " inputs");
    }
    FailureReport report = new FailureReport(inputs, response, result, numbers);
    Page page = new Page(title);
    page.facts(report.facts());
    if (result.isNegligible()) {
      page.warning("The threshold is out of reach: the probability is too small to estimate.");
    } else if (!result.isPrecise()) {
      page.warning("The precision that was asked for is not reached.");
    }
    if (report.those(Verdict.UNKNOWN).length < report.values.length) {
      Listing runs = report.listing();
      page.charts("Estimate", runs, List.of(report.estimates(), report.responses()));
      page.charts("Where it fails", runs, count == 1 ? List.of(report.curve()) : report.maps());
      page.table("Runs", "", runs, IntStream.range(0, report.values.length).toArray());
    }
    return page.html();
  }

  private List<Map.Entry<String, String>> facts() {
    Interval probability = result.probability();
    return List.of(
        Map.entry("probability of failure", Column.format(probability.value(), 3)),
        Map.entry(
            "95% interval",
            Column.format(probability.lower(), 3) + " to " + Column.format(probability.upper(), 3)),
        Map.entry(
            "fails if",
            response + (study.failsBelow() ? " < " : " > ") + Column.format(study.threshold(), 15)),
        Map.entry("runs", Integer.toString(values.length)),
        Map.entry("past the threshold", Integer.toString(result.failingRuns())),
        Map.entry("with no value", Integer.toString(those(Verdict.UNKNOWN).length)));
  }

  private Listing listing() {
    List<Verdict> verdicts = IntStream.range(0, values.length).mapToObj(this::verdict).toList();
    List<Column> columns = new ArrayList<>();
    columns.add(Column.of("run", numbers));
    columns.add(Column.of(response, values));
    columns.add(Column.of("status", verdicts.stream().map(verdict -> verdict.label).toList()));
    for (int j = 0; j < names.size(); j++) {
      columns.add(Column.of(names.get(j), Rows.column(points, j)));
    }
    return new Listing(columns, verdicts.stream().map(verdict -> verdict.emphasis).toList());
  }

  private Chart estimates() {
    List<Stage> stages = result.stages();
    double[] runs = stages.stream().mapToDouble(Stage::runs).toArray();
    double[] middle = each(stages, Interval::value);
    double[] lower = each(stages, Interval::lower);
    double[] upper = each(stages, Interval::upper);
    Interval last = result.probability();
    double centre = last.value() > 0 ? last.value() : last.upper();
    return new Chart(
        "Probability of failure by run",
        "",
        Axis.of("runs so far", Axis.Scale.INTEGER),
        Axis.of("probability", Axis.Scale.LOG)
            .between(
                Math.max(centre / WIDEST, Arrays.stream(lower).min().orElseThrow()),
                Math.min(centre * WIDEST, Arrays.stream(upper).max().orElseThrow())),
        List.of(
            Layer.band(runs, lower, upper),
            Layer.of(Shape.LINE, Style.MODEL, "estimate", runs, middle).within(lower, upper),
            Layer.of(
                    Shape.DOTS,
                    Style.MODEL,
                    "final estimate",
                    new double[] {values.length},
                    new double[] {last.value()})
                .within(new double[] {last.lower()}, new double[] {last.upper()})),
        Chart.TALL);
  }

  private Chart responses() {
    List<Layer> layers = new ArrayList<>();
    layers.add(Layer.level("threshold", numbers, study.threshold()));
    layers.addAll(dots(i -> numbers[i], i -> Double.isFinite(values[i]) ? values[i] : Double.NaN));
    layers.add(
        Layer.margin(
            Verdict.UNKNOWN.style, Verdict.UNKNOWN.label, those(Verdict.UNKNOWN), i -> numbers[i]));
    return new Chart(
        response + " by run",
        "",
        Axis.RUN,
        Axis.around(response, values, study.threshold()),
        layers,
        Chart.TALL);
  }

  private Chart curve() {
    Axis axis = axis(0);
    double[] at = axis.middles(LINE_POINTS);
    double[] chances =
        result.probabilityAt(
            Arrays.stream(at).mapToObj(x -> new double[] {x}).toArray(double[][]::new));
    List<Layer> layers = new ArrayList<>();
    layers.add(Layer.of(Shape.LINE, Style.MODEL, "model", at, chances));
    layers.addAll(
        dots(
            i -> points[i][0],
            i -> verdict(i) == Verdict.UNKNOWN ? Double.NaN : verdict(i) == Verdict.FAILS ? 1 : 0));
    Axis chance = Axis.of("probability that it fails there").between(0, 1);
    return new Chart("The boundary along " + names.get(0), "", axis, chance, layers, Chart.TALL);
  }

  /** Planes through the likeliest failure, of the input that is most unusual there and the next. */
  private List<Chart> maps() {
    int run = likeliestFailure();
    double[] rarities = IntStream.range(0, names.size()).mapToDouble(j -> rarity(run, j)).toArray();
    int[] order = names.size() == 2 ? new int[] {0, 1} : Ranks.descending(rarities);
    return Arrays.stream(order).skip(1).limit(2).mapToObj(j -> map(run, order[0], j)).toList();
  }

  private Chart map(int run, int first, int second) {
    double[] across = axis(first).middles(MAP_POINTS);
    double[] up = axis(second).middles(MAP_POINTS);
    double[][] grid = new double[MAP_POINTS * MAP_POINTS][];
    for (int i = 0; i < grid.length; i++) {
      grid[i] = points[run].clone();
      grid[i][first] = across[i % MAP_POINTS];
      grid[i][second] = up[i / MAP_POINTS];
    }
    Layer.Relief relief =
        new Layer.Relief(
            Arrays.stream(result.probabilityAt(grid)).map(p -> Math.rint(1e3 * p) / 1e3).toArray(),
            new double[] {0.025, 0.5, 0.975},
            List.of("may fail: 2.5% to 50%", "probably fails: 50% to 97.5%", "fails: over 97.5%"));
    List<Layer> layers = new ArrayList<>();
    layers.add(Layer.contours(Style.FAILED, "model, darker is surer to fail", across, up, relief));
    layers.addAll(dots(i -> points[i][first], i -> points[i][second]));
    layers.add(
        Layer.of(
            Shape.DOTS,
            Style.NEXT,
            "the inputs' medians",
            new double[] {study.laws().get(first).quantile(0.5)},
            new double[] {study.laws().get(second).quantile(0.5)}));
    String note =
        "With the other inputs as in run %d. The other runs lie off this plane."
            .formatted((int) numbers[run]);
    return new Chart(
        "The boundary in " + names.get(first) + " and " + names.get(second),
        names.size() == 2 ? "" : note,
        axis(first),
        axis(second),
        layers,
        Chart.MAP);
  }

  /** The least unusual of the runs that fail, or with none the run that came nearest. */
  private int likeliestFailure() {
    Comparator<Integer> byRarity =
        Comparator.comparingDouble(
            i -> IntStream.range(0, names.size()).mapToDouble(j -> rarity(i, j)).sum());
    Comparator<Integer> byMargin =
        Comparator.comparingDouble(i -> Math.abs(values[i] - study.threshold()));
    return Arrays.stream(those(Verdict.FAILS))
        .boxed()
        .min(byRarity)
        .or(() -> Arrays.stream(those(Verdict.SAFE)).boxed().min(byMargin))
        .orElseThrow();
  }

  private double rarity(int run, int input) {
    return Math.pow(study.laws().get(input).toNormal(points[run][input]), 2);
  }

  /** Spans the runs and the bulk of the law. */
  private Axis axis(int input) {
    Law law = study.laws().get(input);
    var range =
        DoubleStream.concat(
                Arrays.stream(Rows.column(points, input)),
                DoubleStream.of(law.fromNormal(-3.5), law.fromNormal(3.5)))
            .summaryStatistics();
    boolean isLog = law.family().startsWith("log") && range.getMin() > 0;
    Axis tight =
        Axis.of(names.get(input), isLog ? Axis.Scale.LOG : Axis.Scale.LINEAR)
            .between(range.getMin(), range.getMax());
    return tight.between(
        Math.max(tight.at(-0.04), Math.min(law.lower(), tight.min())),
        Math.min(tight.at(1.04), Math.max(law.upper(), tight.max())));
  }

  private List<Layer> dots(IntToDoubleFunction x, IntToDoubleFunction y) {
    return Arrays.stream(Verdict.values())
        .map(verdict -> Layer.dots(verdict.style, verdict.label, those(verdict), x, y))
        .toList();
  }

  private Verdict verdict(int run) {
    double value = values[run];
    boolean fails = study.failsBelow() ? value < study.threshold() : value > study.threshold();
    return !Double.isFinite(value) ? Verdict.UNKNOWN : fails ? Verdict.FAILS : Verdict.SAFE;
  }

  private int[] those(Verdict verdict) {
    return IntStream.range(0, values.length).filter(i -> verdict(i) == verdict).toArray();
  }

  private static double[] each(List<Stage> stages, ToDoubleFunction<Interval> end) {
    return stages.stream().map(Stage::probability).mapToDouble(end).toArray();
  }
}
