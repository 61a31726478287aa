package org.stk4j.optim.acquisition;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.stk4j.numerics.kernels.Differences;
import org.stk4j.optim.Evaluation;
import org.stk4j.optim.Goal;
import org.stk4j.optim.Origin;
import org.stk4j.optim.Outcome;
import org.stk4j.optim.Space;
import org.stk4j.optim.model.Encoding;
import org.stk4j.optim.model.Knowledge;
import org.stk4j.optim.model.Metrics;
import org.stk4j.optim.model.Models;
import org.stk4j.optim.model.Settings;
import org.stk4j.sampling.Box;
import org.stk4j.sampling.Sampling;

/** What every acquisition owes the search: one value alone or in a batch, and its true gradient. */
class AcquisitionContractTest {
  private static final int DIM = 3;
  private static final double[][] SITES = Sampling.randUnif(25, DIM, 2L);

  /**
   * Rough, skewed outputs with failures and durations, so that every model and a warp take part.
   */
  private static Knowledge knowledge(int objectives, double noise) {
    Random random = new Random(1);
    List<Evaluation> history = new ArrayList<>();
    for (double[] x : Sampling.maximinLhs(24, DIM, 1L)) {
      double[] values = {
        Math.exp(2 * Math.sin(5 * x[0]) + 2 * x[1] * x[2]), Math.exp(3 * Math.cos(4 * x[1]) - x[0])
      };
      // A ripple keeps the models' variances, and so the differences, well above rounding.
      double ripple = 1 + 0.3 * Math.sin(23 * x[0] + 17 * x[1] + 29 * x[2]);
      Arrays.setAll(values, k -> ripple * values[k] + noise * random.nextGaussian());
      double constraint =
          Math.sin(6 * x[2] + 3 * x[0] * x[1]) - 0.4 + noise * random.nextGaussian();
      Outcome outcome =
          Outcome.of(Arrays.copyOf(values, objectives))
              .withConstraints(constraint)
              .withSeconds(1 + 3 * x[1]);
      history.add(
          new Evaluation(
              x, x[0] + x[1] > 1.5 ? Outcome.failed("diverged") : outcome, Origin.GIVEN));
    }
    Settings settings =
        new Settings(
            new Encoding(Space.of(Box.unit(DIM))),
            0,
            List.of(),
            0,
            null,
            noise,
            Map.of(),
            null,
            true,
            Set.of());
    return new Knowledge(
        settings,
        Collections.nCopies(objectives, Goal.MINIMIZE),
        history,
        List.of(),
        new Metrics());
  }

  static List<Named<Acquisition>> acquisitions() {
    List<Named<Acquisition>> all = new ArrayList<>();
    for (double noise : new double[] {0, 0.2}) {
      Knowledge known = knowledge(1, noise);
      Models models = known.global().orElseThrow();
      Acquisition nothing = sites -> new double[sites.length];
      Map<String, Acquisition> each = new TreeMap<>();
      each.put("EI", Gains.EXPECTED_IMPROVEMENT.under(known, models));
      each.put("PI", Gains.PROBABILITY_OF_IMPROVEMENT.under(known, models));
      each.put("bound", Gains.confidenceBound(2).under(known, models));
      each.put("EQI", Gains.quantileImprovement(0.8).under(known, models));
      each.put("KG", KnowledgeGradient.NEAR_THE_BEST.under(known, models));
      each.put("AKG", KnowledgeGradient.approximate(new double[0][]).under(known, models));
      each.put("greedy EI", Gains.improvement(models, models.threshold(), 0.1));
      each.put("EI with a floor", Gains.improvementWithFloor(models, models.threshold(), 1e-2));
      each.put("edge discount", new EdgeDiscount(new double[] {0, 1, 6}));
      each.put("weights", Feasibility.weighted(models, nothing));
      each.forEach(
          (name, acquisition) -> all.add(Named.of(name + ", noise " + noise, acquisition)));
    }
    Knowledge two = knowledge(2, 0);
    for (double[] worst : new double[][] {{}, {5, 5}}) {
      all.add(
          Named.of(
              "EHVI " + Arrays.toString(worst),
              new HypervolumeImprovement(worst).under(two, two.global().orElseThrow())));
    }
    all.add(
        Named.of(
            "doubting EHVI",
            new HypervolumeImprovement(new double[0])
                .doubting(two, two.global().orElseThrow(), 8)));
    return all;
  }

  @ParameterizedTest
  @MethodSource("acquisitions")
  void addsItsSlopeToTheGradientAndAgreesWithItsBatch(Acquisition acquisition) {
    double[] batch = acquisition.at(SITES);
    assertThat(batch).hasSize(SITES.length).doesNotContain(Double.NaN, Double.POSITIVE_INFINITY);
    int[] open = IntStream.range(0, batch.length).filter(i -> Double.isFinite(batch[i])).toArray();
    assertThat(open).hasSizeGreaterThan(SITES.length / 2);
    for (int i : open) {
      double[] site = SITES[i].clone();
      double[] gradient = {1, 1, 1};
      assertThat(acquisition.at(site, gradient))
          .isCloseTo(batch[i], within(1e-6 * (1 + Math.abs(batch[i]))));
      assertThat(site).containsExactly(SITES[i]);
      for (int j = 0; j < DIM; j++) {
        double slope = Differences.partial(x -> acquisition.at(new double[][] {x})[0], site, j, 1);
        assertThat(gradient[j] - 1).isCloseTo(slope, within(1e-3 * (1 + Math.abs(slope))));
      }
    }
  }

  @Test
  void theEdgeDiscountSparesTheMiddleAndCountsEachFaceAlike() {
    double[][] sites = {{0.5, 0.4}, {0, 0.5}, {0.5, 1}, {1, 0}};
    double[] logs = new EdgeDiscount(new double[] {0, 30}).at(sites);
    assertThat(logs[0]).isZero();
    assertThat(logs[1]).isNegative().isEqualTo(logs[2]).isCloseTo(logs[3] / 2, within(1e-12));
  }
}
