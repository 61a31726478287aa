package org.stk4j.optim;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Maps sites to the inputs of a kriging model: a linear map about a centre and, if the chart has a
 * bowl, the weighted squared distance from that centre as one more input.
 *
 * <p>That input lets a model learn the commonest shape near an optimum from a few points, where a
 * full quadratic would take about d²/2.
 */
final class Chart {
  private final double[] centre;
  private final double[][] rows;
  private final double[] offset;
  private final double[] bowl;

  private Chart(double[] centre, double[][] rows, double[] offset, double[] bowl) {
    this.offset = offset;
    this.centre = centre;
    this.rows = rows;
    this.bowl = bowl;
  }

  /** One input for each axis whose scale is not 0. */
  static Chart scaled(double[] centre, double[] scales) {
    int[] axes = IntStream.range(0, centre.length).filter(j -> scales[j] != 0).toArray();
    double[][] rows = new double[axes.length][centre.length];
    for (int k = 0; k < rows.length; k++) {
      rows[k][axes[k]] = scales[axes[k]];
    }
    return new Chart(centre, rows, new double[rows.length], new double[0]);
  }

  /** The chart back to the parameters, with log-scaled ones as their natural logarithms. */
  static Chart toParameters(Space space, Encoding encoding) {
    double[][] rows = new double[space.dim()][encoding.axes()];
    double[] offset = new double[space.dim()];
    for (int k = 0; k < rows.length; k++) {
      Parameter parameter = space.parameters().get(k);
      boolean log = parameter.kind() == Parameter.Kind.LOG;
      double lower = log ? Math.log(parameter.lower()) : parameter.lower();
      double upper = log ? Math.log(parameter.upper()) : parameter.upper();
      double margin = parameter.isDiscrete() && lower < upper ? 0.5 : 0;
      offset[k] = lower - margin;
      for (int axis = 0; axis < encoding.axes(); axis++) {
        rows[k][axis] = encoding.owner(axis).equals(parameter) ? upper - lower + 2 * margin : 0;
      }
    }
    return new Chart(new double[encoding.axes()], rows, offset, new double[0]);
  }

  int inputs() {
    return rows.length + (hasBowl() ? 1 : 0);
  }

  int linearInputs() {
    return rows.length;
  }

  boolean hasBowl() {
    return bowl.length > 0;
  }

  /** The chart whose linear inputs are these combinations of this one's, without a bowl. */
  Chart turned(double[][] directions) {
    double[][] turned = new double[directions.length][];
    Arrays.setAll(turned, k -> combine(directions[k]));
    return new Chart(centre, turned, offset, new double[0]);
  }

  /** The same chart with a bowl of these weights, one for each linear input. */
  Chart withBowl(double[] weights) {
    return new Chart(centre, rows, offset, weights);
  }

  double[] input(double[] site) {
    double[] input = new double[inputs()];
    for (int k = 0; k < rows.length; k++) {
      double sum = offset[k];
      for (int j = 0; j < site.length; j++) {
        sum += rows[k][j] * (site[j] - centre[j]);
      }
      input[k] = sum;
    }
    for (int k = 0; k < bowl.length; k++) {
      input[rows.length] += bowl[k] * input[k] * input[k];
    }
    return input;
  }

  double[][] inputs(double[][] sites) {
    double[][] inputs = new double[sites.length][];
    Arrays.setAll(inputs, i -> input(sites[i]));
    return inputs;
  }

  /** Turns a gradient by all inputs into one by the linear inputs alone. */
  double[] linearGradient(double[] input, double[] gradient) {
    double[] linear = Arrays.copyOf(gradient, rows.length);
    for (int k = 0; k < bowl.length; k++) {
      linear[k] += 2 * bowl[k] * input[k] * gradient[rows.length];
    }
    return linear;
  }

  /** Turns a gradient by the inputs into one by the site. */
  double[] siteGradient(double[] input, double[] gradient) {
    return combine(linearGradient(input, gradient));
  }

  /** The length of a unit step along each axis of the sites, once the inputs are scaled so. */
  double[] siteScales(double[] inputScales) {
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
