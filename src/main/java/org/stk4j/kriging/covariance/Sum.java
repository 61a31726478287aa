package org.stk4j.kriging.covariance;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import org.stk4j.kriging.Bounds;
import org.stk4j.numerics.kernels.Fma;
import org.stk4j.numerics.kernels.Products;

/** The sum of families. Its sigma² is the sum of theirs, if each has one. */
public final class Sum extends Combination {
  private static final int MOST_VARIANTS = 3;
  private static final double DETAIL_SHORTER = 3;
  private static final double DETAIL_LOG_SHARE = -3;

  /** A term may be this much smaller than STK's bounds allow: a detail, or nothing at all. */
  private static final double VANISHING = 20;

  private final int[] scaleIndices;

  /** Adds two families of one dimension. */
  public Sum(Family first, Family second) {
    super(first, second, Sum.class);
    boolean scaled = members.stream().allMatch(Family::hasScale);
    scaleIndices = scaled ? each().flatMap(this::scaleIndicesOf).toArray() : new int[0];
  }

  @Override
  public int[] scaleIndices() {
    return scaleIndices;
  }

  @Override
  public double logScale(double[] param) {
    if (!hasScale()) {
      return 0;
    }
    double[] logs = each().mapToDouble(m -> logScaleOf(m, param)).toArray();
    double largest = Arrays.stream(logs).max().orElseThrow();
    return largest + Math.log(Arrays.stream(logs).map(log -> Math.exp(log - largest)).sum());
  }

  @Override
  public double[] logScaleGradient(double[] param) {
    double[] shares = shares(param);
    return logScaleGradients(param, m -> hasScale() ? shares[m] : 0);
  }

  private double[] shares(double[] param) {
    double logScale = logScale(param);
    return each().mapToDouble(m -> Math.exp(logScaleOf(m, param) - logScale)).toArray();
  }

  /** Each of the first terms in turn explains the most, and the others the detail. */
  @Override
  public int startVariants() {
    return Math.max(super.startVariants(), Math.min(members.size(), MOST_VARIANTS));
  }

  /** No two terms get the same ranges: equal terms that start alike stay alike. */
  @Override
  public double[] start(Survey survey, double share) {
    int main = survey.variant() % members.size();
    double[] param =
        startOfEach(
            survey,
            m -> m == main ? share : share / (DETAIL_SHORTER + (double) m / members.size()));
    double base = hasScale() || survey.variance() == 0 ? 0 : Math.log(survey.variance());
    for (int m = 0; m < members.size(); m++) {
      for (int i : scaleIndicesOf(m).toArray()) {
        param[i] += m == main ? base : base + DETAIL_LOG_SHARE;
      }
    }
    return param;
  }

  @Override
  public Bounds bounds(double[] start, double logVariance) {
    Bounds bounds = boundsOfEach(start, m -> logVariance);
    each().flatMap(this::scaleIndicesOf).forEach(i -> bounds.lower()[i] -= VANISHING);
    return bounds;
  }

  @Override
  public Kernel bind(double[] param) {
    return new Bound(logScale(param), bindEach(param), shares(param));
  }

  private final class Bound implements Kernel {
    private final double logScale;
    private final Kernel[] terms;
    private final double[] shares;

    Bound(double logScale, Kernel[] terms, double[] shares) {
      this.logScale = logScale;
      this.terms = terms;
      this.shares = shares;
    }

    @Override
    public double logScale() {
      return logScale;
    }

    @Override
    public double variance(double[] x) {
      double sum = 0;
      for (int m = 0; m < terms.length; m++) {
        sum = Fma.mulAdd(shares[m], terms[m].variance(x), sum);
      }
      return sum;
    }

    @Override
    public void varianceGradient(double[] x, IntToDoubleFunction scales, double[] gradient) {
      Arrays.fill(gradient, 0);
      double[] own = new double[x.length];
      for (int m = 0; m < terms.length; m++) {
        terms[m].varianceGradient(x, scales, own);
        Products.addMultiple(gradient, shares[m], own, 0, x.length);
      }
    }

    @Override
    public Row against(Points y) {
      return new CombinedRow(terms, y) {
        @Override
        public void values(double[] x, int count, double[] out) {
          Arrays.fill(out, 0, count, 0);
          for (int m = 0; m < rows.length; m++) {
            rows[m].values(x, count, scratch);
            Products.addMultiple(out, shares[m], scratch, 0, count);
          }
        }

        @Override
        public double[] prepare(double[] x, int count) {
          Arrays.fill(value, 0, count, 0);
          for (int m = 0; m < rows.length; m++) {
            Products.addMultiple(value, shares[m], rows[m].prepare(x, count), 0, count);
          }
          return value;
        }

        @Override
        void weigh(int member, int count, double[] values) {
          Products.scale(values, shares[member], 0, count);
        }
      };
    }
  }
}
