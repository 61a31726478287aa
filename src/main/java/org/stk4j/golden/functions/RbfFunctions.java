package org.stk4j.golden.functions;

import java.util.List;
import java.util.function.BiFunction;
import org.stk4j.io.Matrix;
import org.stk4j.io.Variables;
import org.stk4j.kriging.Rbf;

/** STK's radial basis functions, by their STK names. */
final class RbfFunctions {
  private RbfFunctions() {}

  static List<StkFunction> all() {
    return List.of(
        closedForm("exponential", Rbf::exponential),
        closedForm("gauss", Rbf::gauss),
        closedForm("matern32", Rbf::matern32),
        closedForm("matern52", Rbf::matern52),
        closedForm("spherical", Rbf::spherical),
        StkFunction.of(
            "stk_rbf_matern",
            "nu, h, diff",
            in -> entrywise(in, (h, diff) -> Rbf.matern(in.scalar("nu"), h, diff))));
  }

  private static StkFunction closedForm(String name, BiFunction<double[], Integer, double[]> rbf) {
    return StkFunction.of("stk_rbf_" + name, "h, diff", in -> entrywise(in, rbf));
  }

  private static Variables entrywise(Variables in, BiFunction<double[], Integer, double[]> rbf) {
    Matrix h = in.get("h");
    double[] k = rbf.apply(h.toRowMajor(), in.has("diff") ? in.integer("diff") : -1);
    return Variables.empty().with("k", Matrix.ofRowMajor(h.rows(), h.columns(), k));
  }
}
