package org.stk4j.emulator;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.SingularValueDecomposition;
import org.jspecify.annotations.Nullable;
import org.stk4j.emulator.sampler.ModeSearch;
import org.stk4j.emulator.sampler.Sample;
import org.stk4j.emulator.sampler.Target;
import org.stk4j.emulator.sampler.Walkers;
import org.stk4j.numerics.kernels.Arguments;
import org.stk4j.numerics.kernels.Shapes;
import org.stk4j.sampling.Box;

/**
 * A Markov chain sampler whose walkers take turns at two moves: the affine-invariant stretch move
 * of Goodman and Weare (2010), and jumps between modes. Burn-in begins with a search of the whole
 * box for those modes and their weights, so the result does not depend on where walkers start.
 *
 * <p>Immutable: each setting returns a new sampler, and each run starts again from the seed.
 */
public final class EnsembleSampler {
  private static final long MAX_NUMBERS = 100_000_000;

  private final ToDoubleFunction<double[]> logDensity;
  private final Box box;
  private final boolean exact;
  private final int walkers;
  private final long seed;
  private final double @Nullable [][] start;

  private EnsembleSampler(
      ToDoubleFunction<double[]> logDensity,
      Box box,
      boolean exact,
      int walkers,
      long seed,
      double @Nullable [][] start) {
    this.logDensity = logDensity;
    this.box = box;
    this.exact = exact;
    this.walkers = walkers;
    this.seed = seed;
    this.start = start;
  }

  /**
   * Samples a log-density, known up to a constant, inside a box. A point where it is not finite has
   * no mass. An {@link Emulator} is asked a batch at a time, so that it can use its executor.
   */
  public static EnsembleSampler of(ToDoubleFunction<double[]> logDensity, Box box) {
    return new EnsembleSampler(logDensity, box, false, defaultWalkers(box), 0, null);
  }

  /** Samples an emulated log-density in its own box. */
  public static EnsembleSampler of(Emulator logDensity) {
    return of(logDensity, logDensity.box());
  }

  /**
   * Samples the true density behind an emulator, whatever the emulator's error, by delayed
   * acceptance: only a move that the model accepts is checked by a true call. Burn-in runs on the
   * emulator alone, and its model is then held fixed. The chain ends early if another step could
   * pass the emulator's cap on true calls.
   */
  public static EnsembleSampler exact(Emulator logDensity) {
    Box box = logDensity.box();
    return new EnsembleSampler(logDensity, box, true, defaultWalkers(box), 0, null);
  }

  /**
   * Sets the number of walkers: at least twice the dimension and at least 4. The default is 32, or
   * 4 a dimension if that is more.
   *
   * @throws IllegalArgumentException if there are too few
   */
  public EnsembleSampler withWalkers(int count) {
    return new EnsembleSampler(logDensity, box, exact, checkedWalkers(count), seed, null);
  }

  /**
   * Gives one walker for each row; the rows must spread in every direction. With no burn-in the
   * walkers start there. Otherwise the modes about the rows join those that the search finds.
   *
   * @throws IllegalArgumentException if the rows are too few, outside the box, or in one plane
   */
  public EnsembleSampler withStart(double[][] positions) {
    checkedWalkers(positions.length);
    Shapes.requireColumns("positions", positions, box.dim());
    double[] origin = box.toUnit(positions[0]);
    double[][] offsets = new double[positions.length][box.dim()];
    for (int i = 0; i < positions.length; i++) {
      double[] row = positions[i];
      Arguments.require(box.contains(row), "row " + i + " of positions lies outside the box");
      double[] unit = box.toUnit(row);
      Arrays.setAll(offsets[i], j -> unit[j] - origin[j]);
    }
    int rank = new SingularValueDecomposition(MatrixUtils.createRealMatrix(offsets)).getRank();
    Arguments.require(
        rank >= freeAxes(),
        "positions lie in one plane, which the walkers could never leave; scatter them");
    return new EnsembleSampler(
        logDensity, box, exact, positions.length, seed, Shapes.copy(positions));
  }

  /** Sets the seed, 0 by default. */
  public EnsembleSampler withSeed(long value) {
    return new EnsembleSampler(logDensity, box, exact, walkers, value, start);
  }

  /**
   * Searches for modes, and runs the walkers. See {@link Chain#hasMixed} before using the result.
   *
   * @param burnIn steps to run and discard first; up to 1,000, more also make the search wider
   * @param steps steps to keep; steps × walkers × dimension may not pass 100 million
   * @throws IllegalStateException if no mass is found, or a walker has none after burn-in
   */
  public Chain run(int burnIn, int steps) {
    return runFrom(null, burnIn, steps);
  }

  /** As {@link #run}, but given points in every mode it does not search the box. */
  Chain runFrom(double @Nullable [][] inModes, int burnIn, int steps) {
    Arguments.requireAtLeast("burnIn", burnIn, 0);
    Arguments.requireAtLeast("steps", steps, 1);
    Arguments.require(
        (double) steps * walkers * box.dim() <= MAX_NUMBERS,
        "steps x walkers x dimension may not pass " + MAX_NUMBERS + "; keep fewer steps");
    Arguments.require(freeAxes() > 0, "the box is a single point, so there is nothing to sample");
    SplittableRandom random = new SplittableRandom(seed).split();
    Target target = logDensity instanceof Emulator e ? new Target(e::apply, box) : each(logDensity);
    ModeSearch.Start begun = begin(target, inModes, burnIn, random);
    Walkers ensemble = new Walkers(target, begun, random);
    for (int step = 0; step < burnIn; step++) {
      ensemble.step();
    }
    if (!Arrays.stream(ensemble.states()).allMatch(Sample::hasMass)) {
      throw new IllegalStateException(
          "the log-density is not finite at some walkers after burn-in;"
              + " start them where there is mass, with withStart");
    }
    if (!(exact && logDensity instanceof Emulator emulator)) {
      return keep(target, ensemble, begun.isWhole(), steps, () -> true);
    }
    if (emulator.callsLeft() < 4L * walkers) {
      throw new IllegalStateException(
          "exact sampling needs true calls at every step, and the emulator's cap leaves "
              + emulator.callsLeft());
    }
    Walkers delayed =
        ensemble.delayed(each(emulator.frozen()), new Target(emulator::trueValues, box));
    // A call that gives NaN may be made twice.
    return keep(
        target, delayed, begun.isWhole(), steps, () -> emulator.callsLeft() >= 2L * walkers);
  }

  private ModeSearch.Start begin(
      Target target, double @Nullable [][] inModes, int burnIn, SplittableRandom random) {
    Sample[] given =
        start == null
            ? new Sample[0]
            : target.at(Arrays.stream(start).map(target::free).toArray(double[][]::new));
    if (burnIn == 0 && start != null) {
      return new ModeSearch.Start(given, null, true);
    }
    ModeSearch search = new ModeSearch(target, burnIn, random);
    // An emulator's survey has searched the box already.
    Sample[] found =
        logDensity instanceof Emulator emulator
            ? search.climbFrom(
                emulator.high().stream()
                    .map(known -> new Sample(target.free(known.x()), known.value()))
                    .toArray(Sample[]::new))
            : inModes == null
                ? search.temper(given, walkers)
                : search.climbFrom(target.at(inModes));
    if (start != null) {
      return search.start(search.climbFrom(given));
    }
    if (found.length == 0) {
      throw new IllegalStateException(
          "the log-density is not finite at any point tried; narrow the box, or give a point with"
              + " mass, in withStart or in an emulator's observations");
    }
    return search.start(
        IntStream.range(0, walkers)
            .mapToObj(i -> found[(int) ((long) i * found.length / walkers)])
            .toArray(Sample[]::new));
  }

  private Chain keep(
      Target target, Walkers ensemble, boolean searched, int steps, BooleanSupplier affordable) {
    double[][] coordinates = new double[box.dim()][steps * walkers];
    double[] values = new double[steps * walkers];
    long accepted = 0;
    int kept = 0;
    while (kept < values.length && affordable.getAsBoolean()) {
      accepted += ensemble.step();
      for (Sample state : ensemble.states()) {
        double[] x = target.whole(state.x());
        for (int j = 0; j < x.length; j++) {
          coordinates[j][kept] = x[j];
        }
        values[kept++] = state.value();
      }
    }
    for (int j = 0; j < coordinates.length; j++) {
      coordinates[j] = Arrays.copyOf(coordinates[j], kept);
    }
    return new Chain(coordinates, Arrays.copyOf(values, kept), walkers, accepted, searched);
  }

  private Target each(ToDoubleFunction<double[]> function) {
    return new Target(points -> Arrays.stream(points).mapToDouble(function).toArray(), box);
  }

  private int freeAxes() {
    return (int) IntStream.range(0, box.dim()).filter(j -> box.width(j) > 0).count();
  }

  private int checkedWalkers(int count) {
    int least = Math.max(4, 2 * box.dim());
    Arguments.require(
        count >= least, "there must be at least " + least + " walkers in this box, not " + count);
    return count;
  }

  private static int defaultWalkers(Box box) {
    return Math.max(32, 4 * box.dim());
  }
}
