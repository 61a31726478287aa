package org.stk4j.surrogate;

import static org.stk4j.numerics.kernels.Arguments.require;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.stk4j.numerics.kernels.Arguments;
import org.stk4j.numerics.kernels.Shapes;

/**
 * Observations of one response, to fit a model to. The arrays are the caller's.
 *
 * @param inputs what each column of x holds
 * @param response the response's name
 * @param x one point a row
 * @param z the finite response at each
 * @param noiseStd the known deviation of each response, 0 if it is exact; none if the noise is not
 *     known
 * @param isNoisy whether unknown noise is sure to be there; otherwise the data decide
 */
public record TrainingData(
    List<Input> inputs,
    String response,
    double[][] x,
    double[] z,
    double[] noiseStd,
    boolean isNoisy) {
  /** Checks the shapes and the values. */
  public TrainingData {
    inputs = List.copyOf(inputs);
    requirePoints(inputs, x);
    Shapes.requireLength("z", z, x.length);
    require(Arguments.allFinite(z), "z holds NaN or an infinity");
    if (noiseStd.length > 0) {
      Shapes.requireLength("noiseStd", noiseStd, x.length);
      require(
          Arrays.stream(noiseStd).allMatch(std -> std >= 0 && Double.isFinite(std)),
          "noiseStd must be finite and not negative");
    }
  }

  /** Numeric inputs named x1, x2 and so on, and a response of unknown noise named z. */
  public static TrainingData of(double[][] x, double[] z) {
    List<Input> inputs =
        IntStream.rangeClosed(1, Shapes.columns("x", x))
            .mapToObj(j -> Input.number("x" + j))
            .toList();
    return new TrainingData(inputs, "z", x, z, new double[0], false);
  }

  /** Says what each column of x holds. */
  public TrainingData withInputs(Input... described) {
    return new TrainingData(List.of(described), response, x, z, noiseStd, isNoisy);
  }

  /**
   * Gives the known deviation of the noise: one for all rows, or one for each. A single NaN says
   * that there is noise, of a size to be estimated.
   */
  public TrainingData withNoiseStd(double... std) {
    if (std.length == 1 && Double.isNaN(std[0])) {
      return new TrainingData(inputs, response, x, z, new double[0], true);
    }
    double[] each = std.length == 1 ? Arrays.stream(z).map(any -> std[0]).toArray() : std;
    return new TrainingData(inputs, response, x, z, each, false);
  }

  /**
   * Checks that points suit these inputs.
   *
   * @throws IllegalArgumentException naming the first value that does not
   */
  public static void requirePoints(List<Input> inputs, double[][] x) {
    Shapes.requireColumns("x", x, inputs.size());
    for (double[] point : x) {
      for (int j = 0; j < point.length; j++) {
        Input input = inputs.get(j);
        double value = point[j];
        boolean isLevel = value == (int) value && value >= 0 && value < input.levels().size();
        String wanted =
            input.isCategorical() && !isLevel
                ? "the index of one of its levels"
                : input.logScaled() && value <= 0
                    ? "positive: the model has it on a log scale"
                    : Double.isInfinite(value) ? "finite" : "";
        if (!wanted.isEmpty() && !Double.isNaN(value)) {
          require(false, input.name() + " is " + value + ", but must be " + wanted);
        }
      }
    }
  }
}
