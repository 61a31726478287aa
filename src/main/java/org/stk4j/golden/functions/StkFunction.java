package org.stk4j.golden.functions;

import java.util.List;
import java.util.function.ToDoubleBiFunction;
import java.util.function.UnaryOperator;
import org.stk4j.io.Matrix;
import org.stk4j.io.Variables;

/**
 * One of our functions, called as STK's is: on a workspace whose variables are named as in its
 * help.
 *
 * @param name STK's name, such as {@code stk_sampcrit_ei_eval}
 * @param inputs the variables that it may read; a struct's name stands for all its fields
 * @param call maps the inputs to the outputs, in STK's order
 * @param noise the absolute rounding error to expect of STK, given the inputs and an output
 * @param kind how its outputs are compared
 */
public record StkFunction(
    String name,
    List<String> inputs,
    UnaryOperator<Variables> call,
    ToDoubleBiFunction<Variables, Matrix> noise,
    Kind kind) {
  private static final double SHARE_OF_LARGEST = 1e-12;

  /** How a function's outputs are compared with STK's. */
  public enum Kind {
    /** Entry by entry. */
    PLAIN,
    /** Entry by entry, allowing for the condition of the kriging system. */
    SOLVES,
    /** Entry by entry, allowing for the condition of the matrix A. */
    FACTORS,
    /** Entry by entry, or else by the criterion, since ours may be the better start. */
    STARTS,
    /** By the criterion reached. */
    ESTIMATES
  }

  /** Returns a function whose inputs are listed as in {@code "zp_mean, zp_std, zi"}. */
  static StkFunction of(String name, String inputs, UnaryOperator<Variables> call) {
    return new StkFunction(
        name,
        List.of(inputs.split(", *")),
        call,
        (in, expected) -> SHARE_OF_LARGEST * expected.largestFinite(),
        Kind.PLAIN);
  }

  /** Returns a copy for a function in which STK's rounding error has another scale. */
  StkFunction withNoise(ToDoubleBiFunction<Variables, Matrix> newNoise) {
    return new StkFunction(name, inputs, call, newNoise, kind);
  }

  StkFunction withKind(Kind newKind) {
    return new StkFunction(name, inputs, call, noise, newKind);
  }

  /**
   * Renames the inputs that are spelt in another letter case, as STK's help writes capitals, and
   * spells out a posterior object as a model and observations.
   */
  public Variables adopt(Variables workspace) {
    Variables adopted = workspace;
    for (String input : inputs) {
      String spelling = workspace.spelling(input).orElse(input);
      adopted = inputs.contains(spelling) ? adopted : adopted.renamed(spelling, input);
    }
    return reads("model") ? ModelInputs.withoutPosterior(adopted) : adopted;
  }

  /** Tells whether the variable is an input, or a field of one. */
  boolean reads(String variable) {
    return inputs.stream().anyMatch(in -> variable.equals(in) || variable.startsWith(in + "."));
  }
}
