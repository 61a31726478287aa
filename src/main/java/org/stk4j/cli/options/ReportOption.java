package org.stk4j.cli.options;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.stk4j.io.Table;
import org.stk4j.report.Reports;
import picocli.CommandLine.Option;

/** The option by which a command draws its result as a page. */
public final class ReportOption {
  @Option(
      names = "--report",
      arity = "0..1",
      paramLabel = "FILE",
      description = "Draw the result as a page (default: NAME.${COMMAND-NAME}.html, for NAME.csv).")
  private @Nullable String name;

  private @Nullable Path page;

  /**
   * Chooses the page, if one is wanted, so that a bad name is refused before any long work.
   *
   * @param ending replaces that of the first file, for the default name
   * @param files those that the command reads or writes
   */
  public void prepare(String ending, List<Path> files) throws IOException {
    if (name != null) {
      page = page(name.isEmpty() ? null : Path.of(name), ending, files);
    }
  }

  /** Writes the page, if one was prepared. */
  public void write(Supplier<String> html, PrintWriter err) throws IOException {
    Path file = page;
    if (file != null) {
      Reports.write(file, html.get());
      err.println("wrote " + file);
    }
  }

  /** The given page or the default one. Only an earlier report is replaced without being named. */
  public static Path page(@Nullable Path given, String ending, List<Path> files)
      throws IOException {
    Path first = files.get(0);
    String stem = String.valueOf(first.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
    Path page = given == null ? first.resolveSibling(stem + ending) : given;
    writable("the page", page, files);
    if (given == null && Files.exists(page) && !Reports.isReport(page)) {
      throw new IllegalArgumentException(
          "the page would overwrite " + page + ", which is not an earlier report; name it");
    }
    return page;
  }

  /** Returns an output's path, unless it is one of the files, a folder, or in no folder. */
  public static Path writable(String what, Path output, List<Path> files) throws IOException {
    for (Path file : files) {
      if (isSame(output, Table.fileOf(file))) {
        throw new IllegalArgumentException(
            what + " would overwrite the table or model " + file + "; name another");
      }
    }
    if (Files.isDirectory(output)) {
      throw new IllegalArgumentException(output + " is a folder; name a file for " + what);
    }
    if (!Files.isDirectory(output.toAbsolutePath().resolveSibling("."))) {
      throw new NoSuchFileException(output.toString());
    }
    return output;
  }

  private static boolean isSame(Path one, Path other) throws IOException {
    return (Files.exists(one) && Files.exists(other))
        ? Files.isSameFile(one, other)
        : one.toAbsolutePath().normalize().equals(other.toAbsolutePath().normalize());
  }
}
