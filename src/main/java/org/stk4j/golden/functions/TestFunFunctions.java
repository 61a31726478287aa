package org.stk4j.golden.functions;

import java.util.List;
import java.util.function.Function;
import org.stk4j.io.Variables;
import org.stk4j.testfun.Dataset;
import org.stk4j.testfun.TestFun;
import org.stk4j.testfun.Truss3;

/** STK's test functions and data sets, by their STK names. */
final class TestFunFunctions {
  private TestFunFunctions() {}

  static List<StkFunction> all() {
    return List.of(
        testFunction("braninhoo", TestFun::braninHoo),
        testFunction("goldsteinprice", TestFun::goldsteinPrice),
        testFunction("twobumps", TestFun::twoBumps),
        testFunction("borehole", TestFun::borehole),
        testFunction("hartman3", TestFun::hartman3),
        testFunction("hartman4", TestFun::hartman4),
        testFunction("hartman6", TestFun::hartman6),
        StkFunction.of("stk_testfun_hartman_generic", "x, A, P, C", TestFunFunctions::hartman),
        StkFunction.of(
            "stk_testfun_truss3_vol",
            "x, const",
            in -> Variables.empty().with("v", truss(in).vol(in.matrix("x")))),
        StkFunction.of(
                "stk_testfun_truss3_bb",
                "x, const",
                in -> Variables.empty().with("z", truss(in).bb(in.matrix("x"))))
            // Stresses near 1e9 share this output with displacements near 0.1.
            .withNoise((in, expected) -> 0),
        StkFunction.of("stk_testcase_truss3", "", in -> trussCase()),
        StkFunction.of("stk_dataset_twobumps", "name", TestFunFunctions::twoBumpsData));
  }

  private static StkFunction testFunction(String name, Function<double[][], double[]> function) {
    return StkFunction.of(
        "stk_testfun_" + name,
        "x",
        in -> Variables.empty().with("y", function.apply(in.matrix("x"))));
  }

  private static Variables hartman(Variables in) {
    double[] y =
        TestFun.hartmanGeneric(in.matrix("x"), in.matrix("A"), in.matrix("P"), in.vector("C"));
    return Variables.empty().with("y", y);
  }

  private static Truss3 truss(Variables in) {
    Truss3 usual = Truss3.testCase();
    return new Truss3(
        in.scalar("const.D", usual.width()),
        in.scalar("const.L", usual.height()),
        in.scalar("const.E", usual.youngModulus()),
        usual.aMin(),
        usual.aMax(),
        usual.wMin(),
        usual.wMax(),
        in.scalar("const.F1_mean", usual.f1Mean()),
        usual.f1Std(),
        in.scalar("const.F2_mean", usual.f2Mean()),
        usual.f2Std());
  }

  private static Variables trussCase() {
    Truss3 truss = Truss3.testCase();
    return Variables.empty()
        .with("tc.search_domain", new double[][] {truss.lower(), truss.upper()})
        .with("tc.constants.D", truss.width())
        .with("tc.constants.L", truss.height())
        .with("tc.constants.E", truss.youngModulus())
        .with("tc.constants.a_min", truss.aMin())
        .with("tc.constants.a_max", truss.aMax())
        .with("tc.constants.w_min", truss.wMin())
        .with("tc.constants.w_max", truss.wMax())
        .with("tc.constants.F1_mean", truss.f1Mean())
        .with("tc.constants.F1_std", truss.f1Std())
        .with("tc.constants.F2_mean", truss.f2Mean())
        .with("tc.constants.F2_std", truss.f2Std());
  }

  private static Variables twoBumpsData(Variables in) {
    Dataset data = Dataset.twoBumps(in.text("name"));
    return Variables.empty()
        .with("xi", data.xi())
        .with("zi", data.zi())
        .with("noise_std", data.noiseStd())
        .with("xt", data.xt())
        .with("zt", data.zt());
  }
}
