package org.stk4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportAndDemoTest {
  private static final String TABLE = "Temp;Cost\n20;9,5\n40;3,25\n55;2,5\n70;4\n90;8\n";
  private static final String REPORT = "report ~/lab.csv --param temp=20:90 --response cost";

  private final Terminal terminal;

  ReportAndDemoTest(@TempDir Path folder) {
    terminal = new Terminal(folder);
  }

  private static double figure(Terminal.Reply reply, String name) {
    String line =
        reply.out().lines().filter(l -> l.startsWith(name + " ")).findFirst().orElseThrow();
    return Double.parseDouble(line.substring(name.length()));
  }

  @Test
  void reportWritesBesideTheTableAndReplacesItsOwnPage() throws IOException {
    terminal.write("lab.csv", TABLE);
    assertThat(terminal.run(REPORT).code()).isZero();
    terminal.write("lab.csv", TABLE + "50;2,125\n");
    assertThat(terminal.run(REPORT).err()).contains("lab.html");
    assertThat(terminal.read("lab.html"))
        .contains("<dt>best cost (minimised)</dt><dd>2.125</dd>", "Sampling criterion");
  }

  @Test
  void reportOverwritesNeitherAUsersPageNorTheTable() throws IOException {
    terminal.write("lab.csv", TABLE);
    terminal.write("lab.html", "mine");
    terminal.run(REPORT).isRefusal("not an earlier report");
    terminal.run(REPORT + " --out ~/lab.csv").isRefusal("would overwrite the table");
    assertThat(terminal.read("lab.html")).isEqualTo("mine");
    assertThat(terminal.read("lab.csv")).isEqualTo(TABLE);
  }

  @Test
  void theDemoFindsTheMinimumForMostSeeds() throws IOException {
    double[] regrets =
        IntStream.rangeClosed(1, 5)
            .mapToDouble(
                seed -> figure(terminal.run("demo --out ~/demo.html --seed " + seed), "regret"))
            .sorted()
            .toArray();
    assertThat(regrets[2]).isLessThan(1e-5);
    assertThat(terminal.read("demo.html")).contains("<dt>runs</dt><dd>24</dd>");
  }

  @Test
  void theEmulatorDemoMeetsItsTargetsAndWritesANewFile() throws IOException {
    Terminal.Reply reply = terminal.run("demo emulator");
    assertThat(figure(reply, "true calls")).isLessThanOrEqualTo(40);
    assertThat(figure(reply, "KL")).isLessThanOrEqualTo(1e-4);
    Path page = Path.of(reply.err().replace("Report:", "").strip());
    assertThat(Files.readString(page)).contains("predictive variances");
    Files.delete(page);
  }
}
