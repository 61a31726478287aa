package org.stk4j.surrogate.model;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.SingularValueDecomposition;
import org.stk4j.numerics.kernels.Shapes;

/** Maps sites to the inputs of a kriging model, by an affine map. */
public final class InputMap {
  private final double[] centre;
  private final double[][] rows;
  private final double[] offset;

  private InputMap(double[] centre, double[][] rows, double[] offset) {
    this.centre = centre;
    this.rows = rows;
    this.offset = offset;
  }

  /** The map to {@code offset + rows (site - centre)}. */
  public static InputMap affine(double[] centre, double[][] rows, double[] offset) {
    return new InputMap(centre, rows, offset);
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

  /** The number of inputs. */
  public int dim() {
    return rows.length;
  }

  /** The map that only scales each axis of the sites, by as much as this one does. */
  public InputMap upright() {
    double[] ones = new double[rows.length];
    Arrays.fill(ones, 1);
    return scaled(centre, siteScales(ones));
  }

  /** The map whose inputs are these combinations of this one's. */
  private InputMap turned(double[][] directions) {
    return affine(
        centre, Arrays.stream(directions).map(this::siteGradient).toArray(double[][]::new), offset);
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
    return input;
  }

  /** Maps sites, one a row. */
  public double[][] inputs(double[][] sites) {
    return Arrays.stream(sites).map(this::input).toArray(double[][]::new);
  }

  /** The length of a unit step along each axis of the sites, once the inputs are scaled so. */
  public double[] siteScales(double[] inputScales) {
    double[] scales = new double[centre.length];
    for (int k = 0; k < rows.length; k++) {
      double squared = inputScales[k] * inputScales[k];
      for (int j = 0; j < scales.length; j++) {
        scales[j] += squared * rows[k][j] * rows[k][j];
      }
    }
    return Arrays.stream(scales).map(Math::sqrt).toArray();
  }

  /** Turns a gradient by the inputs into one by the site. */
  public double[] siteGradient(double[] weights) {
    double[] sum = new double[centre.length];
    for (int k = 0; k < rows.length; k++) {
      for (int j = 0; j < sum.length; j++) {
        sum[j] += weights[k] * rows[k][j];
      }
    }
    return sum;
  }
}
