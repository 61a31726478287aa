package org.stk4j.emulator;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.stk4j.distrib.Law;
import org.stk4j.emulator.calibration.EmulatedPosterior;
import org.stk4j.emulator.calibration.Ledger;
import org.stk4j.emulator.calibration.Priors;
import org.stk4j.emulator.data.TrueFunction;
import org.stk4j.numerics.kernels.Arguments;
import org.stk4j.numerics.kernels.Shapes;
import org.stk4j.sampling.Box;
import org.stk4j.surrogate.model.Thinning;

/**
 * Finds the posterior of a costly model's parameters in a few hundred runs: it searches for the
 * modes, learns a kriging model of each, and samples those models.
 *
 * <p>A run fails by giving a value that is not finite, and where runs keep failing there is no
 * mass. What the model throws is passed on. The same settings give the same runs, so a calibration
 * resumes from its {@link #earlier} ones. Each setter changes this object and returns it.
 */
public final class Calibration {
  /** The most parameters. */
  public static final int MAX_DIM = 20;

  /** The largest budget, since a mode's model is dense. */
  public static final int MAX_RUNS = 5000;

  /** Says that no posterior can be given. */
  public static final class TooFewValues extends IllegalStateException {
    private static final long serialVersionUID = 1;

    private TooFewValues(int values, int runs) {
      super(
          values
              + " of "
              + runs
              + " runs gave a value within the priors: too few for a posterior (a log-likelihood under -1e99 is none)");
    }
  }

  private static final int BURN_IN = 200;
  private static final int STEPS = 1000;
  private static final int PREDICTIONS = 200;

  private final List<Law> laws;
  private @Nullable Measurements measurements;
  private List<Ledger.Run> earlier = List.of();
  private Executor executor = Runnable::run;
  private int workers = 1;
  private int budget;
  private long seed;

  private Calibration(List<Law> laws) {
    this.laws = List.copyOf(laws);
    budget = defaultBudget(laws.size());
  }

  /**
   * Starts a calibration of parameters with these independent priors.
   *
   * @throws IllegalArgumentException unless there are from 1 to {@value #MAX_DIM}
   */
  public static Calibration of(List<Law> priors) {
    Arguments.require(
        !priors.isEmpty() && priors.size() <= MAX_DIM,
        "a calibration takes from 1 to " + MAX_DIM + " parameters, not " + priors.size());
    return new Calibration(priors);
  }

  /** The budget unless one is set: 250 runs for each parameter. Few calibrations use half. */
  public static int defaultBudget(int parameters) {
    return 250 * parameters;
  }

  /** Makes the model's outputs its predictions of these measurements, and no log-likelihood. */
  public Calibration measurements(Measurements data) {
    measurements = data;
    return this;
  }

  /** Sets the seed, 0 by default. */
  public Calibration seed(long value) {
    seed = value;
    return this;
  }

  /**
   * Sets the most runs in all, earlier and failed ones included.
   *
   * @throws IllegalArgumentException unless it is from 1 to {@value #MAX_RUNS}
   */
  public Calibration budget(int runs) {
    Arguments.require(
        runs >= 1 && runs <= MAX_RUNS,
        "the budget must be from 1 to " + MAX_RUNS + ", not " + runs);
    budget = runs;
    return this;
  }

  /** Chooses so many points before their outputs are known. */
  public Calibration parallel(int count) {
    Arguments.requireAtLeast("parallel", count, 1);
    workers = count;
    return this;
  }

  /** Runs the points of each batch there, and by default on the calling thread. */
  public Calibration executor(Executor value) {
    executor = value;
    return this;
  }

  /**
   * Gives runs that were made before, in any order. None is repeated, and with the same settings
   * the result is that of a calibration that was never stopped.
   *
   * @param outputs a row for each row of x: the predictions, or the log-likelihood alone
   */
  public Calibration earlier(double[][] x, double[][] outputs) {
    Shapes.requireColumns("x", x, laws.size());
    Shapes.requireRows("outputs", outputs, x.length);
    earlier = new ArrayList<>();
    for (int i = 0; i < x.length; i++) {
      earlier.add(new Ledger.Run(x[i].clone(), outputs[i].clone()));
    }
    return this;
  }

  /**
   * Calibrates by a log-likelihood, which may be slightly noisy.
   *
   * @throws TooFewValues if too few runs give a value
   * @throws IllegalArgumentException if the posterior lies past 9 deviations of a prior
   */
  public CalibrationResult runLogLikelihood(ToDoubleFunction<double[]> logLikelihood) {
    Arguments.require(measurements == null, "measurements need a model that predicts them");
    return run(x -> new double[] {logLikelihood.applyAsDouble(x)});
  }

  /**
   * Calibrates a model that gives a prediction for each of the {@link #measurements} or, without
   * them, a log-likelihood alone.
   *
   * @throws TooFewValues if too few runs give a value
   * @throws IllegalArgumentException if the posterior lies past 9 deviations of a prior
   */
  public CalibrationResult run(UnaryOperator<double[]> model) {
    return runBatches(
        points ->
            TrueFunction.joinAll(
                    Arrays.stream(points)
                        .map(
                            x ->
                                CompletableFuture.supplyAsync(
                                    () -> model.apply(x).clone(), executor))
                        .toList())
                .toArray(double[][]::new));
  }

  /** As {@link #run}, for a model that itself runs a batch of points, one a row. */
  public CalibrationResult runBatches(UnaryOperator<double[][]> model) {
    return calibrate(model, Math.max(budget, earlier.size()));
  }

  /**
   * The result of the {@link #earlier} runs alone, as if they had spent the budget.
   *
   * @throws TooFewValues if too few of them gave a value
   */
  public CalibrationResult result() {
    // With no run left, no point is ever passed to the model.
    return calibrate(points -> points, earlier.size());
  }

  private CalibrationResult calibrate(UnaryOperator<double[][]> model, int most) {
    Priors priors = new Priors(laws);
    Ledger runs = new Ledger(priors, measurements, model, earlier);
    EmulatedPosterior posterior =
        new EmulatedPosterior(runs, priors, workers, new SplittableRandom(seed));
    if (!posterior.learn(most)) {
      throw new TooFewValues(runs.ordinary().size(), runs.size());
    }
    Chain inCube =
        EnsembleSampler.of(posterior::at, Box.unit(laws.size()))
            .withSeed(seed)
            .runFrom(posterior.particles(), BURN_IN, STEPS);
    boolean isComplete = posterior.isSearched() && posterior.isSure();
    // A rough posterior has its warnings, and may only seem to lie so far out.
    for (int j = 0; j < laws.size() && isComplete; j++) {
      priors.requireRoom(j, inCube.coordinate(j));
    }
    Chain chain = inCube.mapped(unit -> priors.parameters(posterior.unfolded(unit)));
    Optional<Measurements> data = Optional.ofNullable(measurements);
    List<double[]> draws = Thinning.evenly(Arrays.asList(inCube.samples()), PREDICTIONS);
    return new CalibrationResult(
        chain,
        laws,
        runs.size(),
        isComplete,
        data,
        data.stream()
            .flatMap(known -> draws.stream().map(posterior::residuals).map(known::predictions))
            .toArray(double[][]::new),
        warnings(posterior, chain));
  }

  private List<String> warnings(EmulatedPosterior posterior, Chain chain) {
    List<String> warnings = new ArrayList<>();
    if (!posterior.isSearched()) {
      warnings.add("The runs ended during the search for modes, so a better fit may be missed.");
    }
    if (!posterior.isSure()) {
      warnings.add("The runs ended before the emulator was sure, so the posterior is rough.");
    }
    if (measurements != null && !posterior.fitsWell()) {
      warnings.add(
          String.format(
              Locale.ROOT,
              "The best fit has a chi-square of %.0f for %d measurements: the model, the priors or"
                  + " the error bars do not suit them, and the intervals are too narrow.",
              -2 * posterior.best().value(),
              measurements.size()));
    }
    if (!chain.hasMixed()) {
      warnings.add("The samples may not represent the posterior: " + chain + ".");
    }
    return List.copyOf(warnings);
  }
}
