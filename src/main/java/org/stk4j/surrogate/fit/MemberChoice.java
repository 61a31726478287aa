package org.stk4j.surrogate.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.stk4j.numerics.kernels.Arguments;
import org.stk4j.numerics.kernels.Orthonormal;
import org.stk4j.numerics.kernels.Rows;
import org.stk4j.surrogate.fit.MemberFitter.Fitted;
import org.stk4j.surrogate.model.Selection;
import org.stk4j.surrogate.model.TrendChoice;

/**
 * Chooses the members of a blend. A Matérn 5/2 model of a sample settles the power of the response
 * and the trend, by likelihood; each shape is then fitted, and weighted by its left-out errors.
 */
final class MemberChoice {
  /** With fewer sites, left-out errors cannot tell models apart. */
  private static final int FEWEST_TO_BLEND = 12;

  private static final int ROWS_FOR_WEIGHTS = 1000;
  private static final double WARP_HANDICAP = 2;
  private static final int SITES_A_TREND_TERM = 3;
  private static final Set<Shape> ALSO_UNBENT =
      Set.of(Shape.MATERN52, Shape.MATERN52_PLUS_EXPONENTIAL_PRODUCT);

  private record Judged(Member member, double[] residuals) {}

  /**
   * What was chosen.
   *
   * @param noiseStd by the Matérn 5/2 model, since a rougher one takes noise for signal
   */
  record Choice(List<Member> members, double noiseStd) {}

  private MemberChoice() {}

  static Choice blend(Sites sites, Member lead, Set<Shape> shapes, Runnable step) {
    step.run();
    if (sites.size() < FEWEST_TO_BLEND) {
      return new Choice(List.of(lead), lead.noiseStd(sites));
    }
    boolean hasTrend = lead.trendFeatures().length > 0;
    List<Feature> ranks =
        Encodings.byRank(sites).stream()
            .filter(rank -> lead.features().stream().anyMatch(kept -> kept.input() == rank.input()))
            .toList();
    List<Member> candidates = new ArrayList<>();

    for (Shape shape : shapes) {
      if (shape == Shape.TWO_GAUSSIANS && MemberFitter.isCrowded(lead.features(), sites)) {
        continue;
      }
      List<Feature> features = shape.usesRanks ? ranks : lead.features();
      int[] trend = hasTrend ? independent(features, sites) : new int[0];
      candidates.add(MemberFitter.unfitted(shape, features, lead.transform(), trend, sites));
      // A power suits the errors, but may still predict the mean worse.
      if (lead.isBent() && ALSO_UNBENT.contains(shape)) {
        candidates.add(
            MemberFitter.unfitted(shape, features, Transform.of(sites.z(), 1), trend, sites));
      }
    }
    int[] rows =
        Rows.scattered(
            sites.size(), sites.size() <= MemberFitter.DENSE ? sites.size() : ROWS_FOR_WEIGHTS);
    List<Judged> judged =
        candidates.parallelStream()
            .map(usual -> Selection.attempt(() -> judge(usual, lead, sites, rows, step)))
            .flatMap(Optional::stream)
            .filter(member -> Arguments.allFinite(member.residuals))
            .toList();
    if (judged.isEmpty()) {
      return new Choice(List.of(lead), lead.noiseStd(sites));
    }
    double[] weights =
        Stacking.weights(judged.stream().map(Judged::residuals).toArray(double[][]::new));
    Member smooth =
        judged.stream()
            .map(Judged::member)
            .filter(m -> m.shape() == Shape.MATERN52)
            .findFirst()
            .orElse(lead);
    return new Choice(
        IntStream.range(0, weights.length)
            .filter(k -> weights[k] > 0)
            .mapToObj(k -> judged.get(k).member.withWeight(weights[k]))
            .toList(),
        smooth.noiseStd(sites));
  }

  private static Judged judge(Member usual, Member lead, Sites sites, int[] rows, Runnable step) {
    Member member = MemberFitter.fit(usual, MemberFitter.start(usual, lead), sites).member();
    double[] predicted = new Component(member, sites).leftOut(rows).mean();
    double scale = Math.exp(-Transform.of(sites.z(), 1).warp().logRange());
    double[] residuals = new double[rows.length];
    Arrays.setAll(
        residuals,
        k -> scale * (sites.z()[rows[k]] - predicted[k]) * Math.sqrt(sites.counts()[rows[k]]));
    step.run();
    return new Judged(member, residuals);
  }

  /** The Matérn 5/2 model of a sample, with the likeliest power and trend. */
  static Member lead(Sites sites) {
    Sites sample = sites.sample(MemberFitter.SAMPLE);
    List<Feature> features = Screening.of(Encodings.byValue(sites), sites);
    double[][] inputs = Feature.apply(features, sample.x());
    Function<Member, Fitted> priced =
        usual -> {
          Fitted fitted = MemberFitter.fit(usual, sample);
          var warp = usual.transform().warp();
          // The restricted likelihood is of one value fewer than there are.
          double logJacobian =
              Arrays.stream(sample.z()).map(warp::logSlope).average().orElseThrow()
                  * (sample.size() - 1);
          double trend =
              usual.trendFeatures().length == 0
                  ? 0
                  : TrendChoice.of(usual.trend(), inputs)
                      .map(choice -> choice.cost().applyAsDouble(warp.latent(sample.z())))
                      .orElse(Double.POSITIVE_INFINITY);
          return new Fitted(
              fitted.member(),
              fitted.criterion() - logJacobian + trend + (warp.isBent() ? WARP_HANDICAP : 0));
        };
    Selection<Fitted> selection = new Selection<>(Fitted::criterion);
    // Known error bars are in the response's own units.
    boolean mayBend = !sites.hasKnownNoise() || sites.isExact();
    for (double power : mayBend ? new double[] {1, 0.5, 0} : new double[] {1}) {
      Transform transform = Transform.of(sites.z(), power);
      selection.offer(
          () ->
              priced.apply(
                  MemberFitter.unfitted(Shape.MATERN52, features, transform, new int[0], sample)));
    }
    int[] linear = independent(features, sites);
    if (linear.length > 0 && sample.size() >= SITES_A_TREND_TERM * (1 + linear.length)) {
      Transform best = selection.winner().member().transform();
      for (Transform transform :
          best.power() == 1 ? List.of(best) : List.of(best, Transform.of(sites.z(), 1))) {
        selection.offer(
            () ->
                priced.apply(
                    MemberFitter.unfitted(Shape.MATERN52, features, transform, linear, sample)));
      }
    }
    return selection.winner().member();
  }

  /**
   * The features that a linear trend can have: those that are no combination of earlier ones, and
   * that rest on no single site.
   */
  private static int[] independent(List<Feature> features, Sites sites) {
    double[][] inputs = Feature.apply(features, sites.sample(MemberFitter.SAMPLE).x());
    double[] ones = new double[inputs.length];
    Arrays.fill(ones, 1 / Math.sqrt(inputs.length));
    double[][] basis = new double[1 + features.size()][];
    basis[0] = ones;
    int count = 1;
    double[] leverage = Arrays.stream(ones).map(v -> v * v).toArray();
    IntStream.Builder kept = IntStream.builder();
    for (int j = 0; j < features.size(); j++) {
      double[] column = Rows.column(inputs, j);
      Orthonormal.removeComponents(column, basis, count, new double[count]);
      double length = Math.sqrt(Arrays.stream(column).map(v -> v * v).sum());
      Arrays.setAll(column, i -> column[i] / length);
      if (length > 0.03 * Math.sqrt(column.length)
          && IntStream.range(0, column.length)
              .allMatch(i -> leverage[i] + column[i] * column[i] < 0.9)) {
        Arrays.setAll(leverage, i -> leverage[i] + column[i] * column[i]);
        basis[count++] = column;
        kept.add(j);
      }
    }
    return kept.build().toArray();
  }
}
