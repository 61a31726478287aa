package org.stk4j.golden.functions;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.stk4j.golden.Tolerance;
import org.stk4j.golden.Verdict;
import org.stk4j.golden.functions.StkFunction.Kind;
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

  /** However much rounding excuses, a difference above this share of an output is told. */
  private static final double NOTICEABLE = 1e-3;

  private final StkFunction function;
  private final Variables variables;
  private final Variables outputs;
  private final List<String> mismatches = new ArrayList<>();
  private final List<String> excused = new ArrayList<>();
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
    compare(variable, output);
    return verdict(variables.with(variables.as(variable, output)));
  }

  /**
   * Compares every output that has a namesake.
   *
   * @param strict whether a variable that is neither an input nor an output is a mismatch
   */
  public Verdict ofAll(boolean strict) {
    List<String> faults = new ArrayList<>();
    int compared = 0;
    for (String name : variables.names()) {
      Optional<String> output = outputs.spelling(name);
      if (outputs.has(name) || (output.isPresent() && isSpare(name, output.get()))) {
        compared++;
        compare(name, output.orElseThrow());
      } else if (strict && !function.reads(name) && !ABOUT_THE_CASE.contains(name)) {
        faults.add(name + " is neither an input nor an output of " + function.name());
      }
    }
    if (compared == 0) {
      faults.add("the case holds none of the outputs " + outputs.names());
      return new Verdict(faults, List.of());
    }
    Verdict verdict = verdict(variables);
    faults.addAll(verdict.mismatches());
    return new Verdict(faults, verdict.notes());
  }

  /** Takes the workspace in which what is expected has the outputs' names. */
  private Verdict verdict(Variables expected) {
    if (function.kind() == Kind.ESTIMATES) {
      return Estimates.compare(expected, outputs, statedTolerance());
    }
    boolean otherStart =
        function.kind() == Kind.STARTS && !mismatches.isEmpty() && statedTolerance().isEmpty();
    if (otherStart && expected.has("param")) {
      return Estimates.noWorseStart(expected, outputs)
          .map(note -> new Verdict(List.of(), List.of(note)))
          .orElse(new Verdict(mismatches, List.of()));
    }
    if (!mismatches.isEmpty() && krigingNoise != null && krigingNoise.isSingular()) {
      return new Verdict(mismatches, List.of("the system is singular to within rounding"));
    }
    String note =
        "by rounding alone, STK's and ours differ by over 0.1% in " + String.join(", ", excused);
    return new Verdict(mismatches, excused.isEmpty() ? List.of() : List.of(note));
  }

  /** Tells whether a name may stand for an output that is spelt in another letter case. */
  private boolean isSpare(String name, String output) {
    return !function.reads(name) && (name.equals(output) || !variables.has(output));
  }

  private void compare(String variable, String output) {
    if (function.kind() == Kind.ESTIMATES) {
      return;
    }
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
          .map(stated -> stated.mismatch(name, expected, outputs.get(field)))
          .orElseGet(() -> mismatch(name, field, expected))
          .ifPresent(mismatches::add);
    }
  }

  private Optional<Tolerance> statedTolerance() {
    return variables.has("rtol") || variables.has("atol")
        ? Optional.of(new Tolerance(variables.scalar("rtol", 0), variables.scalar("atol", 0)))
        : Optional.empty();
  }

  /** The costly allowances are worked out only for an output that needs them. */
  private Optional<String> mismatch(String name, String output, Matrix expected) {
    Matrix result = outputs.get(output);
    double noise = function.noise().applyAsDouble(variables, expected);
    if (new Tolerance(RELATIVE_TOLERANCE, noise).mismatch(name, expected, result).isEmpty()) {
      return Optional.empty();
    }
    double more = conditioning(output, expected.largestFinite());
    if (SingleNoise.applies(function, variables)) {
      more += SingleNoise.of(function, variables, output, result);
    }
    Optional<String> mismatch =
        new Tolerance(RELATIVE_TOLERANCE, noise + (Double.isFinite(more) ? more : 0))
            .mismatch(name, expected, result);
    // A gradient has no unit, and vanishes at an estimate.
    double size = Math.max(expected.largestFinite(), output.endsWith("_diff") ? 1 : 0);
    if (mismatch.isEmpty()
        && new Tolerance(0, NOTICEABLE * size).mismatch(name, expected, result).isPresent()) {
      excused.add(name);
    }
    return mismatch;
  }

  private double conditioning(String output, double largest) {
    if (function.kind() == Kind.FACTORS) {
      return KrigingNoise.ofFactor(variables.matrix("A"), output, largest);
    }
    if (function.kind() != Kind.SOLVES || !variables.isGiven("xi")) {
      return 0;
    }
    Model model = ModelInputs.model(variables);
    if (model.needsEstimation()) {
      return SEARCH_ACCURACY * largest;
    }
    if (krigingNoise == null) {
      krigingNoise = new KrigingNoise(variables, model);
    }
    return krigingNoise.of(output, largest);
  }
}
