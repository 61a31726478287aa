package org.stk4j.emulator.calibration;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.stk4j.emulator.data.Points;
import org.stk4j.emulator.data.TrueValue;
import org.stk4j.emulator.data.Tuning;
import org.stk4j.emulator.search.Climb;
import org.stk4j.emulator.search.ModeFinder;
import org.stk4j.emulator.support.EdgeClassifier;
import org.stk4j.kriging.PointPredictor;
import org.stk4j.kriging.Posterior;

/**
 * A log-posterior in the priors' cube, learnt from a design, a search for its modes, and a model of
 * each mode that has mass. It serves one thread.
 */
public final class EmulatedPosterior {
  /** The calls for each axis that may go to an edge past which the runs fail. */
  private static final int EDGE_CALLS = 25;

  private final Ledger runs;
  private final Priors priors;
  private final int dim;
  private final int workers;
  private final RandomGenerator random;
  private final List<Hill> hills = new ArrayList<>();
  private EdgeClassifier edge = EdgeClassifier.NONE;
  private @Nullable PointPredictor edgeHeight;
  private int edgeCalls;
  private boolean searched;
  private boolean sure = true;

  /** Prepares to make so many runs at once. */
  public EmulatedPosterior(Ledger runs, Priors priors, int workers, RandomGenerator random) {
    this.runs = runs;
    this.priors = priors;
    this.workers = workers;
    this.random = random;
    dim = priors.dim();
  }

  /** Makes the runs; false if too few of them gave a value. */
  public boolean learn(int budget) {
    // The rest is kept for the modes' own models.
    runs.limitTo(budget - Math.min(budget / 5, 25 * dim));
    design();
    ModeFinder modes = new ModeFinder(runs, dim, workers, random);
    searched = modes.search(Tuning.FIRST_GLOBAL_STEPS * (dim + 1), this::leastSearch);
    runs.limitTo(budget);
    if (!searched) {
      runs.catchUp();
    }
    if (runs.ordinary().size() < dim + 2) {
      return false;
    }
    learnEdge();
    for (Climb climb : modes.summits()) {
      if (modes.mayHaveMass(climb) && hills.stream().noneMatch(h -> h.explains(climb.here()))) {
        hills.add(new Hill(climb, this::inside, random));
        sure &= refine(hills.get(hills.size() - 1));
      }
    }
    return true;
  }

  /** A shifted Sobol design, which goes on while too few runs have given a value. */
  private void design() {
    int size = Tuning.CALIBRATION_DESIGN * (dim + 1);
    for (int round = 0; round < 10 && runs.ordinary().size() < 2 * dim + 2; round++) {
      runs.call(Points.shiftedSobol(size, random.doubles(dim).toArray()).map(priors::at).toList());
    }
  }

  /** Measurements say whether the best fit is good, and so whether a far better one can exist. */
  private int leastSearch(boolean rugged) {
    if (runs.ordinary().isEmpty() || best().residuals().length == 0) {
      return rugged ? Tuning.RUGGED_SEARCH : dim > 2 ? Tuning.PLAIN_SEARCH / dim : 0;
    }
    return !fitsWell() ? Tuning.RUGGED_SEARCH : rugged ? Tuning.FITTED_SEARCH : 0;
  }

  /** Whether the least sum of squared residuals, if there are any, is plausible for its χ² law. */
  public boolean fitsWell() {
    int count = best().residuals().length;
    return count == 0 || -2 * best().value() < count + 4 * Math.sqrt(2.0 * count) + dim;
  }

  /** The run with the highest posterior density. */
  public TrueValue best() {
    return runs.ordinary().stream().max(Comparator.comparingDouble(TrueValue::value)).orElseThrow();
  }

  /** Calls until the hill is sure, the more roughly the less of the mass it has. */
  private boolean refine(Hill hill) {
    double heaviest = hills.stream().mapToDouble(Hill::logMass).max().orElseThrow();
    // A round makes no run if its points are known, and the next one has others.
    for (long round = 2 * runs.left() + 1; round > 0; round--) {
      double lightness = Math.max(0, Math.min(heaviest - hill.logMass() - 1, Tuning.MASSLESS));
      double tolerance = Tuning.CALIBRATION_TOLERANCE * Math.exp(lightness / 2);
      List<double[]> points = hill.propose(tolerance, workers);
      points = points.isEmpty() ? onEdge(hill) : points;
      if (points.isEmpty()) {
        return true;
      }
      if (runs.left() == 0) {
        break;
      }
      List<TrueValue> found = runs.call(points).stream().flatMap(Optional::stream).toList();
      learnEdge();
      hill.learn(found, tolerance);
    }
    return false;
  }

  private void learnEdge() {
    if (!runs.failures().isEmpty()) {
      edge = edge.solve(runs.ordinary(), runs.failures());
      Posterior surface = edge.surface();
      edgeHeight = surface == null ? null : surface.pointPredictor();
    }
  }

  /** The particles with mass that lie deepest in the margin between good runs and failed ones. */
  private List<double[]> onEdge(Hill hill) {
    List<double[]> points = List.of();
    // A margin that holds a few percent of the mass is often empty.
    for (int look = 0; look < 5 && points.isEmpty() && edgeHeight != null; look++) {
      hill.move(2);
      points =
          hill.particles().stream()
              .filter(unit -> inside(unit) < 0.7 && hill.weight(hill.at(unit)) > 0.3)
              .sorted(Comparator.comparingDouble(this::inside))
              .limit(Math.min(workers, EDGE_CALLS * dim - edgeCalls))
              .toList();
    }
    edgeCalls += points.size();
    return points;
  }

  /** Positive in the cube where runs succeed, and 1 or more where they surely do. */
  private double inside(double[] unit) {
    return !runs.allows(unit) ? -1 : edgeHeight == null ? 1 : edgeHeight.mean(unit);
  }

  /** The log-density, up to a constant. */
  public double at(double[] unit) {
    double highest = Double.NEGATIVE_INFINITY;
    if (inside(unit) > 0) {
      for (Hill hill : hills) {
        highest = Math.max(highest, hill.at(unit));
      }
    }
    return highest;
  }

  /** The residuals that are predicted at a point with mass. */
  public double[] residuals(double[] unit) {
    Hill owner = hills.stream().max(Comparator.comparingDouble(h -> h.at(unit))).orElseThrow();
    return owner.model().residuals(unit);
  }

  /** Points in every mode. */
  public double[][] particles() {
    return hills.stream().flatMap(hill -> hill.particles().stream()).toArray(double[][]::new);
  }

  /** Whether the search for modes ended by itself. */
  public boolean isSearched() {
    return searched;
  }

  /** Whether the model of every mode has proved sure. */
  public boolean isSure() {
    return sure;
  }
}
