package org.stk4j.bench;

import static org.stk4j.bench.ToolboxRaces.COMPILED;
import static org.stk4j.bench.ToolboxRaces.INTERPRETED;
import static org.stk4j.bench.ToolboxRaces.cloud;
import static org.stk4j.bench.ToolboxRaces.on;
import static org.stk4j.bench.ToolboxRaces.shape;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.stk4j.sampling.DesignCriteria;
import org.stk4j.sampling.Distances;
import org.stk4j.sampling.Sampling;

/** Distances and design criteria beside STK, and a Python peer where that is faster. */
final class DistanceRaces {
  private static final String SPATIAL = "from scipy.spatial import cKDTree, distance";

  private DistanceRaces() {}

  static List<Race> all() {
    List<Race> races = new ArrayList<>();
    for (int[] size : new int[][] {{2000, 3}, {1500, 20}}) {
      races.add(
          onCloud("dist", "(x, x)", size, COMPILED, x -> Distances.dist(x, x))
              .python("SciPy", COMPILED, SPATIAL, "distance.cdist(x, x)"));
      String closest =
          size[1] == 3
              ? "cKDTree(x).query(x, [2])[0].min()"
              : "distance.pdist(x, 'sqeuclidean').min() ** 0.5";
      races.add(
          onCloud("mindist", "(x)", size, COMPILED, DesignCriteria::minDist)
              .python("SciPy", COMPILED, SPATIAL, closest));
    }
    int[] wide = {1500, 20};
    races.add(
        on("dist of one set, " + shape(wide), () -> cloud(wide), Distances::dist)
            .python("SciPy", COMPILED, SPATIAL, "distance.squareform(distance.pdist(x))"));
    races.add(onCloud("phipcrit", "(x)", wide, COMPILED, DesignCriteria::phipCrit));
    races.add(
        onCloud(
            "gpquadform", "(x, x, x, x)", wide, COMPILED, x -> Distances.gpQuadForm(x, x, x, x)));
    for (int[] size : new int[][] {{20, 2}, {200, 2}, {20, 5}}) {
      races.add(onCloud("filldist_exact", "(x)", size, INTERPRETED, DesignCriteria::fillDist));
    }
    for (int[] size : new int[][] {{20, 2}, {300, 6}, {1000, 12}}) {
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
