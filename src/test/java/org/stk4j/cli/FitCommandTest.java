package org.stk4j.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stk4j.cli.Terminal.Reply;
import org.stk4j.io.Table;

class FitCommandTest {
  private static final Path TABLES = Path.of("src/test/resources/tables");

  private Terminal terminal;

  @BeforeEach
  void start(@TempDir Path folder) {
    terminal = new Terminal(folder);
  }

  /** The table is sin x with a noise of about 0.15, and one of its rows stands twice. */
  @ParameterizedTest
  @ValueSource(strings = {"", "0.5000001,0.545513\n"})
  void aCopiedRowDoesNotHideTheNoise(String roundedCopy) throws IOException {
    terminal.write("t.csv", Files.readString(TABLES.resolve("duplicate-row.csv")) + roundedCopy);
    Reply reply = terminal.run("fit ~/t.csv");
    assertThat(figure(reply, "noise std")).isCloseTo(0.15, within(0.02));
    assertThat(reply.out()).contains("different)");
    Reply plain = terminal.run("fit ~/t.csv --trend 0");
    assertThat(figure(plain, "noise std")).isCloseTo(0.15, within(0.02));
    assertThat(plain.err()).contains("copies of others: 1");
  }

  /** The table is (4 + log10 rate)², exactly. */
  @ParameterizedTest
  @ValueSource(strings = {"", " --covariance materncov52_iso"})
  void aRunTablesLogScaleIsUsed(String options) throws IOException {
    Reply reply = fit("log-rate.csv" + options);
    assertThat(figure(reply, "noise std")).isLessThan(0.01);
    terminal.write("p.csv", "rate\n0.00001\n0.01\n");
    var predicted = terminal.run("predict ~/m.json ~/p.csv").table();
    assertThat(predicted.number(0, 1)).isCloseTo(1, within(0.01));
    assertThat(predicted.number(1, 1)).isCloseTo(4, within(0.01));
  }

  /** The table is sin x with a noise of 0.05, and one value 10 too high. */
  @Test
  void anOutlierIsNamedAndLeftOut() throws IOException {
    terminal.write("test.csv", table("x0,y", 60, i -> i / 10.0 + "," + Math.sin(i / 10.0)));
    Reply reply = fit("outlier.csv --test ~/test.csv");
    assertThat(reply.out()).contains(": row 14 (10.5697)\n");
    assertThat(figure(reply, "test RMSE")).isLessThan(0.1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " --response yield", " --noise-column yield_sd", " --trend 0"})
  void errorBarsAreEachRowsNoise(String options) throws IOException {
    Reply reply = fit("error-bars.csv" + options);
    assertThat(reply.out().lines()).contains("response: yield", "inputs: temp");
    assertThat(figure(reply, "noise std")).isCloseTo(3, within(0.1));
  }

  @Test
  void aDeclaredNoiseTakesThePlaceOfErrorBars() throws IOException {
    terminal.write("t.csv", "x,y,y_sd\n1,5,1\n3,2,\n2,7,1\n4,1,1\n");
    Reply reply = terminal.run("fit ~/t.csv --noise-std 0.5");
    assertThat(reply.out().lines()).contains("inputs: x", "noise std: 0.5");
    assertThat(reply.err()).doesNotContain("y_sd");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"--noise-column sd", "--response 9", "--input x1", "--response p --response q"})
  void namesAreNotPassedOverWithoutAHeader(String options) throws IOException {
    terminal.write("t.csv", "1,5,0.5\n3,2,0.1\n2,7,0.3\n4,1,0.2\n");
    terminal.run("fit ~/t.csv " + options).isRefusal("has no header and 3 columns");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--response cost", "--input a,b", "--input a,b --response cost"})
  void withoutAHeaderTheResponseComesLast(String options) throws IOException {
    terminal.write("t.csv", "1,5,0.5\n3,2,0.1\n2,7,0.3\n4,1,0.2\n");
    assertThat(terminal.run("fit ~/t.csv " + options).out()).contains("inputs: x1, x2");
  }

  @Test
  void aTestRowThatWasCutShortIsNamed() throws IOException {
    terminal.write("t.csv", "x,y\n1,5\n3,2\n2,7\n4,1\n");
    terminal.write("r.csv", "run,x,y,origin,status\n1,1,5,given,ok\n2,3,2,given,ok\n3,2,7");
    assertThat(terminal.run("fit ~/t.csv --test ~/r.csv").err()).contains("cut short: 3,2,7");
  }

  @Test
  void intervalsFollowTheErrorBars() throws IOException {
    fit("error-bars.csv");
    Table at = predict("temp\n20\n60\n");
    assertThat(at.numbers("upper")[0] - at.numbers("lower")[0]).isBetween(2.0, 6.0);
    assertThat(at.numbers("upper")[1] - at.numbers("lower")[1]).isBetween(12.0, 30.0);
  }

  @Test
  void theBandOfFivePointsHoldsTheFunction() throws IOException {
    IntFunction<String> row =
        i -> {
          double a = Math.floorDiv(i, 11) / 10.0;
          double b = i % 11 / 10.0;
          return a + "," + b + "," + (1 + a * b + b * b + 0.3 * Math.sin(3 * a));
        };
    terminal.write("test.csv", table("x0,x1,y", 121, row));
    assertThat(figure(fit("five-points.csv --test ~/test.csv"), "test rows inside the 95% band"))
        .isGreaterThan(0.85 * 121);
  }

  @Test
  void threePointsMakeAHump() throws IOException {
    fit("three-points.csv");
    double[] mean = predict("x0\n0\n0.25\n0.5\n0.75\n1\n").numbers("mean");
    assertThat(mean).isSorted().containsExactly(new double[] {0, 0.3, 0.6, 0.9, 1}, within(0.15));
  }

  /** The table is 10 + x / 2 + 2 sin(x / 2), up to 79. */
  @Test
  void aTrendGoesOn() throws IOException {
    fit("trend.csv");
    Table at = predict("x0\n100\n120\n");
    assertThat(at.numbers("mean")).containsExactly(new double[] {59.5, 69.4}, within(2.0));
    assertThat(at.numbers("lower")[0]).isBetween(50.0, 59.5);
    assertThat(at.numbers("upper")[1]).isBetween(69.4, 80.0);
  }

  @Test
  void takesLevelsGapsNamesAndSeveralResponses() throws IOException {
    List<String> metals = List.of("iron", "=zinc", "tin");
    terminal.write(
        "t.csv",
        table(
            "who;metal;coated;t;cost;mass",
            60,
            i -> {
              int t = i * 7 % 20;
              String cells = "%s;%s;%s;%s;%s;%s";
              return cells.formatted(
                  "n" + i,
                  metals.get(i % 3),
                  i % 2 == 0 ? "yes" : "No",
                  i == 5 ? "" : t,
                  10 * (i % 3) + t,
                  i == 9 ? "" : 1 + i % 2);
            }));
    Reply reply =
        terminal.run("fit ~/t.csv --response cost --response mass --model ~/m.json --report");
    assertThat(reply.out())
        .as(reply.err())
        .contains("inputs: metal, coated, t", "importance: coated 100%");
    assertThat(reply.err()).contains("'who'", "cells of 't' taken as unknown: 1");
    assertThat(terminal.read("t.fit.html"))
        .contains("Predicted against observed", "Residuals", "Effects on mass");

    terminal.write("p.csv", "T,Metal,coated\n4,TIN,no\n8,=zinc,yes\n8,gold,\n");
    Reply predicted = terminal.run("predict ~/m.json ~/p.csv");
    assertThat(predicted.out()).contains("'=zinc,yes,8,");
    assertThat(predicted.err()).contains("has not seen 'gold'");
    assertThat(predicted.table().numbers("cost mean"))
        .containsExactly(new double[] {24, 18, 18}, within(1.0));
    assertThat(predicted.table().numbers("mass mean"))
        .containsExactly(new double[] {2, 1, 1.5}, within(0.05));
  }

  @Test
  void saysWhenItPredictsNoBetterThanTheMean() throws IOException {
    Random random = new Random(1);
    terminal.write(
        "t.csv", table("x,y", 50, i -> random.nextDouble() + "," + random.nextGaussian()));
    assertThat(terminal.run("fit ~/t.csv").out()).contains("no better than the mean of y");
    assertThat(fit("trend.csv").out()).doesNotContain("no better");
  }

  @Test
  void repeatsOfTwoLevelsAreEnough() throws IOException {
    terminal.write("t.csv", "metal,y\niron,1\niron,1.2\niron,1.1\nzinc,3\nzinc,3.2\nzinc,3.1\n");
    Reply reply = terminal.run("fit ~/t.csv");
    // Each row is 0.15, 0.15 or 0 from the mean of its two repeats.
    assertThat(figure(reply, "leave-one-out RMSE")).isCloseTo(Math.sqrt(0.015), within(0.01));
    assertThat(reply.out()).doesNotContain("no better");
    terminal.run("fit ~/t.csv --noise-std 0").isRefusal("rows at the same point differ");
  }

  @Test
  void aResponseMayBeYesOrNo() throws IOException {
    terminal.write("t.csv", table("x,broke", 20, i -> i / 2.0 + (i < 10 ? ",No" : ",YES")));
    terminal.run("fit ~/t.csv --response broke --model ~/m.json");
    assertThat(predict("x\n1\n8\n").numbers("mean"))
        .containsExactly(new double[] {0, 1}, within(0.05));
  }

  @Test
  void overwritesNoFileOfTheUsers() throws IOException {
    terminal.write("t.csv", "x,y\n0,0\n1,1\n2,4\n");
    terminal.write("t.fit.html", "mine");
    terminal.run("fit ~/t.csv --report").isRefusal("would overwrite");
    terminal.run("fit ~/t.csv --report ~/t.csv").isRefusal("would overwrite the table");
    terminal.run("fit ~/t.csv --model ~/none/m.json").isRefusal("no such file");
  }

  @ParameterizedTest
  @ValueSource(strings = {"knots", "shape", "transform", "weight", "members", "inputs", "z"})
  void aDamagedModelIsRefused(String field) throws IOException {
    fit("three-points.csv");
    terminal.write("m.json", terminal.read("m.json").replace('"' + field + "\":", "\"lost\":"));
    terminal.write("p.csv", "x0\n1\n");
    terminal.run("predict ~/m.json ~/p.csv").isRefusal("cannot load the model");
  }

  private Reply fit(String tableAndOptions) {
    return terminal.run("fit --model ~/m.json " + TABLES + "/" + tableAndOptions);
  }

  private Table predict(String points) throws IOException {
    terminal.write("p.csv", points);
    return terminal.run("predict ~/m.json ~/p.csv").table();
  }

  private static String table(String header, int rows, IntFunction<String> row) {
    return IntStream.range(0, rows)
        .mapToObj(row)
        .collect(Collectors.joining("\n", header + "\n", "\n"));
  }

  private static double figure(Reply reply, String name) {
    assertThat(reply.code()).as(reply.err()).isZero();
    String line =
        reply.out().lines().filter(l -> l.startsWith(name + ": ")).findAny().orElseThrow();
    return Double.parseDouble(line.substring(name.length() + 2).split(" ")[0]);
  }
}
