package org.stk4j.bench;

import static org.stk4j.bench.ToolboxRaces.COMPILED;
import static org.stk4j.bench.ToolboxRaces.INTERPRETED;
import static org.stk4j.bench.ToolboxRaces.cloud;
import static org.stk4j.bench.ToolboxRaces.on;
import static org.stk4j.bench.ToolboxRaces.shape;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.stk4j.numerics.kernels.Shapes;
import org.stk4j.sampling.Box;
import org.stk4j.sampling.DesignCriteria;
import org.stk4j.sampling.Distances;
import org.stk4j.sampling.Sampling;
import org.stk4j.sampling.Scaling;

/** Distances, design criteria and scalings beside STK, and a Python peer where that is faster. */
final class DistanceRaces {
  private static final String SPATIAL = "from scipy.spatial import cKDTree, distance";
  private static final int[] TALL = {100_000, 8};

  private DistanceRaces() {}

  static List<Race> all() {
    List<Race> races = new ArrayList<>();
    for (int[] size : new int[][] {{30, 2}, {200, 7}, {2000, 3}, {1500, 20}}) {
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
    for (int[] size : new int[][] {{30, 2}, {10_000, 5}, TALL}) {
      races.add(onCloud("normalize", "(x)", size, COMPILED, Scaling::normalize));
    }
    races.addAll(onePassOverTallPoints());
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

  private static List<Race> onePassOverTallPoints() {
    Box from = Box.unit(TALL[1]);
    Box to = Box.cube(TALL[1], -2, 5);
    return List.of(
        onCloud("maxabscorr", "(x)", TALL, COMPILED, DesignCriteria::maxAbsCorr)
            .python(
                "NumPy",
                COMPILED,
                "import numpy as np",
                "abs(np.tril(np.corrcoef(x.T), -1)).max()"),
        onCloud("boundingbox", "(x)", TALL, COMPILED, Box::bounding),
        on("rescale, " + shape(TALL), () -> cloud(TALL), x -> Scaling.rescale(x, from, to))
            .stk(COMPILED, "b = repmat ([-2; 5], 1, columns (x))", "r = stk_rescale (x, [], b)"),
        on(
                "dist, pairwise, " + shape(TALL),
                () -> cloud(TALL),
                () -> Sampling.randUnif(TALL[0], TALL[1], 2),
                Distances::distPairwise)
            .stk(COMPILED, "", "r = stk_dist (x, y, true)"),
        on("For scale: adding up " + shape(TALL), () -> cloud(TALL), DistanceRaces::sum),
        on("For scale: copying " + shape(TALL), () -> cloud(TALL), Shapes::copy));
  }

  private static double sum(double[][] x) {
    double sum = 0;
    for (double[] row : x) {
      double rowSum = 0;
      for (double value : row) {
        rowSum += value;
      }
      sum += rowSum;
    }
    return sum;
  }

  private static Race onCloud(
      String name, String arguments, int[] size, double target, Function<double[][], Object> ours) {
    return on(name + ", " + shape(size), () -> cloud(size), ours)
        .stk(target, "", "r = stk_" + name + " " + arguments);
  }
}
