package org.stk4j.optim.model;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.DoubleStream;
import org.stk4j.numerics.kernels.PointKey;
import org.stk4j.surrogate.model.InputMap;

/**
 * Which outputs count as noisy. Error bars or a declaration decide first, then the repeats in the
 * history, then a comparison of models with and without noise.
 *
 * @param outputs the noisy ones among the objectives and then the constraints
 * @param suspected whether the models see noise that no repeat has confirmed or refuted
 */
public record Noise(BitSet outputs, boolean suspected) {
  /** Repeats this close, for their size, differ only by the order of a sum. */
  private static final double ROUNDING = 1e-12;

  /** Judges the observations that have values, oldest first. */
  static Noise of(Settings settings, int objectives, List<Observation> valued) {
    BitSet noisy = new BitSet();
    boolean suspected = false;
    for (int k = 0; k < (valued.isEmpty() ? objectives : valued.get(0).outputs()); k++) {
      int output = k;
      List<Observation> rows = Observations.having(k, valued);
      OptionalDouble gap = largestGap(rows, k, (a, b) -> a == b ? 0 : 1 - a / b);
      double[] bars = Observations.values(rows, o -> o.errorBar(output));
      Double own = settings.ownNoiseStd().get(k);
      if (Arrays.stream(bars).anyMatch(bar -> bar > 0)) {
        noisy.set(k);
      } else if (own != null) {
        noisy.set(k, own != 0);
      } else if (bars.length > 0 && Arrays.stream(bars).allMatch(bar -> bar == 0)) {
        noisy.clear(k);
      } else if (settings.declaredNoisy()) {
        noisy.set(k, k < objectives || gap.orElse(1) > ROUNDING);
      } else if (settings.noiseStd() != null || gap.isPresent()) {
        noisy.set(k, settings.noiseStd() == null && gap.orElse(0) > ROUNDING);
      } else if (settings.model() == null && isSeen(settings, rows, k)) {
        suspected = true;
        // The newest value alone does not decide, so that a run has had its chance to repeat.
        noisy.set(k, isSeen(settings, rows.subList(0, rows.size() - 1), k));
      }
    }
    return new Noise(noisy, suspected);
  }

  /** Whether any output is noisy. */
  public boolean any() {
    return !outputs.isEmpty();
  }

  /** The largest gap between values at one point; empty if no point has been measured twice. */
  static OptionalDouble largestGap(List<Observation> rows, int output, DoubleBinaryOperator gap) {
    Map<PointKey, Double> first = new HashMap<>();
    DoubleStream.Builder gaps = DoubleStream.builder();
    for (Observation row : rows) {
      Double earlier = first.putIfAbsent(new PointKey(row.measured().x()), row.output(output));
      if (earlier != null) {
        gaps.add(Math.abs(gap.applyAsDouble(earlier, row.output(output))));
      }
    }
    return gaps.build().max();
  }

  private static boolean isSeen(Settings settings, List<Observation> rows, int output) {
    int axes = settings.encoding().axes().size();
    if (!settings.uses(Mechanism.NOISE_CHECK)
        || axes == 0
        || rows.size() <= 2 * axes + 4
        || rows.stream().allMatch(o -> o.output(output) == rows.get(0).output(output))) {
      return false;
    }
    InputMap map = InputMap.scaled(rows.get(0).site(), Vectors.filled(axes, 1));
    return new Fitter(settings, map, 0)
        .seesNoise(Observations.shuffled(rows), Response.of(o -> o.output(output), 0));
  }
}
