package org.stk4j.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stk4j.io.Table;
import org.stk4j.optim.Optimizer;
import org.stk4j.sampling.Box;
import org.stk4j.sampling.Sampling;

/** Java, optimize, suggest and report name one best run, by one number. */
class BestRunTest {
  private static final String REPEATS =
      "a,value\n0.1,5.1\n0.1,4.9\n0.3,1.0\n0.3,3.0\n0.3,3.1\n0.3,2.9\n0.6,1.5\n0.6,1.6\n0.6,1.4\n0.9,4\n0.9,4.2\n";
  private static final String OPTIMIZE =
      "optimize --param a=0:1 --budget 11 --start ~/lab.csv --runs ~/r.csv ";

  private final Terminal terminal;

  BestRunTest(@TempDir Path folder) {
    terminal = new Terminal(folder);
  }

  private String report(String options) throws IOException {
    Terminal.Reply reply = terminal.run("report " + options + " --out ~/page.html");
    assertThat(reply.code()).as(reply.err()).isZero();
    return terminal.read("page.html");
  }

  private static double figure(String text, String before) {
    Matcher matcher = Pattern.compile(before + "(-?[\\d.]+)").matcher(text);
    assertThat(matcher.find()).as(before).isTrue();
    return Double.parseDouble(matcher.group(1));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "--noisy "})
  void repeatsThatDifferGiveTheModelsBestEverywhere(String noise) throws IOException {
    terminal.write("lab.csv", REPEATS);
    Table best = terminal.run(OPTIMIZE + noise + "-- echo 9").table();
    double value = best.number(0, 1);
    assertThat(best.number(0, 0)).isEqualTo(0.6);
    assertThat(value).isCloseTo(1.5, within(0.2)).isBetween(best.number(0, 2), best.number(0, 3));
    assertThat(best.number(0, best.find("value_observed").orElseThrow())).isEqualTo(1.5);
    String page = report("~/r.csv");
    assertThat(figure(page, "best value .minimised.</dt><dd>")).isCloseTo(value, within(1e-8));
    assertThat(page).contains("<dt>a</dt><dd>0.6</dd>", "<dt>observed there</dt><dd>1.5</dd>");
    assertThat(figure(terminal.run("suggest ~/r.csv").err(), "a=0.6 value="))
        .isCloseTo(value, within(1e-4));
    Optimizer java = Optimizer.builder(Box.unit(1)).build();
    REPEATS
        .lines()
        .skip(1)
        .map(line -> line.split(","))
        .forEach(
            row ->
                java.tell(new double[] {Double.parseDouble(row[0])}, Double.parseDouble(row[1])));
    assertThat(java.result().bestValue()).isEqualTo(value);
  }

  @Test
  void aResponseDeclaredExactIsTakenAsObserved() throws IOException {
    terminal.write("lab.csv", REPEATS);
    assertThat(terminal.run(OPTIMIZE + "--noise-std 0 -- echo 9").out())
        .containsIgnoringNewLines("a,value0.3,1");
    assertThat(report("~/r.csv")).contains("<dt>a</dt><dd>0.3</dd>");
  }

  @ParameterizedTest
  @CsvSource({"0, 25, 24", "0.3, 100, 89"})
  void theBandHoldsMostObservations(double std, int size, int least) throws IOException {
    Random random = new Random(1);
    StringBuilder table = new StringBuilder("a,b,value\n");
    for (double[] x : Sampling.maximinLhs(size, 2, 1L)) {
      double value =
          4 * (Math.pow(x[0] - 0.3, 2) + Math.pow(x[1] - 0.6, 2)) + std * random.nextGaussian();
      table.append(x[0] + "," + x[1] + "," + value + "\n");
    }
    terminal.write("lab.csv", table.toString());
    assertThat(figure(report("~/lab.csv --param a=0:1 --param b=0:1"), "Leave-one-out check: "))
        .isBetween((double) least, (double) size);
  }

  @Test
  void theReportNumbersRunsAsTheTableDoes() throws IOException {
    terminal.write("lab.csv", "run,a,value\n2,0.1,5\n23,0.5,1\n7,0.9,4\n4,0.3,2\n");
    assertThat(report("~/lab.csv --param a=0:1"))
        .contains("<dt>found at run</dt><dd>23</dd>")
        .contains("\"run\",\"numbers\":[2.0,23.0,7.0,4.0]");
  }

  @Test
  void oneRowStillToRunCountsTowardsTheDesign() throws IOException {
    terminal.write("lab.csv", "a,b,c,d,e\n0.1,0.2,0.3,0.4,0.5\n");
    terminal.script("sim", "echo $1");
    String parameters = "--param a=0:1 --param b=0:1 --param c=0:1 --param d=0:1 --param e=0:1";
    terminal
        .run("optimize " + parameters + " --budget 30 --start ~/lab.csv --runs ~/r.csv -- ~/sim")
        .table();
    assertThat(terminal.column("r.csv", "b").get(0)).isEqualTo("0.2");
    assertThat(terminal.column("r.csv", "origin")).filteredOn("initial"::equals).hasSize(10);
  }

  @Test
  void theYieldOfARowWithNoCostYetIsUsed() throws IOException {
    String rows = "temp,yield,cost\n20,5,1\n40,%s,\n60,80,5\n80,40,9\n30,20,2\n";
    String suggest = "suggest ~/lab.csv --param temp=20:80 --response yield:max --response cost";
    terminal.write("lab.csv", rows.formatted("99"));
    double afterHigh = terminal.run(suggest).table().number(0, 0);
    terminal.write("lab.csv", rows.formatted("1"));
    assertThat(terminal.run(suggest).table().number(0, 0)).isGreaterThan(afterHigh + 1);
  }
}
