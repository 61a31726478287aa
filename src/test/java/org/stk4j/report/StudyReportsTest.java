package org.stk4j.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.stk4j.report.Drawn.charts;
import static org.stk4j.report.Drawn.layer;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.stk4j.report.CornerPlot.Variable;

class StudyReportsTest {
  @Test
  void theLargestIndicesComeFirstAndAPoorModelIsNamed() {
    String html = Examples.sensitivity();
    assertThat(charts(html).get(0).y().levels()).containsExactly("load", "span", Examples.MARKUP);
    Layer total = layer(html, "Sobol", "total");
    assertThat(total.x()).containsExactly(0.56, 0.44, 0.24);
    assertThat(total.upper()).containsExactly(0.6, 0.5, 0.3);
    assertThat(layer(html, "Sobol", "first-order").lower()).containsExactly(0.28, 0.4, 0);
    assertThat(html).contains("too poor to tell");
  }

  @Test
  void theMapFollowsTheBoundaryThroughARunThatFails() {
    String html = Examples.failure(3);
    Layer map = layer(html, "The boundary in a and b", "model");
    int side = map.x().length;
    for (int i = 0; i < side * side; i += 37) {
      double sum = map.x()[i % side] + map.y()[i / side];
      if (Math.abs(sum - 3) > 0.2) {
        assertThat(map.relief().heights()[i]).isCloseTo(sum > 3 ? 1 : 0, within(0.1));
      }
    }
    // The sum of two standard normal variables exceeds 3 with probability erfc(1.5) / 2.
    assertThat(layer(html, "Probability", "final").y()[0]).isCloseTo(0.0169474, within(1e-3));
    assertThat(layer(html, "margin by run", "fails").y()).isNotEmpty();
  }

  @Test
  void withOneInputTheBoundaryIsACurve() {
    Layer curve = layer(Examples.failure(1), "The boundary along a", "model");
    int first =
        IntStream.range(0, curve.y().length).filter(i -> curve.y()[i] > 0.5).min().orElseThrow();
    assertThat(curve.x()[first]).isCloseTo(3, within(0.1));
  }

  @Test
  void aCalibratedLineIsThatOfLeastSquares() {
    String html = Examples.calibration(2);
    Layer model = layer(html, "Model and measurements", "model");
    assertThat(model.x()).containsExactly(0, 1, 2, 3, 4, 5);
    // The data's mean is 36.2 / 6 at 2.5, and their slope 35.3 / 17.5.
    for (int t = 0; t <= 5; t++) {
      assertThat(model.y()[t]).isCloseTo(36.2 / 6 + 35.3 / 17.5 * (t - 2.5), within(0.05));
    }
    assertThat(layer(html, "Model and", "measured").upper()[0]).isCloseTo(1.292, within(1e-3));
    assertThat(layer(html, "Residuals", "measured").y()[3]).isCloseTo(1.29, within(0.2));
    assertThat(html).contains("The budget is spent.");
  }

  @Test
  void contoursOfANormalPairHaveTheAreasOfItsEllipses() {
    Random random = new Random(1);
    double[] a = random.doubles(20_000).map(any -> random.nextGaussian()).toArray();
    double[] b =
        IntStream.range(0, a.length)
            .mapToDouble(i -> 0.8 * a[i] + 0.6 * random.nextGaussian())
            .toArray();
    Chart pair = CornerPlot.of(List.of(Variable.of("a", a), Variable.of("b", b))).get(1);
    Layer.Relief relief = pair.layers().get(0).relief();
    double cell =
        (pair.x().max() - pair.x().min())
            * (pair.y().max() - pair.y().min())
            / relief.heights().length;
    double[] outside = {0.05, 0.32};
    for (int k = 0; k < outside.length; k++) {
      double threshold = relief.thresholds()[k];
      long cells = Arrays.stream(relief.heights()).filter(h -> h >= threshold).count();
      assertThat(cells * cell / (-2 * Math.log(outside[k]) * Math.PI * 0.6))
          .isCloseTo(1, within(0.04));
    }
  }
}
