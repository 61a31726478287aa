package org.stk4j.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.CholeskyDecomposition;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.linear.RealVector;
import org.stk4j.distrib.Law;
import org.stk4j.emulator.Chain;
import org.stk4j.emulator.Measurements;
import org.stk4j.sampling.Box;

/**
 * The log-likelihood of a model's parameters, given readings with a known normal noise.
 *
 * @param model the predicted readings, from the parameters
 * @param modes a point near each mode that has mass; the first made the readings
 */
public record ModelFit(
    String name,
    UnaryOperator<double[]> model,
    double[] readings,
    double noise,
    Box box,
    double[][] modes)
    implements ToDoubleFunction<double[]> {

  /** The posterior's mean and standard deviation of each parameter. */
  public record Moments(double[] mean, double[] std) {
    /** The largest error of a chain's means and deviations, in true deviations. */
    public double errorOf(Chain chain) {
      return errorOf(chain.mean(), chain.std());
    }

    /** The same for any estimate. */
    public double errorOf(double[] foundMean, double[] foundStd) {
      double error = 0;
      for (int j = 0; j < mean.length; j++) {
        error = Math.max(error, Math.abs(foundMean[j] - mean[j]) / std[j]);
        error = Math.max(error, Math.abs(foundStd[j] / std[j] - 1));
      }
      return error;
    }
  }

  static ModelFit simulated(
      String name, UnaryOperator<double[]> model, double noise, Box box, double[]... modes) {
    Random random = new Random(1);
    double[] readings =
        Arrays.stream(model.apply(modes[0])).map(y -> y + noise * random.nextGaussian()).toArray();
    return new ModelFit(name, model, readings, noise, box, modes);
  }

  /** Uniform in the box. */
  public List<Law> priors() {
    return IntStream.range(0, box.dim())
        .mapToObj(j -> Law.uniform(box.lower()[j], box.upper()[j]))
        .toList();
  }

  /** The readings, with their noise. */
  public Measurements measurements() {
    return new Measurements(readings, Arrays.stream(readings).map(any -> noise).toArray());
  }

  @Override
  public double applyAsDouble(double[] x) {
    double[] predicted = model.apply(x);
    double squares = 0;
    for (int i = 0; i < readings.length; i++) {
      squares += (readings[i] - predicted[i]) * (readings[i] - predicted[i]);
    }
    return -squares / (2 * noise * noise);
  }

  /**
   * By importance sampling from Cauchy densities about the least-squares fits, with none of the
   * sampler's code.
   */
  public Moments truth(int draws) {
    int dim = box.dim();
    List<RealVector> centres = new ArrayList<>();
    List<RealMatrix> roots = new ArrayList<>();
    for (double[] mode : modes) {
      RealVector centre = new ArrayRealVector(mode);
      for (int step = 0; step < 200; step++) {
        RealMatrix slopes = slopes(centre.toArray());
        RealVector misfit =
            new ArrayRealVector(readings)
                .subtract(new ArrayRealVector(model.apply(centre.toArray())));
        RealVector change = covariance(slopes).operate(slopes.preMultiply(misfit));
        centre = centre.add(change.mapMultiply(0.2 / noise));
      }
      centres.add(centre);
      roots.add(new CholeskyDecomposition(covariance(slopes(centre.toArray())), 1, 0).getL());
    }
    List<RealMatrix> inverses = roots.stream().map(MatrixUtils::inverse).toList();
    Random random = new Random(2);
    double top = applyAsDouble(centres.get(0).toArray());
    double total = 0;
    double[] sums = new double[dim];
    double[] squares = new double[dim];
    for (int n = 0; n < draws; n++) {
      double[] z = new double[dim];
      double divisor = random.nextGaussian();
      Arrays.setAll(z, j -> random.nextGaussian() / divisor);
      int from = n % modes.length;
      RealVector x = centres.get(from).add(roots.get(from).operate(new ArrayRealVector(z)));
      double proposal = 0;
      for (int k = 0; k < modes.length; k++) {
        RealMatrix inverse = inverses.get(k);
        double distance = inverse.operate(x.subtract(centres.get(k))).getNorm();
        double height = Math.pow(1 + distance * distance, -(dim + 1) / 2.0);
        for (int j = 0; j < dim; j++) {
          height *= inverse.getEntry(j, j);
        }
        proposal += height;
      }
      double[] at = x.toArray();
      double weight = box.contains(at) ? Math.exp(applyAsDouble(at) - top) / proposal : 0;
      for (int j = 0; j < dim && weight > 0; j++) {
        sums[j] += weight * at[j];
        squares[j] += weight * at[j] * at[j];
      }
      total += weight > 0 ? weight : 0;
    }
    for (int j = 0; j < dim; j++) {
      sums[j] /= total;
      squares[j] = Math.sqrt(squares[j] / total - sums[j] * sums[j]);
    }
    return new Moments(sums, squares);
  }

  private static RealMatrix covariance(RealMatrix slopes) {
    return MatrixUtils.inverse(slopes.transposeMultiply(slopes));
  }

  /** The Jacobian of the predictions, in units of the noise. */
  private RealMatrix slopes(double[] x) {
    RealMatrix slopes = MatrixUtils.createRealMatrix(readings.length, x.length);
    RealVector here = new ArrayRealVector(model.apply(x));
    for (int j = 0; j < x.length; j++) {
      double[] moved = x.clone();
      moved[j] += 1e-7;
      slopes.setColumnVector(
          j, new ArrayRealVector(model.apply(moved)).subtract(here).mapDivide(1e-7 * noise));
    }
    return slopes;
  }
}
