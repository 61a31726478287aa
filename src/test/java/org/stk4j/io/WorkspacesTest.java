package org.stk4j.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stk4j.cli.Main;
import org.stk4j.testing.Programs;
import us.hebi.matlab.mat.format.Mat5;
import us.hebi.matlab.mat.types.Sink;
import us.hebi.matlab.mat.types.Sinks;

class WorkspacesTest {
  private static final Path SAVED_BY_OCTAVE = Path.of("reference-data/stk_predict/workspace.mat");
  private static final int HEADER_BYTES = 128;

  @TempDir Path folder;

  @Test
  void readsWhatOctaveSaves() throws IOException {
    Variables saved = Workspaces.read(SAVED_BY_OCTAVE);
    assertThat(saved.vector("xp")).containsExactly(0.2, 0.5, 0.9);
    assertThat(saved.vector("xi")).hasSize(4).startsWith(0).endsWith(1);
    assertThat(saved.get("zp").shape()).isEqualTo("3x2");
    assertThat(saved.text("model.lm")).isEqualTo("stk_lm_affine");
    assertThat(saved.scalar("model.lognoisevariance")).isEqualTo(Double.NEGATIVE_INFINITY);
    assertThat(saved.matrix("sparse_matrix")).isDeepEqualTo(new double[][] {{1, 0, 0}, {0, 0, 2}});
    assertThat(saved.vector("bytes")).containsExactly(1, 200);
    assertThatThrownBy(() -> saved.vector("zp")).hasMessageContaining("zp is 3x2");
  }

  @Test
  void damageNeverChangesANumber() throws IOException {
    byte[] whole = Files.readAllBytes(SAVED_BY_OCTAVE);
    double[][] zp = Workspaces.read(SAVED_BY_OCTAVE).matrix("zp");
    Path file = folder.resolve("damaged.mat");
    int refused = 0;
    for (int at = HEADER_BYTES; at < whole.length; at++) {
      byte[] damaged = whole.clone();
      damaged[at] ^= (byte) (1 << at % 8);
      try {
        assertThat(Workspaces.read(Files.write(file, damaged)).matrix("zp")).isDeepEqualTo(zp);
      } catch (IOException e) {
        assertThat(e).hasMessageContaining("is damaged or cut short");
        refused++;
      }
    }
    assertThat(refused).isGreaterThan(whole.length / 2);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 6})
  void aFileCutInsideAVariableIsRefusedWhetherOrNotItIsWanted(int compression) throws IOException {
    Path file = folder.resolve("cut.mat");
    try (Sink sink = Sinks.newStreamingFile(file.toFile())) {
      Mat5.newWriter(sink)
          .setDeflateLevel(compression)
          .writeMat(Mat5.newMatFile().addArray("x", Mat5.newMatrix(2, 3)));
    }
    assertThat(Workspaces.read(file).get("x").shape()).isEqualTo("2x3");
    byte[] whole = Files.readAllBytes(file);
    for (int length = HEADER_BYTES + 1; length < whole.length; length++) {
      Files.write(file, Arrays.copyOf(whole, length));
      for (String wanted : List.of("x", "y")) {
        assertThatThrownBy(() -> Workspaces.read(file, wanted::equals))
            .hasMessageContaining("cut short");
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "reference-data/stk_predict/workspace.mat, false",
    "src/test/resources/workspaces/kinds_v73.mat, true"
  })
  void theHdf5LibraryIsSilentAndLoadedOnlyForItsFiles(String file, boolean loaded)
      throws Exception {
    Path classes = folder.resolve("classes.log");
    Process java =
        Programs.java("-Xlog:class+load:file=" + classes, Main.class.getName(), "eval", "ei", file)
            .redirectErrorStream(true)
            .start();
    assertThat(java.inputReader().lines()).singleElement().asString().contains("is missing");
    java.waitFor();
    assertThat(Files.readString(classes).contains("io.jhdf")).isEqualTo(loaded);
  }

  @Test
  void aLineMayBeFarWiderThanATable() throws IOException {
    Path file = Files.writeString(folder.resolve("wide.csv"), "K,400x500" + ",2".repeat(200_000));
    assertThat(Workspaces.read(file).get("K").get(399, 499)).isEqualTo(2);
  }

  @Test
  void aHugeVariableIsRefusedOnlyWhenAskedFor() throws IOException {
    Path file = folder.resolve("huge.mat");
    Mat5.writeToFile(
        Mat5.newMatFile()
            .addArray("huge", Mat5.newMatrix(2_000_000_000, 0))
            .addArray("small", Mat5.newScalar(3)),
        file.toFile());
    assertThat(Workspaces.read(file, "small"::equals).scalar("small")).isEqualTo(3);
    Variables all = Workspaces.read(file);
    assertThat(all.scalar("small")).isEqualTo(3);
    assertThatThrownBy(() -> all.get("huge")).hasMessageContaining("past the limit");
  }

  @ParameterizedTest
  @CsvSource({
    "Octave-1-L, Octave's -binary format",
    ".HDF, not in MATLAB's -v7.3 format",
    "'', empty",
    "anything else, not a whole workspace"
  })
  void otherFormatsAreNamed(String start, String cause) throws IOException {
    Path file = Files.writeString(folder.resolve("other.mat"), start);
    assertThatThrownBy(() -> Workspaces.read(file)).hasMessageContainingAll(cause, "save ('-v7'");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "x,2x2,0.5,1,-Inf,2e3\nname,text,\"a, b\"\n",
        "\uFEFFMy case\r\n\r\n# made in 2, 3\r\nx;2x2;0,5;1;-inf;2E+03\r\nname;TEXT;a, b;;;\r\n",
        "x\t2 X 2\t0.5\t1\t-Infinity\t2000\nname\ttext\ta, b"
      })
  void readsCaseFilesAsSpreadsheetsSaveThem(String text) throws IOException {
    Variables read = Workspaces.read(Files.writeString(folder.resolve("case.CSV"), text));
    assertThat(read.matrix("x")).isDeepEqualTo(new double[][] {{0.5, 1}, {-1 / 0.0, 2000}});
    assertThat(read.text("name")).isEqualTo("a, b");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "y,3x1,1,2 | row 2: the size is 3x1, but 2 values follow",
        "y,1x1,one | is not a number",
        "y,1,2 | row 2: expected a name, then a size",
        "x,1x1,2 | stands twice",
        "y,999999999x0 | row 2: the size is"
      })
  void aBadLineIsNamed(String line, String cause) throws IOException {
    Path file = Files.writeString(folder.resolve("case.csv"), "x,1x1,1\n" + line);
    assertThatThrownBy(() -> Workspaces.read(file)).hasMessageContaining(cause);
  }
}
