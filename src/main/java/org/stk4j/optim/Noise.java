package org.stk4j.optim;

import java.nio.DoubleBuffer;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.DoubleStream;

/**
 * Which outputs count as noisy. A declaration decides first, then the repeats in the history, then
 * a comparison of models with and without noise.
 *
 * @param outputs the noisy ones among the objectives and then the constraints
 * @param suspected whether the models see noise that no repeat has confirmed or refuted
 */
record Noise(BitSet outputs, boolean suspected) {
  /** The log-likelihood by which a model with noise must win. */
  private static final double CLEAR_EVIDENCE = 1;

  /** Repeats this close, for their size, differ only by the order of a sum. */
  private static final double ROUNDING = 1e-12;

  /** Judges the observations that have values, oldest first. */
  static Noise of(Settings settings, List<Observation> valued) {
    BitSet noisy = new BitSet();
    boolean suspected = false;
    int objectives = settings.goals().size();
    int count = valued.isEmpty() ? objectives : valued.get(0).outputs();
    for (int k = 0; k < count && !settings.declaredExact(); k++) {
      List<Observation> rows = Observation.having(k, valued);
      OptionalDouble gap = largestGap(rows, k, (a, b) -> a == b ? 0 : 1 - a / b);
      if (settings.declaredNoisy()) {
        noisy.set(k, k < objectives || gap.orElse(1) > ROUNDING);
      } else if (gap.isPresent()) {
        noisy.set(k, gap.getAsDouble() > ROUNDING);
      } else if (settings.model() == null && isSeen(rows, k)) {
        suspected = true;
        // The newest value alone does not decide, so that a run has had its chance to repeat.
        noisy.set(k, isSeen(rows.subList(0, rows.size() - 1), k));
      }
    }
    return new Noise(noisy, suspected);
  }

  boolean any() {
    return !outputs.isEmpty();
  }

  boolean has(int output) {
    return outputs.get(output);
  }

  /** The largest gap between values at one point; empty if no point has been measured twice. */
  static OptionalDouble largestGap(List<Observation> rows, int output, DoubleBinaryOperator gap) {
    Map<DoubleBuffer, Double> first = new TreeMap<>();
    DoubleStream.Builder gaps = DoubleStream.builder();
    for (Observation row : Observation.having(output, rows)) {
      Double earlier = first.putIfAbsent(DoubleBuffer.wrap(row.x), row.output(output));
      if (earlier != null) {
        gaps.add(Math.abs(gap.applyAsDouble(earlier, row.output(output))));
      }
    }
    return gaps.build().max();
  }

  private static boolean isSeen(List<Observation> rows, int output) {
    int axes = rows.isEmpty() ? 0 : rows.get(0).site.length;
    if (axes == 0
        || rows.size() <= 2 * axes + 4
        || rows.stream().allMatch(o -> o.output(output) == rows.get(0).output(output))) {
      return false;
    }
    Chart chart = Chart.scaled(rows.get(0).site, Vectors.filled(axes, 1));
    Fitter fitter = new Fitter(Subsets.shuffled(rows), chart, 0);
    return Numerical.attempt(
        () -> fitter.noiseEvidence(o -> o.output(output)) > CLEAR_EVIDENCE, unfit -> false);
  }
}
