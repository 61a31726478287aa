package org.stk4j.surrogate.fit;

import static org.stk4j.numerics.kernels.Arguments.require;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.stk4j.kriging.Covariance;
import org.stk4j.kriging.Estimate;
import org.stk4j.kriging.Estimator;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.Param;
import org.stk4j.kriging.Posterior;
import org.stk4j.kriging.Trend;
import org.stk4j.numerics.kernels.PointKey;
import org.stk4j.numerics.kernels.Rows;
import org.stk4j.surrogate.Fit;
import org.stk4j.surrogate.Input;
import org.stk4j.surrogate.TrainingData;
import org.stk4j.surrogate.model.InputMap;
import org.stk4j.surrogate.model.ResponseModel;
import org.stk4j.surrogate.model.Selection;
import org.stk4j.surrogate.model.Thinning;
import org.stk4j.surrogate.model.Warp;

/** Fits one STK model as it is, and decides only whether there is noise. */
public final class PlainFit {
  /** Akaike's price for one more parameter, in units of log-likelihood. */
  static final double PRICE_OF_NOISE = 1;

  /** Rows that agree to this share of each column's deviation are copies, perhaps rounded. */
  private static final double COPY_DISTANCE = 1e-4;

  private static final int MAX_ROWS = 20_000;
  private static final int MAX_INPUTS = 1000;

  private PlainFit() {}

  /**
   * Fits the numeric inputs. Unless the noise is known, a copy of a row counts once.
   *
   * @param notices receives what was left out
   * @return a fit whose model is a {@link PlainModel}
   */
  public static Fit fit(
      Covariance covariance, Trend trend, TrainingData data, Consumer<String> notices) {
    int[] columns =
        IntStream.range(0, data.inputs().size())
            .filter(j -> !data.inputs().get(j).isCategorical())
            .toArray();
    List<Input> inputs = IntStream.of(columns).mapToObj(data.inputs()::get).toList();
    data.inputs().stream()
        .filter(Input::isCategorical)
        .forEach(
            input ->
                notices.accept(input.name() + " is left out: only an automatic fit takes levels"));
    require(columns.length > 0, "there is no input of numbers");
    require(columns.length <= MAX_INPUTS, "there are more inputs than the limit of " + MAX_INPUTS);
    require(
        data.z().length <= MAX_ROWS,
        "one STK model takes at most the limit of "
            + MAX_ROWS
            + " rows; an automatic fit takes more");
    double[][] points =
        PlainModel.coordinates(
            inputs,
            Arrays.stream(data.x()).map(row -> Rows.of(row, columns)).toArray(double[][]::new));
    Set<PointKey> seen = new HashSet<>();
    double[] std = data.noiseStd();
    int[] rows =
        IntStream.range(0, points.length)
            .filter(
                i ->
                    seen.add(new PointKey(withResponse(points[i], data.z()[i])))
                        || (std.length > 0 && std[i] > 0))
            .toArray();
    require(seen.size() >= 3, "a fit needs at least 3 different rows with a response");
    if (rows.length < points.length) {
      notices.accept(
          "rows left out, as they are copies of others: " + (points.length - rows.length));
    }
    double[][] x = Rows.of(points, rows);
    double[] z = Rows.of(data.z(), rows);
    Model exact = Model.of(covariance, columns.length).withTrend(trend);
    Posterior posterior;
    if (std.length == 0) {
      posterior = choosingNoise(exact, data.isNoisy(), x, z);
    } else {
      double[] lnv = IntStream.of(rows).mapToDouble(i -> 2 * Math.log(std[i])).toArray();
      boolean isCommon = Arrays.stream(lnv).distinct().count() == 1;
      Model declared =
          isCommon ? exact.withLogNoiseVariance(lnv[0]) : exact.withLogNoiseVariance(lnv);
      posterior = Posterior.of(Param.estim(declared, x, z), x, z);
    }
    PlainModel model = new PlainModel(posterior, inputs, data.response());
    return new Fit(
        model,
        ResponseModel.diagnostics(posterior, Warp.NONE),
        rows,
        new int[0],
        Importance.of(model));
  }

  /** Estimates a model that has no noise, and adds noise to it if the data pay for that. */
  private static Posterior choosingNoise(Model exact, boolean isNoisy, double[][] x, double[] z) {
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
    Model noisy = exact.withLogNoiseVariance(Double.NaN);
    for (Model model : isNoisy ? List.of(noisy) : List.of(exact, noisy)) {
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
