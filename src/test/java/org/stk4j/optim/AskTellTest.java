package org.stk4j.optim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.stk4j.optim.Runs.SQUARE;

import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.stk4j.kriging.Covariance;
import org.stk4j.kriging.Model;
import org.stk4j.sampling.Box;
import org.stk4j.sampling.DesignCriteria;

class AskTellTest {
  @Property(seed = "1", tries = 8)
  void aBatchIsWhatAFreshOptimiserProposesOneByOne(
      @ForAll long seed, @ForAll @IntRange(max = 12) int told) {
    Optimizer first = Optimizer.builder(SQUARE).seed(seed).build();
    Optimizer second = Optimizer.builder(SQUARE).seed(seed).build();
    for (double[] x : first.ask(told)) {
      first.tell(x, Runs.bowl(x));
      second.tell(x, Runs.bowl(x));
    }
    double[][] batch = first.ask(3);
    second.addPending(batch[0]);
    assertThat(second.ask(1)[0]).containsExactly(batch[1]);
    assertThat(second.ask(1)[0]).containsExactly(batch[2]);
    assertThat(DesignCriteria.minDist(batch)).isGreaterThan(1e-4);
  }

  @Test
  void aRoundedPointSettlesItsProposalAndAWithdrawnOneComesAgain() {
    Optimizer optimizer = Optimizer.builder(SQUARE).build();
    double[][] asked = optimizer.ask(2);
    optimizer.tell(Arrays.stream(asked[0]).map(v -> Math.rint(v * 1e6) / 1e6).toArray(), 1);
    optimizer.withdraw(asked[1]);
    assertThat(optimizer.pending()).isEmpty();
    assertThat(optimizer.result().history().get(0).origin()).isEqualTo(Origin.INITIAL);
    assertThat(optimizer.ask(1)[0]).containsExactly(asked[1]);
  }

  @Test
  void pointsFromElsewhereReplaceTheDesignAndOneOutsideIsNeverTheBest() {
    Optimizer optimizer = Optimizer.builder(SQUARE).build();
    double[][] known = {{0.1, 0.1}, {0.9, 0.2}, {0.9, 0.2}, {0.5, 0.8}, {-0.5, 2}};
    for (double[] x : known) {
      optimizer.tell(x, x[0]);
    }
    Proposal next = optimizer.propose(1).get(0);
    assertThat(next.origin()).isNotEqualTo(Origin.INITIAL);
    assertThat(SQUARE.contains(next.x())).isTrue();
    assertThat(optimizer.result().bestPoint()).containsExactly(0.1, 0.1);
  }

  @Test
  void neitherKeepsNorExposesTheCallersArrays() {
    double[][] design = {{0.25, 0.5}};
    Optimizer optimizer = Optimizer.builder(SQUARE).initialDesign(design).build();
    design[0][0] = 9;
    Result result = optimizer.minimize(x -> x[1] = 9, 1);
    result.bestPoint()[0] = 9;
    assertThat(result.bestPoint()).containsExactly(0.25, 0.5);
  }

  @Test
  void takesThreePeaksOfLikeHeight() {
    List<Proposal> batch = peaksBetween(0, 0.33, 0.665, 1);
    assertThat(batch)
        .extracting(Proposal::origin)
        .containsExactly(Origin.GLOBAL, Origin.LOCAL_OPTIMUM, Origin.LOCAL_OPTIMUM);
    assertThat(batch.stream().mapToDouble(p -> p.x()[0]).sorted().toArray())
        .containsExactly(new double[] {0.165, 0.4975, 0.8325}, within(0.02));
  }

  @Test
  void takesTwoPeaksAndANeighbourButNoLowPeak() {
    List<Proposal> batch = peaksBetween(0, 0.45, 0.55, 1);
    assertThat(batch)
        .extracting(Proposal::origin)
        .containsExactly(Origin.GLOBAL, Origin.LOCAL_OPTIMUM, Origin.NEIGHBOUR);
    assertThat(batch.stream().limit(2).mapToDouble(p -> p.x()[0]).sorted().toArray())
        .containsExactly(new double[] {0.225, 0.775}, within(0.02));
    assertThat(batch.get(2).x()[0]).isCloseTo(batch.get(0).x()[0], within(0.2));
  }

  /** With equal values, EI is proportional to the deviation, which peaks in each gap. */
  private static List<Proposal> peaksBetween(double... observed) {
    Optimizer optimizer =
        Optimizer.builder(Box.unit(1))
            .model(Model.of(Covariance.MATERN52_ISO, 1).withParam(0, 1.5))
            .batchRule(BatchRule.localOptima(0.9))
            .build();
    Arrays.stream(observed).forEach(x -> optimizer.tell(new double[] {x}, 0));
    return optimizer.propose(3);
  }

  @Test
  void refusesBadInputByName() {
    Optimizer optimizer = Optimizer.builder(SQUARE).build();
    assertThatThrownBy(() -> optimizer.tell(new double[3], 1))
        .hasMessageContainingAll("x", "3", "2");
    assertThatThrownBy(() -> optimizer.tell(new double[] {0, Double.NaN}, 1))
        .hasMessageContaining("x2");
    assertThatThrownBy(() -> optimizer.tell(new double[2], Outcome.of(1, 2)))
        .hasMessageContaining("goal");
    assertThat(optimizer.result().history()).isEmpty();
    assertThatThrownBy(
            () -> Optimizer.builder(SQUARE).initialDesign(new double[][] {{0, 2}}).build())
        .hasMessageContaining("[0.0, 2.0] is not in the space");
    assertThatThrownBy(() -> Optimizer.builder(SQUARE).feasibleIf(x -> false).build().ask(1))
        .hasMessageContaining("feasibility");
    assertThatThrownBy(() -> Optimizer.builder(Box.unit(501))).hasMessageContaining("at most 500");
    assertThatThrownBy(() -> Parameter.logScaled("rate", 0, 1))
        .hasMessageContainingAll("rate", "positive");
    assertThatThrownBy(() -> Space.of(Parameter.real("a", 0, 1), Parameter.integer("a", 0, 1)))
        .hasMessageContaining("named a");
  }
}
