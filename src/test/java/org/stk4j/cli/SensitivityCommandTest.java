package org.stk4j.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stk4j.cli.Terminal.Reply;
import org.stk4j.io.Table;
import org.stk4j.sampling.Sampling;

/** Expected indices are worked out from the variances of uniform and two-valued inputs. */
class SensitivityCommandTest {
  private Terminal terminal;

  @BeforeEach
  void open(@TempDir Path folder) {
    terminal = new Terminal(folder);
  }

  private void table(String header, Function<double[], String> row) throws IOException {
    StringBuilder text = new StringBuilder(header + "\n");
    for (double[] u : Sampling.centredLhs(30, 3, 1)) {
      text.append(row.apply(u)).append("\n");
    }
    terminal.write("t.csv", text.toString());
  }

  private static void assertIndices(Reply reply, String kind, double... expected) {
    Table table = reply.table();
    assertThat(table.numbers(kind)).containsExactly(expected, within(0.01));
    for (int j = 0; j < expected.length; j++) {
      assertThat(expected[j])
          .isBetween(
              table.numbers(kind + "_lower")[j] - 1e-3, table.numbers(kind + "_upper")[j] + 1e-3);
    }
  }

  @Test
  void theNamedColumnsChooseAWorkbooksSheet() {
    Reply reply =
        terminal.run(
            "sensitivity src/test/resources/workbooks/lab.xlsx --input temp --response cost"
                + " --report ~/s.html");
    assertThat(reply.out().lines()).as(reply.err()).anyMatch(line -> line.startsWith("temp,"));
  }

  @Test
  void aSavedModelWithLevelsHasTheIndicesOfItsDataOrOfTheGivenLaws() throws IOException {
    table("a,metal,y", u -> u[0] + (u[1] < 0.5 ? ",iron," + u[0] : ",zinc," + (u[0] + 1)));
    assertThat(terminal.run("fit ~/t.csv --model ~/m").code()).isZero();
    Reply reply = terminal.run("sensitivity ~/m");
    assertIndices(reply, "first", 0.25, 0.75);
    assertThat(reply.err()).contains("a is taken to vary evenly", "metal is taken to vary over");
    assertIndices(terminal.run("sensitivity ~/m --param a=0:0.5"), "total", 1 / 13.0, 12 / 13.0);
    terminal.run("sensitivity ~/m --param b=0:1").isRefusal("'b' is no input");
  }

  @Test
  void aRunTableGivesItsRangesAndConditions() throws IOException {
    String problem = "\"c=0:1 | k=on,off | b=-1:1 if k=on | minimize value\"";
    table(
        "run,c,k,b,value,origin,problem,status",
        u -> {
          double b = 2 * u[1] - 1;
          String cells = u[0] < 0.5 ? ",on," + b + "," + b : ",off,,0";
          return "," + u[2] + cells + ",given," + problem + ",ok";
        });
    Reply reply = terminal.run("sensitivity ~/t.csv");
    assertIndices(reply, "first", 0, 0, 0.5);
    assertIndices(reply, "total", 0, 0.5, 1);
  }

  @Test
  void noiseAloneIsTooPoorToTell() throws IOException {
    Random random = new Random(1);
    table("a,b,y", u -> u[0] + "," + (u[0] + u[1] / 2) + "," + random.nextGaussian());
    Reply reply = terminal.run("sensitivity ~/t.csv");
    assertThat(reply.err()).contains("too poor to tell", "a and b go together");
    assertThat(reply.code()).isEqualTo(1);
  }
}
