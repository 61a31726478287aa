package org.stk4j.cli.options;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.stk4j.report.Reports;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The options that the demos share. */
public final class DemoOptions {
  @Option(
      names = "--seed",
      scope = ScopeType.INHERIT,
      paramLabel = "N",
      description = "Seed of the run (default: 1).")
  public long seed = 1;

  @Option(
      names = {"-o", "--out"},
      scope = ScopeType.INHERIT,
      paramLabel = "FILE",
      description = "Where to write the report (default: a new file in the temporary folder).")
  private @Nullable Path out;

  /** Writes the page, and says where. */
  public void writeReport(String html, PrintWriter messages) throws IOException {
    Path file = out == null ? Files.createTempFile("stk4j-demo-", ".html") : out;
    messages.println("Report: " + Reports.write(file, html));
  }
}
