package org.stk4j.bench;

import static org.stk4j.bench.ToolboxRaces.COMPILED;
import static org.stk4j.bench.ToolboxRaces.INTERPRETED;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.stk4j.io.Variables;
import org.stk4j.sampling.Box;
import org.stk4j.sampling.Sampling;

/** The designs of experiments beside STK, and beside a Python peer where that is faster. */
final class DesignRaces {
  private static final String QMC = "from scipy.stats import qmc";

  private DesignRaces() {}

  static List<Race> all() {
    List<Race> races = new ArrayList<>();
    races.add(design("sobol", new int[] {27, 3}, COMPILED, Sampling::sobol));
    for (int[] size : new int[][] {{10_000, 4}, {117_649, 6}}) {
      String sizes = "n, d = " + size[0] + ", " + size[1] + "; ";
      races.add(
          design("regulargrid", size, COMPILED, Sampling::regularGrid)
              .python(
                  "NumPy",
                  COMPILED,
                  sizes + "import numpy as np",
                  "np.stack(np.meshgrid(*[np.linspace(0, 1, round(n ** (1 / d)))] * d, copy=False), -1).reshape(n, d)"));
      races.add(
          design("randunif", size, COMPILED, (n, dim) -> Sampling.randUnif(n, dim, 1))
              .python(
                  "NumPy",
                  COMPILED,
                  sizes + "import numpy as np",
                  "np.random.default_rng(1).random((n, d))"));
      races.add(
          design("randomlhs", size, COMPILED, (n, dim) -> Sampling.randomLhs(n, dim, 1))
              .python("SciPy", COMPILED, sizes + QMC, "qmc.LatinHypercube(d, rng=1).random(n)"));
      races.add(
          design("halton_rr2", size, COMPILED, Sampling::haltonRr2)
              .python("SciPy", COMPILED, sizes + QMC, "qmc.Halton(d, scramble=False).random(n)"));
      races.add(
          design("sobol", size, COMPILED, Sampling::sobol)
              .python("SciPy", COMPILED, sizes + QMC, "qmc.Sobol(d, scramble=False).random(n)"));
    }
    races.add(
        Race.of(
            "For scale: allocating 117649 × 6", Variables::empty, in -> () -> zeros(117_649, 6)));
    for (int[] size : new int[][] {{20, 2}, {400, 10}}) {
      races.add(
          design("maximinlhs", size, INTERPRETED, (n, dim) -> Sampling.maximinLhs(n, dim, 1)));
    }
    races.add(design("olhs", new int[] {1025, 18}, INTERPRETED, (n, dim) -> Sampling.olhs(n, 1)));
    races.add(
        Race.of("vdc_rr2, 100000", Variables::empty, in -> () -> Sampling.vdcRr2(100_000, 3))
            .stk(COMPILED, "", "x = __stk_sampling_vdc_rr2__ (100000, 3)"));
    Box box = Box.unit(3);
    int[] levels = {320, 80, 20};
    String sizes = Arrays.toString(levels);
    races.add(design("nestedlhs", sizes, 3, INTERPRETED, () -> Sampling.nestedLhs(levels, box, 1)));
    races.add(
        design("nesteddesign", sizes, 3, INTERPRETED, () -> Sampling.nestedDesign(levels, box, 1)));
    races.add(
        ToolboxRaces.on(
                "is_lhs, 5000 × 3",
                () -> Sampling.randomLhs(5000, box, 1),
                x -> Sampling.isLhs(x, box))
            .stk(COMPILED, "", "r = stk_is_lhs (x, 5000, 3)"));
    return races;
  }

  /** Faster than {@code new double[n][dim]}. */
  private static double[][] zeros(int n, int dim) {
    double[][] x = new double[n][];
    for (int i = 0; i < n; i++) {
      x[i] = new double[dim];
    }
    return x;
  }

  private static Race design(
      String name, int[] size, double target, BiFunction<Integer, Integer, Object> ours) {
    return design(name, "" + size[0], size[1], target, () -> ours.apply(size[0], size[1]));
  }

  private static Race design(String name, String n, int dim, double target, Supplier<Object> ours) {
    return Race.of(
            name + ", " + n + " × " + dim, () -> Variables.empty().with("d", dim), in -> ours)
        .stk(target, "", "x = stk_sampling_" + name + " (" + n + ", d)");
  }
}
