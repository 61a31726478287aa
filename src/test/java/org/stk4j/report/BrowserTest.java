package org.stk4j.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stk4j.report.Browser.Window;
import org.stk4j.testing.LiveOctave;

/** Reads each kind of page in headless Chromium, which is slow to start and so starts once. */
@LiveOctave
class BrowserTest {
  private static final String READING =
      """
      const [lab, mixed, front, fit, narrow] = [...Array(frames.length).keys()].map(i => frames[i]);
      seen.faults = [...Array(frames.length).keys()].flatMap(
          i => faults(frames[i]).map(fault => `window ${i}: ${fault}`));
      seen.failedDot = hover(lab, "Highest yield", 0, ".margin .dot");
      seen.bestDot = hover(lab, "temp by run", 0, ".dots:last-of-type .dot");
      seen.outlierDot = hover(fit, "Residuals", 0, ".dots:last-of-type .dot");
      seen.contour = hover(front, "Model of yield", 0, ".contours path");
      seen.facts = texts(lab, "dd");
      seen.header = texts(lab, "th");
      seen.levels = texts(lab, "figure text").filter(text => text.startsWith("stainless"));
      seen.key = texts(narrow, ".key");
      seen.markup = texts(mixed, "td");
      seen.front = column(front, "cost", 0);
      seen.frontHeader = texts(front, "th");
      seen.first = column(lab, "run").slice(0, 2);
      seen.rates = column(lab, "rate");
      click(lab, "th", "temp");
      click(lab, "th", "temp");
      seen.sorted = column(lab, "temp");
      filter(lab, "LICENCE, temp < 45");
      seen.filtered = column(lab, "run");
      filter(lab, "run=4");
      click(lab, "label", "all digits");
      seen.exact = column(lab, "yield");
      const radius = frames[frames.length - 1];
      filter(radius, "r<2");
      seen.small = column(radius, "r (");
      """;

  private static Map<String, List<String>> seen;

  @BeforeAll
  static void read(@TempDir Path folder) throws IOException {
    String lab = Examples.lab(40);
    List<Window> windows = new ArrayList<>();
    List.of(lab, Examples.mixed(), Examples.twoObjectives(), Examples.fit())
        .forEach(html -> windows.add(new Window(html, 640)));
    windows.add(new Window(lab, 360));
    windows.add(new Window(lab, 1280));
    List.of(
            Examples.oneParameter(),
            Examples.twoParameters(),
            Examples.barelyStarted(0),
            Examples.conditional(),
            Examples.candidates(),
            Examples.sensitivity(),
            Examples.failure(2),
            Examples.calibration(4),
            Examples.emulator())
        .forEach(html -> windows.add(new Window(html, 640)));
    windows.add(new Window(Examples.radius(), 640));
    seen = new Browser(folder).read(windows, READING);
  }

  @Test
  void everyPageIsDrawnWholeAndLegibly() {
    assertThat(seen.get("faults")).isEmpty();
  }

  @Test
  void aDotNamesItsRunItsValuesAndWhyItFailed() {
    assertThat(seen.get("failedDot").get(0))
        .startsWith("run 7; status: failed; temp: 27; rate: 7e-6; steel: " + Examples.STEELS[1])
        .contains("note: no licence\n");
    assertThat(seen.get("bestDot").get(0))
        .startsWith("run 30; yield (maximised): 10; purity (≥ 90): 90; status: best; temp: 50");
    assertThat(seen.get("outlierDot").get(0))
        .startsWith("row 13; z: 500; predicted: ")
        .contains("outlier, left out; x: 12; steel: " + Examples.STEELS[0]);
    assertThat(seen.get("contour").get(0)).startsWith("yield above -0.9");
  }

  @Test
  void theTableLeadsWithTheBestAndIsSortedAndFiltered() {
    assertThat(seen.get("header")).startsWith("run", "yield (maximised)", "purity (≥ 90)");
    assertThat(seen.get("first")).containsExactly("30", "29");
    assertThat(seen.get("sorted"))
        .isEqualTo(IntStream.range(0, 40).mapToObj(i -> "" + (60 - i)).toList());
    assertThat(seen.get("filtered")).containsExactly("21", "14", "7");
    assertThat(seen.get("exact")).containsExactly("1.3333333333333333");
  }

  @Test
  void aFilterPrefersAWholeNameToTheStartOfAnother() {
    assertThat(seen.get("small")).containsExactly("1");
  }

  @Test
  void theFrontIsListedInItsOrder() {
    assertThat(seen.get("front")).containsExactly("0", "0.111111", "0.444444", "1");
    assertThat(seen.get("frontHeader")).contains("cost (minimised)", "yield (maximised)");
  }

  @Test
  void longLevelsCanBeToldApart() {
    assertThat(seen.get("levels")).contains(Examples.STEELS);
    assertThat(seen.get("key").get(0))
        .contains("(1) " + Examples.STEELS[0], "(2) " + Examples.STEELS[1]);
  }

  @Test
  void numbersHaveOneStyle() {
    assertThat(seen.get("facts")).contains("3e-5");
    assertThat(seen.get("rates")).contains("3e-5", "1.1e-5", "1e-6");
  }

  @Test
  void usersTextStaysText() {
    assertThat(seen.get("markup")).contains(Examples.MARKUP);
  }

  @Test
  void paperHoldsEveryRowAndColumn(@TempDir Path folder) throws IOException {
    String paper = new Browser(folder).print(Examples.lab(40));
    for (int run = 1; run <= 40; run++) {
      assertThat(paper).containsPattern("(?m)^\\f? *" + run + " .* " + (20 + run) + " ");
    }
    assertThat(paper.split("\f"))
        .filteredOn(sheet -> sheet.contains("misses"))
        .isNotEmpty()
        .allMatch(sheet -> sheet.contains("chosen by"));
    assertThat(paper)
        .contains("Highest yield by run", "misses purity ≥ 90 by 10", "no licence line 1");
  }
}
