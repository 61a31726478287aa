package org.stk4j.numerics.kernels;

import static org.stk4j.numerics.kernels.Fma.mulAdd;

import java.util.Arrays;

/**
 * Integrals of the standard bivariate normal density at (h, k) over its correlation r. With x² = (1
 * + r) / (1 - r), such an integral is
 *
 * <pre>exp(-max(h², k²) / 2) / π · ∫ exp(-w(x)²) / (1 + x²) dx,  w(x) = a / x - b x,</pre>
 *
 * where a = |h + k| / √8 and b = |h - k| / √8. As w is monotone and can be inverted, Gauss-Legendre
 * panels can be laid just where the integrand matters. They are queued, so that the panels of many
 * integrals are summed in the same vectorised passes.
 */
final class CorrelationIntegrals {
  /** Beyond this many standard deviations, a tail probability rounds to zero. */
  static final double FAR = 39;

  static final double NEGLIGIBLE_SHARE = 1e-17;

  private static final int POINTS = 20;
  private static final GaussLegendre RULE = GaussLegendre.of(POINTS);
  static final double[] NODES = RULE.nodes();
  static final double[] WEIGHTS = RULE.weights();

  /** The integrand is dropped where its logarithm is this far below its peak. */
  private static final double NEGLIGIBLE_LOG = 37;

  private static final double PANEL_RATIO = 4;
  private static final double PANEL_CHANGE_OF_W = 3.5;
  private static final double INVERSE_ROOT_8 = Math.sqrt(0.125);

  private final double[] totals;
  private final int[] owner;
  private final double[] poles;
  private final double[] slopes;
  private final double[] logScales;
  private final double[] middles;
  private final double[] halfWidths;
  private final double[] exponents;
  private final double[] values;
  private final double[] sums;
  private int queued;

  /** Integrals will be added to {@code totals}, up to {@code capacity} panels at a time. */
  CorrelationIntegrals(double[] totals, int capacity) {
    this.totals = totals;
    owner = new int[capacity];
    poles = new double[capacity];
    slopes = new double[capacity];
    logScales = new double[capacity];
    middles = new double[capacity];
    halfWidths = new double[capacity];
    exponents = new double[capacity];
    values = new double[capacity];
    sums = new double[capacity];
  }

  /** Adds to one total the integral from x = start to x = stop, by the next {@link #flush}. */
  void add(int total, double h, double k, double start, double stop) {
    if (start == stop) {
      return;
    }
    double from = Math.min(start, stop);
    double to = Math.max(start, stop);
    double a = Math.abs(h + k) * INVERSE_ROOT_8;
    double b = Math.abs(h - k) * INVERSE_ROOT_8;
    double first = w(a, b, from);
    double last = w(a, b, to);
    double nearest = Math.max(0, Math.max(last, -first));
    double logScale = -0.5 * Math.max(h * h, k * k);
    if (logScale - nearest * nearest < -0.5 * FAR * FAR) {
      return;
    }
    double reach = Math.sqrt(nearest * nearest + NEGLIGIBLE_LOG);
    double end = last < -reach ? inverseOfW(a, b, -reach) : to;
    double x = first > reach ? inverseOfW(a, b, reach) : from;
    // Panels grow geometrically away from the singularity at 0, unless it is too weak to matter.
    double smoothUpTo = Math.min(1, end);
    boolean isSingular = a > NEGLIGIBLE_SHARE * smoothUpTo;
    double pole = isSingular ? a : 0;
    while (x < end) {
      double next = Math.min(end, Math.max(PANEL_RATIO * x, isSingular ? 0 : smoothUpTo));
      double lowestW = w(pole, b, x) - PANEL_CHANGE_OF_W;
      if (w(pole, b, next) < lowestW) {
        next = inverseOfW(pole, b, lowestW);
      }
      owner[queued] = total;
      poles[queued] = pole;
      slopes[queued] = b;
      logScales[queued] = logScale;
      middles[queued] = 0.5 * (x + next);
      halfWidths[queued] = Math.copySign(0.5 * (next - x), stop - start);
      if (++queued == owner.length) {
        flush();
      }
      x = next;
    }
  }

  private static double w(double a, double b, double x) {
    return (a == 0 ? 0 : a / x) - b * x;
  }

  private static double inverseOfW(double a, double b, double w) {
    double root = Math.sqrt(w * w + 4 * a * b);
    return w > 0 ? 2 * a / (root + w) : (root - w) / (2 * b);
  }

  /** Brings the totals up to date. */
  void flush() {
    int count = queued;
    Arrays.fill(sums, 0, count, 0);
    for (int i = 0; i < POINTS; i++) {
      addNode(NODES[i], WEIGHTS[i] / Math.PI, count);
    }
    for (int p = 0; p < count; p++) {
      totals[owner[p]] += halfWidths[p] * sums[p];
    }
    queued = 0;
  }

  private void addNode(double node, double weight, int count) {
    for (int p = 0; p < count; p++) {
      values[p] = mulAdd(halfWidths[p], node, middles[p]);
    }
    for (int p = 0; p < count; p++) {
      double w = poles[p] / values[p] - slopes[p] * values[p];
      exponents[p] = logScales[p] - w * w;
    }
    VectorMath.exp(exponents, values, count);
    for (int p = 0; p < count; p++) {
      double x = mulAdd(halfWidths[p], node, middles[p]);
      sums[p] += weight * values[p] / mulAdd(x, x, 1);
    }
  }
}
