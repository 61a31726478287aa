package org.stk4j.golden;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.stk4j.golden.functions.Comparison;
import org.stk4j.golden.functions.StkFunction;
import org.stk4j.golden.functions.StkFunctions;
import org.stk4j.io.Variables;
import org.stk4j.io.Workspaces;
import org.stk4j.numerics.StkException;

/** One call of an STK function: its inputs and the outputs expected of it. */
public final class GoldenCase {
  private final Path file;
  private final StkFunction function;
  private final Variables variables;

  private GoldenCase(Path file, StkFunction function, Variables variables) {
    this.file = file;
    this.function = function;
    this.variables = function.adopt(variables);
  }

  /** Loads a case, whose function is named by the folder that holds it. */
  public static GoldenCase load(Path file) throws IOException {
    String name = folderName(file);
    if (StkFunctions.find(name).isEmpty()) {
      throw new IllegalArgumentException(
          "a case's folder names its function, and no function is named " + name);
    }
    return load(name, file);
  }

  /**
   * Loads a case from any file or folder that {@link Workspaces} reads.
   *
   * @param function STK's name, such as {@code stk_predict}, or its short name
   */
  public static GoldenCase load(String function, Path path) throws IOException {
    return new GoldenCase(path, StkFunctions.named(function), Workspaces.read(path));
  }

  /** Lists the {@code .csv} and {@code .mat} files under a folder, in order. */
  public static List<Path> find(Path folder) throws IOException {
    return filesNamed(folder, ".*\\.(csv|mat)");
  }

  /** Counts the calls that {@code stk4j_record} did not save under a folder, by their reason. */
  public static Map<String, Integer> notSaved(Path folder) throws IOException {
    Map<String, Integer> counts = new TreeMap<>();
    for (Path file : filesNamed(folder, "not_saved\\.txt")) {
      String function = folderName(file);
      try (Stream<String> reasons = Files.lines(file, StandardCharsets.ISO_8859_1)) {
        reasons.forEach(reason -> counts.merge(function + ": " + reason, 1, Integer::sum));
      }
    }
    return counts;
  }

  /** Returns where the case was read from. */
  public Path file() {
    return file;
  }

  /** Returns STK's name of the function. */
  public String function() {
    return function.name();
  }

  /**
   * Returns the inputs, the expected outputs and, optionally, {@code rtol}, {@code atol} and {@code
   * error}, the mnemonic of an expected failure.
   */
  public Variables variables() {
    return variables;
  }

  /** Returns a copy with other variables. */
  public GoldenCase withVariables(Variables others) {
    return new GoldenCase(file, function, others);
  }

  /** Returns a copy that is compared with this tolerance, whatever the file states. */
  public GoldenCase withTolerance(Tolerance tolerance) {
    return withVariables(
        variables.with("rtol", tolerance.relative()).with("atol", tolerance.absolute()));
  }

  /** Calls the function, and returns its outputs under STK's names. */
  public Variables outputs() {
    return function.call().apply(variables);
  }

  /** Throws an {@link AssertionError} that names the worst entries, unless the case passes. */
  public void check() {
    List<String> mismatches = mismatches();
    if (!mismatches.isEmpty()) {
      throw new AssertionError(file + ": " + String.join("; ", mismatches));
    }
  }

  /** Calls the function, and describes each output that differs from the expected one. */
  public List<String> mismatches() {
    return verdict().mismatches();
  }

  /** Calls the function, and compares its outputs with the expected ones. */
  public Verdict verdict() {
    String error = variables.isText("error") ? variables.text("error") : "";
    Variables outputs;
    try {
      outputs = outputs();
    } catch (IllegalArgumentException e) {
      boolean expected = e instanceof StkException stk && stk.mnemonic().equals(error);
      return expected ? Verdict.PASSED : mismatch("refused: " + e.getMessage());
    }
    // A saved workspace may hold anything; in a case file an unknown name is a misspelt one.
    return error.isEmpty()
        ? new Comparison(function, variables, outputs).ofAll(Workspaces.isCsv(file))
        : mismatch("no error, expected " + error);
  }

  private static Verdict mismatch(String description) {
    return new Verdict(List.of(description), List.of());
  }

  private static String folderName(Path file) {
    return String.valueOf(file.toAbsolutePath().resolve("..").normalize().getFileName());
  }

  private static List<Path> filesNamed(Path folder, String pattern) throws IOException {
    try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      return files
          .filter(
              file -> String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT).matches(pattern))
          .sorted()
          .toList();
    }
  }
}
