package org.stk4j.bench;

import static org.stk4j.bench.ToolboxRaces.COMPILED;
import static org.stk4j.bench.ToolboxRaces.INTERPRETED;
import static org.stk4j.bench.ToolboxRaces.cloud;
import static org.stk4j.bench.ToolboxRaces.on;
import static org.stk4j.bench.ToolboxRaces.shape;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.stk4j.sampling.Box;
import org.stk4j.sampling.DesignCriteria;
import org.stk4j.sampling.Distances;
import org.stk4j.sampling.Sampling;
import org.stk4j.sampling.Scaling;

/** Distances, design criteria and scalings beside STK, and a Python peer where that is faster. */
final class DistanceRaces {
  private static final String SPATIAL = "from scipy.spatial import cKDTree, distance";

  private DistanceRaces() {}

  static List<Race> all() {
    List<Race> races = new ArrayList<>();
    for (int[] size : new int[][] {{30, 2}, {200, 7}, {2000, 3}, {1500, 20}}) {
      races.add(
          onCloud("dist", "(x, x)", size, COMPILED, x -> Distances.dist(x, x))
              .python("SciPy", COMPILED, SPATIAL, "distance.cdist(x, x)")
              .python("SciPy sq", COMPILED, SPATIAL, "distance.squareform(distance.pdist(x))"));
      races.add(
          onCloud("mindist", "(x)", size, COMPILED, DesignCriteria::minDist)
              .python("SciPy", COMPILED, SPATIAL, "distance.pdist(x, 'sqeuclidean').min() ** 0.5")
              .python("SciPy tree", COMPILED, SPATIAL, "cKDTree(x).query(x, [2])[0].min()"));
      races.add(onCloud("phipcrit", "(x)", size, COMPILED, DesignCriteria::phipCrit));
      races.add(
          onCloud("gpquadform", "(x, x, x, x)", size, COMPILED, x -> Distances.gpQuadForm(x, x, x, x)));
    }
    for (int[] size : new int[][] {{30, 2}, {10_000, 5}, {100_000, 8}}) {
      races.add(
          onCloud("maxabscorr", "(x)", size, COMPILED, DesignCriteria::maxAbsCorr)
              .python("NumPy", COMPILED, "import numpy as np", "abs(np.tril(np.corrcoef(x.T), -1)).max()"));
      races.add(
          onCloud("normalize", "(x)", size, COMPILED, Scaling::normalize)
              .python("sklearn", COMPILED, "from sklearn.preprocessing import minmax_scale", "minmax_scale(x)"));
      races.add(onCloud("boundingbox", "(x)", size, COMPILED, Box::bounding));
      Box from = Box.unit(size[1]);
      Box to = Box.cube(size[1], -2, 5);
      races.add(
          on("rescale, " + shape(size), () -> cloud(size), x -> Scaling.rescale(x, from, to))
              .stk(COMPILED, "b = repmat ([-2; 5], 1, columns (x))", "r = stk_rescale (x, [], b)")
              .python("SciPy", COMPILED, "from scipy.stats import qmc; d = x.shape[1]", "qmc.scale(x, [-2] * d, [5] * d)"));
      races.add(
          on("dist, pairwise, " + shape(size), () -> cloud(size), () -> Sampling.randUnif(size[0], size[1], 2), Distances::distPairwise)
              .stk(COMPILED, "", "r = stk_dist (x, y, true)"));
    }
    for (int[] size : new int[][] {{20, 2}, {200, 2}, {100, 4}, {20, 5}}) {
      races.add(onCloud("filldist_exact", "(x)", size, INTERPRETED, DesignCriteria::fillDist));
    }
    for (int[] size : new int[][] {{20, 2}, {300, 6}, {3000, 12}}) {
      races.add(
          on(
                  "filldist_discretized, " + shape(size) + ", 100000 test points",
                  () -> cloud(size),
                  () -> Sampling.randUnif(100_000, size[1], 2),
                  DesignCriteria::fillDistDiscretized)
              .stk(COMPILED, "", "r = stk_filldist_discretized (x, y)")
              .python("SciPy", COMPILED, SPATIAL, "distance.directed_hausdorff(y, x)"));
    }
    return races;
  }

  private static Race onCloud(
      String name, String arguments, int[] size, double target, Function<double[][], Object> ours) {
    return on(name + ", " + shape(size), () -> cloud(size), ours)
        .stk(target, "", "r = stk_" + name + " " + arguments);
  }
}
