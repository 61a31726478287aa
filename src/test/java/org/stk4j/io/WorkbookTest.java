package org.stk4j.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stk4j.optim.Parameter;
import org.stk4j.optim.Space;

/**
 * XlsxWriter wrote lab.xlsx, whose request to be calculated was then removed, as a spreadsheet
 * does. openpyxl wrote uncalculated.xlsx.
 */
class WorkbookTest {
  private static final Path LAB = Path.of("src/test/resources/workbooks/lab.xlsx");
  private static final double[] COST = {950, 1.125, 0.3333333333333333, -2e-9, 6};

  @TempDir private Path folder;

  private static List<String> texts(Table table, String name) {
    return table.rows().mapToObj(row -> table.text(row, table.find(name).orElseThrow())).toList();
  }

  private static void isRefused(Path file, String cause, String... wanted) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Table.read(file, List.of(wanted)))
        .withMessageContaining(cause);
  }

  @Test
  void numbersAreReadAsStoredWhateverTheirFormat() throws IOException {
    Table table = Table.read(LAB, List.of("cost"));
    assertThat(table.numbers("temp")).containsExactly(25, 80, 40, 60, 85);
    assertThat(table.numbers("share")).containsExactly(0.42, 0.007, 0.12345, 1.5, 0.5);
    assertThat(table.numbers("cost")).containsExactly(COST);
    assertThat(texts(table, "ratio")).containsExactly("50", "#DIV/0!", "", "#N/A", "170");
    assertThat(texts(table, "note")).startsWith("a \"b\"\tc\nd", "");
    assertThat(texts(table, "stirred")).startsWith("TRUE", "FALSE");
  }

  @Test
  void datesAndErrorsAreNoNumbers() throws IOException {
    Table table = Table.read(Path.of(LAB + "#runs"));
    assertThat(texts(table, "day")).startsWith("2026-01-01", "2026-01-02T12:00");
    assertThat(texts(table, "took")).startsWith("1:30:00", "25:30:00");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> table.numbers("day"))
        .withMessageEndingWith("#runs, row 4, column 'day': '2026-01-01' is not a number");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> table.numbers("ratio"))
        .withMessageEndingWith("row 5, column 'ratio': '#DIV/0!' is not a number");
  }

  @Test
  void aSheetIsNeverGuessed() throws IOException {
    isRefused(LAB, "has the sheets 'Notes', 'Runs'; name one, as in '" + LAB + "#Notes'");
    isRefused(Path.of(LAB + "#Day 2"), "has no sheet 'Day 2', only 'Notes', 'Runs'");
    assertThat(Table.read(Path.of(LAB + "#Old")).names()).containsExactly("temp", "cost");
  }

  @Test
  void aFormulaThatWasNeverCalculatedIsNamed() {
    isRefused(LAB.resolveSibling("uncalculated.xlsx"), "cell B2: the formula has not been");
  }

  @Test
  void aDamagedWorkbookIsReadRightOrRefused() throws IOException {
    byte[] whole = Files.readAllBytes(LAB);
    Random random = new Random(1);
    int refused = 0;
    for (int i = 0; i < 200; i++) {
      byte[] bytes = Arrays.copyOf(whole, i % 10 == 0 ? 4 + i : whole.length);
      bytes[3 + random.nextInt(bytes.length - 3)] ^= (byte) (1 << random.nextInt(8));
      Path file = Files.write(folder.resolve("t.xlsx"), bytes);
      try {
        assertThat(Table.read(file, List.of("cost")).numbers("cost")).containsExactly(COST);
      } catch (IllegalArgumentException e) {
        assertThat(e).hasMessageStartingWith(file.toString());
        refused++;
      }
    }
    assertThat(refused).isGreaterThan(100);
  }

  @Test
  void anArchiveThatUnpacksTooFarIsRefusedUnread() throws IOException {
    Path file = folder.resolve("t.xlsx");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      zip.putNextEntry(new ZipEntry("content.xml"));
      zip.write("<a/>".getBytes(UTF_8));
    }
    isRefused(file, "no usual .xlsx workbook");
    byte[] bytes = Files.readAllBytes(file);
    // The top byte of the size in the archive's directory, which an end of 22 bytes follows.
    bytes[bytes.length - 22 - "content.xml".length() - 46 + 27] = 0x70;
    isRefused(Files.write(file, bytes), "once unpacked, is larger than the limit");
  }

  @Test
  void runsAreNeverKeptInAWorkbook() throws IOException {
    Problem problem = Problem.minimizing(Space.of(Parameter.real("temp", 0, 100)));
    Path copy = Files.copy(LAB, folder.resolve("lab.xlsx"));
    Path renamed = Files.copy(LAB, folder.resolve("lab.csv"));
    for (Path file : List.of(copy, renamed, folder.resolve("new.XLSX"), Path.of(copy + "#Runs"))) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> RunTable.open(file, problem, false, notice -> {}))
          .withMessageMatching("(?i).*csv.*");
    }
    assertThat(folder.toFile().list()).containsOnly("lab.xlsx", "lab.csv");
    assertThat(List.of(copy, renamed))
        .allSatisfy(file -> assertThat(file).hasSameBinaryContentAs(LAB));
  }
}
