package org.stk4j.io;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stk4j.testing.LiveOctave;
import org.stk4j.testing.Octave;
import us.hebi.matlab.mat.format.Mat5;
import us.hebi.matlab.mat.types.MatFile;

/** Every kind of variable in every format; the scripts beside the files state what they hold. */
class SavedKindsTest {
  private static final Path SAVED = Path.of("src/test/resources/workspaces");
  private static final Path TEXT = SAVED.resolve("kinds_text.txt");

  @TempDir Path folder;

  static List<Path> formats() {
    return List.of("kinds_v6.mat", "kinds_v7.mat", "kinds_v73.mat", "kinds_text.txt").stream()
        .map(SAVED::resolve)
        .toList();
  }

  @ParameterizedTest
  @MethodSource("formats")
  void readsEveryKind(Path file) throws IOException {
    Variables saved = Workspaces.read(file);
    assertCommonKinds(saved);
    assertThat(saved.vector("zp.var")).containsExactly(2, 4);
    assertThat(saved.text("nested.inner.letters(2,:)")).isEqualTo("cd");
    assertThat(saved.scalar("nested.after")).isEqualTo(3);
    assertThatThrownBy(() -> saved.get("nested.complex")).hasMessageContaining("is complex");
  }

  @ParameterizedTest
  @MethodSource("formats")
  void saysHowToNameAPart(Path file) throws IOException {
    Variables saved = Workspaces.read(file);
    assertThatThrownBy(() -> saved.get("bag"))
        .hasMessage("bag is a 2x2 cell array; name a part of it, such as bag{1,1}");
    assertThatThrownBy(() -> saved.get("cube")).hasMessageEndingWith("such as cube(:,:,1)");
    assertThatThrownBy(() -> saved.get("runs(3).best"))
        .hasMessageContainingAll("runs(3).best is missing", "1x2 struct", "runs(1).best");
    assertThatThrownBy(() -> saved.get("bag{1,2}")).hasMessageEndingWith("text, expected numbers");
  }

  @ParameterizedTest
  @MethodSource("formats")
  void passesOverWhatIsNotWanted(Path file) throws IOException {
    Variables saved = Workspaces.read(file, "last"::equals);
    assertThat(saved.scalar("last")).isEqualTo(42);
    assertThatThrownBy(() -> saved.get("weights")).hasMessage("weights was not read");
    assertThat(saved.names()).contains("zp").doesNotContain("inner", "best", "<cell-element>");
  }

  @ParameterizedTest
  @MethodSource("formats")
  void aCutFileIsRefusedOrLacksWholeVariables(Path file) throws IOException {
    byte[] whole = Files.readAllBytes(file);
    int refused = 0;
    int cuts = 150;
    for (int cut = 1; cut < cuts; cut++) {
      Path part =
          Files.write(folder.resolve("cut"), Arrays.copyOf(whole, whole.length * cut / cuts));
      try {
        Variables saved = Workspaces.read(part);
        assertThat(!saved.has("cube") || saved.get("cube(:,:,2)").get(1, 2) == 12).isTrue();
        assertThat(saved.scalar("last", 42)).isEqualTo(42);
      } catch (IOException e) {
        assertThat(e).hasMessageMatching(".* is (damaged or cut short|not a whole workspace).*");
        refused++;
      }
    }
    assertThat(refused).isGreaterThan(cuts * 4 / 5);
  }

  @Test
  void readsWhatOnlyOctavesTextHolds() throws IOException {
    Variables saved = Workspaces.read(TEXT);
    assertThat(saved.text("model.covariance_type")).isEqualTo("stk_materncov52_iso");
    assertThat(saved.text("shifted")).isEqualTo("@(x) x + last");
    assertThat(saved.vector("steps")).containsExactly(0, 0.1, 0.2, 0.3);
    assertThat(saved.vector("down")).containsExactly(5, 3, 1);
    assertThat(saved.matrix("identity")).isDeepEqualTo(new double[][] {{2, 0, 0}, {0, 2, 0}});
    assertThat(saved.get("cycle").toRowMajor()).containsExactly(0, 0, 1, 1, 0, 0, 0, 1, 0);
    assertThat(saved.text("trap")).startsWith("a\n# name: last\n");
    assertThat(saved.vector("missing")).containsExactly(Double.NaN, Double.POSITIVE_INFINITY);
  }

  @Test
  void readsOctavesTextWithWindowsLineEnds() throws IOException {
    String text = Files.readString(TEXT).replaceFirst("(?s)# name: trap.*?\n\n\n\n", "");
    Path file = Files.writeString(folder.resolve("crlf"), "\uFEFF" + text.replace("\n", "\r\n"));
    assertCommonKinds(Workspaces.read(file));
  }

  @Test
  void namesMatlabsOwnClassesAndHandlesInVersion73() throws IOException {
    Variables saved = Workspaces.read(SAVED.resolve("kinds_v73.mat"));
    assertThat(saved.text("handle")).isEqualTo("stk_expcov_iso");
    assertThatThrownBy(() -> saved.get("results")).hasMessageContaining("unsupported class table");
  }

  @ParameterizedTest
  @ValueSource(strings = {"string", "table"})
  void namesMatlabsOwnClassesInVersion7(String type) throws IOException {
    // An opaque array: flags of class 17, its name, its object system, its class, and its data.
    ByteBuffer opaque = ByteBuffer.allocate(80).order(ByteOrder.LITTLE_ENDIAN);
    opaque.putInt(14).putInt(72).putInt(6).putInt(8).putLong(17);
    for (String word : List.of("label", "MCOS", type)) {
      opaque.putInt(1).putInt(word.length()).put(Arrays.copyOf(word.getBytes(US_ASCII), 8));
    }
    opaque.putInt(14).putInt(0);
    byte[] others = Files.readAllBytes(SAVED.resolve("kinds_v7.mat"));
    ByteBuffer file = ByteBuffer.allocate(others.length + opaque.capacity());
    file.put(others, 0, 128).put(opaque.array()).put(others, 128, others.length - 128);

    Variables saved = Workspaces.read(Files.write(folder.resolve("opaque.mat"), file.array()));
    assertThatThrownBy(() -> saved.text("label"))
        .hasMessageStartingWith("label has the unsupported class " + type);
    assertCommonKinds(saved);
  }

  @Test
  void anOversizedVariableOfOctavesTextBlocksNoOther() throws IOException {
    String huge =
        """
        # name: huge
        # type: cell
        # rows: 1
        # columns: 2
        # name: <cell-element>
        # type: double_range
        # base, limit, increment
        1 1e12 1
        # name: <cell-element>
        # type: scalar
        5
        """;
    Variables saved =
        Workspaces.read(Files.writeString(folder.resolve("huge"), huge + Files.readString(TEXT)));
    assertThatThrownBy(() -> saved.get("huge{2}")).hasMessageContaining("past the limit");
    assertThat(saved.has("<cell-element>")).isFalse();
    assertCommonKinds(saved);
  }

  @Test
  void writesWhatAnotherLibraryReads() throws IOException {
    Path file = folder.resolve("written.mat");
    Workspaces.write(file, writable());
    assertCommonKinds(Workspaces.read(file));
    try (MatFile read = Mat5.readFromFile(file.toFile())) {
      assertThat(read.getMatrix("weights").getDouble(1, 2)).isEqualTo(2.5);
      assertThat(read.getStruct("model").getChar("name").getString()).isEqualTo("mine");
      assertThat(read.getCell("bag").getMatrix(1, 0).getDouble(0, 1)).isEqualTo(2);
    }
  }

  @Test
  @LiveOctave
  void writesWhatOctaveLoads() throws IOException {
    Path file = folder.resolve("written.mat");
    Workspaces.write(file, writable());
    String code =
        """
        ours = load (%s); theirs = load (%s);
        for name = {'letters', 'word', 'cube', 'bag', 'runs', 'tenth'}
          assert (ours.(name{1}), theirs.(name{1}));
        end
        printf ('%%s %%g', ours.model.name, ours.model.prior.mean(2));
        """;
    assertThat(Octave.run(code.formatted(Octave.quote(file), Octave.quote(TEXT))))
        .isEqualToIgnoringNewLines("mine 8");
  }

  @Test
  void aNameThatMatlabRefusesLeavesTheFileAlone() throws IOException {
    Path file = Files.writeString(folder.resolve("kept.mat"), "kept");
    Variables one = Variables.empty().with("a", 1);
    assertThatThrownBy(() -> Workspaces.write(file, one.with("my x", 2)))
        .hasMessageContaining("'my x' is no name for MATLAB");
    assertThatThrownBy(() -> Workspaces.write(file, one.with("a.b", 2)))
        .hasMessageContaining("a has both a value and the part a.b");
    assertThatThrownBy(() -> Workspaces.write(file, Workspaces.read(TEXT)))
        .hasMessageContaining("nested.complex is complex");
    assertThat(file).hasContent("kept");
  }

  private static Variables writable() throws IOException {
    Variables saved = Workspaces.read(SAVED.resolve("kinds_v7.mat"));
    return saved
        .with(saved.as("last", "nested"))
        .with("model.name", "mine")
        .with("model.prior.mean", new double[] {7, 8});
  }

  private static void assertCommonKinds(Variables saved) {
    assertThat(saved.texts("letters")).containsExactly("ab", "cd");
    assertThat(saved.text("word")).isEqualTo("été");
    assertThat(saved.matrix("mask")).isDeepEqualTo(new double[][] {{1, 0}, {0, 1}, {1, 1}});
    assertThat(saved.matrix("weights")).isDeepEqualTo(new double[][] {{1, 0, 0}, {0, 0, 2.5}});
    assertThat(saved.scalar("largest")).isEqualTo(0x1p64);
    assertThat(saved.matrix("small")).isDeepEqualTo(new double[][] {{-1, 2}, {3, 4}});
    assertThat(saved.scalar("tenth")).isEqualTo(0.1f);
    assertThat(List.of(saved.isSingle("tenth"), saved.isSingle("last")))
        .containsExactly(true, false);
    assertThat(saved.size("cube")).containsExactly(2, 3, 2);
    assertThat(saved.matrix("cube(:,:,2)")).isDeepEqualTo(new double[][] {{7, 9, 11}, {8, 10, 12}});
    assertThat(saved.items("bag")).containsExactly("bag{1,1}", "bag{2,1}", "bag{1,2}", "bag{2,2}");
    assertThat(saved.matrix("bag{2, 1}")).isDeepEqualTo(new double[][] {{1, 2}, {3, 4}});
    assertThat(saved.text("bag{3}")).isEqualTo("a");
    assertThat(saved.scalar("bag{2,2}{1}")).isEqualTo(7);
    assertThat(saved.items("runs")).containsExactly("runs(1)", "runs(2)");
    assertThat(saved.scalar("runs(2).best")).isEqualTo(Double.NEGATIVE_INFINITY);
    assertThat(saved.fields("runs(1)").vector("x")).containsExactly(1, 2);
    assertThat(saved.get("runs(2).x").shape()).isEqualTo("0x2");
    assertThat(saved.matrix("zp")).isDeepEqualTo(new double[][] {{1, 2}, {3, 4}});
    assertThat(saved.scalar("last")).isEqualTo(42);
  }
}
