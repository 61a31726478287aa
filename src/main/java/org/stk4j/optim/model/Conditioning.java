package org.stk4j.optim.model;

import java.util.Arrays;
import java.util.List;
import org.stk4j.kriging.Model;
import org.stk4j.optim.model.ModelSelection.Choice;
import org.stk4j.surrogate.model.ResponseModel;
import org.stk4j.surrogate.neighbours.NeighbourTree;

/** Conditions a chosen model on every row, in a time that grows about as their number. */
final class Conditioning {
  private Conditioning() {}

  /** Exactly, however many the rows. */
  static ResponseModel densely(Choice choice, List<Observation> rows, Response response) {
    return ResponseModel.of(
        choice.map(),
        choice.warp(),
        withNoiseShares(choice.model(), response.noiseShares(rows)),
        Observations.sites(rows),
        Observations.values(rows, response.value()));
  }

  /** Densely, or from each site's nearest neighbours if the rows are many. */
  static ResponseModel rowByRow(Choice choice, List<Observation> rows, Response response) {
    return on(
        choice,
        Observations.sites(rows),
        Observations.values(rows, response.value()),
        response.noiseShares(rows));
  }

  /**
   * The same without noise. With it, a few neighbours would average too little, and the least of
   * many such means would be a lucky one. So the first rows stand for the rest: each takes the mean
   * residual of those nearest to it, with the smaller noise of that mean.
   *
   * @param rows in random order if there is noise
   */
  static ResponseModel pooled(Choice choice, List<Observation> rows, Response response) {
    if (rows.size() <= Tuning.MOST_DENSE_NOISY || !isNoisy(choice)) {
      return rowByRow(choice, rows, response);
    }
    List<Observation> heads = rows.subList(0, Tuning.MOST_DENSE_NOISY);
    double[][] sites = Observations.sites(rows);
    double[] means = rowByRow(choice, heads, response).mean(sites);
    double[] latent = choice.warp().latent(Observations.values(rows, response.value()));
    double[] shares = response.noiseShares(rows);
    NeighbourTree tree = new NeighbourTree(Observations.sites(heads), choice.inverseRanges());
    double[] weights = new double[heads.size()];
    double[] sums = new double[heads.size()];
    for (int i = 0; i < sites.length; i++) {
      int head = i < heads.size() ? i : tree.nearest(sites[i], 1, -1)[0];
      weights[head] += 1 / shares[i];
      sums[head] += (latent[i] - means[i]) / shares[i];
    }
    double[] values = new double[heads.size()];
    Arrays.setAll(values, i -> choice.warp().value(means[i] + sums[i] / weights[i]));
    return on(
        choice,
        Observations.sites(heads),
        values,
        Arrays.stream(weights).map(w -> 1 / w).toArray());
  }

  /** The model with each row's noise variance multiplied by its share. */
  static Model withNoiseShares(Model model, double[] shares) {
    double typical = model.logNoiseVariance();
    return Arrays.stream(shares).allMatch(share -> share == 1)
        ? model
        : model
            .withLogNoiseVariance(Arrays.stream(shares).map(Math::log).toArray())
            .withLogNoiseFactor(typical);
  }

  private static ResponseModel on(
      Choice choice, double[][] sites, double[] values, double[] shares) {
    return ResponseModel.of(
        choice.map(),
        choice.warp(),
        withNoiseShares(choice.model(), shares),
        sites,
        values,
        isNoisy(choice) ? Tuning.MOST_DENSE_NOISY : Tuning.MOST_DENSE,
        isNoisy(choice) ? Tuning.NOISY_NEIGHBOURS : Tuning.NEIGHBOURS);
  }

  private static boolean isNoisy(Choice choice) {
    return choice.model().logNoiseVariance() > Double.NEGATIVE_INFINITY;
  }
}
