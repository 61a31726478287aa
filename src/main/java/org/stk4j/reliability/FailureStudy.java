package org.stk4j.reliability;

import static org.stk4j.numerics.kernels.Arguments.require;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.LongStream;
import org.stk4j.distrib.Law;
import org.stk4j.numerics.kernels.Arguments;
import org.stk4j.numerics.kernels.Shapes;
import org.stk4j.reliability.Analysis.Effort;

/**
 * Estimates the probability that a costly function of independent uncertain inputs passes a
 * threshold, from few runs. Immutable: a proposal depends on the settings and the runs alone.
 *
 * <p>A response that is NaN or infinite counts as unknown, and not as a failure.
 */
public final class FailureStudy {
  /** The most runs that it takes. */
  public static final int MAX_RUNS = 1000;

  /** The most inputs that it takes. */
  public static final int MAX_INPUTS = 100;

  /** The precision at which it stops, unless another is given. */
  public static final double DEFAULT_PRECISION = 0.05;

  private static final double FINEST_PRECISION = 0.005;

  /** The integral's own deviation, as a share of the precision. */
  private static final double SAMPLING_SHARE = 0.125;

  /** The model must have been precise this many runs ago too, so that runs have tested it. */
  private static final int CONFIRMING_RUNS = 2;

  /** With responses that are all alike, it gives up after this many first designs. */
  private static final int BLIND_DESIGNS = 3;

  private static final int MOST_DESIGN_POINTS = 4 * MAX_RUNS;

  private final List<Law> laws;
  private final Inputs inputs;
  private final double threshold;
  private final boolean failsBelow;
  private final double precision;
  private final long seed;

  private FailureStudy(
      List<Law> laws, double threshold, boolean failsBelow, double precision, long seed) {
    require(Double.isFinite(threshold), "the threshold must be finite, not " + threshold);
    require(
        !laws.isEmpty() && laws.size() <= MAX_INPUTS,
        "there must be from 1 to " + MAX_INPUTS + " inputs, not " + laws.size());
    require(
        precision >= FINEST_PRECISION && precision <= 1,
        "the precision must be from " + FINEST_PRECISION + " to 1, not " + precision);
    this.laws = List.copyOf(laws);
    this.inputs = new Inputs(laws);
    this.threshold = threshold;
    this.failsBelow = failsBelow;
    this.precision = precision;
    this.seed = seed;
  }

  /** The study of a response that fails below a threshold. */
  public static FailureStudy below(double threshold, List<Law> laws) {
    return new FailureStudy(laws, threshold, true, DEFAULT_PRECISION, 0);
  }

  /** The study of a response that fails above a threshold. */
  public static FailureStudy above(double threshold, List<Law> laws) {
    return new FailureStudy(laws, threshold, false, DEFAULT_PRECISION, 0);
  }

  /** Stops once both ends of the interval are within this share of the probability. */
  public FailureStudy withPrecision(double share) {
    return new FailureStudy(laws, threshold, failsBelow, share, seed);
  }

  /** Draws other points; the seed is 0 unless given. */
  public FailureStudy withSeed(long other) {
    return new FailureStudy(laws, threshold, failsBelow, precision, other);
  }

  /** The law of each input. */
  public List<Law> laws() {
    return laws;
  }

  /** The response at which failure begins. */
  public double threshold() {
    return threshold;
  }

  /** Whether the response fails below the threshold, or else above it. */
  public boolean failsBelow() {
    return failsBelow;
  }

  /** The precision at which it stops. */
  public double precision() {
    return precision;
  }

  /** How many runs come from a space-filling design, before any is chosen by the model. */
  public int firstRuns() {
    return inputs.firstRuns();
  }

  /** Runs a function until the precision is reached or the budget is spent. */
  public FailureResult run(ToDoubleFunction<double[]> function, int budget) {
    require(budget >= 1 && budget <= MAX_RUNS, "the budget must be from 1 to " + MAX_RUNS);
    double[][] x = {};
    double[] z = {};
    for (int n = 0; n < budget; n++) {
      double[][] next = propose(x, z, 1);
      if (next.length == 0) {
        break;
      }
      x = Arrays.copyOf(x, n + 1);
      z = Arrays.copyOf(z, n + 1);
      x[n] = next[0];
      z[n] = function.applyAsDouble(next[0].clone());
    }
    return result(x, z);
  }

  /**
   * The next points to run, given the runs so far: at most {@code count}, and none when it is done.
   *
   * @param x one point a row
   * @param z the response at each, NaN where there was none
   */
  public double[][] propose(double[][] x, double[] z, int count) {
    Arguments.requireAtLeast("count", count, 1);
    History history = history(x, z);
    int known = history.known().size();
    if (known < firstRuns() || !history.isInformative()) {
      int wanted = known < firstRuns() ? firstRuns() : BLIND_DESIGNS * firstRuns();
      return LongStream.iterate(seed, next -> next + Integer.MAX_VALUE)
          .mapToObj(inputs::design)
          .flatMap(Arrays::stream)
          .limit(MOST_DESIGN_POINTS)
          .filter(history.isNew())
          .limit(Math.max(0, Math.min(count, wanted - known)))
          .toArray(double[][]::new);
    }
    Analysis now = analysis(history, Effort.ROUGH);
    if (isSettled(now) && isConfirmed(history)) {
      return new double[0][];
    }
    return Arrays.stream(now.nextSites(count, inputs.sites(history.unanswered())))
        .map(inputs::point)
        .filter(history.isNew())
        .toArray(double[][]::new);
  }

  /** What some runs tell, however they were chosen. */
  public FailureResult result(double[][] x, double[] z) {
    History history = history(x, z);
    return new FailureResult(this, history, z.clone(), probability(history));
  }

  Interval probability(History history) {
    return history.isInformative()
        ? analysis(history, Effort.FULL).probability(SAMPLING_SHARE * precision)
        : blind(history);
  }

  /** As {@link #probability}, to draw it by. */
  Interval roughProbability(History history) {
    return history.isInformative()
        ? analysis(history, Effort.ROUGH).probability(0.02)
        : blind(history);
  }

  Inputs inputs() {
    return inputs;
  }

  MarginModel model(History history) {
    History known = history.known();
    return MarginModel.fit(inputs.sites(known.points()), known.margins());
  }

  /** With no model, nothing can be ruled out. */
  private static Interval blind(History history) {
    double[] margins = history.known().margins();
    return new Interval(Arrays.stream(margins).map(m -> m < 0 ? 1 : 0).average().orElse(0), 0, 1);
  }

  private boolean isSettled(Analysis analysis) {
    return analysis.isNegligible() || analysis.roughProbability().precision() <= precision;
  }

  private boolean isConfirmed(History history) {
    History earlier = history.first(history.size() - CONFIRMING_RUNS);
    if (earlier.known().size() < firstRuns()
        || !earlier.isInformative()
        || !isSettled(analysis(earlier, Effort.ROUGH))) {
      return false;
    }
    Interval probability = probability(history);
    return probability.precision() <= precision
        || probability.upper() <= SubsetSimulation.NEGLIGIBLE;
  }

  private Analysis analysis(History history, Effort effort) {
    SplittableRandom random = new SplittableRandom(seed * (MAX_RUNS + 1) + history.size());
    return new Analysis(inputs, model(history), effort, random);
  }

  private History history(double[][] x, double[] z) {
    Shapes.requireColumns("x", x, laws.size());
    Shapes.requireLength("z", z, x.length);
    Arguments.requireFinite("x", x);
    require(x.length <= MAX_RUNS, "there are more runs than the limit of " + MAX_RUNS);
    double sign = failsBelow ? 1 : -1;
    return new History(
        Shapes.copy(x),
        Arrays.stream(z).map(value -> sign * (value / 2 - threshold / 2)).toArray());
  }
}
