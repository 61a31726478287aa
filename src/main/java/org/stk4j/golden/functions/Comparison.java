package org.stk4j.golden.functions;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.stk4j.golden.Tolerance;
import org.stk4j.golden.Verdict;
import org.stk4j.io.Matrix;
import org.stk4j.io.Variables;
import org.stk4j.kriging.Model;

/** Compares the outputs of one call with those that its workspace holds from STK. */
public final class Comparison {
  private static final Set<String> ABOUT_THE_CASE =
      Set.of("rtol", "atol", "error", "note", "source");

  private static final double RELATIVE_TOLERANCE = 1e-9;

  /** Two searches agree on a minimum's place only to about the root of their tolerance. */
  private static final double SEARCH_ACCURACY = 1e-3;

  /** An allowance above this share of an output's size hardly checks it, and the user is told. */
  private static final double LOOSE = 1e-2;

  private final StkFunction function;
  private final Variables variables;
  private final Variables outputs;
  private final List<String> mismatches = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();
  private @Nullable KrigingNoise krigingNoise;

  /** Takes the inputs with what is expected, and the outputs of our call. */
  public Comparison(StkFunction function, Variables variables, Variables outputs) {
    this.function = function;
    this.variables = variables;
    this.outputs = outputs;
  }

  /**
   * Compares one output with a variable. An output with fields, such as {@code zp}, is compared
   * with a struct's fields or with a matrix's columns.
   */
  public Verdict ofOne(String variable, String output) {
    if (function.kind() == StkFunction.Kind.ESTIMATES) {
      Variables named = variables.with(variables.as(variable, output));
      return Estimates.compare(named, outputs, statedTolerance());
    }
    compare(variable, output);
    return new Verdict(mismatches, notes);
  }

  /**
   * Compares every output that has a namesake.
   *
   * @param strict whether a variable that is neither an input nor an output is a mismatch
   */
  public Verdict ofAll(boolean strict) {
    boolean estimates = function.kind() == StkFunction.Kind.ESTIMATES;
    int compared = 0;
    for (String name : variables.names()) {
      Optional<String> output = outputs.spelling(name);
      if (outputs.has(name) || (output.isPresent() && isSpare(name, output.get()))) {
        compared++;
        if (!estimates) {
          compare(name, output.orElseThrow());
        }
      } else if (strict && !function.reads(name) && !ABOUT_THE_CASE.contains(name)) {
        mismatches.add(name + " is neither an input nor an output of " + function.name());
      }
    }
    if (compared == 0) {
      mismatches.add("the case holds none of the outputs " + outputs.names());
    } else if (estimates) {
      Verdict verdict = Estimates.compare(variables, outputs, statedTolerance());
      mismatches.addAll(verdict.mismatches());
      notes.addAll(verdict.notes());
    }
    return new Verdict(mismatches, notes);
  }

  /** Tells whether a name may stand for an output that is spelt in another letter case. */
  private boolean isSpare(String name, String output) {
    return !function.reads(name) && (name.equals(output) || !variables.has(output));
  }

  private void compare(String variable, String output) {
    List<String> fields = outputs.parts(output);
    boolean byColumn = !outputs.has(output) && variables.isNumeric(variable);
    if (byColumn && variables.get(variable).columns() != fields.size()) {
      mismatches.add(
          variable + " is " + variables.get(variable).shape() + ", not columns " + fields);
      return;
    }
    for (String field : fields) {
      String name = variable + field.substring(output.length());
      Matrix expected =
          byColumn ? variables.get(variable).columnAt(fields.indexOf(field)) : variables.get(name);
      statedTolerance()
          .orElseGet(() -> defaultTolerance(name, field, expected))
          .mismatch(name, expected, outputs.get(field))
          .ifPresent(mismatches::add);
    }
  }

  private Optional<Tolerance> statedTolerance() {
    return variables.has("rtol") || variables.has("atol")
        ? Optional.of(new Tolerance(variables.scalar("rtol", 0), variables.scalar("atol", 0)))
        : Optional.empty();
  }

  /** The costly allowances are worked out only for an output that needs them. */
  private Tolerance defaultTolerance(String name, String output, Matrix expected) {
    Matrix result = outputs.get(output);
    double noise = function.noise().of(variables, output, expected);
    Tolerance plain = new Tolerance(RELATIVE_TOLERANCE, noise);
    if (plain.mismatch(name, expected, result).isEmpty()) {
      return plain;
    }
    double more = function.kind() == StkFunction.Kind.SOLVES ? solving(output, expected) : 0;
    if (SingleNoise.applies(function, variables)) {
      more += SingleNoise.of(function, variables, output, result);
    }
    Tolerance wider =
        Double.isFinite(more) ? new Tolerance(RELATIVE_TOLERANCE, noise + more) : plain;
    if (more > LOOSE * expected.largestFinite()
        && wider.mismatch(name, expected, result).isEmpty()) {
      notes.add(
          String.format(
              Locale.ROOT,
              "%s is hardly checked: it is at most %.2g, and rounding may move it by %.2g",
              name,
              expected.largestFinite(),
              more));
    }
    return wider;
  }

  private double solving(String output, Matrix expected) {
    if (!variables.isGiven("xi")) {
      return 0;
    }
    Model model = ModelInputs.model(variables);
    if (model.needsEstimation()) {
      return SEARCH_ACCURACY * expected.largestFinite();
    }
    if (krigingNoise == null) {
      krigingNoise = new KrigingNoise(variables, model);
    }
    return krigingNoise.of(output, expected.largestFinite());
  }
}
