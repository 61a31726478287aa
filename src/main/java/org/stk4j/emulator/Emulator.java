package org.stk4j.emulator;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.stk4j.emulator.data.Settings;
import org.stk4j.emulator.data.TrueFunction;
import org.stk4j.emulator.data.TrueValue;
import org.stk4j.emulator.model.Answer;
import org.stk4j.emulator.model.DoubtQueue;
import org.stk4j.emulator.model.FunctionModel;
import org.stk4j.emulator.model.Learner;
import org.stk4j.emulator.survey.Survey;
import org.stk4j.numerics.kernels.Arguments;
import org.stk4j.numerics.kernels.Shapes;
import org.stk4j.sampling.Box;

/**
 * Stands in for a costly, deterministic function: it answers from a kriging model where the model
 * is sure, and elsewhere calls the function and learns from it.
 *
 * <p>The first query starts with a survey of the domain; see {@link #prepare}. Safe to call from
 * many threads, which may then call the function at the same time. With one calling thread, the
 * same settings and queries give the same answers.
 */
public final class Emulator implements ToDoubleFunction<double[]> {
  private final Settings settings;
  private final Box box;
  private final TrueFunction function;
  private final Learner learner;
  private final LongAdder queries = new LongAdder();
  private final LongAdder unsureAnswers = new LongAdder();
  private final Object surveyLock = new Object();
  private volatile boolean surveyed;

  private Emulator(Settings settings, TrueFunction function) {
    this.settings = settings;
    this.box = settings.box();
    this.function = function;
    this.learner = new Learner(settings);
  }

  /**
   * Starts an emulator of a log-density, known up to a constant. It is accurate where there is
   * mass, spends no calls where there surely is none, and is -Infinity outside its domain.
   */
  public static Builder logDensity(ToDoubleFunction<double[]> logDensity, Box box) {
    return new Builder(logDensity, box, true);
  }

  /**
   * Starts an emulator of any function. It is as accurate everywhere, and NaN outside its domain.
   */
  public static Builder of(ToDoubleFunction<double[]> function, Box box) {
    return new Builder(function, box, false);
  }

  /**
   * The model's mean if it is sure, and otherwise the function's own value, from a call on this
   * thread. What that call throws is passed on, and nothing is learnt from it.
   *
   * <p>Outside the domain, or if a coordinate is NaN, it is -Infinity for a log-density and NaN for
   * another function. Where the function is believed not to be finite, it is what was found nearby.
   *
   * @throws IllegalArgumentException unless {@code x} has one coordinate for each axis of the box
   */
  @Override
  public double applyAsDouble(double[] x) {
    return query(x).mean();
  }

  /**
   * Answers each row. The function is called, on the executor, at only as many of the rows as it
   * takes to be sure of the others. If a call throws, the others' values are learnt first.
   *
   * @throws IllegalArgumentException unless each row has one coordinate for each axis of the box
   */
  public double[] apply(double[][] x) {
    Shapes.requireColumns("x", x, box.dim());
    queries.add(x.length);
    double[] values = new double[x.length];
    Arrays.fill(values, outside());
    int[] open = IntStream.range(0, x.length).filter(i -> settings.allows(x[i])).toArray();
    if (open.length > 0) {
      survey(x[open[0]]);
    }
    long callsLeftBefore = 0;
    while (open.length > 0) {
      // A round makes no call if a doubt was only the rounding of a batch's prediction.
      boolean isLastRound = function.callsLeft() == 0 || function.callsLeft() == callsLeftBefore;
      callsLeftBefore = function.callsLeft();
      List<Integer> unsure = new ArrayList<>();
      List<Answer> answers = new ArrayList<>();
      Iterator<Answer> modelled =
          learner
              .model()
              .at(Arrays.stream(open).mapToObj(i -> box.toUnit(x[i])).toArray(double[][]::new))
              .iterator();
      for (int i : open) {
        Answer answer = orKnown(x[i], modelled.next());
        if (answer.isSure() || isLastRound) {
          values[i] = settled(answer).mean();
        } else {
          unsure.add(i);
          answers.add(answer);
        }
      }
      resolve(new DoubtQueue(settings, unsure.stream().map(i -> x[i]).toList(), answers));
      open = unsure.stream().mapToInt(Integer::intValue).toArray();
    }
    return values;
  }

  /**
   * As {@link #applyAsDouble}, but a draw from the model's distribution in place of its mean.
   * Separate draws are independent, even at one point.
   */
  public double draw(double[] x, RandomGenerator random) {
    Belief belief = query(x);
    return Double.isFinite(belief.std())
        ? belief.mean() + belief.std() * random.nextGaussian()
        : belief.mean();
  }

  /** What the model believes now. This is not a query, and after the survey it makes no call. */
  public Belief predict(double[] x) {
    Shapes.requireLength("x", x, box.dim());
    if (!settings.allows(x)) {
      return new Belief(outside(), 0);
    }
    survey(x);
    return answer(x).belief();
  }

  /**
   * Surveys the domain, unless that is done: a design that spans it, then calls wherever the model
   * is unsure. They run on the executor, so do not make the first query from that executor's
   * threads. What the function throws here is passed on only if no call returns.
   *
   * @return this emulator
   */
  public Emulator prepare() {
    survey();
    return this;
  }

  private void survey(double[]... feasible) {
    if (!surveyed) {
      synchronized (surveyLock) {
        if (!surveyed) {
          new Survey(settings, function, learner).run(box.toUnit(feasible));
          // If no point of the domain was found, the first query in it will show the way.
          surveyed = feasible.length > 0 || !learner.observations().isEmpty();
        }
      }
    }
  }

  /** The box that holds the domain. */
  public Box box() {
    return box;
  }

  /** The number of points asked for so far. */
  public long queries() {
    return queries.sum();
  }

  /** The number of calls of the function so far, failed ones included. */
  public long trueCalls() {
    return function.calls();
  }

  /** The number of times that the model's parameters were estimated. */
  public int refits() {
    return learner.refits();
  }

  /**
   * Why no model could be fitted at the last refit, if none could. Every query is then a true call,
   * until a later refit succeeds.
   */
  public Optional<String> modelFailure() {
    return Optional.ofNullable(learner.model().failure());
  }

  /** The number of queries that the model answered although unsure, because of the cap on calls. */
  public long unsureAnswers() {
    return unsureAnswers.sum();
  }

  /** Every value given or computed so far, oldest first, to save and to start another emulator. */
  public Observations observations() {
    List<TrueValue> all = learner.observations();
    return new Observations(
        all.stream().map(TrueValue::x).toArray(double[][]::new), TrueValue.values(all));
  }

  long callsLeft() {
    return function.callsLeft();
  }

  /** The function's own values at points of the domain, which the model does not learn. */
  double[] trueValues(double[][] x) {
    List<TrueFunction.Outcome> outcomes = function.callAll(Arrays.asList(x));
    if (outcomes.size() < x.length) {
      throw new IllegalStateException("the cap on true calls was reached by another thread");
    }
    return outcomes.stream().mapToDouble(TrueFunction.Outcome::valueOrThrow).toArray();
  }

  /** The observations that are high enough to lie in a mode. */
  List<TrueValue> high() {
    return prepare().learner.model().high();
  }

  /** The present model, finite throughout the domain so that it rules no point out. */
  ToDoubleFunction<double[]> frozen() {
    FunctionModel model = prepare().learner.model();
    return x -> {
      if (!settings.allows(x)) {
        return Double.NEGATIVE_INFINITY;
      }
      double mean = model.smoothAt(box.toUnit(x)).mean();
      return Double.isFinite(mean) ? mean : 0;
    };
  }

  private Belief query(double[] x) {
    Shapes.requireLength("x", x, box.dim());
    queries.increment();
    if (!settings.allows(x)) {
      return new Belief(outside(), 0);
    }
    survey(x);
    Answer answer = answer(x);
    TrueFunction.Outcome outcome = answer.isSure() ? null : function.call(x);
    if (outcome == null) {
      return settled(answer);
    }
    learner.learn(x, outcome.valueOrThrow());
    return new Belief(outcome.value(), 0);
  }

  private Answer answer(double[] x) {
    return orKnown(x, learner.model().at(box.toUnit(x)));
  }

  /** The model's answer, unless it is unsure of a point whose true value is stored. */
  private Answer orKnown(double[] x, Answer answer) {
    TrueValue known = answer.isSure() ? null : learner.recall(x);
    return known == null ? answer : Answer.certain(known.value());
  }

  private Belief settled(Answer answer) {
    if (!answer.isSure()) {
      unsureAnswers.increment();
    }
    return answer.belief();
  }

  private void resolve(DoubtQueue doubts) {
    List<double[]> points = doubts.next(learner.model());
    while (!points.isEmpty() && function.callsLeft() > 0) {
      List<double[]> unknown = points.stream().filter(x -> learner.recall(x) == null).toList();
      List<TrueFunction.Outcome> outcomes = function.callAll(unknown);
      // Keep what the other calls cost before passing a failure on.
      for (int i = 0; i < outcomes.size(); i++) {
        if (outcomes.get(i).failure() == null) {
          learner.learn(unknown.get(i), outcomes.get(i).value());
        }
      }
      outcomes.forEach(TrueFunction.Outcome::valueOrThrow);
      points = doubts.next(learner.model());
    }
  }

  private double outside() {
    return settings.logDensity() ? Double.NEGATIVE_INFINITY : Double.NaN;
  }

  /** The settings of an emulator. Building one makes no call. */
  public static final class Builder {
    private static final int MAX_DIM = 50;

    private final ToDoubleFunction<double[]> function;
    private final Box box;
    private final boolean logDensity;
    private Predicate<double[]> predicate = x -> true;
    private double tolerance = Double.NaN;
    private long seed;
    private long maxTrueCalls = Long.MAX_VALUE;
    private Executor executor = Runnable::run;
    private int workers = 1;
    private Observations given = new Observations(new double[0][], new double[0]);

    private Builder(ToDoubleFunction<double[]> function, Box box, boolean logDensity) {
      Arguments.require(
          box.dim() <= MAX_DIM,
          "an emulator takes at most " + MAX_DIM + " dimensions, not " + box.dim());
      this.function = function;
      this.box = box;
      this.logDensity = logDensity;
    }

    /** Sets the seed of the survey, 0 by default. */
    public Builder seed(long value) {
      seed = value;
      return this;
    }

    /**
     * Sets the predictive standard deviation, in the function's units, above which the function is
     * called. For a log-density the default is 0.04 in one dimension, 0.08 in two and 0.1 in more,
     * and it is relaxed where there is little mass. For other functions it is 0.3% of the range of
     * the design's values.
     *
     * @throws IllegalArgumentException unless it is positive and finite
     */
    public Builder tolerance(double std) {
      Arguments.require(
          std > 0 && Double.isFinite(std), "tolerance must be positive and finite, not " + std);
      tolerance = std;
      return this;
    }

    /**
     * Narrows the domain to the points of the box that pass a cheap test. If they are too rare to
     * be found, the survey starts from an observation or from the first query among them.
     */
    public Builder feasibleIf(Predicate<double[]> test) {
      predicate = test;
      return this;
    }

    /** Caps the calls of the function. After that many, the model answers even where unsure. */
    public Builder maxTrueCalls(long count) {
      Arguments.require(count >= 0, "maxTrueCalls must be at least 0, not " + count);
      maxTrueCalls = count;
      return this;
    }

    /**
     * Runs the calls of the survey and of batches on an executor.
     *
     * @param parallel how many points to choose before their values are known, as a rule the
     *     executor's number of threads
     */
    public Builder executor(Executor value, int parallel) {
      Arguments.requireAtLeast("parallel", parallel, 1);
      executor = value;
      workers = parallel;
      return this;
    }

    /** Starts from known values. Those outside the domain are left out. */
    public Builder observations(Observations observations) {
      Shapes.requireColumns("x", observations.x(), box.dim());
      given = observations;
      return this;
    }

    /** Makes the emulator. */
    public Emulator build() {
      Settings settings = new Settings(box, predicate, logDensity, tolerance, workers, seed);
      Emulator emulator =
          new Emulator(settings, new TrueFunction(function, executor, maxTrueCalls));
      double[][] x = given.x();
      double[] values = given.values();
      for (int i = 0; i < x.length; i++) {
        if (settings.allows(x[i])) {
          emulator.learner.store(x[i], values[i]);
        }
      }
      return emulator;
    }
  }
}
