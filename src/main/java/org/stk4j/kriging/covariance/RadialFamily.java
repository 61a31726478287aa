package org.stk4j.kriging.covariance;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.stk4j.kriging.Bounds;
import org.stk4j.kriging.Covariance.Role;

/**
 * One of STK's twelve covariances.
 *
 * @param closedForm null for the general Matérn
 * @param isotropic whether one range serves all coordinates
 * @param dim the number of coordinates
 */
public record RadialFamily(@Nullable ClosedForm closedForm, boolean isotropic, int dim)
    implements Family {
  private int firstRange() {
    return closedForm == null ? 2 : 1;
  }

  @Override
  public int paramCount() {
    return firstRange() + (isotropic ? 1 : dim);
  }

  @Override
  public Role role(int index) {
    return index == 0 ? Role.VARIANCE : index < firstRange() ? Role.SMOOTHNESS : Role.INVERSE_RANGE;
  }

  @Override
  public IntStream columns(int index) {
    return isotropic || index < firstRange()
        ? IntStream.range(0, dim)
        : IntStream.of(index - firstRange());
  }

  @Override
  public Kernel bind(double[] param) {
    Radial radial = closedForm != null ? closedForm : GeneralMatern.of(Math.exp(param[1]));
    return new RadialKernel(radial, param, firstRange(), isotropic, dim);
  }

  @Override
  public Gram gram(Points points, double nugget) {
    return new RadialGram(points);
  }

  @Override
  public boolean isStationary() {
    return true;
  }

  @Override
  public boolean stkStartIgnoresModel() {
    return !isotropic || closedForm == null;
  }

  /** Constant responses say nothing of ranges: STK then takes 1, or the widths. */
  @Override
  public double[] start(Survey survey, double share) {
    boolean constant = survey.variance() == 0;
    double diagonal = 0;
    for (double width : survey.widths()) {
      diagonal = Math.hypot(diagonal, width);
    }
    double[] ranges =
        isotropic
            ? new double[] {constant ? 0 : Survey.logInverseRange(share, diagonal)}
            : survey.logInverseRanges((constant ? 1 / Math.sqrt(dim) : share) * Math.sqrt(dim));
    double[] start = new double[paramCount()];
    if (closedForm == null) {
      start[1] = Math.log(2.5 * dim);
    }
    System.arraycopy(ranges, 0, start, firstRange(), ranges.length);
    return start;
  }

  @Override
  public Bounds bounds(double[] start, double logVariance) {
    Bounds bounds = Limits.standard(start, logVariance);
    if (closedForm == null) {
      bounds.lower()[1] = Math.min(start[1], Math.log(0.5));
      bounds.upper()[1] = Math.max(start[1], Math.log(Math.min(50, 10 * dim)));
    }
    return bounds;
  }
}
