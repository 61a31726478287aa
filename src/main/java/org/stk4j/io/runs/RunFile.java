package org.stk4j.io.runs;

import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.stk4j.io.Problem;
import org.stk4j.io.RowFormat;
import org.stk4j.io.Table;
import org.stk4j.io.tables.TextFiles;

/**
 * A run table as it stands on disk. Rows are added in the file's own encoding, separator, decimal
 * mark and order of columns, so that what is there is never rewritten.
 */
public final class RunFile implements Closeable {
  private final LockedFile file;
  private final Charset charset;
  private final String lineEnd;
  private final Table table;
  private final Consumer<String> notices;
  private final int intactBytes;
  private String tornLine;
  private String opening;

  private RunFile(Path path, LockedFile file, Problem problem, Consumer<String> notices)
      throws IOException {
    this.file = file;
    this.notices = notices;
    String source = path.toString();
    List<String> names = RunColumns.header(problem);
    String header = RowFormat.CSV.line(names);
    byte[] bytes = file.read();
    Charset found = TextFiles.charsetOf(bytes);
    String text = TextFiles.decode(bytes, found);
    if (header.startsWith(text.replace('\0', ' ').strip())) {
      charset = StandardCharsets.UTF_8;
      lineEnd = "\n";
      table = Table.parse(source, header, names);
      intactBytes = 0;
      tornLine = "";
      // Spreadsheets and encoding detectors both need the mark to be sure of UTF-8.
      boolean isAscii = ProblemSyntax.format(problem).chars().allMatch(c -> c < 0x80);
      opening = (isAscii ? "" : TextFiles.BYTE_ORDER_MARK) + header + lineEnd;
      file.truncate(0);
      return;
    }
    String intact = TornLine.without(source, text, problem.names());
    charset = found;
    if (!charset.canEncode() || !charset.newEncoder().canEncode(ProblemSyntax.format(problem))) {
      throw new IllegalArgumentException(
          path + " is in " + charset + ", which cannot hold every name; save it as UTF-8");
    }
    lineEnd =
        text.contains("\r\n") ? "\r\n" : text.contains("\n") || !text.contains("\r") ? "\n" : "\r";
    table = Table.parse(source, intact, names);
    tornLine = text.substring(intact.length());
    String last = intact.substring(intact.length() - 1);
    intactBytes = tornLine.isEmpty() ? bytes.length : endOfLast(last.getBytes(charset), bytes);
    opening = last.equals("\n") || last.equals("\r") ? "" : lineEnd;
  }

  /** Locks and reads a file, which stays as it is until {@link #mend}. */
  public static RunFile open(Path path, Problem problem, Consumer<String> notices)
      throws IOException {
    LockedFile file = LockedFile.open(path, notices);
    try {
      return new RunFile(path, file, problem, notices);
    } catch (IOException | RuntimeException e) {
      file.close();
      throw e;
    }
  }

  /** The table as it was when opened. */
  public Table table() {
    return table;
  }

  /** Makes the file end with a whole line, and start with a header. */
  public void mend() throws IOException {
    if (!tornLine.isEmpty()) {
      notices.accept(TornLine.notice(tornLine));
      file.truncate(intactBytes);
      tornLine = "";
    }
    if (!opening.isEmpty()) {
      file.append(opening.getBytes(charset));
      opening = "";
    }
  }

  /** A row in the file's own form; cells for which it has no column are left out. */
  public String line(Map<String, Object> cells) {
    List<Object> row = new ArrayList<>(Collections.nCopies(table.columnCount(), ""));
    cells.forEach((name, cell) -> table.find(name).ifPresent(column -> row.set(column, cell)));
    return table.rowFormat().line(row);
  }

  /** Adds a line, and returns once it is on disk. */
  public void append(String line) throws IOException {
    file.append((line + lineEnd).getBytes(charset));
  }

  /** Whether another program has written, replaced or deleted the file. */
  public boolean hasChanged() throws IOException {
    return file.hasChanged();
  }

  @Override
  public void close() throws IOException {
    file.close();
  }

  private static int endOfLast(byte[] character, byte[] bytes) {
    int end = bytes.length - bytes.length % character.length;
    while (!Arrays.equals(bytes, end - character.length, end, character, 0, character.length)) {
      end -= character.length;
    }
    return end;
  }
}
