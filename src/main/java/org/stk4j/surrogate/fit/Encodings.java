package org.stk4j.surrogate.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.stk4j.numerics.kernels.Rows;
import org.stk4j.surrogate.Input;

/** Two ways to turn a table's inputs into coordinates of about unit spread. */
final class Encodings {
  private static final int ROWS = 20_000;
  private static final int RANK_KNOTS = 64;
  private static final int MOST_INDICATORS = 12;
  private static final double SKEWED = 1.5;

  /** A level's mean is pulled towards the overall one, as by so many more rows. */
  private static final double LEVEL_SHRINKAGE = 1;

  private Encodings() {}

  /** Numbers by their value or logarithm, and a few levels by an indicator for each. */
  static List<Feature> byValue(Sites sites) {
    return encode(sites, false);
  }

  /** Numbers by their rank, which evens out any skew, and levels by their mean response. */
  static List<Feature> byRank(Sites sites) {
    return encode(sites, true);
  }

  private static List<Feature> encode(Sites sites, boolean ranks) {
    double[][] x = Rows.of(sites.x(), Rows.scattered(sites.size(), ROWS));
    List<Feature> features = new ArrayList<>();
    for (int j = 0; j < sites.inputs().size(); j++) {
      Input input = sites.inputs().get(j);
      double[] column = Rows.column(x, j);
      double[] present = Arrays.stream(column).filter(v -> !Double.isNaN(v)).sorted().toArray();
      if (present.length == 0) {
        continue;
      }
      int levels = input.levels().size();
      if (present[0] == present[present.length - 1]) {
        // It tells nothing, unless by being missing.
      } else if (levels == 0) {
        features.add(standardised(ranks ? ranked(j, present) : valued(j, input, present), present));
      } else if (levels > 2 && (ranks || levels > MOST_INDICATORS)) {
        features.add(standardised(levelMeans(j, levels, sites), present));
      } else {
        for (int level :
            Arrays.stream(present)
                .mapToInt(v -> (int) v)
                .distinct()
                .skip(levels == 2 ? 1 : 0)
                .toArray()) {
          features.add(indicator(j, levels, level, present));
        }
      }
      if (present.length < column.length) {
        features.add(new Feature(j, 0, new double[] {0}, new double[] {0}, 2));
      }
    }
    // A model needs a coordinate, if only one that never changes.
    return features.isEmpty()
        ? List.of(new Feature(0, 0, new double[] {0}, new double[] {0}, 0))
        : features;
  }

  private static Feature valued(int j, Input input, double[] sorted) {
    double[] logs = Arrays.stream(sorted).map(Math::log).toArray();
    boolean isLog =
        input.logScaled()
            || (sorted[0] > 0 && skewness(sorted) > SKEWED + Math.abs(skewness(logs)));
    double[] scale = isLog ? logs : sorted;
    double[] ends = {scale[0], scale[scale.length - 1]};
    double floor = input.logScaled() ? Double.MIN_NORMAL : sorted[0] / 10;
    return new Feature(j, isLog ? floor : 0, ends, new double[] {0, 1}, 0);
  }

  private static Feature ranked(int j, double[] sorted) {
    int last = sorted.length - 1;
    double[] knots =
        IntStream.rangeClosed(0, RANK_KNOTS)
            .mapToDouble(k -> sorted[(int) ((long) k * last / RANK_KNOTS)] + 0.0)
            .distinct()
            .toArray();
    double[] ranks =
        Arrays.stream(knots)
            .map(knot -> Arrays.stream(sorted).map(v -> Math.signum(knot - v)).sum())
            .toArray();
    return new Feature(j, 0, knots, ranks, 0);
  }

  private static Feature levelMeans(int j, int levels, Sites sites) {
    double[] sorted = Arrays.stream(sites.z()).sorted().toArray();
    double[] sums = new double[levels];
    double[] counts = new double[levels];
    for (int i = 0; i < sites.size(); i++) {
      if (!Double.isNaN(sites.x()[i][j])) {
        // Ranks, so that no one response decides.
        sums[(int) sites.x()[i][j]] +=
            (Arrays.binarySearch(sorted, sites.z()[i]) + 0.5) / sorted.length - 0.5;
        counts[(int) sites.x()[i][j]]++;
      }
    }
    Arrays.setAll(sums, level -> sums[level] / (counts[level] + LEVEL_SHRINKAGE));
    return new Feature(j, 0, indices(levels), sums, 0);
  }

  /** Any two levels are as far apart as the two values of an even, standardised yes or no. */
  private static Feature indicator(int j, int levels, int level, double[] present) {
    double[] values = new double[levels];
    values[level] = levels == 2 ? 2 : Math.sqrt(2);
    double share = Arrays.stream(present).filter(v -> v == level).count() / (double) present.length;
    return new Feature(j, 0, indices(levels), values, share * values[level]);
  }

  private static double[] indices(int count) {
    return IntStream.range(0, count).asDoubleStream().toArray();
  }

  /** A missing input then stands at the mean. */
  private static Feature standardised(Feature raw, double[] present) {
    double[] values = Arrays.stream(present).map(raw::at).toArray();
    double mean = Arrays.stream(values).average().orElseThrow();
    double std = Math.sqrt(moment(values, mean, 2));
    double[] scaled =
        Arrays.stream(raw.values()).map(v -> std > 0 ? (v - mean) / std : 0).toArray();
    return new Feature(raw.input(), raw.logAbove(), raw.knots(), scaled, 0);
  }

  private static double skewness(double[] values) {
    double mean = Arrays.stream(values).average().orElseThrow();
    return moment(values, mean, 3) / Math.pow(moment(values, mean, 2), 1.5);
  }

  private static double moment(double[] values, double mean, int order) {
    return Arrays.stream(values).map(v -> Math.pow(v - mean, order)).average().orElseThrow();
  }
}
