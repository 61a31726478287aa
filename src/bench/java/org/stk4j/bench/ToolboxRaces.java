package org.stk4j.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.stk4j.io.Variables;
import org.stk4j.kriging.Rbf;
import org.stk4j.sampling.Box;
import org.stk4j.sampling.Sampling;
import org.stk4j.testfun.TestFun;
import org.stk4j.testfun.TestProblem;
import org.stk4j.testfun.Truss3;

/** The functions of a set of points: designs, distances, Pareto sets and test functions. */
final class ToolboxRaces {
  /** The target where the peer's time goes to C or to whole-array operations. */
  static final double COMPILED = 2;

  /** The target where it goes to a loop that Octave interprets. */
  static final double INTERPRETED = 20;

  private ToolboxRaces() {}

  static List<Race> all() {
    List<Race> races = new ArrayList<>(DesignRaces.all());
    races.addAll(DistanceRaces.all());
    races.addAll(ParetoRaces.all());
    races.addAll(testFunctions());
    races.addAll(radialFunctions());
    return races;
  }

  private static List<Race> testFunctions() {
    int n = 15_000;
    Truss3 truss = Truss3.testCase();
    Supplier<double[][]> x = () -> Sampling.randUnif(n, Box.of(truss.lower(), truss.upper()), 1);
    String constants = "c = stk_testcase_truss3 ().constants";
    return List.of(
        testFunction("braninhoo", 10, TestProblem.BRANIN_HOO, TestFun::braninHoo),
        testFunction("braninhoo", n, TestProblem.BRANIN_HOO, TestFun::braninHoo),
        testFunction("braninhoo", 10 * n, TestProblem.BRANIN_HOO, TestFun::braninHoo),
        testFunction("goldsteinprice", n, TestProblem.GOLDSTEIN_PRICE, TestFun::goldsteinPrice),
        testFunction("twobumps", n, TestProblem.TWO_BUMPS, TestFun::twoBumps),
        testFunction("borehole", n, TestProblem.BOREHOLE, TestFun::borehole),
        on("testfun_hartman6, " + n + " points", () -> cloud(n, 6), TestFun::hartman6)
            .python(
                "BoTorch",
                COMPILED,
                "import torch; from botorch.test_functions import Hartmann;"
                    + " f = Hartmann(); x = torch.from_numpy(x)",
                "f.evaluate_true(x)"),
        on("testfun_truss3_vol, " + n + " points", x, truss::vol)
            .stk(COMPILED, constants, "r = stk_testfun_truss3_vol (x, c)"),
        on("testfun_truss3_bb, " + n + " points", x, truss::bb)
            .stk(INTERPRETED, constants, "r = stk_testfun_truss3_bb (x, c)"));
  }

  private static Race testFunction(
      String name, int n, TestProblem problem, Function<double[][], Object> ours) {
    Box box = Box.of(problem.lower(), problem.upper());
    return on("testfun_" + name + ", " + n + " points", () -> Sampling.randUnif(n, box, 1), ours)
        .stk(COMPILED, "", "r = stk_testfun_" + name + " (x)");
  }

  private static List<Race> radialFunctions() {
    List<Race> races = new ArrayList<>();
    for (int n : new int[] {30, 300_000}) {
      // One row holds the distances, since these functions take a plain array.
      Supplier<double[][]> h = () -> cloud(1, n);
      races.add(
          on("rbf_matern52, " + n + " distances", h, x -> Rbf.matern52(x[0]))
              .stk(COMPILED, "", "r = stk_rbf_matern52 (x)"));
      races.add(
          on("rbf_matern, " + n + " distances", h, x -> Rbf.matern(1.2, x[0]))
              .stk(COMPILED, "", "r = stk_rbf_matern (1.2, x)"));
    }
    return races;
  }

  /** A race on the points that the peers call {@code x}. */
  static Race on(String name, Supplier<double[][]> points, Function<double[][], Object> ours) {
    return on(name, points, () -> new double[0][], (x, y) -> ours.apply(x));
  }

  /** A race on the points that the peers call {@code x} and {@code y}. */
  static Race on(
      String name,
      Supplier<double[][]> first,
      Supplier<double[][]> second,
      BiFunction<double[][], double[][], Object> ours) {
    return Race.of(
        name,
        () -> Variables.empty().with("x", first.get()).with("y", second.get()),
        in -> {
          double[][] x = in.matrix("x");
          double[][] y = in.matrix("y");
          return () -> ours.apply(x, y);
        });
  }

  static String shape(int[] size) {
    return size[0] + " × " + size[1];
  }

  static double[][] cloud(int... size) {
    return Sampling.randUnif(size[0], size[1], 1);
  }
}
