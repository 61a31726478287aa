package org.stk4j.optim.space;

import java.util.function.DoubleUnaryOperator;
import org.stk4j.distrib.Law;

/** How a parameter's values are laid out on the positions from 0 to 1. */
public interface Scale {
  /** The value at a position. */
  double at(double position);

  /** The inverse of {@link #at}. */
  double position(double value);

  /** The values at 0 and 1, or on a log scale their logarithms. */
  double[] ends();

  /** The scale that reaches half a gap beyond the first and the last of some values. */
  static Scale about(Ladder ladder, boolean isLog) {
    DoubleUnaryOperator map = isLog ? Math::log : value -> value;
    long last = ladder.count() - 1;
    double low = map.applyAsDouble(ladder.value(0));
    double high = map.applyAsDouble(ladder.value(last));
    double from = low - (map.applyAsDouble(ladder.value(Math.min(1, last))) - low) / 2;
    double to = high + (high - map.applyAsDouble(ladder.value(Math.max(0, last - 1)))) / 2;
    return isLog ? new Log(from, to) : new Linear(from, to);
  }

  /** Whether distinct, sorted numbers are positive and more evenly spread in their logarithms. */
  static boolean suitsLog(double[] sorted) {
    double first = sorted[0];
    double last = sorted[sorted.length - 1];
    // Within a narrow range the two scales hardly differ, and chance would decide.
    return first > 0
        && last >= 4 * first
        && 2 * unevenness(sorted, new Log(Math.log(first), Math.log(last)))
            < unevenness(sorted, new Linear(first, last));
  }

  private static double unevenness(double[] sorted, Scale scale) {
    double sum = 0;
    for (int i = 1; i < sorted.length - 1; i++) {
      sum += Math.abs(scale.position(sorted[i]) - i / (sorted.length - 1.0));
    }
    return sum;
  }

  /** Even between two values. */
  record Linear(double from, double to) implements Scale {
    @Override
    public double at(double position) {
      return from + position * (to - from);
    }

    @Override
    public double position(double value) {
      return (value - from) / (to - from);
    }

    @Override
    public double[] ends() {
      return new double[] {from, to};
    }
  }

  /** Even between two logarithms. */
  record Log(double from, double to) implements Scale {
    @Override
    public double at(double position) {
      return Math.exp(from + position * (to - from));
    }

    @Override
    public double position(double value) {
      return (Math.log(value) - from) / Math.max(to - from, Double.MIN_NORMAL);
    }

    @Override
    public double[] ends() {
      return new double[] {from, to};
    }
  }

  /** Even in probability. */
  record Quantiles(Law law) implements Scale {
    @Override
    public double at(double position) {
      return law.quantile(position);
    }

    @Override
    public double position(double value) {
      return law.cdf(value);
    }

    @Override
    public double[] ends() {
      return new double[] {law.fromNormal(-Law.FARTHEST), law.fromNormal(Law.FARTHEST)};
    }
  }
}
