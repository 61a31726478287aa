package org.stk4j.kriging.solving;

/** Functions that span a trend, chosen to be well conditioned on the observed points. */
interface TrendBasis {
  int size();

  /** Whether the first function is 1, so that responses can be centred without changing a fit. */
  boolean startsWithConstant();

  void values(double[] x, double[] out);

  /** Adds the gradient in x of the combination with these coefficients. */
  void addGradient(double[] x, double[] coefficients, double[] gradient);

  /** Returns the coefficients of the same combination in the functions of {@code Trend.eval}. */
  double[] toTrendCoefficients(double[] coefficients);
}
