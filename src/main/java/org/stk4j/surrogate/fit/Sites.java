package org.stk4j.surrogate.fit;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.stk4j.numerics.kernels.PointKey;
import org.stk4j.numerics.kernels.Rows;
import org.stk4j.surrogate.Input;
import org.stk4j.surrogate.TrainingData;

/**
 * The distinct points of a table, each with the mean of its responses.
 *
 * @param counts how many measurements each mean is of
 * @param scatter for each site, the sum of their squared deviations from it
 * @param noise the known variance of each mean; none if it is to be estimated
 * @param isNoisy whether the user or the repeats say that there is noise
 * @param recurrence the chance that a new row at a site has the very response of the site
 */
public record Sites(
    List<Input> inputs,
    double[][] x,
    double[] z,
    double[] counts,
    double[] scatter,
    double[] noise,
    boolean isNoisy,
    double recurrence) {

  /** So many copies may have been pasted twice by mistake. */
  private static final int ACCIDENTS = 3;

  /** Returns the site of each row, numbered in order of appearance. */
  static int[] siteOfEachRow(double[][] x) {
    Map<PointKey, Integer> seen = new HashMap<>();
    return Arrays.stream(x)
        .mapToInt(point -> seen.computeIfAbsent(new PointKey(point), key -> seen.size()))
        .toArray();
  }

  /** Merges the rows of each site. */
  static Sites of(TrainingData data, int[] siteOf) {
    int size = IntStream.of(siteOf).max().orElseThrow() + 1;
    boolean isKnown = data.noiseStd().length > 0;
    double[][] x = new double[size][];
    double[] z = new double[size];
    double[] counts = new double[size];
    double[] scatter = new double[size];
    double[] noise = new double[size];
    for (int row = 0; row < siteOf.length; row++) {
      int site = siteOf[row];
      double own = isKnown ? data.noiseStd()[row] * data.noiseStd()[row] : 1;
      // The running mean, with each row weighted by its precision.
      double gain =
          ++counts[site] == 1 || own + noise[site] == 0
              ? 1 / counts[site]
              : noise[site] / (noise[site] + own);
      double change = data.z()[row] - z[site];
      x[site] = x[site] == null ? data.x()[row].clone() : x[site];
      z[site] += gain * change;
      scatter[site] += change * (data.z()[row] - z[site]);
      noise[site] = gain * own;
    }
    // Where most repeats agree to the last digit, they are copies and tell nothing of the noise.
    long repeated = Arrays.stream(counts).filter(count -> count > 1).count();
    long differing = Arrays.stream(scatter).filter(sum -> sum > 0).count();
    double recurrence = 0;
    if (!isKnown && 2 * differing < repeated) {
      recurrence = Math.max(0, (repeated - differing - ACCIDENTS) / (double) repeated);
      Arrays.setAll(counts, site -> scatter[site] > 0 ? counts[site] : 1);
    }
    return new Sites(
        data.inputs(),
        x,
        z,
        counts,
        scatter,
        isKnown ? noise : new double[0],
        data.isNoisy() || differing > 0,
        data.isNoisy() ? 0 : recurrence);
  }

  int size() {
    return z.length;
  }

  boolean hasKnownNoise() {
    return noise.length > 0;
  }

  /** Whether the noise is known to be none. */
  boolean isExact() {
    return hasKnownNoise() && Arrays.stream(noise).allMatch(variance -> variance == 0);
  }

  /** The known variance of one measurement at a site. */
  double noiseOfOne(int site) {
    return noise[site] * counts[site];
  }

  Sites subset(int[] rows) {
    return new Sites(
        inputs,
        Rows.of(x, rows),
        Rows.of(z, rows),
        Rows.of(counts, rows),
        Rows.of(scatter, rows),
        hasKnownNoise() ? Rows.of(noise, rows) : noise,
        isNoisy,
        recurrence);
  }

  /** The others; the rows must ascend. */
  Sites without(int[] rows) {
    return subset(Rows.others(size(), rows));
  }

  Sites sample(int most) {
    return subset(Rows.scattered(size(), most));
  }
}
