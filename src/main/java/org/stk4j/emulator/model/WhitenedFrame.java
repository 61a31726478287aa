package org.stk4j.emulator.model;

import java.util.Arrays;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.linear.SingularValueDecomposition;

/** Affine coordinates in which a cloud of points is centred, with unit spread along each axis. */
final class WhitenedFrame {
  private final double[] centre;
  private final double[][] axes;

  private WhitenedFrame(double[] centre, double[][] axes) {
    this.centre = centre;
    this.axes = axes;
  }

  /** Keeps the directions of the original axes. */
  static WhitenedFrame upright(double[][] points) {
    int dim = points[0].length;
    double[] centre = new double[dim];
    double[][] axes = new double[dim][dim];
    for (int j = 0; j < dim; j++) {
      int column = j;
      double[] values = Arrays.stream(points).mapToDouble(point -> point[column]).toArray();
      double mean = Arrays.stream(values).sum() / values.length;
      double variance =
          Arrays.stream(values).map(v -> (v - mean) * (v - mean)).sum() / values.length;
      centre[j] = mean;
      axes[j][j] = variance > 1e-28 ? 1 / Math.sqrt(variance) : 1;
    }
    return new WhitenedFrame(centre, axes);
  }

  /** Turns to the cloud's principal axes, in which a slanted ridge lies straight. */
  static WhitenedFrame principal(double[][] points) {
    WhitenedFrame upright = upright(points);
    if (points.length <= points[0].length) {
      return upright;
    }
    SingularValueDecomposition svd =
        new SingularValueDecomposition(MatrixUtils.createRealMatrix(upright.map(points)));
    double root = Math.sqrt(points.length);
    double[] scales =
        Arrays.stream(svd.getSingularValues()).map(s -> s > 1e-7 * root ? root / s : 1).toArray();
    RealMatrix axes =
        MatrixUtils.createRealDiagonalMatrix(scales)
            .multiply(svd.getVT())
            .multiply(MatrixUtils.createRealMatrix(upright.axes));
    return new WhitenedFrame(upright.centre, axes.getData());
  }

  double[] map(double[] point) {
    double[] mapped = new double[point.length];
    for (int i = 0; i < mapped.length; i++) {
      double[] axis = axes[i];
      double sum = 0;
      for (int j = 0; j < point.length; j++) {
        sum += axis[j] * (point[j] - centre[j]);
      }
      mapped[i] = sum;
    }
    return mapped;
  }

  double[][] map(double[][] points) {
    return Arrays.stream(points).map(this::map).toArray(double[][]::new);
  }

  /** The frame's unit vectors in the original coordinates, one a column. */
  RealMatrix unitVectors() {
    return new SingularValueDecomposition(MatrixUtils.createRealMatrix(axes))
        .getSolver()
        .getInverse();
  }

  /** A gradient in this frame, expressed in the original coordinates. */
  double[] pullBack(double[] gradient) {
    return MatrixUtils.createRealMatrix(axes).preMultiply(gradient);
  }
}
