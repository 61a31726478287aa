package org.stk4j.optim.model;

import java.util.Arrays;
import java.util.Comparator;
import org.stk4j.optim.Evaluation;
import org.stk4j.optim.Outcome;

/**
 * An evaluation, or a pending one with some of its outputs, as the models see it.
 *
 * @param index its place in the history; the pending ones come after
 * @param losses the objectives, each the lower the better; empty for a failure
 * @param allowed whether it is complete, and at a point that could have been proposed
 */
public record Observation(
    int index, Measurement measured, double[] site, double[] losses, boolean allowed) {
  /** Feasible before the rest, then by the first loss; failures last. */
  static final Comparator<Observation> BEST_FIRST =
      Comparator.comparing((Observation o) -> !o.isFeasible())
          .thenComparingDouble(Observation::loss);

  /**
   * A point and its outputs in the user's units; NaN for one that is still to be measured.
   *
   * @param constraints each met when at most 0
   * @param errorBars of the values and then the constraints; empty if there are none
   */
  public record Measurement(
      double[] x, double[] values, double[] constraints, double[] errorBars, double seconds) {
    static Measurement of(Evaluation evaluation) {
      Outcome outcome = evaluation.outcome();
      return new Measurement(
          evaluation.x(),
          outcome.values(),
          outcome.constraints(),
          outcome.errorBars(),
          outcome.seconds());
    }

    /** Whether it has every output. */
    public boolean isComplete() {
      return values.length > 0
          && Arrays.stream(values).noneMatch(Double::isNaN)
          && Arrays.stream(constraints).noneMatch(Double::isNaN);
    }
  }

  /** The first loss; NaN for a failure. */
  public double loss() {
    return losses.length == 0 ? Double.NaN : losses[0];
  }

  /** Whether it is allowed, and its constraints as observed are met. */
  public boolean isFeasible() {
    return allowed
        && (measured.constraints.length == 0
            || Arrays.stream(measured.constraints).allMatch(value -> value <= 0));
  }

  /** The standard deviation of this row's own noise in an output; NaN if it gave none. */
  public double errorBar(int output) {
    return measured.errorBars.length == 0 ? Double.NaN : measured.errorBars[output];
  }

  int outputs() {
    return losses.length + measured.constraints.length;
  }

  /** The losses, then the constraints. */
  double output(int k) {
    return k < losses.length ? losses[k] : measured.constraints[k - losses.length];
  }
}
