package org.stk4j.golden.functions;

import java.util.Arrays;
import java.util.List;
import org.stk4j.io.Variables;
import org.stk4j.pareto.Pareto;

/** STK's Pareto functions, by their STK names. */
final class ParetoFunctions {
  private ParetoFunctions() {}

  static List<StkFunction> all() {
    return List.of(
        StkFunction.of("stk_paretofind", "x", ParetoFunctions::find),
        StkFunction.of("stk_isdominated", "a, b", ParetoFunctions::isDominated),
        StkFunction.of("stk_dominatedhv", "y, y_ref", ParetoFunctions::dominatedHv));
  }

  private static Variables find(Variables in) {
    Pareto.Front front = Pareto.find(in.matrix("x"));
    return Variables.empty()
        .withIndices("ndpos", front.ndpos())
        .withIndices("drank", front.drank());
  }

  private static Variables isDominated(Variables in) {
    Pareto.Dominance dominance = Pareto.isDominated(in.matrix("a"), in.matrix("b"));
    double[] isdom = new double[dominance.isdom().length];
    Arrays.setAll(isdom, i -> dominance.isdom()[i] ? 1 : 0);
    return Variables.empty().with("isdom", isdom).withIndices("dpos", dominance.dpos());
  }

  private static Variables dominatedHv(Variables in) {
    double[][] y = in.matrix("y");
    return Variables.empty()
        .with(
            "hv",
            in.isGiven("y_ref")
                ? Pareto.dominatedHv(y, in.vector("y_ref"))
                : Pareto.dominatedHv(y));
  }
}
