package org.stk4j.cli.process;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import org.stk4j.io.Numbers;
import org.stk4j.io.Problem;
import org.stk4j.io.tables.Cells;
import org.stk4j.optim.Outcome;

/** What a program prints and writes, as the outcome of its run. */
final class ProgramOutput {
  private static final int QUOTED_LINES = 3;
  private static final int QUOTED_CHARACTERS = 300;

  private final Invocation run;
  private final ValueSearch inOutput;
  private final ValueSearch inErrors;
  private final OutputTail output;
  private final OutputTail errors;

  /** Follows a process from its start; see {@link OutputTail} for the marker. */
  ProgramOutput(Invocation run, Process process, Pattern marker, CompletableFuture<String> seen) {
    this.run = run;
    List<ValuePattern> printed = run.patterns().stream().filter(one -> one.file() == null).toList();
    inOutput = new ValueSearch(printed);
    inErrors = new ValueSearch(printed);
    output = new OutputTail(process.getInputStream(), marker, seen, withLog(inOutput, "stk4j.out"));
    errors = new OutputTail(process.getErrorStream(), marker, seen, withLog(inErrors, "stk4j.err"));
  }

  /** The values of a run that has ended, or the failure that says what is wrong with them. */
  Outcome outcome(Problem problem) {
    return run.patterns().isEmpty() ? onLastLine(problem) : byPatterns(problem);
  }

  /** The last lines of the standard error. */
  List<String> complaints() {
    return errors.lines();
  }

  private List<OutputStream> withLog(ValueSearch search, String name) {
    Path folder = run.folder();
    try {
      return folder == null
          ? List.of(search)
          : List.of(
              search, Files.newOutputStream(folder.resolve(name), StandardOpenOption.CREATE_NEW));
    } catch (IOException e) {
      return List.of(search); // The run has begun, and can do without its log.
    }
  }

  private Outcome byPatterns(Problem problem) {
    output.awaitEnd();
    errors.awaitEnd();
    inOutput.close();
    inErrors.close();
    Map<Path, ValueSearch> inFiles = new HashMap<>();
    List<String> faults = new ArrayList<>();
    double[] values = new double[run.patterns().size()];
    for (int i = 0; i < values.length; i++) {
      ValuePattern pattern = run.patterns().get(i);
      try {
        values[i] = value(pattern, inFiles);
        if (!Double.isFinite(values[i])) {
          faults.add(pattern.name() + " is " + Numbers.format(values[i]));
        }
      } catch (NumberFormatException e) {
        faults.add(Objects.toString(e.getMessage()));
      } catch (IOException e) {
        faults.add(pattern.name() + " was not found: " + e.getMessage());
      }
    }
    return faults.isEmpty() ? problem.outcome(values) : failure(String.join("; ", faults));
  }

  private double value(ValuePattern pattern, Map<Path, ValueSearch> inFiles) throws IOException {
    Path file = run.files().get(pattern.name());
    if (file == null) {
      return (inOutput.has(pattern) ? inOutput : inErrors).value(pattern, "the output");
    }
    if (!Files.isRegularFile(file)) {
      throw new IOException("the run wrote no file " + pattern.file());
    }
    ValueSearch search = inFiles.get(file);
    if (search == null) {
      search = new ValueSearch(run.patterns());
      try (InputStream in = Files.newInputStream(file)) {
        in.transferTo(search);
      }
      search.close();
      inFiles.put(file, search);
    }
    return search.value(pattern, String.valueOf(file.getFileName()));
  }

  private Outcome onLastLine(Problem problem) {
    List<String> printed = output.lines();
    if (printed.isEmpty()) {
      return failure("printed nothing");
    }
    String line = printed.get(printed.size() - 1);
    List<String> names = problem.outputs();
    String[] words = line.split("\\s*[,;]\\s*|\\s+", -1);
    double[] values = new double[names.size()];
    int column = 0;
    while (column < printed.size()
        && Numbers.tryParse(printed.get(printed.size() - 1 - column)).isPresent()) {
      column++;
    }
    if (column == values.length) {
      words = printed.subList(printed.size() - column, printed.size()).toArray(String[]::new);
    }
    for (int i = 0; i < values.length; i++) {
      OptionalDouble value =
          words.length == values.length ? Numbers.tryParse(words[i]) : OptionalDouble.empty();
      if (value.isEmpty()) {
        String wanted =
            values.length == 1
                ? "one number"
                : values.length + " numbers (" + Cells.list(names) + ")";
        String hint = line.matches(".*\\d,\\d.*") ? " with a decimal point" : "";
        return failure("the last line is not " + wanted + hint);
      }
      values[i] = value.getAsDouble();
      if (!Double.isFinite(values[i])) {
        return failure(names.get(i) + " is " + Numbers.format(values[i]));
      }
    }
    return problem.outcome(values);
  }

  /** A failure, with the end of both outputs. */
  Outcome failure(String reason) {
    List<String> printed = output.lines();
    List<String> complaints = errors.lines();
    return Outcome.failed(
        reason
            + (printed.isEmpty() ? "" : " | stdout: " + end(printed))
            + (complaints.isEmpty() ? "" : " | stderr: " + end(complaints)));
  }

  /** The last few lines, on one. */
  static String end(List<String> lines) {
    List<String> last = lines.subList(Math.max(0, lines.size() - QUOTED_LINES), lines.size());
    String text = String.join(" / ", last).replaceAll("\\p{Cc}", " ");
    int excess = text.length() - QUOTED_CHARACTERS;
    return excess > 0 ? "..." + text.substring(excess) : text;
  }
}
