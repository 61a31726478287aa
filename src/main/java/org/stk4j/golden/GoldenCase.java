package org.stk4j.golden;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.stk4j.io.Matrix;
import org.stk4j.io.Variables;
import org.stk4j.io.Workspaces;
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
    Path folder = file.toAbsolutePath().resolve("..").normalize();
    String name = String.valueOf(folder.getFileName());
    return load(
        StkFunctions.find(name)
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "a case's folder names its function, and no function is named " + name)),
        file);
  }

  /** Loads a case from a CSV file, a {@code .mat} file, or a folder with a CSV file a variable. */
  public static GoldenCase load(StkFunction function, Path path) throws IOException {
    return new GoldenCase(path, function, function.adopt(Workspaces.read(path)));
  }

  /** Lists the {@code .csv} and {@code .mat} files under a folder, in order. */
  public static List<Path> find(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      return files
          .filter(file -> file.toString().toLowerCase(Locale.ROOT).matches(".*\\.(csv|mat)"))
          .sorted()
          .toList();
    }
  }

  /** Returns a copy that is compared with this tolerance, whatever the file states. */
  public GoldenCase withTolerance(Tolerance tolerance) {
    return new GoldenCase(
        file,
        function,
        variables.with("rtol", tolerance.relative()).with("atol", tolerance.absolute()));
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
    String error = variables.isText("error") ? variables.text("error") : "";
    Variables outputs;
    try {
      outputs = function.call().apply(variables);
    } catch (IllegalArgumentException e) {
      boolean expected = e instanceof StkException stk && stk.mnemonic().equals(error);
      return expected ? List.of() : List.of("refused: " + e.getMessage());
    }
    return error.isEmpty() ? compare(outputs) : List.of("no error, expected " + error);
  }

  /**
   * Describes how an output differs from the variable that is expected of it. An output with
   * fields, such as {@code zp}, is compared with a struct's fields or with a matrix's columns.
   */
  public List<String> mismatches(String variable, Variables outputs, String output) {
    List<String> fields = outputs.parts(output);
    boolean byColumn = !outputs.has(output) && variables.has(variable);
    if (byColumn && variables.get(variable).columns() != fields.size()) {
      return List.of(
          variable + " is " + variables.get(variable).shape() + ", not columns " + fields);
    }
    List<String> mismatches = new ArrayList<>();
    for (String field : fields) {
      String name = variable + field.substring(output.length());
      Matrix expected =
          byColumn ? variables.get(variable).columnAt(fields.indexOf(field)) : variables.get(name);
      Tolerance tolerance =
          variables.has("rtol") || variables.has("atol")
              ? new Tolerance(variables.scalar("rtol", 0), variables.scalar("atol", 0))
              : function.defaultTolerance(variables, field, expected);
      tolerance.mismatch(name, expected, outputs.get(field)).ifPresent(mismatches::add);
    }
    return mismatches;
  }

  private List<String> compare(Variables outputs) {
    List<String> mismatches = new ArrayList<>();
    int compared = 0;
    for (String name : variables.names()) {
      Optional<String> output = outputs.spelling(name);
      if (outputs.has(name) || (output.isPresent() && isSpare(name, output.get()))) {
        compared++;
        mismatches.addAll(mismatches(name, outputs, output.orElseThrow()));
      } else if (Workspaces.isCsv(file)
          && !function.reads(name)
          && !ABOUT_THE_CASE.contains(name)) {
        // A saved workspace may hold anything; in a case file this is a misspelt name.
        mismatches.add(name + " is neither an input nor an output of " + function.name());
      }
    }
    if (compared == 0) {
      mismatches.add("the case holds none of the outputs " + outputs.names());
    }
    return mismatches;
  }

  /** Tells whether a name may stand for an output that is spelt in another letter case. */
  private boolean isSpare(String name, String output) {
    return !function.reads(name) && (name.equals(output) || !variables.has(output));
  }
}
