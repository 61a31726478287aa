package org.stk4j.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.stk4j.io.workspaces.CaseFiles;
import org.stk4j.io.workspaces.Formats;
import org.stk4j.io.workspaces.MatWriter;
import org.stk4j.io.workspaces.Value;

/**
 * Reads variables from a file that MATLAB or Octave saved ({@code -v6}, {@code -v7}, {@code -v7.3}
 * or Octave's text), a case file, or a folder with a CSV file for each; and writes {@code .mat}
 * files. A variable that cannot be read is refused only when it is asked for.
 */
public final class Workspaces {
  private Workspaces() {}

  /** Reads every variable. */
  public static Variables read(Path path) throws IOException {
    return read(path, name -> true);
  }

  /** Reads the wanted variables at least; the others need not be readable. */
  public static Variables read(Path path, Predicate<String> wanted) throws IOException {
    if (Files.isDirectory(path)) {
      return readFolder(path, wanted);
    }
    return Variables.of(isCsv(path) ? CaseFiles.read(path) : Formats.read(path, wanted));
  }

  /**
   * Writes a {@code .mat} file in the {@code -v7} format, which MATLAB and Octave load. Dotted
   * names become the fields of structs. If a name or a value is refused, no file is touched.
   */
  public static void write(Path file, Variables variables) throws IOException {
    Files.write(file, MatWriter.bytes(variables.nested()));
  }

  /** Tells whether a file's name ends in {@code .csv}, in any letter case. */
  public static boolean isCsv(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(".csv");
  }

  private static Variables readFolder(Path folder, Predicate<String> wanted) throws IOException {
    Map<String, Value> values = new LinkedHashMap<>();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.filter(Workspaces::isCsv).sorted().toList()) {
        String name = file.getFileName().toString().replaceFirst("\\.[^.]*$", "");
        String root = Variables.rootOf(name);
        values.put(name, wanted.test(root) ? value(file) : Value.Unreadable.NOT_WANTED);
      }
    }
    return Variables.of(values);
  }

  private static Value value(Path file) throws IOException {
    try {
      return value(Table.read(file));
    } catch (IllegalArgumentException e) {
      return new Value.Unreadable("cannot be read: " + e.getMessage());
    }
  }

  /** A file that holds one STK name, such as a covariance's, is a text. */
  private static Value value(Table table) {
    boolean isName = table.rowCount() == 0 && table.names().toString().matches("\\[stk_\\w+]");
    return isName ? Value.of(table.names().get(0)) : Value.of(Matrix.of(table.matrix()));
  }
}
