package org.stk4j.surrogate.model;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.linear.SingularValueDecomposition;
import org.stk4j.numerics.kernels.Shapes;

/**
 * Maps sites to the inputs of a kriging model: an affine map and, if it has a bowl, the weighted
 * squared distance from its centre as one more input.
 *
 * <p>That input lets a model learn the commonest shape near an optimum from a few points, where a
 * full quadratic would take about d²/2.
 */
public final class InputMap {
  private final double[] centre;
  private final double[][] rows;
  private final double[] offset;
  private final double[] bowl;

  private InputMap(double[] centre, double[][] rows, double[] offset, double[] bowl) {
    this.centre = centre;
    this.rows = rows;
    this.offset = offset;
    this.bowl = bowl;
  }

  /** The map to {@code offset + rows (site - centre)}. */
  public static InputMap affine(double[] centre, double[][] rows, double[] offset) {
    return new InputMap(centre, rows, offset, new double[0]);
  }

  /** One input for each axis whose scale is not 0. */
  public static InputMap scaled(double[] centre, double[] scales) {
    int[] axes = IntStream.range(0, centre.length).filter(j -> scales[j] != 0).toArray();
    double[][] rows = new double[axes.length][centre.length];
    for (int k = 0; k < rows.length; k++) {
      rows[k][axes[k]] = scales[axes[k]];
    }
    return affine(centre, rows, new double[rows.length]);
  }

  /** Gives the sites a mean of 0 and a deviation of 1 along each axis on which they vary. */
  public static InputMap standardising(double[][] sites) {
    double[][] columns = Shapes.transpose(sites);
    double[] centre = new double[columns.length];
    double[] scales = new double[columns.length];
    for (int j = 0; j < columns.length; j++) {
      double mean = Arrays.stream(columns[j]).sum() / sites.length;
      double variance =
          Arrays.stream(columns[j]).map(v -> (v - mean) * (v - mean)).sum() / sites.length;
      centre[j] = mean;
      scales[j] = variance > 1e-28 ? 1 / Math.sqrt(variance) : 1;
    }
    return scaled(centre, scales);
  }

  /** Standardises along the sites' principal axes, in which a slanted ridge lies straight. */
  public static InputMap whitening(double[][] sites) {
    InputMap upright = standardising(sites);
    if (sites.length <= sites[0].length) {
      return upright;
    }
    var svd = new SingularValueDecomposition(MatrixUtils.createRealMatrix(upright.inputs(sites)));
    double root = Math.sqrt(sites.length);
    double[] scales =
        Arrays.stream(svd.getSingularValues()).map(s -> s > 1e-7 * root ? root / s : 1).toArray();
    return upright.turned(
        MatrixUtils.createRealDiagonalMatrix(scales).multiply(svd.getVT()).getData());
  }

  /** The number of inputs, the bowl included. */
  public int dim() {
    return rows.length + (hasBowl() ? 1 : 0);
  }

  /** The number of inputs without the bowl, which comes last. */
  public int linearDim() {
    return rows.length;
  }

  /** Whether the last input is a squared distance. */
  public boolean hasBowl() {
    return bowl.length > 0;
  }

  /** The map whose linear inputs are these combinations of this one's, without a bowl. */
  public InputMap turned(double[][] directions) {
    return affine(
        centre, Arrays.stream(directions).map(this::combine).toArray(double[][]::new), offset);
  }

  /** The map that only scales each axis of the sites, by as much as this one's linear inputs do. */
  public InputMap upright() {
    double[] ones = new double[rows.length];
    Arrays.fill(ones, 1);
    return scaled(centre, affine(centre, rows, offset).siteScales(ones));
  }

  /** The same map with a bowl of these weights, one for each linear input. */
  public InputMap withBowl(double[] weights) {
    return new InputMap(centre, rows, offset, weights);
  }

  /** Maps one site. */
  public double[] input(double[] site) {
    double[] input = new double[dim()];
    for (int k = 0; k < rows.length; k++) {
      double[] row = rows[k];
      double sum = offset[k];
      for (int j = 0; j < site.length; j++) {
        sum += row[j] * (site[j] - centre[j]);
      }
      input[k] = sum;
    }
    for (int k = 0; k < bowl.length; k++) {
      input[rows.length] += bowl[k] * input[k] * input[k];
    }
    return input;
  }

  /** Maps sites, one a row. */
  public double[][] inputs(double[][] sites) {
    return Arrays.stream(sites).map(this::input).toArray(double[][]::new);
  }

  /** Turns a gradient by all inputs into one by the linear inputs alone. */
  public double[] linearGradient(double[] input, double[] gradient) {
    double[] linear = Arrays.copyOf(gradient, rows.length);
    for (int k = 0; k < bowl.length; k++) {
      linear[k] += 2 * bowl[k] * input[k] * gradient[rows.length];
    }
    return linear;
  }

  /** Turns a gradient by the inputs into one by the site. */
  public double[] siteGradient(double[] input, double[] gradient) {
    return combine(linearGradient(input, gradient));
  }

  /** The length of a unit step along each axis of the sites, once the inputs are scaled so. */
  public double[] siteScales(double[] inputScales) {
    double[] scales = new double[centre.length];
    for (int k = 0; k < rows.length; k++) {
      double squared = inputScales[k] * inputScales[k];
      if (hasBowl()) {
        squared += Math.pow(inputScales[rows.length], 2) * bowl[k];
      }
      for (int j = 0; j < scales.length; j++) {
        scales[j] += squared * rows[k][j] * rows[k][j];
      }
    }
    return Arrays.stream(scales).map(Math::sqrt).toArray();
  }

  /** The step of the site that moves each linear input by 1, one a column. */
  public RealMatrix unitVectors() {
    return new SingularValueDecomposition(MatrixUtils.createRealMatrix(rows))
        .getSolver()
        .getInverse();
  }

  private double[] combine(double[] weights) {
    double[] sum = new double[centre.length];
    for (int k = 0; k < rows.length; k++) {
      for (int j = 0; j < sum.length; j++) {
        sum[j] += weights[k] * rows[k][j];
      }
    }
    return sum;
  }
}
