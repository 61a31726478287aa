package org.stk4j.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stk4j.cli.Terminal.Reply;
import org.stk4j.io.Table;

class TableCommandsTest {
  private static final String SUGGEST =
      "suggest ~/t.csv --param temp=20:90 --param pressure=1:4.5 --response cost --seed 1";
  private static final String ROWS = "25,1.5,9.5\n80,2,7.25\n40,4,3\n60,3,1.125\n85,4.25,6\n";
  private static final String CLEAN = "temp,pressure,cost\n" + ROWS;

  private Terminal terminal;

  @BeforeEach
  void start(@TempDir Path folder) {
    terminal = new Terminal(folder);
  }

  private Reply suggest(String table, String... more) throws IOException {
    terminal.write("t.csv", table);
    return terminal.run(SUGGEST, more);
  }

  @Test
  void suggestsTheSameFromAnyFormOfTheTable() throws IOException {
    Reply clean = suggest(CLEAN);
    assertThat(clean.table().names()).containsExactly("temp", "pressure");
    assertThat(clean.table().number(0, 0)).isBetween(20.0, 90.0);
    String untidy =
        """
        \uFEFFBatch 12;;;\r
        ;;;\r
        Cost ; operator; PRESSURE;Temp\r
        9,5;"A; B";1,5;25\r
        7,25;;2;80\r
        \r
        3;;4;40\r
        1,125;;3;6E1\r
        6;;4,25;85""";
    assertThat(suggest(untidy)).isEqualTo(clean);
    assertThat(suggest(ROWS)).isEqualTo(clean);
  }

  @Test
  void avoidsPendingAndFailedRows() throws IOException {
    double[] first = suggest(CLEAN).table().matrix()[0];
    for (String response : new String[] {"", "NaN", "failed"}) {
      String row = first[0] + "," + first[1] + "," + response + "\n";
      double[][] next = suggest(CLEAN + row, "--count", "3").table().matrix();
      assertThat(next).hasDimensions(3, 2);
      assertThat(Arrays.stream(next))
          .allMatch(x -> Math.hypot((x[0] - first[0]) / 70, (x[1] - first[1]) / 3.5) > 1e-4);
    }
  }

  @Test
  void suggestsFromAnEmptyTableAndLabelsPoints() throws IOException {
    Table table = suggest("temp,pressure,cost\n", "--count", "2", "--origin").table();
    assertThat(table.text(1, 2)).isEqualTo("initial");
    assertThat(suggest("").table().rowCount()).isEqualTo(1);
  }

  @Test
  void suggestTakesTheProblemFromRunTable() throws IOException {
    terminal.write(
        "runs.csv",
        """
        run,m,y,seconds,origin,note,problem,status
        1,iron,2,0.1,initial,,"m=iron,zinc,0.50 | maximize y",ok
        2,"0,5",NaN,0.1,initial,exit code 1,,failed
        3,zinc,1.2""");
    assertThat(terminal.run("suggest ~/runs.csv").out().lines()).containsExactly("m", "zinc");
    assertThat(terminal.run("suggest ~/runs.csv").err()).contains("cut short: 3,zinc,1.2");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "temp,cost/25,1                   # has no column 'pressure'",
        "temp,pressure,cost/25,1,x/30,2,1 # row 2, column 'cost': 'x' is not a number",
        "temp,pressure,cost/25,,1         # row 2, column 'pressure': the cell is empty",
        "temp,pressure,cost/Inf,1,1       # 'Inf' is not a finite number",
        "25,1,3,4                         # has no header and 4 columns"
      })
  void suggestNamesWhatIsWrong(String rows, String cause) throws IOException {
    suggest(rows.replace('/', '\n')).isRefusal(cause);
  }

  @ParameterizedTest
  @ValueSource(strings = {"maximin-lhs", "lhs", "uniform", "sobol", "halton", "grid"})
  void designsStayInTheirRanges(String method) {
    Table design =
        terminal
            .run(
                "design --param a=-1:1 --param r=1e-4:1:log --count 9 --response y --method "
                    + method)
            .table();
    assertThat(design.names()).containsExactly("a", "r", "y");
    assertThat(design.rowCount()).isEqualTo(9);
    for (int row = 0; row < 9; row++) {
      assertThat(design.number(row, 0)).isBetween(-1.0, 1.0);
      assertThat(design.number(row, 1)).isBetween(1e-4, 1.0);
      assertThat(design.text(row, 2)).isEmpty();
    }
  }

  @Test
  void designNamesItsColumnsAsSuggestReadsThem() {
    assertThat(terminal.run("design --param a=0:1 -n 2 --response y:max").table().names())
        .containsExactly("a", "y");
    terminal.run("design --param a=0:1 -n 2 --response a").isRefusal("a name is used twice");
  }

  @Test
  void outputThatCannotBeWrittenIsAnError() {
    PrintWriter closed = new PrintWriter(new StringWriter());
    closed.close();
    StringWriter err = new StringWriter();
    assertThat(Main.run(closed, new PrintWriter(err), "design", "--param", "a=0:1", "-n", "3"))
        .isEqualTo(2);
    assertThat(err.toString()).contains("could not be written");
  }

  @Test
  void latinHypercubeUsesEachIntegerOnce() {
    double[][] design =
        terminal.run("design --param n=1:6:int --param b=0:1 -n 6").table().matrix();
    assertThat(Arrays.stream(design).map(x -> x[0]))
        .containsExactlyInAnyOrder(1.0, 2.0, 3.0, 4.0, 5.0, 6.0);
  }

  @ParameterizedTest
  @CsvSource({"0, 0.01", "0.1, 0.15"})
  void fitFindsTheNoiseAndPredicts(double noise, double tolerance) throws IOException {
    Random random = new Random(1);
    StringBuilder table = new StringBuilder("id,x,who,y,z\n0,0.5,me,0.5,\n");
    for (int i = 1; i <= 60; i++) {
      double x = random.nextDouble();
      double y = random.nextDouble();
      double z = Math.sin(4 * x) + y * y + noise * random.nextGaussian();
      table.append(i + "," + x + ",me," + y + "," + z + "\n");
    }
    terminal.write("t.csv", table.toString());
    Reply fit = terminal.run("fit ~/t.csv");
    assertThat(fit.out()).as(fit.err()).contains("response: z", "inputs: x, y", "points: 60");
    assertThat(figure(fit, "noise std")).isCloseTo(noise, within(0.3 * noise));
    assertThat(figure(fit, "RMSE")).isBetween(0.7 * noise, tolerance);
    assertThat(figure(fit, "Q2")).isBetween(0.9, 1.0);

    terminal.write("new.csv", "Y;X\n0,25;0,5\n");
    Table predicted = terminal.run("predict ~/t.model.json ~/new.csv").table();
    assertThat(predicted.names()).containsExactly("x", "y", "mean", "std", "lower", "upper");
    assertThat(predicted.number(0, 2)).isCloseTo(Math.sin(2) + 0.0625, within(tolerance));
    assertThat(predicted.number(0, 3)).isBetween(0.0, tolerance);
  }

  @Test
  void fitTakesRepeatsAndTablesWithoutHeader() throws IOException {
    terminal.write("same.csv", "0,0\n1,1\n1,1\n2,4\n3,9\n4,16\n");
    assertThat(figure(terminal.run("fit ~/same.csv --model ~/m.json"), "noise std")).isZero();
    terminal.write("new.csv", "2\n");
    assertThat(terminal.run("predict ~/m.json ~/new.csv").table().number(0, 1))
        .isCloseTo(4, within(1e-6));
    terminal.run("predict ~/m.json ~/same.csv").isRefusal("has 2 columns, but the model has 1");
    terminal.write("differ.csv", "0,0\n1,1\n1,1.5\n2,4\n3,9\n4,16\n");
    assertThat(figure(terminal.run("fit ~/differ.csv"), "noise std")).isPositive();
    terminal.run("fit ~/same.csv --model ~/same.csv").isRefusal("would overwrite the table");
  }

  @Test
  void fitNeverTakesARowCounterForAnInputUnasked() throws IOException {
    String rows = ",x,z\n1,0.5,1\n2,0.1,3\n3,0.9,2\n4,0.3,2\n";
    terminal.write("t.csv", "Nr" + rows);
    assertThat(terminal.run("fit ~/t.csv").out().lines()).contains("inputs: x");
    terminal.write("t.csv", "day" + rows);
    terminal.run("fit ~/t.csv").isRefusal("'day': it counts the rows");
    assertThat(terminal.run("fit ~/t.csv").err()).contains("--input");
    assertThat(terminal.run("fit ~/t.csv --input day,x").out()).contains("inputs: day, x");
    terminal.write("t.csv", "day,z\n1,1\n2,4\n3,9\n4,16\n");
    assertThat(terminal.run("fit ~/t.csv").out()).contains("inputs: day");
  }

  @ParameterizedTest
  @ValueSource(strings = {"%s kg", "$%s", "%sm/s2"})
  void fitDoesNotPassOverAColumnWithUnits(String unit) throws IOException {
    String rows = "2026-01-0%1$s,0.%1$s," + unit.replace("%s", "%1$s") + "\n";
    terminal.write(
        "t.csv", "day,x,z\n" + rows.formatted(1) + rows.formatted(2) + rows.formatted(4));
    terminal.run("fit ~/t.csv").isRefusal("column 'z': remove the units");
  }

  @Test
  void aRowOfTotalsIsNoExperiment() throws IOException {
    String table = "who,temp,pressure,cost\n" + ROWS.replaceAll("(?m)^", "me,");
    suggest(table + "Total,290,14.75,26.875\n").isRefusal("row 7, column 'who': 'Total' marks");
    assertThat(terminal.run("fit ~/t.csv").err()).contains("'Total' marks a summary");
    assertThat(suggest(table.replaceFirst("me,", "mean,"))).isEqualTo(suggest(CLEAN));
    assertThat(suggest(table + "sum,30,2,1\n", "--param", "who=me,sum").code()).isZero();
  }

  @Test
  void predictPrintsALongTableInOrder() throws IOException {
    terminal.write("t.csv", "0,0\n1,1\n2,4\n3,9\n");
    terminal.run("fit ~/t.csv --model ~/m.json");
    double[] x = IntStream.range(0, 50_000).asDoubleStream().toArray();
    terminal.write(
        "x.csv", Arrays.stream(x).mapToObj(Double::toString).collect(Collectors.joining("\n")));
    double[][] printed = terminal.run("predict ~/m.json ~/x.csv").table().matrix();
    assertThat(Arrays.stream(printed).mapToDouble(row -> row[0]).toArray()).isEqualTo(x);
  }

  @Test
  void aWrongGridOrCommandIsToldWhatWouldDo() {
    terminal.run("design --param a=0:1 --param b=0:1 -n 10 --method grid").isRefusal("as 9 is");
    terminal.run("optimise").isRefusal("the commands are optimize, suggest");
    assertThat(terminal.run("help fit")).isEqualTo(terminal.run("fit --help"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"optimize", "suggest", "design", "fit", "predict"})
  void helpHasAnExample(String command) {
    assertThat(terminal.run(command + " --help").out())
        .containsPattern("Example:\\s+stk4j " + command);
  }

  private static double figure(Reply reply, String name) {
    assertThat(reply.code()).as(reply.err()).isZero();
    return Double.parseDouble(reply.out().replaceFirst("(?s).*" + name + ": (\\S+).*", "$1"));
  }
}
