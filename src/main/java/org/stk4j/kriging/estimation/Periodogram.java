package org.stk4j.kriging.estimation;

import java.util.Arrays;
import java.util.function.DoublePredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.stk4j.numerics.kernels.Orthonormal;
import org.stk4j.numerics.kernels.Ranks;

/**
 * Finds the frequencies worth starting from, as peaks of the periodogram of unevenly spaced data.
 * The likelihood is far too rough in a frequency for a search to find one from elsewhere.
 */
final class Periodogram {
  /** Frequencies tried for each cycle over the width of the points. */
  private static final int OVERSAMPLING = 8;

  private static final int PEAKS = 3;

  /** A peak's prominence is its power over the median within this many cycles of it. */
  private static final int NEIGHBOURHOOD = 6;

  private static final int TREND_DEGREE = 3;

  private Periodogram() {}

  /**
   * Returns the strongest peaks and the most prominent ones, which a slow drift cannot hide, and
   * the strongest wanted ones; then the frequency of the whole width.
   */
  static DoubleStream likelyFrequencies(double[] x, double[] z, DoublePredicate wanted) {
    double[] distinct = Arrays.stream(x).sorted().distinct().toArray();
    double width = distinct[distinct.length - 1] - distinct[0];
    if (distinct.length <= TREND_DEGREE + 2) {
      return DoubleStream.of(width > 0 ? 1 / width : 1);
    }
    double[] t = Arrays.stream(x).map(value -> (value - distinct[0]) / width).toArray();
    double[] power = power(t, detrended(t, z), OVERSAMPLING * mostCycles(distinct));
    int[] peaks =
        IntStream.range(OVERSAMPLING, power.length - 1)
            .filter(i -> power[i] > power[i - 1] && power[i] >= power[i + 1])
            .toArray();
    int[] amongWanted =
        Arrays.stream(peaks).filter(i -> wanted.test(i / width / OVERSAMPLING)).toArray();
    double[] cycles =
        Stream.of(
                best(peaks, i -> power[i]),
                best(peaks, i -> prominence(power, i)),
                best(amongWanted, i -> power[i]))
            .flatMapToInt(some -> some)
            .distinct()
            .mapToDouble(i -> summit(power, i) / OVERSAMPLING)
            .toArray();
    return DoubleStream.concat(Arrays.stream(cycles), DoubleStream.of(1))
        .map(count -> count / width);
  }

  /** Two typical gaps make the shortest period; past that, even spacing shows only aliases. */
  private static int mostCycles(double[] sorted) {
    int last = sorted.length - 1;
    double[] gaps = new double[last];
    Arrays.setAll(gaps, i -> sorted[i + 1] - sorted[i]);
    double gap = median(gaps);
    return (int) Math.min(4.0 * last, Math.rint((sorted[last] - sorted[0]) / gap) / 2);
  }

  private static double[] detrended(double[] t, double[] z) {
    double[][] powers = new double[TREND_DEGREE + 1][];
    Arrays.setAll(powers, p -> Arrays.stream(t).map(value -> Math.pow(value - 0.5, p)).toArray());
    Orthonormal.makeRows(powers);
    double[] residuals = z.clone();
    Orthonormal.removeComponents(residuals, powers, powers.length, new double[powers.length]);
    return residuals;
  }

  /** Each point's term turns by a fixed angle from one frequency to the next. */
  private static double[] power(double[] t, double[] residuals, int count) {
    double[] cos = Arrays.stream(t).map(at -> Math.cos(2 * Math.PI * at / OVERSAMPLING)).toArray();
    double[] sin = Arrays.stream(t).map(at -> Math.sin(2 * Math.PI * at / OVERSAMPLING)).toArray();
    double[] real = residuals.clone();
    double[] imaginary = new double[t.length];
    double[] power = new double[count];
    for (int i = 0; i < count; i++) {
      double realSum = 0;
      double imaginarySum = 0;
      for (int j = 0; j < t.length; j++) {
        realSum += real[j];
        imaginarySum += imaginary[j];
        double turned = real[j] * cos[j] - imaginary[j] * sin[j];
        imaginary[j] = real[j] * sin[j] + imaginary[j] * cos[j];
        real[j] = turned;
      }
      power[i] = realSum * realSum + imaginarySum * imaginarySum;
    }
    return power;
  }

  private static IntStream best(int[] peaks, IntToDoubleFunction merit) {
    int[] order = Ranks.descending(Arrays.stream(peaks).mapToDouble(merit).toArray());
    return Arrays.stream(order).limit(PEAKS).map(rank -> peaks[rank]);
  }

  private static double prominence(double[] power, int peak) {
    int from = Math.max(0, peak - NEIGHBOURHOOD * OVERSAMPLING);
    int to = Math.min(power.length, peak + NEIGHBOURHOOD * OVERSAMPLING);
    return power[peak] / median(Arrays.copyOfRange(power, from, to));
  }

  /** The top of the parabola through a peak and its neighbours. */
  private static double summit(double[] power, int i) {
    return i + (power[i + 1] - power[i - 1]) / (2 * (2 * power[i] - power[i - 1] - power[i + 1]));
  }

  private static double median(double[] values) {
    Arrays.sort(values);
    return values[values.length / 2];
  }
}
