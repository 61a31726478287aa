package org.stk4j.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stk4j.cli.Terminal.Reply;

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
    assertThat(reply.err()).contains("copies of others: 1");
  }

  /** The table is (4 + log10 rate)², exactly. */
  @Test
  void aRunTablesLogScaleIsUsed() throws IOException {
    Reply reply = terminal.run("fit --model ~/m.json", TABLES.resolve("log-rate.csv").toString());
    assertThat(figure(reply, "noise std")).isLessThan(0.01);
    terminal.write("p.csv", "rate\n0.00001\n0.01\n");
    var predicted = terminal.run("predict ~/m.json ~/p.csv").table();
    assertThat(predicted.number(0, 1)).isCloseTo(1, within(0.01));
    assertThat(predicted.number(1, 1)).isCloseTo(4, within(0.01));
  }

  private static double figure(Reply reply, String name) {
    assertThat(reply.code()).as(reply.err()).isZero();
    String line =
        reply.out().lines().filter(l -> l.startsWith(name + ": ")).findAny().orElseThrow();
    return Double.parseDouble(line.substring(name.length() + 2).split(" ")[0]);
  }
}
