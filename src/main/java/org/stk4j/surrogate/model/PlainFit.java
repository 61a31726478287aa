package org.stk4j.surrogate.model;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.stk4j.kriging.Estimate;
import org.stk4j.kriging.Estimator;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.Posterior;

/** Fits one STK model as it is, and decides only whether there is noise. */
public final class PlainFit {
  /** Akaike's price for one more parameter, in units of log-likelihood. */
  private static final double PRICE_OF_NOISE = 1;

  /** Rows that agree to this share of each column's deviation are copies, perhaps rounded. */
  private static final double COPY_DISTANCE = 1e-4;

  private PlainFit() {}

  /** Estimates a model that has no noise, and adds noise to it if the data pay for that. */
  public static Posterior choosingNoise(Model exact, double[][] x, double[] z) {
    // A copy of a row would pass for proof that there is no noise.
    List<double[]> rows =
        IntStream.range(0, z.length).mapToObj(i -> withResponse(x[i], z[i])).toList();
    InputMap scale = InputMap.standardising(rows.toArray(double[][]::new));
    double[][] scaled = rows.stream().map(scale::input).toArray(double[][]::new);
    List<Integer> all = IntStream.range(0, z.length).boxed().toList();
    List<Integer> apart = Thinning.apart(all, i -> scaled[i], COPY_DISTANCE);
    List<Integer> kept = apart.size() < 3 ? all : apart;
    double[][] xi = kept.stream().map(i -> x[i]).toArray(double[][]::new);
    double[] zi = kept.stream().mapToDouble(i -> z[i]).toArray();

    record Candidate(Posterior posterior, double cost) {}
    Selection<Candidate> selection = new Selection<>(Candidate::cost);
    for (Model model : List.of(exact, exact.withLogNoiseVariance(Double.NaN))) {
      selection.offer(
          () -> {
            Estimate estimate = Estimator.of(model).estimate(xi, zi);
            double price = Double.isNaN(model.logNoiseVariance()) ? PRICE_OF_NOISE : 0;
            return new Candidate(
                Posterior.of(estimate.model(), x, z), estimate.criterion() + price);
          });
    }
    return selection.winner().posterior();
  }

  private static double[] withResponse(double[] point, double response) {
    double[] row = Arrays.copyOf(point, point.length + 1);
    row[point.length] = response;
    return row;
  }
}
