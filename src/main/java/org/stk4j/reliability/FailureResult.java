package org.stk4j.reliability;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.stk4j.numerics.kernels.Arguments;
import org.stk4j.numerics.kernels.Shapes;
import org.stk4j.numerics.kernels.StandardNormal;
import org.stk4j.reliability.MarginModel.Margins;
import org.stk4j.surrogate.model.Thinning;

/** What the runs of a {@link FailureStudy} tell. Immutable. */
public final class FailureResult {
  private static final int MOST_STAGES = 25;

  /**
   * The estimate as it stood after some runs.
   *
   * @param runs how many, from the first on
   * @param probability the estimate then
   */
  public record Stage(int runs, Interval probability) {}

  private final FailureStudy study;
  private final History history;
  private final double[] responses;
  private final Interval probability;

  FailureResult(FailureStudy study, History history, double[] responses, Interval probability) {
    this.study = study;
    this.history = history;
    this.responses = responses;
    this.probability = probability;
  }

  /** The question that it answers. */
  public FailureStudy study() {
    return study;
  }

  /**
   * The probability of failure. The interval is 0 to 1 if the responses are too few or all the
   * same, and ends at 1e-15 if the probability is less than that.
   */
  public Interval probability() {
    return probability;
  }

  /** Whether the study's precision is reached. */
  public boolean isPrecise() {
    return probability.precision() <= study.precision();
  }

  /** Whether the probability is below 1e-15, which is too small to estimate. */
  public boolean isNegligible() {
    return probability.upper() <= SubsetSimulation.NEGLIGIBLE;
  }

  /** A copy of the points that were run, one a row. */
  public double[][] points() {
    return Shapes.copy(history.points());
  }

  /** A copy of their responses, NaN where a run gave none. */
  public double[] responses() {
    return responses.clone();
  }

  /** How many runs passed the threshold. */
  public int failingRuns() {
    return (int) Arrays.stream(history.margins()).filter(m -> m < 0 && Double.isFinite(m)).count();
  }

  /**
   * The model's probability that the response passes the threshold at each of some points: near 0
   * or 1 where it is sure, and 1/2 on the boundary. Each call fits the model, so ask for many.
   */
  public double[] probabilityAt(double[][] x) {
    Shapes.requireColumns("x", x, study.laws().size());
    Arguments.requireFinite("x", x);
    if (!history.isInformative()) {
      return Arrays.stream(x).mapToDouble(any -> 0.5).toArray();
    }
    Margins at = study.model(history).at(study.inputs().sites(x));
    return IntStream.range(0, x.length)
        .mapToDouble(i -> StandardNormal.cdf(-at.mean()[i] / at.std()[i]))
        .toArray();
  }

  /** The estimate at up to 25 stages, from the first design to the last run. It takes seconds. */
  public List<Stage> stages() {
    int last = history.size();
    List<Integer> counts =
        IntStream.rangeClosed(Math.min(study.firstRuns(), last), last).boxed().toList();
    return Thinning.keepingHead(counts, 1, MOST_STAGES).parallelStream()
        .map(n -> new Stage(n, n == last ? probability : study.roughProbability(history.first(n))))
        .toList();
  }
}
