package org.stk4j.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.stk4j.report.Drawn.charts;
import static org.stk4j.report.Drawn.layer;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.stk4j.optim.Constraint;
import org.stk4j.optim.Goal;
import org.stk4j.optim.Optimizer;
import org.stk4j.optim.Outcome;
import org.stk4j.sampling.Box;
import org.stk4j.sampling.Sampling;
import org.stk4j.testfun.TestFun;

class OptimizationReportTest {
  @Test
  void theBestSoFarSkipsFailedAndInfeasibleRuns() {
    Optimizer optimizer = Optimizer.builder(Box.unit(1)).goals(Goal.MAXIMIZE).build();
    optimizer.tell(new double[] {0.1}, Outcome.failed("no licence"));
    optimizer.tell(new double[] {0.2}, Outcome.of(3).withConstraints(-1));
    optimizer.tell(new double[] {0.3}, Outcome.of(9).withConstraints(1));
    optimizer.tell(new double[] {0.4}, Outcome.of(5).withConstraints(-1));
    optimizer.tell(new double[] {0.5}, Outcome.of(4).withConstraints(-1));
    String html = OptimizationReport.of(optimizer.result()).html();
    assertThat(layer(html, "Highest value", "best so far").y())
        .containsExactly(Double.NaN, 3, 3, 5, 5);
    assertThat(layer(html, "x1 by run", "best so far").y())
        .containsExactly(Double.NaN, 0.2, 0.2, 0.4, 0.4);
    assertThat(html)
        .contains("<dt>best value (maximised)</dt><dd>5</dd>", "no licence", "misses c1 ≤ 0 by 1");
  }

  @Test
  void oneParameterShowsTheBandAndTheCriterionsMaximum() {
    String html = Examples.oneParameter();
    Layer band = layer(html, "Model", "95% band");
    double[] prediction = layer(html, "Model", "prediction").y();
    for (int i = 0; i < prediction.length; i++) {
      assertThat(prediction[i]).isBetween(band.lower()[i], band.upper()[i]);
    }
    assertThat(layer(html, "Sampling criterion", "chosen next").y()[0]).isCloseTo(1, within(0.02));
  }

  @Test
  void theMapFollowsTheFunctionRowByRow() {
    Layer map = layer(Examples.twoParameters(), "Model", "model");
    for (int[] cell : new int[][] {{20, 70}, {70, 20}, {45, 45}}) {
      double truth = TestFun.braninHoo(new double[] {map.x()[cell[0]], map.y()[cell[1]]});
      assertThat(-map.relief().heights()[cell[1] * map.x().length + cell[0]])
          .isCloseTo(truth, within(6.0));
    }
  }

  @Test
  void moreParametersShowSlicesAndAPenaltyDoesNotFlattenTheAxis() {
    List<Chart> charts = charts(Examples.mixed());
    assertThat(charts).map(Chart::title).filteredOn(title -> title.startsWith("Slice")).hasSize(4);
    assertThat(charts.get(0).y().max()).isBetween(5.0, 20.0);
  }

  @Test
  void runsCrowdedAtTheOptimumDoNotHideTheOthers() {
    Optimizer optimizer = Optimizer.builder(Box.cube(1, -1, 1)).build();
    for (double x : new double[] {-0.9, 0.5, 0.8, 1e-4, 2e-4, 3e-4, 4e-4, 5e-4, 6e-4, 0}) {
      optimizer.tell(new double[] {x}, x * x);
    }
    assertThat(charts(OptimizationReport.of(optimizer.result()).html()).get(0).y().max())
        .isEqualTo(0.81);
  }

  @Test
  void farBetterInfeasibleRunsDoNotHideTheBest() {
    Optimizer optimizer = Optimizer.builder(Box.unit(1)).build();
    for (double x : new double[] {0.1, 0.2, 0.3, 0.4}) {
      optimizer.tell(new double[] {x}, Outcome.of(x).withConstraints(1));
    }
    optimizer.tell(new double[] {0.9}, Outcome.of(500).withConstraints(-1));
    assertThat(charts(OptimizationReport.of(optimizer.result()).html()).get(0).y().max())
        .isEqualTo(500);
  }

  @Test
  void aPenaltyDoesNotFlattenTheAxisOfABoundedOutput() {
    Axis axis = Axis.around("gain", new double[] {3, 1e30, Double.NaN, 20, 25.9, 25.99, 25.99}, 26);
    assertThat(new double[] {axis.min(), axis.max()}).containsExactly(3, 26);
  }

  @Test
  void severalObjectivesShowTheFront() {
    double[] yields = layer(Examples.twoObjectives(), "yield against cost", "Pareto front").y();
    Arrays.sort(yields);
    assertThat(yields).containsExactly(new double[] {0, 1 / 3.0, 2 / 3.0, 1}, within(1e-12));
  }

  @Test
  void withNothingFeasibleItNamesTheNearestRunAndWhatBlockedIt() {
    Optimizer optimizer = Optimizer.builder(Box.unit(1)).build();
    Constraint gain = Constraint.atLeast("gain", 26);
    Constraint power = Constraint.atMost("power", 0.02);
    optimizer.tell(new double[] {0.2}, Outcome.of(1).with(gain, 12).with(power, 0.05));
    optimizer.tell(new double[] {0.5}, Outcome.of(3).with(gain, 24.5).with(power, 0.01));
    optimizer.tell(new double[] {0.8}, Outcome.of(2).with(gain, 20).with(power, 0.03));
    String html = OptimizationReport.of(optimizer.result()).html();
    assertThat(html).contains("Run 2 came nearest: it misses gain ≥ 26 by 1.5.");
    assertThat(layer(html, "gain (≥ 26): met by 0 of 3", "infeasible").y())
        .containsExactly(12, 24.5, 20);
    assertThat(layer(html, "power (≤ 0.02): met by 1 of 3", "bound").y()).containsOnly(0.02);
  }

  @Test
  void slicesOfAMixtureStayMixtures() {
    String html = Examples.mixture();
    // All of a leaves no b, and all of b no a.
    assertThat(layer(html, "Slice of value along a", "prediction").y()[299])
        .isCloseTo(10, within(0.1));
    assertThat(layer(html, "Slice of value along b", "prediction").y()[299])
        .isCloseTo(1, within(0.1));
    assertThat(layer(html, "Slice of value along temp", "prediction").x()).hasSize(15).contains(25);
  }

  @Test
  void aConditionalParameterIsShownOnlyWhereItExists() {
    String html = Examples.conditional();
    assertThat(html).contains("<dt>kernel</dt><dd>rbf</dd>").doesNotContain("<dt>degree");
    double[] values = layer(html, "Slice of value along degree", "prediction").y();
    assertThat(values[3] - values[0]).isCloseTo(3, within(0.3));
    assertThat(layer(html, "Slice of value along r", "prediction").x())
        .containsExactly(100, 220, 470, 1000, 2200, 4700);
  }

  @Test
  void theMapShowsTheCandidatesAndIsBlankWhereNothingIsAllowed() {
    String html = Examples.candidates();
    assertThat(layer(html, "Model", "candidate").x())
        .hasSize((int) Arrays.stream(Sampling.sobol(200, 2)).filter(x -> x[0] <= x[1]).count());
    Layer map = layer(html, "Model", "model");
    int side = map.x().length;
    assertThat(map.relief().heights()[side - 1]).isNaN();
    assertThat(map.relief().heights()[side * (side - 1)]).isCloseTo(1, within(0.1));
  }

  @Test
  void numbersKeepTheDigitsThatTellThemApart() {
    Column close = Column.of("x", new double[] {1000.000012345, 1000.0000678});
    assertThat(close.cell(0)).isEqualTo("1000.000012345");
    assertThat(DoubleStream.of(-0.0, 1234567.8, 1e12, -9.0909091e-6, 0.00012, 999999999.9))
        .map(value -> Column.format(value, 6))
        .containsExactly("0", "1234568", "1e12", "-9.09091e-6", "0.00012", "1e9");
  }

  @Property(seed = "1", tries = 50)
  void textNeverBecomesMarkup(@ForAll String text) {
    assertThat(pageWith("<" + text + Examples.MARKUP).chars().filter(c -> c == '<').count())
        .isEqualTo(pageWith("plain").chars().filter(c -> c == '<').count());
  }

  private static String pageWith(String text) {
    Page page = new Page(text);
    page.facts(List.of(Map.entry(text, text)));
    Listing listing = new Listing(List.of(Column.of(text, List.of(text))), List.of());
    page.charts(
        text, listing, List.of(new Chart(text, text, Axis.of(text), Axis.of(text), List.of(), 1)));
    page.table(text, text, listing, new int[1]);
    return page.html();
  }
}
