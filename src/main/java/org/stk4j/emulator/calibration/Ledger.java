package org.stk4j.emulator.calibration;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import org.stk4j.emulator.Measurements;
import org.stk4j.emulator.data.Images;
import org.stk4j.emulator.data.Points;
import org.stk4j.emulator.data.Settings;
import org.stk4j.emulator.data.TrueValue;
import org.stk4j.emulator.data.Tuning;
import org.stk4j.emulator.search.Calls;
import org.stk4j.numerics.kernels.PointKey;
import org.stk4j.numerics.kernels.Products;
import org.stk4j.numerics.kernels.Shapes;
import org.stk4j.sampling.Box;

/**
 * The runs of a calibration, as values of the log-posterior in the priors' cube.
 *
 * <p>Earlier runs are replayed: each is seen only when it is asked for again, so that a resumed
 * calibration makes the same choices. Once it asks for something else, it is given them all.
 */
public final class Ledger implements Calls {
  /** So many failures must recur, and none pass, before a failure is believed at once. */
  private static final int RECURRENCES = 3;

  private final Priors priors;
  private final @Nullable Measurements measurements;
  private final UnaryOperator<double[][]> model;
  private final Settings cube;
  private final Map<PointKey, Run> unseen = new LinkedHashMap<>();
  private final Map<PointKey, TrueValue> seen = new LinkedHashMap<>();
  private List<TrueValue> ordinary = List.of();
  private List<TrueValue> holes = List.of();
  private int used;
  private int limit;
  private int recurred;
  private int passed;

  /** A run of the model: its parameters and its outputs. */
  public record Run(double[] x, double[] outputs) {}

  /** Without measurements, the model's one output is a log-likelihood. */
  public Ledger(
      Priors priors,
      @Nullable Measurements measurements,
      UnaryOperator<double[][]> model,
      List<Run> earlier) {
    this.priors = priors;
    this.measurements = measurements;
    this.model = model;
    cube = new Settings(Box.unit(priors.dim()), x -> true, true, Double.NaN, 1, 0);
    earlier.forEach(run -> unseen.put(new PointKey(run.x()), run));
    used = earlier.size() - unseen.size();
  }

  /** The runs so far, earlier and failed ones included. */
  public int size() {
    return used + unseen.size();
  }

  /** Sets the size at which no call is {@link #left}. */
  void limitTo(int size) {
    limit = size;
  }

  @Override
  public long left() {
    return Math.max(0, limit - used);
  }

  @Override
  public List<TrueValue> ordinary() {
    return ordinary;
  }

  List<TrueValue> failures() {
    return holes;
  }

  @Override
  public double[][] holes() {
    return TrueValue.units(holes);
  }

  @Override
  public boolean allows(double[] unit) {
    return cube.box().contains(unit);
  }

  @Override
  public double[][] images(TrueValue observation) {
    return Arrays.stream(Images.of(observation.x(), priors.box()))
        .map(priors::unit)
        .filter(this::allows)
        .toArray(double[][]::new);
  }

  @Override
  public double[][] spread(int count, RandomGenerator random) {
    double[][] units = new double[count][];
    Arrays.setAll(units, i -> priors.at(random.doubles(priors.dim()).toArray()));
    return units;
  }

  /** A failure is tried again a hair away, so that a passing one cuts no hole in the posterior. */
  @Override
  public List<Optional<TrueValue>> call(List<double[]> units) {
    List<Optional<TrueValue>> found = new ArrayList<>(observe(units));
    for (int i = 0; i < found.size(); i++) {
      TrueValue failed = found.get(i).filter(o -> !o.isFinite()).orElse(null);
      if (failed != null && (passed > 0 || recurred < RECURRENCES) && left() > 0) {
        double[] centre = DoubleStream.generate(() -> 0.5).limit(priors.dim()).toArray();
        found.set(i, observe(List.of(Points.between(failed.unit(), centre, 1e-9))).get(0));
        if (found.get(i).filter(TrueValue::isFinite).isPresent()) {
          seen.values().remove(failed);
          passed++;
        } else {
          recurred++;
        }
      }
    }
    sort();
    return found.stream().map(each -> each.filter(ordinary::contains)).toList();
  }

  /** Takes in the earlier runs that were not asked for, and says whether there were any. */
  boolean catchUp() {
    List<Run> rest = List.copyOf(unseen.values());
    unseen.clear();
    rest.forEach(run -> enter(priors.unit(run.x()), run));
    sort();
    return !rest.isEmpty();
  }

  private List<Optional<TrueValue>> observe(List<double[]> units) {
    List<double[]> points = units.stream().map(priors::parameters).toList();
    Map<PointKey, double[]> missing = new LinkedHashMap<>();
    for (int i = 0; i < points.size(); i++) {
      PointKey key = new PointKey(points.get(i));
      Run earlier = unseen.remove(key);
      if (earlier != null) {
        enter(units.get(i), earlier);
      } else if (!seen.containsKey(key)) {
        missing.put(key, units.get(i));
      }
    }
    if (!missing.isEmpty() && !catchUp() && left() > 0) {
      List<double[]> asked = missing.values().stream().limit(left()).toList();
      double[][] x = asked.stream().map(priors::parameters).toArray(double[][]::new);
      double[][] outputs = model.apply(Shapes.copy(x));
      Shapes.requireRows("the model's outputs", outputs, x.length);
      for (int i = 0; i < x.length; i++) {
        enter(asked.get(i), new Run(x[i], outputs[i]));
      }
    }
    return points.stream().map(x -> Optional.ofNullable(seen.get(new PointKey(x)))).toList();
  }

  private void enter(double[] unit, Run run) {
    used++;
    int wanted = measurements == null ? 1 : measurements.size();
    Shapes.requireLength("the model's output", run.outputs(), wanted);
    if (allows(unit)) {
      double[] residuals = priors.residuals(unit);
      if (measurements != null) {
        DoubleStream misfits = Arrays.stream(measurements.residuals(run.outputs()));
        residuals = DoubleStream.concat(misfits, Arrays.stream(residuals)).toArray();
      }
      double value = -Products.dot(residuals, residuals, residuals.length) / 2;
      seen.put(
          new PointKey(run.x()),
          measurements == null
              ? new TrueValue(run.x(), unit, value + run.outputs()[0])
              : new TrueValue(run.x(), unit, value, residuals));
    }
  }

  private void sort() {
    List<TrueValue> all = List.copyOf(seen.values());
    // A model that is flat in places repeats its predictions, and that is no penalty.
    Predicate<TrueValue> isHole =
        measurements == null ? cube.holesAmong(all) : o -> !(o.value() > Tuning.IMPOSSIBLE);
    ordinary = all.stream().filter(isHole.negate()).toList();
    holes = all.stream().filter(isHole).toList();
  }
}
