package org.stk4j.golden;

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
 * @param noise the absolute rounding error to expect of STK
 */
public record StkFunction(
    String name, List<String> inputs, UnaryOperator<Variables> call, Noise noise) {
  private static final double RELATIVE_TOLERANCE = 1e-9;
  private static final double SHARE_OF_LARGEST = 1e-12;

  /** The absolute rounding error of one of STK's outputs. */
  @FunctionalInterface
  public interface Noise {
    /** Returns it, given the inputs, the output's name and STK's value for it. */
    double of(Variables in, String output, Matrix expected);
  }

  /** Returns a function whose inputs are listed as in {@code "zp_mean, zp_std, zi"}. */
  static StkFunction of(String name, String inputs, UnaryOperator<Variables> call) {
    return new StkFunction(
        name,
        List.of(inputs.split(", *")),
        call,
        (in, output, expected) -> SHARE_OF_LARGEST * expected.largestFinite());
  }

  /** Returns a copy for a function in which STK's rounding error has another scale. */
  StkFunction withNoise(ToDoubleBiFunction<Variables, Matrix> newNoise) {
    return withNoise((in, output, expected) -> newNoise.applyAsDouble(in, expected));
  }

  /** Returns a copy for a function whose outputs differ in their rounding error. */
  StkFunction withNoise(Noise newNoise) {
    return new StkFunction(name, inputs, call, newNoise);
  }

  /** Returns the tolerance for one output of STK, where the user states none. */
  public Tolerance defaultTolerance(Variables in, String output, Matrix expected) {
    return new Tolerance(RELATIVE_TOLERANCE, noise.of(in, output, expected));
  }

  /** Renames the inputs that are spelt in another letter case: STK's help writes capitals. */
  public Variables adopt(Variables workspace) {
    Variables adopted = workspace;
    for (String input : inputs) {
      String spelling = workspace.spelling(input).orElse(input);
      adopted = inputs.contains(spelling) ? adopted : adopted.renamed(spelling, input);
    }
    return adopted;
  }

  /** Tells whether the variable is an input, or a field of one. */
  boolean reads(String variable) {
    return inputs.stream().anyMatch(in -> variable.equals(in) || variable.startsWith(in + "."));
  }
}
