package org.stk4j.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.stk4j.io.Variables;
import org.stk4j.kriging.Rbf;
import org.stk4j.pareto.Pareto;
import org.stk4j.sampling.Box;
import org.stk4j.sampling.DesignCriteria;
import org.stk4j.sampling.Distances;
import org.stk4j.sampling.Sampling;
import org.stk4j.sampling.Scaling;
import org.stk4j.testfun.TestFun;
import org.stk4j.testfun.TestProblem;
import org.stk4j.testfun.Truss3;

/** Designs, distances, Pareto sets and test functions beside STK, on small and large inputs. */
final class ToolboxRaces {
  /** The target where STK's time goes to C or to Octave's whole-array operations. */
  private static final double COMPILED = 2;

  /** The target where it goes to a loop that Octave interprets. */
  private static final double INTERPRETED = 20;

  private final List<Race> races = new ArrayList<>();

  private ToolboxRaces() {}

  static List<Race> all() {
    ToolboxRaces toolbox = new ToolboxRaces();
    toolbox.designs();
    toolbox.distances();
    toolbox.pareto();
    toolbox.testFunctions();
    toolbox.radialFunctions();
    return toolbox.races;
  }

  private void designs() {
    for (int[] size : new int[][] {{27, 3}, {117_649, 6}}) {
      design("regulargrid", size, COMPILED, Sampling::regularGrid);
      design("randunif", size, COMPILED, (n, dim) -> Sampling.randUnif(n, dim, 1));
      design("randomlhs", size, COMPILED, (n, dim) -> Sampling.randomLhs(n, dim, 1));
      design("halton_rr2", size, COMPILED, Sampling::haltonRr2);
      design("sobol", size, COMPILED, Sampling::sobol);
    }
    for (int[] size : new int[][] {{20, 2}, {400, 10}}) {
      design("maximinlhs", size, INTERPRETED, (n, dim) -> Sampling.maximinLhs(n, dim, 1));
    }
    for (int[] size : new int[][] {{17, 6}, {1025, 18}}) {
      design("olhs", size, INTERPRETED, (n, dim) -> Sampling.olhs(n, 1));
    }
    Box box = Box.unit(3);
    for (int[] n : new int[][] {{12, 4}, {320, 80, 20}}) {
      String sizes = Arrays.toString(n);
      withoutInput("nestedlhs", sizes, 3, INTERPRETED, () -> Sampling.nestedLhs(n, box, 1));
      withoutInput("nesteddesign", sizes, 3, INTERPRETED, () -> Sampling.nestedDesign(n, box, 1));
    }
  }

  private void distances() {
    for (int[] size : new int[][] {{30, 2}, {2000, 3}, {1500, 20}}) {
      onCloud("dist", "(x, x)", size, COMPILED, Distances::dist);
      onCloud("mindist", "(x)", size, COMPILED, DesignCriteria::minDist);
      onCloud("phipcrit", "(x)", size, COMPILED, DesignCriteria::phipCrit);
    }
    for (int[] size : new int[][] {{30, 2}, {100_000, 8}}) {
      onCloud("maxabscorr", "(x)", size, COMPILED, DesignCriteria::maxAbsCorr);
      onCloud("normalize", "(x)", size, COMPILED, Scaling::normalize);
    }
    for (int[] size : new int[][] {{20, 2}, {2000, 2}, {200, 4}, {40, 5}}) {
      onCloud("filldist_exact", "(x)", size, INTERPRETED, DesignCriteria::fillDist);
    }
    for (int[] size : new int[][] {{20, 2}, {300, 6}}) {
      onPair(
          "filldist_discretized",
          shape(size) + ", 100000 test points",
          () -> cloud(size),
          () -> Sampling.randUnif(100_000, size[1], 2),
          DesignCriteria::fillDistDiscretized);
    }
  }

  private void pareto() {
    for (int[] size : new int[][] {{50, 2}, {200_000, 2}, {50_000, 5}}) {
      onCloud("paretofind", "(x)", size, COMPILED, Pareto::find);
    }
    for (int[] size : new int[][] {{50, 2}, {5000, 3}}) {
      onFront("paretofind", "(x)", size, Pareto::find);
      onPair(
          "isdominated",
          shape(size) + " against as many on a front",
          () -> Sampling.randUnif(size[0], Box.cube(size[1], -1, 0), 2),
          () -> front(size),
          Pareto::isDominated);
    }
    for (int[] size : new int[][] {{20, 2}, {5000, 2}, {1000, 3}, {300, 5}, {60, 8}}) {
      onFront("dominatedhv", "(x)", size, Pareto::dominatedHv);
    }
    for (int[] size : new int[][] {{10, 2}, {60, 4}}) {
      double[] origin = new double[size[1]];
      onFront(
          "dominatedhv", "(x, [], true)", size, y -> Pareto.dominatedHvDecomposition(y, origin));
    }
  }

  private void testFunctions() {
    Truss3 truss = Truss3.testCase();
    Box trussBox = Box.of(truss.lower(), truss.upper());
    for (int n : new int[] {10, 200_000}) {
      testFunction("braninhoo", n, TestProblem.BRANIN_HOO, TestFun::braninHoo);
      testFunction("goldsteinprice", n, TestProblem.GOLDSTEIN_PRICE, TestFun::goldsteinPrice);
      testFunction("twobumps", n, TestProblem.TWO_BUMPS, TestFun::twoBumps);
      testFunction("borehole", n, TestProblem.BOREHOLE, TestFun::borehole);
      Supplier<double[][]> x = () -> Sampling.randUnif(n, trussBox, 1);
      String constants = "c = stk_testcase_truss3 ().constants";
      on("testfun_truss3_vol", n + " points", x, truss::vol, COMPILED, constants, "(x, c)");
      on("testfun_truss3_bb", n + " points", x, truss::bb, INTERPRETED, constants, "(x, c)");
    }
  }

  private void radialFunctions() {
    for (int n : new int[] {30, 300_000}) {
      // One row holds the distances, since these functions take a plain array.
      Supplier<double[][]> h = () -> Sampling.randUnif(1, n, 1);
      on("rbf_matern52", n + " distances", h, x -> Rbf.matern52(x[0]), COMPILED, "", "(x)");
      on("rbf_matern", n + " distances", h, x -> Rbf.matern(1.2, x[0]), COMPILED, "", "(1.2, x)");
    }
  }

  private void design(
      String name, int[] size, double target, BiFunction<Integer, Integer, Object> ours) {
    withoutInput(name, "" + size[0], size[1], target, () -> ours.apply(size[0], size[1]));
  }

  private void withoutInput(String name, String n, int dim, double target, Supplier<Object> ours) {
    races.add(
        Race.of(name + ", " + n + " × " + dim, () -> Variables.empty().with("d", dim), in -> ours)
            .stk(target, "", "x = stk_sampling_" + name + " (" + n + ", d)"));
  }

  private void onCloud(
      String name, String arguments, int[] size, double target, Function<double[][], Object> ours) {
    on(name, shape(size), () -> cloud(size), ours, target, "", arguments);
  }

  private void onFront(
      String name, String arguments, int[] size, Function<double[][], Object> ours) {
    String kind = arguments.contains("true") ? "decomposing a front of " : "a front of ";
    on(name, kind + shape(size), () -> front(size), ours, COMPILED, "", arguments);
  }

  private void testFunction(
      String name, int n, TestProblem problem, Function<double[][], Object> ours) {
    Box box = Box.of(problem.lower(), problem.upper());
    Supplier<double[][]> x = () -> Sampling.randUnif(n, box, 1);
    on("testfun_" + name, n + " points", x, ours, COMPILED, "", "(x)");
  }

  private void on(
      String name,
      String input,
      Supplier<double[][]> points,
      Function<double[][], Object> ours,
      double target,
      String setup,
      String arguments) {
    races.add(
        Race.of(
                name + ", " + input,
                () -> Variables.empty().with("x", points.get()),
                in -> {
                  double[][] x = in.matrix("x");
                  return () -> ours.apply(x);
                })
            .stk(target, setup, "r = stk_" + name + " " + arguments));
  }

  private void onPair(
      String name,
      String input,
      Supplier<double[][]> first,
      Supplier<double[][]> second,
      BiFunction<double[][], double[][], Object> ours) {
    races.add(
        Race.of(
                name + ", " + input,
                () -> Variables.empty().with("x", first.get()).with("y", second.get()),
                in -> {
                  double[][] x = in.matrix("x");
                  double[][] y = in.matrix("y");
                  return () -> ours.apply(x, y);
                })
            .stk(COMPILED, "", "r = stk_" + name + " (x, y)"));
  }

  private static String shape(int[] size) {
    return size[0] + " × " + size[1];
  }

  private static double[][] cloud(int[] size) {
    return Sampling.randUnif(size[0], size[1], 1);
  }

  /** Points of the unit sphere below the origin, of which none dominates another. */
  private static double[][] front(int[] size) {
    double[][] y = cloud(size);
    for (double[] row : y) {
      double norm = Math.sqrt(Arrays.stream(row).map(value -> value * value).sum());
      Arrays.setAll(row, k -> -row[k] / norm);
    }
    return y;
  }
}
