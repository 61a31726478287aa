package org.stk4j.kriging.solving;

import static org.stk4j.numerics.kernels.Arguments.require;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.stk4j.kriging.JointPrediction;
import org.stk4j.kriging.covariance.Kernel;
import org.stk4j.numerics.kernels.Arguments;
import org.stk4j.numerics.kernels.Heap;
import org.stk4j.numerics.kernels.Products;
import org.stk4j.numerics.kernels.SemidefiniteRoot;

/** Draws a Gaussian process at a set of points. */
public final class SamplePaths {
  private SamplePaths() {}

  /**
   * Returns a row for each target and a column for each path; repeated targets get equal rows.
   *
   * @param law gives the means and the covariance matrix at distinct points
   * @param accuracy the share of the prior variance by which that matrix may be wrong
   */
  public static double[][] draw(
      Function<double[][], JointPrediction> law,
      double accuracy,
      Kernel kernel,
      double[][] xt,
      int count,
      RandomGenerator random) {
    require(count >= 0, "the number of paths is negative");
    Arguments.requireFinite("xt", xt);
    Heap.require(
        xt.length * (xt.length + 3.0 * count),
        "drawing " + count + " paths at " + xt.length + " points");
    RowIndex index = new RowIndex();
    List<double[]> distinct = new ArrayList<>();
    for (double[] x : xt) {
      if (index.add(x, distinct.size()) == distinct.size()) {
        distinct.add(x);
      }
    }
    int size = distinct.size();
    JointPrediction joint = law.apply(distinct.toArray(new double[0][]));
    double[] scales = new double[size];
    for (int j = 0; j < size; j++) {
      double prior = Math.exp(kernel.logScale()) * kernel.variance(distinct.get(j));
      scales[j] = Math.max(prior, joint.covariance()[j][j]);
    }
    SemidefiniteRoot root = SemidefiniteRoot.of(joint.covariance(), scales, accuracy);

    // Path by path, so that asking for more paths leaves the first ones as they are.
    double[][] normals = new double[root.rank()][Products.alignedLength(count)];
    for (int path = 0; path < count; path++) {
      for (double[] row : normals) {
        row[path] = -random.nextGaussian();
      }
    }
    double[][] deviations = root.negatedProduct(normals, count);
    double[][] paths = new double[xt.length][count];
    for (int i = 0; i < xt.length; i++) {
      int j = index.find(xt[i]);
      Arrays.fill(paths[i], joint.candidates().mean()[j]);
      Products.addMultiple(paths[i], 1, deviations[j], 0, count);
    }
    return paths;
  }
}
