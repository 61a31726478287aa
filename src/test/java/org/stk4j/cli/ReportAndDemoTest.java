package org.stk4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportAndDemoTest {
  private static final String TABLE = "Temp;Cost\n20;9,5\n40;3,25\n55;2,5\n70;4\n90;8\n";

  private record Ran(int code, String out, String err) {
    double figure(String name) {
      String line = out.lines().filter(l -> l.startsWith(name + " ")).findFirst().orElseThrow();
      return Double.parseDouble(line.substring(name.length()));
    }
  }

  private static Ran run(Object... args) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    String[] words = Stream.of(args).map(String::valueOf).toArray(String[]::new);
    int code = Main.run(new PrintWriter(out), new PrintWriter(err), words);
    return new Ran(code, out.toString(), err.toString());
  }

  private static Ran report(Path table, Object... more) {
    Stream<Object> usual =
        Stream.of("report", table, "--param", "temp=20:90", "--response", "cost");
    return run(Stream.concat(usual, Stream.of(more)).toArray());
  }

  @Test
  void reportWritesBesideTheTableAndReplacesItsOwnPage(@TempDir Path folder) throws IOException {
    Path table = Files.writeString(folder.resolve("lab.csv"), TABLE);
    assertThat(report(table).code()).isZero();
    Files.writeString(table, TABLE + "50;2,125\n");
    assertThat(report(table).err()).contains("lab.html");
    assertThat(folder.resolve("lab.html"))
        .content(StandardCharsets.UTF_8)
        .contains("<dt>best cost</dt><dd>2.125</dd>", "Sampling criterion");
  }

  @Test
  void reportOverwritesNeitherAUsersPageNorTheTable(@TempDir Path folder) throws IOException {
    Path table = Files.writeString(folder.resolve("lab.csv"), TABLE);
    Path mine = Files.writeString(folder.resolve("lab.html"), "mine");
    assertThat(report(table).err()).contains("not an earlier report");
    assertThat(report(table, "--out", table).code()).isEqualTo(2);
    assertThat(mine).hasContent("mine");
    assertThat(table).hasContent(TABLE);
  }

  @Test
  void theDemoFindsTheMinimumForMostSeeds(@TempDir Path folder) {
    Path page = folder.resolve("demo.html");
    double[] regrets =
        IntStream.rangeClosed(1, 5)
            .mapToDouble(seed -> run("demo", "--seed", seed, "--out", page).figure("regret"))
            .sorted()
            .toArray();
    assertThat(regrets[2]).isLessThan(1e-5);
    assertThat(page).content(StandardCharsets.UTF_8).contains("<dt>runs</dt><dd>24</dd>");
  }

  @Test
  void theEmulatorDemoMeetsItsTargetsAndWritesANewFile() throws IOException {
    Ran ran = run("demo", "emulator");
    assertThat(ran.figure("true calls")).isLessThanOrEqualTo(40);
    assertThat(ran.figure("KL")).isLessThanOrEqualTo(1e-4);
    Path page = Path.of(ran.err().replace("Report:", "").strip());
    assertThat(page).content(StandardCharsets.UTF_8).contains("predictive variances");
    Files.delete(page);
  }
}
