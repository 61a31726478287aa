package org.stk4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Programs that read an input file, and report in a log or a file. */
@EnabledOnOs(OS.LINUX)
class SimulatorTest {
  private static final String OPTIMIZE = "optimize --param a=0:1 --runs ~/runs.csv ";

  private Terminal terminal;

  @BeforeEach
  void writeTemplate(@TempDir Path folder) throws IOException {
    terminal = new Terminal(Files.createDirectory(folder.resolve("work")));
    terminal.write("in.txt", "value = {a}\n");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void relativePathsWorkAndTheOriginalsStay(boolean onSlurm) throws Exception {
    Files.createDirectories(terminal.path("case"));
    Files.createDirectories(terminal.path("jobs"));
    terminal.write("../shared.lib", "limit: -1\n");
    terminal.write("case/deck", "value = {a}\n");
    terminal.write("case/out", "value = 99\n");
    terminal.write("case/mesh", "mesh\n");
    terminal.write("forgotten", "");
    String body =
        "set -e; cat case/deck >>case/out; echo spoilt >>case/mesh; cat ../shared.lib >&2";
    assertThat(terminal.write("sim", "#!/bin/sh\n" + body).toFile().setExecutable(true)).isTrue();
    ProcessBuilder builder =
        terminal.process(
            OPTIMIZE
                + (onSlurm ? "--slurm " : "")
                + "--budget 3 --parallel 3 --constraint limit --template case/deck --copy case"
                + " --copy ../shared.lib --read limit --read value@case/out -- ./sim forgotten");
    String standIns = Path.of("src/test/resources/slurm").toAbsolutePath().toString();
    builder.environment().merge("PATH", standIns, (old, ours) -> ours + File.pathSeparator + old);
    builder.environment().put("JOBS", terminal.path("jobs").toString());
    assertThat(builder.start().waitFor()).as(terminal.read("err")).isZero();

    assertThat(terminal.column("runs.csv", "value"))
        .hasSize(3)
        .isEqualTo(terminal.column("runs.csv", "a"));
    assertThat(terminal.column("runs.csv", "limit")).containsOnly("-1");
    assertThat(terminal.read("runs-folders/2/work/case/out")).hasLineCount(1);
    assertThat(terminal.read("runs-folders/2/work/stk4j.err")).contains("limit: -1");
    assertThat(terminal.read("case/out")).isEqualTo("value = 99\n");
    assertThat(terminal.read("case/mesh")).isEqualTo("mesh\n");
    assertThat(terminal.read("err")).contains("will not have 'forgotten';");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "ISO-8859-1"})
  void onlyThePlacesOfATemplateChange(String encoding) throws IOException {
    Charset charset = Charset.forName(encoding);
    String mark = encoding.startsWith("UTF-16") ? "\uFEFF" : "";
    String text = mark + "* r\u00E9sistance, 5 \u00B5m\r\nx={a} {2*a} ${a} {b} {{a}}\r%s {run}\n{";
    String level = "$1\\{a}&`x`";
    Files.writeString(terminal.path("in.txt"), text.formatted("{m}"), charset);
    terminal.write("start.csv", "a,m\n0.25," + level + "\n");
    terminal
        .run(
            OPTIMIZE
                + "--param m="
                + level
                + ",y --start ~/start.csv --budget 1 --template ~/in.txt -- echo 1")
        .table();
    String filled =
        text.replace("x={a}", "x=0.25").replace("{{a}}", "{0.25}").replace("{run}", "1");
    assertThat(terminal.path("runs-folders/1/in.txt"))
        .hasBinaryContent(filled.formatted(level).getBytes(charset));
  }

  @Test
  void aFolderThatExistsIsNeitherReadNorTouched() throws IOException {
    String line = OPTIMIZE + "--template ~/in.txt --read value@out{run} --budget ";
    terminal.run(line + "1 -- cp in.txt out{run}").table();
    Files.createDirectory(terminal.path("runs-folders/2"));
    terminal.write("runs-folders/2/out2", "value = -5\n");
    terminal.run(line + "2 -- true").table();
    assertThat(terminal.column("runs.csv", "run")).containsExactly("1", "3");
    assertThat(terminal.column("runs.csv", "note"))
        .containsExactly("", "value was not found: the run wrote no file out{run}");
    assertThat(terminal.path("runs-folders/2").toFile().list()).containsExactly("out2");
  }

  @Test
  void copyingTheWholeFolderLeavesOutTheRuns() throws IOException {
    terminal.run(OPTIMIZE + "--budget 2 --copy ~ -- echo {a}").table();
    assertThat(terminal.path("runs-folders/2/work").toFile().list()).containsExactly("in.txt");
  }

  @Test
  void aValueIsFoundFarUpALogWithNoFolder() throws IOException {
    terminal.script("sim", "echo \"value = $1\"; seq 300000; echo 'value = 7' >&2");
    terminal.run(OPTIMIZE + "--budget 1 --read value -- ~/sim").table();
    assertThat(terminal.column("runs.csv", "value")).isEqualTo(terminal.column("runs.csv", "a"));
    assertThat(terminal.path("runs-folders")).doesNotExist();
  }

  @Test
  void theNoteNamesEachValueThatIsMissing() throws IOException {
    terminal.run(
        OPTIMIZE
            + "--budget 1 --constraint c --constraint d --read value --read c --read d"
            + " -- echo value={a} d=nan");
    assertThat(terminal.column("runs.csv", "note").get(0))
        .startsWith("c was not found in the output; d is NaN | stdout: value=");
  }

  @Test
  void whatCouldNeverWorkIsRefusedBeforeAnythingIsWritten() throws IOException {
    terminal.write("net.cir", ".param a=10k\nr1 1 0 {a}\nr2 1 0 {2*a}\n");
    for (List<String> refusal :
        List.of(
            List.of("--template ~/none -- cat", "no such file"),
            List.of("--copy ~/none -- cat", "no such file"),
            List.of("--param b=0:1 --template ~/in.txt -- cat", "nor a template has {b}"),
            List.of("--template ~/in.txt -- cat ~/in.txt", "the template itself; write in.txt"),
            List.of("--template ~/in.txt --copy ~/in.txt -- cat", "in.txt twice"),
            List.of("--template ~/net.cir -- cat", "'{2*a}' would use in every run; write a={a}"),
            List.of("--folders ~/in.txt -- cat", "is not a folder"),
            List.of("--constraint c --read value -- cat", "c has 0"),
            List.of("--read value@~/out -- cat", "inside the run's folder"))) {
      terminal.run(OPTIMIZE + "--budget 1 " + refusal.get(0)).isRefusal(refusal.get(1));
    }
    assertThat(terminal.folder().toFile().list()).containsOnly("in.txt", "net.cir");
  }
}
