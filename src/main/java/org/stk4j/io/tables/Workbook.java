package org.stk4j.io.tables;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** Turns one sheet of an .xlsx workbook into a text between tabs, to be read as any other table. */
public final class Workbook {
  private static final int LAST_ROW = 1 << 20;

  /** Scripts that write formulas ask for this, and store a 0 or nothing as each one's value. */
  private static final Pattern NEVER_CALCULATED = Pattern.compile("fullCalcOnLoad=.(1|true)");

  /** What is wrong with the table, as opposed to what the library throws at a damaged file. */
  private static final class Refusal extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    Refusal(String message) {
      super(message);
    }
  }

  private final String file;
  private boolean hasStyles;
  private boolean isCalculated = true;

  private Workbook(String file) {
    this.file = file;
  }

  /**
   * The text of a sheet, with a line for each of its rows.
   *
   * @param sheet its name; if null, the only one that has data or, failing that, a wanted name
   */
  public static String text(
      String file, byte[] bytes, @Nullable String sheet, List<String> wanted) {
    try {
      return new Workbook(file).read(bytes, sheet, wanted);
    } catch (Refusal e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      String reason = Cells.quote(Objects.toString(e.getMessage(), e.getClass().getSimpleName()));
      throw new IllegalArgumentException(
          file + " is damaged, or no usual .xlsx workbook (" + reason + "); save it as CSV", e);
    }
  }

  private String read(byte[] bytes, @Nullable String sheet, List<String> wanted)
      throws IOException {
    inspect(bytes);
    try (ReadableWorkbook book =
            new ReadableWorkbook(
                new ByteArrayInputStream(bytes), new ReadingOptions(hasStyles, false));
        Stream<Row> rows = (sheet == null ? only(book, wanted) : named(book, sheet)).openStream()) {
      return lines(rows.iterator());
    }
  }

  /** The library checks neither how far an archive unpacks, nor its checksums. */
  private void inspect(byte[] bytes) throws IOException {
    try (ZipFile zip =
        ZipFile.builder().setSeekableByteChannel(new SeekableInMemoryByteChannel(bytes)).get()) {
      List<ZipArchiveEntry> parts = Collections.list(zip.getEntries());
      requireSize(parts.stream().mapToDouble(part -> Math.abs(part.getSize())).sum());
      for (ZipArchiveEntry part : parts) {
        hasStyles |= part.getName().endsWith("styles.xml");
        try (CheckedInputStream in =
            new CheckedInputStream(zip.getInputStream(part), new CRC32())) {
          if (part.getName().endsWith("workbook.xml")) {
            String xml = new String(in.readNBytes((int) part.getSize()), ISO_8859_1);
            isCalculated &= !NEVER_CALCULATED.matcher(xml).find();
          } else {
            in.skipNBytes(part.getSize());
          }
          if (in.read() >= 0 || in.getChecksum().getValue() != part.getCrc()) {
            throw new IOException("a checksum is wrong");
          }
        }
      }
    }
  }

  private Sheet named(ReadableWorkbook book, String name) {
    List<Sheet> sheets = book.getSheets().toList();
    List<Integer> matches = Cells.matches(names(sheets), name);
    if (matches.isEmpty()) {
      throw new Refusal(
          file + " has no sheet " + Cells.quote(name) + ", only " + Cells.list(names(sheets)));
    }
    return sheets.get(matches.get(0));
  }

  private Sheet only(ReadableWorkbook book, List<String> wanted) throws IOException {
    List<Sheet> visible =
        book.getSheets().filter(sheet -> sheet.getVisibility() == SheetVisibility.VISIBLE).toList();
    List<Sheet> filled = new ArrayList<>();
    List<Sheet> naming = new ArrayList<>();
    for (Sheet sheet : visible.size() > 1 ? visible : List.<Sheet>of()) {
      Set<String> texts = firstTexts(sheet);
      if (!texts.isEmpty()) {
        filled.add(sheet);
      }
      if (wanted.stream().map(Cells::fold).anyMatch(texts::contains)) {
        naming.add(sheet);
      }
    }
    List<Sheet> likely = naming.isEmpty() ? filled : naming;
    if (likely.size() > 1) {
      throw new Refusal(
          "%1$s has the sheets %2$s; name one, as in '%1$s#%3$s'"
              .formatted(
                  file, Cells.list(names(likely)), Cells.printable(likely.get(0).getName())));
    }
    return (likely.isEmpty() ? visible : likely).get(0);
  }

  /** The cells of the rows in which a header may stand. */
  private static Set<String> firstTexts(Sheet sheet) throws IOException {
    try (Stream<Row> rows = sheet.openStream()) {
      return rows.filter(row -> row.getFirstNonEmptyCell().isPresent())
          .limit(Layout.MAX_TITLE_ROWS)
          .flatMap(Row::stream)
          .filter(Objects::nonNull)
          .map(Cell::getText)
          .distinct()
          .map(Cells::fold)
          .collect(Collectors.toSet());
    }
  }

  private String lines(Iterator<Row> rows) {
    StringBuilder text = new StringBuilder();
    SheetCells cells = new SheetCells();
    long blanks = 0;
    for (int number = 1; rows.hasNext(); number++) {
      Row row = rows.next();
      for (; number < Math.min(row.getRowNum(), LAST_ROW); number++) {
        text.append('\n');
      }
      int column = 0;
      for (Cell cell : row) {
        String content = cell == null ? "" : cells.text(calculated(cell));
        if (content.isEmpty()) {
          blanks++;
          continue;
        }
        text.append("\t".repeat(cell.getColumnIndex() - column));
        column = cell.getColumnIndex();
        boolean isPlain = content.chars().noneMatch(c -> c == '"' || c < ' ');
        text.append(isPlain ? content : '"' + content.replace("\"", "\"\"") + '"');
        requireSize(text.length());
      }
      text.append('\n');
      requireSize((double) blanks);
    }
    return text.toString();
  }

  private Cell calculated(Cell cell) {
    if (cell.getFormula() != null && (!isCalculated || cell.getRawValue() == null)) {
      throw new Refusal(
          "%s, cell %s: the formula has not been calculated; open the file in a spreadsheet,"
                  .formatted(file, cell.getAddress())
              + " recalculate it and save it");
    }
    return cell;
  }

  private void requireSize(double size) {
    if (size > TextFiles.MAX_BYTES) {
      throw new Refusal(TextFiles.tooLarge(file + ", once unpacked,"));
    }
  }

  private static List<String> names(List<Sheet> sheets) {
    return sheets.stream().map(Sheet::getName).toList();
  }
}
