package org.stk4j.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Reads variables from a {@code .mat} file, a case file, or a folder with a CSV file for each. */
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
    return isCsv(path) ? CaseFiles.read(path) : MatFiles.read(path, wanted);
  }

  /** Tells whether a file's name ends in {@code .csv}, in any letter case. */
  public static boolean isCsv(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(".csv");
  }

  private static Variables readFolder(Path folder, Predicate<String> wanted) throws IOException {
    Map<String, Object> values = new LinkedHashMap<>();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.filter(Workspaces::isCsv).sorted().toList()) {
        String name = file.getFileName().toString().replaceFirst("\\.[^.]*$", "");
        String root = Variables.rootOf(name);
        values.put(name, wanted.test(root) ? value(file) : new Variables.Unusable("was not read"));
      }
    }
    return new Variables(values);
  }

  /** A file that holds one STK name, such as a covariance's, is a text. */
  private static Object value(Path file) throws IOException {
    Table table = Table.read(file);
    boolean isName = table.rowCount() == 0 && table.names().toString().matches("\\[stk_\\w+]");
    return isName ? table.names().get(0) : Matrix.of(table.matrix());
  }
}
