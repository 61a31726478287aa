package org.stk4j.bench;

import static org.stk4j.bench.ToolboxRaces.COMPILED;
import static org.stk4j.bench.ToolboxRaces.cloud;
import static org.stk4j.bench.ToolboxRaces.on;
import static org.stk4j.bench.ToolboxRaces.shape;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.stk4j.pareto.Pareto;
import org.stk4j.sampling.Box;
import org.stk4j.sampling.Sampling;

/** Pareto sets and hypervolumes beside STK, and beside a Python peer where that is faster. */
final class ParetoRaces {
  private ParetoRaces() {}

  static List<Race> all() {
    List<Race> races = new ArrayList<>();
    for (int[] size : new int[][] {{50, 2}, {200_000, 2}, {5000, 5}, {50_000, 5}}) {
      races.add(find(on("paretofind, " + shape(size), () -> cloud(size), Pareto::find)));
    }
    int[] curve = {5000, 2};
    int[] surface = {5000, 3};
    races.add(
        find(onFront("paretofind, ", curve, Pareto::find))
            .python(
                "Optuna",
                COMPILED,
                "from optuna.study._multi_objective import _is_pareto_front",
                "_is_pareto_front(x, False)"));
    races.add(find(onFront("paretofind, ", surface, Pareto::find)));
    races.add(
        on(
                "isdominated, " + shape(surface) + " against as many on a front",
                () -> Sampling.randUnif(surface[0], Box.cube(surface[1], -1, 0), 2),
                () -> front(surface),
                Pareto::isDominated)
            .stk(COMPILED, "", "r = stk_isdominated (x, y)"));
    races.add(
        hypervolume(curve)
            .python(
                "Optuna",
                COMPILED,
                "from optuna._hypervolume import compute_hypervolume; origin = 0 * x[0]",
                "compute_hypervolume(x, origin)"));
    for (int[] size : new int[][] {{20, 2}, {1000, 3}, {300, 5}, {60, 8}}) {
      races.add(hypervolume(size));
    }
    double[] origin = new double[4];
    races.add(
        onFront(
                "dominatedhv, decomposing ",
                new int[] {60, 4},
                y -> Pareto.dominatedHvDecomposition(y, origin))
            .stk(COMPILED, "", "r = stk_dominatedhv (x, [], true)"));
    return races;
  }

  private static Race find(Race race) {
    return race.stk(COMPILED, "", "r = stk_paretofind (x)");
  }

  private static Race hypervolume(int[] size) {
    return onFront("dominatedhv, ", size, Pareto::dominatedHv)
        .stk(COMPILED, "", "r = stk_dominatedhv (x)");
  }

  private static Race onFront(String job, int[] size, Function<double[][], Object> ours) {
    return on(job + "a front of " + shape(size), () -> front(size), ours);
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
