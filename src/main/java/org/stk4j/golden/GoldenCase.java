package org.stk4j.golden;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.stk4j.io.CaseFiles;
import org.stk4j.io.Matrix;
import org.stk4j.io.Variables;
import org.stk4j.numerics.StkException;

/**
 * One call of an STK function: its inputs and the outputs expected of it.
 *
 * @param file where it was read from
 * @param function the function called
 * @param variables the inputs, the expected outputs and, optionally, {@code rtol}, {@code atol} and
 *     {@code error}, the mnemonic of an expected failure
 */
public record GoldenCase(Path file, StkFunction function, Variables variables) {
  private static final Set<String> ABOUT_THE_CASE =
      Set.of("rtol", "atol", "error", "note", "source");

  /** Loads a case, whose function is named by the folder that holds it. */
  public static GoldenCase load(Path file) throws IOException {
    Path absolute = file.toAbsolutePath();
    String function = absolute.getName(absolute.getNameCount() - 2).toString();
    return new GoldenCase(file, StkFunctions.named(function), CaseFiles.read(file));
  }

  /** Lists the cases under a folder, in order. */
  public static List<Path> find(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(file -> file.toString().endsWith(".csv")).sorted().toList();
    }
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
    String error = variables.has("error") ? variables.text("error") : "";
    Variables outputs;
    try {
      outputs = function.call().apply(variables);
    } catch (IllegalArgumentException e) {
      boolean expected = e instanceof StkException stk && stk.mnemonic().equals(error);
      return expected ? List.of() : List.of("refused: " + e.getMessage());
    }
    return error.isEmpty() ? compare(outputs) : List.of("no error, expected " + error);
  }

  private List<String> compare(Variables outputs) {
    List<String> mismatches = new ArrayList<>();
    for (String name : variables.names()) {
      if (outputs.has(name)) {
        Matrix expected = variables.get(name);
        tolerance(expected).mismatch(name, expected, outputs.get(name)).ifPresent(mismatches::add);
      } else if (!function.reads(name) && !ABOUT_THE_CASE.contains(name)) {
        mismatches.add(name + " is neither an input nor an output of " + function.name());
      }
    }
    if (outputs.names().stream().noneMatch(variables::has)) {
      mismatches.add("the case holds none of the outputs " + outputs.names());
    }
    return mismatches;
  }

  private Tolerance tolerance(Matrix expected) {
    return variables.has("rtol") || variables.has("atol")
        ? new Tolerance(variables.scalar("rtol", 0), variables.scalar("atol", 0))
        : function.defaultTolerance(variables, expected);
  }
}
