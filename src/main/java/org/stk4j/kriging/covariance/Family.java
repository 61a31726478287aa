package org.stk4j.kriging.covariance;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.stk4j.kriging.Bounds;
import org.stk4j.kriging.Covariance.Role;

/** A covariance in a space of known dimension, which describes its own parameters. */
public interface Family {
  /** Returns how many parameters it takes. */
  int paramCount();

  /** Returns what a parameter does. */
  Role role(int index);

  /** Returns the coordinates that a parameter concerns. */
  IntStream columns(int index);

  /** Sets the parameters, which must be valid and hold no NaN. */
  Kernel bind(double[] param);

  /** Whether k(x, y) depends on x - y alone. */
  boolean isStationary();

  /**
   * Returns parameters to start from, NaN for those of a user's function. Variances are 1 where the
   * family has a sigma² to be fitted afterwards.
   *
   * @param share how long the ranges are, as a share of the box's diagonal
   */
  double[] start(Survey survey, double share);

  /**
   * Returns the default bounds of a search.
   *
   * @param logVariance that of the responses; not finite if it says nothing of this family
   */
  Bounds bounds(double[] start, double logVariance);

  /** Returns how many kinds of start it has, which may each lead to a minimum of their own. */
  default int startVariants() {
    return 1;
  }

  /** Returns the parameters that, all raised by c, multiply it by exp(c); none if none do. */
  default int[] scaleIndices() {
    return new int[] {0};
  }

  /** Returns log sigma², which is that of its kernel; 0 without a scale. */
  default double logScale(double[] param) {
    return param[0];
  }

  /** Returns the gradient of {@link #logScale}. */
  default double[] logScaleGradient(double[] param) {
    double[] gradient = new double[param.length];
    gradient[0] = 1;
    return gradient;
  }

  /** Returns the covariance matrix of fixed points, with a relative nugget in its derivatives. */
  default Gram gram(Points points, double nugget) {
    return new RowGram(points, scalesByFirst() ? 1 : 0, nugget);
  }

  /** Whether STK chooses its start with a constant trend and no prior, whatever the model has. */
  default boolean stkStartIgnoresModel() {
    return false;
  }

  /** Returns the positions of the parameters that have a role. */
  default int[] indices(Role role) {
    int[] indices = new int[paramCount()];
    int count = 0;
    for (int i = 0; i < indices.length; i++) {
      if (role(i) == role) {
        indices[count++] = i;
      }
    }
    return Arrays.copyOf(indices, count);
  }

  /** Whether it has a sigma². */
  default boolean hasScale() {
    return scaleIndices().length > 0;
  }

  /** Whether its first parameter alone scales it. */
  default boolean scalesByFirst() {
    int[] indices = scaleIndices();
    return indices.length == 1 && indices[0] == 0;
  }

  /** Returns the parameters with sigma² changed, and nothing else. */
  default double[] withLogScale(double[] param, double logScale) {
    double old = logScale(param);
    double[] scaled = param.clone();
    for (int i : scaleIndices()) {
      scaled[i] = logScale + (param[i] - old);
    }
    return scaled;
  }
}
