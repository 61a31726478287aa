package org.stk4j.emulator.calibration;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.stk4j.emulator.data.Images;
import org.stk4j.emulator.data.Mechanism;
import org.stk4j.emulator.data.Points;
import org.stk4j.emulator.data.TrueValue;
import org.stk4j.emulator.data.Tuning;
import org.stk4j.emulator.search.Climb;
import org.stk4j.emulator.search.ModeFinder;
import org.stk4j.emulator.support.EdgeClassifier;
import org.stk4j.kriging.PointPredictor;
import org.stk4j.kriging.Posterior;
import org.stk4j.numerics.kernels.Products;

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
  private final Set<TrueValue> modelled = new HashSet<>();
  private final Symmetry symmetry;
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
    symmetry = new Symmetry(dim);
  }

  /** Makes the runs; false if too few of them gave a value. */
  public boolean learn(int budget) {
    // The rest is kept for the modes' own models.
    runs.limitTo(budget - Math.min(budget / 5, 25 * dim));
    design();
    ModeFinder modes = new ModeFinder(runs, dim, workers, random);
    ModeFinder.Plan plan =
        new ModeFinder.Plan(
            Tuning.FIRST_GLOBAL_STEPS * (dim + 1),
            Tuning.CALIBRATION_PATIENCE,
            Tuning.LEADS,
            () -> leastSearch(modes));
    searched = modes.search(plan);
    if (searched) {
      // It goes on if the last summit that it reached has put the best one in doubt.
      searched = modes.search(plan);
    }
    runs.limitTo(budget);
    if (!searched) {
      runs.catchUp();
    }
    if (runs.ordinary().size() < dim + 2) {
      return false;
    }
    modelModes(modes);
    climbStrays(modes);
    return true;
  }

  /** The search may have taken a high run for the foot of a known hill, past a saddle from it. */
  private void climbStrays(ModeFinder modes) {
    double floor = best().value() - Tuning.STRAY_DEPTH;
    List<TrueValue> strays =
        modes.outline().stream()
            .filter(o -> Mechanism.STRAYS.isOn() && o.value() > floor && !isNearHill(o))
            .limit(Tuning.STRAYS)
            .toList();
    for (TrueValue stray : strays) {
      if (runs.left() > 0 && !isNearHill(stray)) {
        modes.climb(stray, o -> modes.mayHaveMass(o) && isExplained(o));
        modelModes(modes);
      }
    }
  }

  /** Gives a hill to each summit with mass, and to each of its images that no symmetry covers. */
  private void modelModes(ModeFinder modes) {
    do {
      learnEdge();
      modelSummits(modes);
    } while (modes.climbImage(this::isExplained));
  }

  private boolean isNearHill(TrueValue observation) {
    return Arrays.stream(symmetry.images(observation.unit()))
        .anyMatch(unit -> hills.stream().anyMatch(hill -> hill.isNear(unit)));
  }

  private void modelSummits(ModeFinder modes) {
    for (Climb climb : modes.summits()) {
      if (modes.mayHaveMass(climb.here())
          && !isExplained(climb.here())
          && modelled.add(climb.here())) {
        Hill hill = new Hill(climb, isNoisy(climb), this::inside, random);
        hills.add(hill);
        sure &= refine(hill);
        if (Mechanism.IMAGES.isOn()) {
          learnSymmetry(hill, climb.here());
        }
      }
    }
  }

  /** Whether a run a hair from a summit gives another value. */
  private boolean isNoisy(Climb climb) {
    TrueValue summit = climb.here();
    TrueValue next =
        climb.neighbours().stream().filter(o -> !o.equals(summit)).findFirst().orElse(summit);
    double share = 1e-4 / (1 + Math.abs(summit.value() - next.value()));
    return runs.call(List.of(Points.between(summit.unit(), next.unit(), share)))
        .get(0)
        .filter(again -> Math.abs(again.value() - summit.value()) < 0.003)
        .isEmpty();
  }

  private boolean isExplained(TrueValue observation) {
    return Arrays.stream(symmetry.images(observation.unit()))
        .anyMatch(unit -> hills.stream().anyMatch(h -> h.explains(unit, observation.value())));
  }

  /** Tests each swap under which the search found a summit's image as high, and on another hill. */
  private void learnSymmetry(Hill hill, TrueValue summit) {
    for (int[] swap : Images.swaps(priors.box())) {
      double[] unit = Images.reordered(summit.unit(), swap);
      TrueValue image = TrueValue.nearest(runs.ordinary(), unit, 1).get(0);
      if (Products.squaredDistance(image.unit(), unit) < 1e-12
          && hill.isAlike(summit, image)
          && !isExplained(image)
          && keepsValues(swap, hill)) {
        symmetry.add(swap);
      }
    }
  }

  /** Two modes of one height may differ in shape, so the hill's flanks are swapped too. */
  private boolean keepsValues(int[] swap, Hill hill) {
    List<TrueValue> flanks = hill.flanks();
    List<Optional<TrueValue>> images =
        runs.call(flanks.stream().map(o -> Images.reordered(o.unit(), swap)).toList());
    return IntStream.range(0, flanks.size())
        .allMatch(i -> images.get(i).filter(o -> hill.isAlike(flanks.get(i), o)).isPresent());
  }

  /** A shifted Sobol design, which goes on while too few runs have given a value. */
  private void design() {
    int size = designSize();
    for (int round = 0; round < 10 && runs.ordinary().size() < 2 * dim + 2; round++) {
      runs.call(Points.shiftedSobol(size, random.doubles(dim).toArray()).map(priors::at).toList());
    }
  }

  /** For each axis. The search is long while there may be a far better fit than the best so far. */
  private int leastSearch(ModeFinder modes) {
    List<TrueValue> all = runs.ordinary();
    if (all.isEmpty()) {
      return 0;
    }
    if (best().residuals().length > 0) {
      return !fitsWell() ? Tuning.UNFITTED_SEARCH : dim > 2 ? Tuning.FITTED_SEARCH : 0;
    }
    if (modes.runnerUp().stream().anyMatch(this::rivalsBest)) {
      return Tuning.UNFITTED_SEARCH;
    }
    if (dim <= 2) {
      return 0;
    }
    List<TrueValue> design = all.subList(0, Math.min(all.size(), designSize()));
    return rivalsBest(TrueValue.bestFirst(design).get(design.size() / 2).value())
        ? Tuning.RUGGED_SEARCH
        : Math.max(Tuning.FITTED_SEARCH, Tuning.PLAIN_SEARCH / dim);
  }

  /** A log-likelihood has no known bound, but a good fit's is nearer 0 than it is to poor ones. */
  private boolean rivalsBest(double value) {
    return best().value() - value < Tuning.MARGIN * Math.abs(best().value());
  }

  private int designSize() {
    return Tuning.CALIBRATION_DESIGN * (dim + 1);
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
      // Not too roughly: a hill may seem light only because its top has not been found.
      double lightness = Math.max(0, Math.min(heaviest - hill.logMass() - 1, 4));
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

  /** The log-density, up to a constant, in one cell of its symmetry; elsewhere it has no mass. */
  public double at(double[] unit) {
    return Arrays.equals(folded(unit), unit) ? highest(unit).value() : Double.NEGATIVE_INFINITY;
  }

  /** The image of a point in any of the cells. */
  public double[] unfolded(double[] unit) {
    return symmetry.unfolded(unit, random);
  }

  private double[] folded(double[] unit) {
    return symmetry.folded(unit, hills.get(0).summit());
  }

  /** What a hill's model says of a point, at its image there. */
  private record Claim(Hill hill, double[] image, double value) {}

  private Claim highest(double[] unit) {
    Claim highest = new Claim(hills.get(0), unit, Double.NEGATIVE_INFINITY);
    for (double[] image : symmetry.images(unit)) {
      for (Hill hill : hills) {
        double value = hill.isNear(image) && inside(image) > 0 ? hill.at(image) : Double.NaN;
        highest = value > highest.value() ? new Claim(hill, image, value) : highest;
      }
    }
    return highest;
  }

  /** The residuals that are predicted at a point with mass. */
  public double[] residuals(double[] unit) {
    Claim claim = highest(unit);
    return claim.hill().model().residuals(claim.image());
  }

  /** Points in every mode of that one cell. */
  public double[][] particles() {
    return hills.stream()
        .flatMap(hill -> hill.particles().stream())
        .map(this::folded)
        .toArray(double[][]::new);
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
