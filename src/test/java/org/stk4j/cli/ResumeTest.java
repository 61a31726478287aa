package org.stk4j.cli;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.stk4j.cli.Terminal.Reply;

@DisabledOnOs(OS.WINDOWS)
class ResumeTest {
  private static final String OPTIMIZE = "optimize --param a=-3:3 --param b=-2:4 --seed 4 ";
  private static final String COMMAND = " -- ~/sim {a} {b} {run}";

  private Terminal terminal;

  @BeforeEach
  void writeSimulator(@TempDir Path folder) throws IOException {
    terminal = new Terminal(folder);
    terminal.script(
        "sim",
        """
        echo $3 >>calls
        if [ -e hang-$3 ]; then rm hang-$3; sleep 600 & echo $! >>pids; echo $$ >>pids; wait; fi
        awk -v a=$1 -v b=$2 'BEGIN { printf "%.17g\\n", (a-1)^2 + sin(b) }'""");
  }

  @Test
  void killedRunRepeatsOnlyWhatWasInFlight() throws Exception {
    String line = OPTIMIZE + "--budget 10 --runs ~/runs.csv" + COMMAND;
    Process process = startAndHangAt(7, line);
    terminal.run(line).isRefusal("in use by another process");
    process.destroyForcibly().waitFor();
    terminal.awaitEnded("pids");

    assertThat(terminal.run(line).err()).contains("resuming after 6 runs");
    assertThat(terminal.read("calls").lines())
        .containsExactly("1", "2", "3", "4", "5", "6", "7", "7", "8", "9", "10");
    terminal.run(OPTIMIZE + "--budget 10 --runs ~/unbroken.csv" + COMMAND);
    for (String name : List.of("a", "b", "value", "origin")) {
      assertThat(terminal.column("runs.csv", name))
          .isEqualTo(terminal.column("unbroken.csv", name));
    }
  }

  @Test
  void terminationEndsTheChildrenAndPrintsTheBest() throws Exception {
    terminal.write("runs.csv", "not ours");
    Process process = startAndHangAt(3, OPTIMIZE + "--budget 10" + COMMAND);
    process.destroy();
    assertThat(process.waitFor()).isEqualTo(143);
    terminal.awaitEnded("pids");
    List<String> values = terminal.column("runs-2.csv", "value");
    String best =
        values.get(Double.parseDouble(values.get(0)) < Double.parseDouble(values.get(1)) ? 0 : 1);
    assertThat(values).hasSize(2);
    assertThat(terminal.read("out")).startsWith("a,b,value\n").endsWith("," + best + "\n");
    assertThat(terminal.read("err")).contains("stopped after 2 runs: interrupted");
    assertThat(terminal.read("runs.csv")).isEqualTo("not ours");
  }

  @Test
  void goesOnAfterSpreadsheetRoundsAndSaves() throws IOException {
    terminal.run(OPTIMIZE + "--budget 6 --runs ~/runs.csv" + COMMAND);
    String saved =
        Pattern.compile("\\d+\\.\\d+")
            .matcher(terminal.read("runs.csv").replace(',', '\t').replace("\n", "\r\n"))
            .replaceAll(
                number ->
                    new BigDecimal(number.group())
                        .round(new MathContext(6))
                        .toPlainString()
                        .replace('.', ','));
    Files.writeString(terminal.path("runs.csv"), "\uFEFF" + saved, UTF_16LE);

    Reply reply = terminal.run(OPTIMIZE + "--budget 9 --runs ~/runs.csv" + COMMAND);
    assertThat(reply.code()).as(reply.err()).isZero();
    assertThat(terminal.read("calls").lines()).hasSize(9);
    assertThat(Files.readString(terminal.path("runs.csv"), UTF_16LE)).startsWith("\uFEFF" + saved);
    assertThat(terminal.column("runs.csv", "origin").subList(6, 9)).doesNotContain("initial");
    assertThat(terminal.column("runs.csv", "value")).hasSize(9).noneMatch(v -> v.contains("."));
  }

  @Test
  void fullDiskLeavesWholeRowsAndPrintsTheRest() throws Exception {
    String line = OPTIMIZE + "--budget 14 --runs ~/runs.csv" + COMMAND;
    ProcessBuilder limited = terminal.process(line).redirectErrorStream(true);
    limited.command().addAll(0, List.of("sh", "-c", "ulimit -f 1; exec \"$@\"", "sh"));
    Process process = limited.redirectOutput(ProcessBuilder.Redirect.PIPE).start();
    String messages = new String(process.getInputStream().readAllBytes());
    assertThat(process.waitFor()).isEqualTo(1);
    int kept = terminal.column("runs.csv", "run").size();
    assertThat(terminal.read("runs.csv")).endsWith(",ok\n");
    assertThat(terminal.read("calls").lines()).hasSize(kept + 1);
    assertThat(messages).contains("cannot write").containsPattern("\n" + (kept + 1) + ",.*,ok\n");

    assertThat(terminal.run(line).code()).isZero();
    assertThat(terminal.column("runs.csv", "run")).hasSize(14);
  }

  private Process startAndHangAt(int run, String line) throws Exception {
    terminal.write("hang-" + run, "");
    Process process = terminal.process(line).start();
    terminal.awaitLines("pids", 2);
    return process;
  }
}
