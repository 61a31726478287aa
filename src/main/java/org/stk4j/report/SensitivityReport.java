package org.stk4j.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.stk4j.reliability.Interval;
import org.stk4j.reliability.SobolIndices;
import org.stk4j.reliability.SobolIndices.Index;
import org.stk4j.report.Layer.Shape;
import org.stk4j.report.Layer.Style;

/** A page that shows which inputs matter: their Sobol indices as bars, with intervals. */
public final class SensitivityReport {
  private static final int MOST_BARS = 30;

  /** By their total index, the largest first. */
  private final List<Index> inputs;

  private SensitivityReport(SobolIndices indices) {
    inputs =
        indices.inputs().stream()
            .sorted(Comparator.comparingDouble(index -> -index.total().value()))
            .toList();
  }

  /** Returns the page, with a part for each response. */
  public static String html(String title, List<SobolIndices> responses) {
    Page page = new Page(title);
    responses.forEach(indices -> new SensitivityReport(indices).addTo(page, indices));
    return page.html();
  }

  private void addTo(Page page, SobolIndices indices) {
    double alone = inputs.stream().mapToDouble(index -> index.first().value()).sum();
    page.facts(
        List.of(
            Map.entry("response", indices.response()),
            Map.entry("caused by single inputs", percent(Math.min(1, alone))),
            Map.entry("the model is unsure of", percent(indices.doubt()))));
    if (!indices.isReliable()) {
      page.warning("The model of " + indices.response() + " is too poor to tell. Add runs.");
    }
    page.charts("What matters to " + indices.response(), Listing.NONE, List.of(chart()));
    List<Column> columns = new ArrayList<>();
    columns.add(Column.of("input", inputs.stream().map(Index::input).toList()));
    columns.addAll(columns("total", Index::total));
    columns.addAll(columns("first-order", Index::first));
    page.table(
        "Indices of " + indices.response(),
        "",
        new Listing(columns, List.of()),
        IntStream.range(0, inputs.size()).toArray());
  }

  private Chart chart() {
    List<Index> shown = inputs.subList(0, Math.min(MOST_BARS, inputs.size()));
    return new Chart(
        "Sobol indices, with 95% intervals"
            + (shown.size() < inputs.size() ? ": the " + MOST_BARS + " largest" : ""),
        "First-order: the share of the variance that an input causes alone. Total: with its"
            + " interactions.",
        Axis.of("share of the variance").between(0, Double.NaN),
        Axis.ofLevels("input", shown.stream().map(Index::input).toList()),
        List.of(
            bars(Style.MODEL, "first-order", shown.stream().map(Index::first).toList(), -0.19),
            bars(Style.ADDED, "total", shown.stream().map(Index::total).toList(), 0.19)),
        Math.max(Chart.SHORT, 32 * shown.size()));
  }

  private static Layer bars(Style style, String name, List<Interval> shares, double shift) {
    double[] places = IntStream.range(0, shares.size()).mapToDouble(j -> j + shift).toArray();
    return Layer.of(Shape.BARS, style, name, each(shares, Interval::value), places)
        .within(each(shares, Interval::lower), each(shares, Interval::upper));
  }

  private List<Column> columns(String name, Function<Index, Interval> kind) {
    List<Interval> shares = inputs.stream().map(kind).toList();
    return List.of(
        Column.of(name, each(shares, Interval::value)),
        Column.of(name + " lower", each(shares, Interval::lower)),
        Column.of(name + " upper", each(shares, Interval::upper)));
  }

  /** To four decimals, beyond which the integrals are not accurate. */
  private static double[] each(List<Interval> shares, ToDoubleFunction<Interval> end) {
    return shares.stream().mapToDouble(end).map(share -> Math.rint(1e4 * share) / 1e4).toArray();
  }

  private static String percent(double share) {
    return Column.format(Math.rint(1000 * share) / 10, 3) + "%";
  }
}
