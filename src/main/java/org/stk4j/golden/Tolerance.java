package org.stk4j.golden;

import java.util.Locale;
import java.util.Optional;
import org.stk4j.io.Matrix;

/**
 * How far a result may lie from its reference: {@code |actual - expected| <= absolute + relative *
 * |expected|}. NaN matches only NaN, and an infinity only itself.
 *
 * @param relative allowed error as a share of the expected value
 * @param absolute allowed error on top of that
 */
public record Tolerance(double relative, double absolute) {
  /** Checks that both parts are finite and not negative. */
  public Tolerance {
    if (!(relative >= 0 && absolute >= 0 && Double.isFinite(relative + absolute))) {
      throw new IllegalArgumentException(
          "tolerances must be finite and not negative: rtol " + relative + ", atol " + absolute);
    }
  }

  /** Throws an {@link AssertionError} that names the worst entry, unless all entries match. */
  public void assertMatches(String name, double[] expected, double[] actual) {
    assertMatches(name, Matrix.column(expected), Matrix.column(actual));
  }

  /** Throws an {@link AssertionError} that names the worst entry, unless all entries match. */
  public void assertMatches(String name, double[][] expected, double[][] actual) {
    assertMatches(name, Matrix.of(expected), Matrix.of(actual));
  }

  private void assertMatches(String name, Matrix expected, Matrix actual) {
    Optional<String> mismatch = mismatch(name, expected, actual);
    if (mismatch.isPresent()) {
      throw new AssertionError(mismatch.get());
    }
  }

  /**
   * Describes the worst entry, counting from 1 as MATLAB does, if any entry is out of tolerance.
   */
  public Optional<String> mismatch(String name, Matrix expected, Matrix actual) {
    if (!sameShape(expected, actual)) {
      return Optional.of(name + " is " + actual.shape() + ", expected " + expected.shape());
    }
    double[] wanted = expected.toRowMajor();
    double[] found = actual.toRowMajor();
    int failures = 0;
    int worst = -1;
    double worstExcess = 1;
    for (int i = 0; i < wanted.length; i++) {
      double excess = errorOverAllowed(wanted[i], found[i]);
      failures += excess > 1 ? 1 : 0;
      if (excess > worstExcess) {
        worst = i;
        worstExcess = excess;
      }
    }
    if (failures == 0) {
      return Optional.empty();
    }
    int columns = expected.columns();
    String index =
        isVector(expected) ? "" + (worst + 1) : (worst / columns + 1) + "," + (worst % columns + 1);
    return Optional.of(
        String.format(
            Locale.ROOT,
            "%s(%s) is %s, expected %s: error %.2g (rtol %.2g, atol %.2g); %d of %d entries differ",
            name,
            index,
            found[worst],
            wanted[worst],
            Math.abs(found[worst] - wanted[worst]),
            relative,
            absolute,
            failures,
            wanted.length));
  }

  private double errorOverAllowed(double expected, double actual) {
    if (expected == actual || (Double.isNaN(expected) && Double.isNaN(actual))) {
      return 0;
    }
    if (!Double.isFinite(expected) || !Double.isFinite(actual)) {
      return Double.POSITIVE_INFINITY;
    }
    return Math.abs(actual - expected) / (absolute + relative * Math.abs(expected));
  }

  /** Java's arrays know neither rows from columns nor the width of an empty matrix. */
  private static boolean sameShape(Matrix expected, Matrix actual) {
    return expected.size() == actual.size()
        && (expected.size() == 0
            || expected.rows() == actual.rows()
            || (isVector(expected) && isVector(actual)));
  }

  private static boolean isVector(Matrix matrix) {
    return matrix.rows() == 1 || matrix.columns() == 1;
  }
}
