package org.stk4j.surrogate.fit;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.stk4j.numerics.kernels.Ranks;
import org.stk4j.numerics.kernels.Rows;
import org.stk4j.surrogate.Diagnostics;
import org.stk4j.surrogate.TrainingData;
import org.stk4j.surrogate.model.ResponseModel;

/**
 * Finds the rows that the others contradict. A wrong row distorts the model that would judge it, so
 * the suspects are judged by a model of the rest. They are outliers only if they are few and stand
 * clear of all other errors, since a heavy tail is part of the response.
 */
final class Outliers {
  private static final int FEWEST_ROWS = 12;
  private static final double SUSPECT = 3;

  /**
   * The least error, in deviations, if the model predicts the others perfectly, and if not at all.
   * A model that has learnt little cannot tell a wrong row from a real peak.
   */
  private static final double OUTLYING = 6;

  private static final double BLIND = 25;
  private static final double CLEARANCE = 2;

  /** An error under this share of the responses' range between their deciles does no harm. */
  private static final double HARMLESS = 0.15;

  /** It takes so many other rows of a level to contradict one. */
  private static final int WITNESSES = 4;

  private static final int NEIGHBOURS = 20;
  private static final int ROWS_FOR_SCALE = 1500;

  private Outliers() {}

  /** Returns their rows, ascending, given the leading model of all the sites. */
  static int[] among(TrainingData data, int[] siteOf, Sites sites, Member lead) {
    if (sites.isExact() || data.z().length < FEWEST_ROWS) {
      return new int[0];
    }
    Component first = new Component(lead, sites, NEIGHBOURS);
    Bands left = first.leftOut(IntStream.range(0, sites.size()).toArray());
    double[] errors = errors(left, siteOf, data.z());
    double usual = quantile(errors, 0.5) / 0.6745;
    int[] suspects =
        worstFirst(errors)
            .limit(1 + errors.length / 10)
            .filter(row -> errors[row] > SUSPECT * usual)
            .sorted()
            .toArray();
    if (suspects.length == 0) {
      return suspects;
    }
    TrainingData rest = without(data, suspects);
    int[] restSiteOf = Sites.siteOfEachRow(rest.x());
    Sites restSites = Sites.of(rest, restSiteOf);
    if (restSites.size() < Fitting.FEWEST_SITES) {
      return new int[0];
    }
    Component judge = new Component(MemberChoice.lead(restSites), restSites, NEIGHBOURS);
    int[] rows = Rows.scattered(restSiteOf.length, ROWS_FOR_SCALE);
    Bands others = judge.leftOut(IntStream.of(rows).map(row -> restSiteOf[row]).toArray());
    double[] observed = Rows.of(rest.z(), rows);
    double[] usualErrors = errors(others, IntStream.range(0, rows.length).toArray(), observed);
    double explained = new Diagnostics(observed, others.mean(), observed, observed).q2();
    double limit =
        (explained > 0 ? BLIND + explained * (OUTLYING - BLIND) : BLIND)
            * Math.max(1, quantile(usualErrors, 0.9) / 1.645);
    double[] known =
        data.noiseStd().length == 0 ? new double[0] : Rows.of(data.noiseStd(), suspects);
    Bands predicted =
        judge.predict(Rows.of(data.x(), suspects), Arrays.stream(known).map(s -> s * s).toArray());
    double[] z = Rows.of(data.z(), suspects);
    double[] again = errors(predicted, IntStream.range(0, z.length).toArray(), z);
    double harmless = HARMLESS * (quantile(rest.z(), 0.9) - quantile(rest.z(), 0.1));
    return IntStream.of(
            standingClear(again, limit, quantile(usualErrors, 1), 1 + errors.length / 15))
        .filter(k -> Math.abs(z[k] - predicted.median()[k]) > harmless)
        .map(k -> suspects[k])
        .filter(row -> hasCommonLevels(data.x()[row], rest))
        .sorted()
        .toArray();
  }

  private static boolean hasCommonLevels(double[] point, TrainingData rest) {
    return IntStream.range(0, point.length)
        .filter(j -> rest.inputs().get(j).isCategorical() && !Double.isNaN(point[j]))
        .allMatch(
            j ->
                Arrays.stream(rest.x()).filter(x -> x[j] == point[j]).limit(WITNESSES).count()
                    == WITNESSES);
  }

  /** The data without some rows, which must ascend. */
  static TrainingData without(TrainingData data, int[] rows) {
    int[] kept = Rows.others(data.z().length, rows);
    double[] noise = data.noiseStd().length == 0 ? data.noiseStd() : Rows.of(data.noiseStd(), kept);
    return new TrainingData(
        data.inputs(),
        data.response(),
        Rows.of(data.x(), kept),
        Rows.of(data.z(), kept),
        noise,
        data.isNoisy());
  }

  /** The largest group of the worst errors that lies far out, and well above all the others. */
  private static int[] standingClear(double[] errors, double limit, double worstOther, int most) {
    int[] order = worstFirst(errors).toArray();
    for (int count = Math.min(most, order.length); count > 0; count--) {
      double next = Math.max(worstOther, count < order.length ? errors[order[count]] : 0);
      if (errors[order[count - 1]] > Math.max(limit, CLEARANCE * next)) {
        return Arrays.copyOf(order, count);
      }
    }
    return new int[0];
  }

  /** In deviations; 0 where no prediction could be made. */
  private static double[] errors(Bands bands, int[] indices, double[] z) {
    return IntStream.range(0, z.length)
        .mapToDouble(row -> ResponseModel.BAND_95 * bands.reach(indices[row], z[row]))
        .map(error -> Double.isNaN(error) ? 0 : error)
        .toArray();
  }

  private static IntStream worstFirst(double[] errors) {
    return IntStream.of(Ranks.descending(errors));
  }

  private static double quantile(double[] values, double order) {
    return Arrays.stream(values).sorted().toArray()[(int) (order * (values.length - 1))];
  }
}
