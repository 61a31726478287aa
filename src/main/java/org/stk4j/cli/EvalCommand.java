package org.stk4j.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stk4j.golden.Tolerance;
import org.stk4j.golden.Verdict;
import org.stk4j.golden.functions.Comparison;
import org.stk4j.golden.functions.StkFunction;
import org.stk4j.golden.functions.StkFunctions;
import org.stk4j.io.Matrix;
import org.stk4j.io.Variables;
import org.stk4j.io.Workspaces;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code stk4j eval}: calls a function on a saved workspace, or checks a folder of cases. */
@Command(
    name = "eval",
    description = "Compute an STK function on saved variables, or check a folder of cases.",
    customSynopsis = {
      "stk4j eval FUNCTION FILE [--output=NAME] [--expect=NAME] [OPTIONS]",
      "       stk4j eval FOLDER [OPTIONS]",
      "       stk4j eval --list"
    },
    sortOptions = false,
    footer = {
      "%nExamples:",
      "  stk4j eval akg case.mat --expect AKG",
      "  stk4j eval predict run.mat --from data --map xp=grid --expect zp",
      "  stk4j eval cases",
      "%nExits 1 on a mismatch, and 2 on bad usage or input."
    })
final class EvalCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "FUNCTION | FOLDER",
      description = "ei, akg, predict, relik, ... or STK's name; or a folder of recorded cases.")
  private @Nullable String subject;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "FILE",
      description =
          "A workspace that MATLAB or Octave saved, a case file, or a folder with one CSV file a"
              + " variable. Variables are named as in STK's help.")
  private @Nullable Path file;

  @Option(
      names = "--map",
      paramLabel = "INPUT=NAME",
      description = "Take an input from a variable of another name, such as xi=runs(2).x.")
  private Map<String, String> mapped = new LinkedHashMap<>();

  @Option(
      names = "--from",
      paramLabel = "STRUCT",
      description = "Take this struct's fields as variables, before those of the same names.")
  private @Nullable String from;

  @Option(
      names = "--output",
      paramLabel = "NAME",
      description = "The output to print and compare (default: the first).")
  private @Nullable String output;

  @Option(
      names = "--expect",
      paramLabel = "NAME",
      description = "Compare the result with this variable of FILE.")
  private @Nullable String expect;

  @Option(
      names = "--rtol",
      paramLabel = "X",
      description = "Relative tolerance (default: 1e-9, or 0 with --atol).")
  private @Nullable Double rtol;

  @Option(
      names = "--atol",
      paramLabel = "X",
      description = "Absolute tolerance (default: STK's own rounding error, or 0 with --rtol).")
  private @Nullable Double atol;

  @Option(names = "--list", description = "List the functions and their inputs.")
  private boolean list;

  @Override
  public Integer call() throws IOException {
    if (list) {
      for (StkFunction function : StkFunctions.all()) {
        out()
            .println(StkFunctions.shortName(function) + ": " + String.join(" ", function.inputs()));
      }
      return 0;
    }
    if (subject != null && file != null) {
      String hint = "no function is named " + subject + "; stk4j eval --list lists them";
      return evaluate(
          StkFunctions.find(subject).orElseThrow(() -> new IllegalArgumentException(hint)), file);
    }
    if (subject == null || !Files.exists(Path.of(subject))) {
      String found = subject == null ? "" : subject + " is not a folder; ";
      throw new IllegalArgumentException(
          found + "give a function and a file, or a folder of cases");
    }
    if (expect != null || output != null || from != null || !mapped.isEmpty()) {
      throw new IllegalArgumentException(
          "--expect, --output, --map and --from go with a function and a file");
    }
    return CaseFolder.check(Path.of(subject), this::withTolerance, out(), err());
  }

  private int evaluate(StkFunction function, Path path) throws IOException {
    Variables workspace = function.adopt(withTolerance(read(function, path)));
    Variables outputs = function.call().apply(workspace);
    String chosen = choose(outputs);
    if (expect == null) {
      print(outputs, chosen);
      return 0;
    }
    String expected = workspace.spelling(expect).orElse(expect);
    Verdict verdict = new Comparison(function, workspace, outputs).ofOne(expected, chosen);
    print(outputs, chosen);
    verdict.mismatches().forEach(mismatch -> err().println("mismatch: " + mismatch));
    verdict.notes().forEach(note -> err().println("note: " + note));
    if (verdict.equals(Verdict.PASSED)) {
      err().println("the result matches " + expected);
    }
    return verdict.mismatches().isEmpty() ? 0 : Main.FAILED;
  }

  /** Reads only what the call may need, under the names that the options give it. */
  private Variables read(StkFunction function, Path path) throws IOException {
    List<String> wanted = new ArrayList<>(List.of("rtol", "atol", "lnv"));
    wanted.addAll(function.inputs());
    wanted.addAll(mapped.values());
    Stream.of(expect, from).filter(Objects::nonNull).forEach(wanted::add);
    Variables saved =
        Workspaces.read(
            path, name -> wanted.stream().map(Variables::rootOf).anyMatch(name::equalsIgnoreCase));
    Variables visible = from == null ? saved : saved.with(saved.fields(from));
    Variables inputs = visible;
    for (Map.Entry<String, String> entry : mapped.entrySet()) {
      inputs = inputs.with(visible.as(entry.getValue(), input(function, entry.getKey())));
    }
    return inputs;
  }

  private static String input(StkFunction function, String name) {
    return function.inputs().stream()
        .filter(name::equalsIgnoreCase)
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "--map: %s is no input of %s, whose inputs are %s"
                        .formatted(name, function.name(), String.join(", ", function.inputs()))));
  }

  private String choose(Variables outputs) {
    if (output != null) {
      return outputs.spelling(output).orElse(output);
    }
    return Optional.ofNullable(expect)
        .flatMap(outputs::spelling)
        .orElse(Variables.rootOf(outputs.names().iterator().next()));
  }

  /** Prints a matrix, or a struct's fields side by side under their names. */
  private void print(Variables outputs, String name) {
    List<String> fields = outputs.parts(name);
    List<Matrix> parts = fields.stream().map(outputs::get).toList();
    if (!outputs.has(name)) {
      out().println(String.join(",", fields).replace(name + ".", ""));
    }
    NumberRows.print(out(), parts);
  }

  private Variables withTolerance(Variables variables) {
    if (rtol == null && atol == null) {
      return variables;
    }
    Tolerance stated =
        new Tolerance(Objects.requireNonNullElse(rtol, 0.0), Objects.requireNonNullElse(atol, 0.0));
    return variables.with("rtol", stated.relative()).with("atol", stated.absolute());
  }

  private PrintWriter out() {
    return spec.commandLine().getOut();
  }

  private PrintWriter err() {
    return spec.commandLine().getErr();
  }
}
