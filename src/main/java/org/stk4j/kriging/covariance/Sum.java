package org.stk4j.kriging.covariance;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.stk4j.kriging.Bounds;
import org.stk4j.numerics.kernels.Fma;
import org.stk4j.numerics.kernels.Products;

/** The sum of families. Its sigma² is the sum of theirs, if each has one. */
public final class Sum extends Combination {
  /** The logarithms of a term's variance that a start tries, relative to the first term's. */
  private static final double[] LOG_SHARES = {0, -3, 3, -7};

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

  @Override
  public List<StartPart> starts(Survey survey) {
    List<StartPart> parts = new ArrayList<>(super.starts(survey));
    // Without a sigma² to be fitted afterwards, terms start from the variance of the responses.
    double base = hasScale() || survey.variance() == 0 ? 0 : Math.log(survey.variance());
    for (int m = hasScale() ? 1 : 0; m < members.size(); m++) {
      int[] indices = scaleIndicesOf(m).toArray();
      double[][] alternatives = new double[LOG_SHARES.length][indices.length];
      for (int a = 0; a < alternatives.length; a++) {
        Arrays.fill(alternatives[a], base + LOG_SHARES[a]);
      }
      if (indices.length > 0) {
        parts.add(new StartPart(indices, alternatives, false));
      }
    }
    return parts;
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
