package org.stk4j.bench;

import static org.stk4j.bench.ToolboxRaces.COMPILED;
import static org.stk4j.bench.ToolboxRaces.cloud;
import static org.stk4j.bench.ToolboxRaces.on;
import static org.stk4j.bench.ToolboxRaces.shape;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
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
    for (int[] size : new int[][] {{50, 2}, {5000, 2}, {5000, 3}}) {
      races.add(find(on("paretofind, a front of " + shape(size), () -> front(size), Pareto::find)));
      races.add(
          on(
                  "isdominated, " + shape(size) + " against as many on a front",
                  () -> Sampling.randUnif(size[0], Box.cube(size[1], -1, 0), 2),
                  () -> front(size),
                  Pareto::isDominated)
              .stk(COMPILED, "", "r = stk_isdominated (x, y)"));
    }
    for (int[] size : new int[][] {{20, 2}, {5000, 2}, {100, 3}, {1000, 3}, {300, 5}, {60, 8}}) {
      Race race = on("dominatedhv, a front of " + shape(size), () -> front(size), Pareto::dominatedHv)
              .stk(COMPILED, "", "r = stk_dominatedhv (x)");
      races.add(size[1] > 3 ? race : race
              .python(
                  "Optuna",
                  COMPILED,
                  "from optuna._hypervolume import compute_hypervolume; origin = 0 * x[0]",
                  "compute_hypervolume(x, origin)"));
    }
    for (int[] size : new int[][] {{10, 2}, {60, 4}}) {
      double[] origin = new double[size[1]];
      races.add(
          on(
                  "dominatedhv, decomposing a front of " + shape(size),
                  () -> front(size),
                  y -> Pareto.dominatedHvDecomposition(y, origin))
              .stk(COMPILED, "", "r = stk_dominatedhv (x, [], true)")
              .python("BoTorch", COMPILED, "import torch; from botorch.utils.multi_objective.box_decompositions.dominated import DominatedPartitioning; x = torch.from_numpy(-x)", "DominatedPartitioning(0 * x[0], x).get_hypercell_bounds()"));
    }
    return races;
  }

  private static Race find(Race race) {
    return race.stk(COMPILED, "", "r = stk_paretofind (x)")
        .python(
            "Optuna",
            COMPILED,
            "from optuna.study._multi_objective import _is_pareto_front",
            "_is_pareto_front(x, False)")
        .python(
            "BoTorch",
            COMPILED,
            "import torch; from botorch.utils.multi_objective import is_non_dominated; x = torch.from_numpy(x)",
            "is_non_dominated(x, maximize=False, deduplicate=False)");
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
