package org.stk4j.reliability;

import static org.stk4j.numerics.kernels.Arguments.require;
import static org.stk4j.surrogate.model.ResponseModel.BAND_95;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoublePredicate;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.util.MathArrays;
import org.stk4j.distrib.Law;
import org.stk4j.numerics.kernels.Arguments;
import org.stk4j.numerics.kernels.Rows;
import org.stk4j.numerics.kernels.Shapes;
import org.stk4j.reliability.SobolIndices.Index;
import org.stk4j.sampling.DesignCriteria;
import org.stk4j.sampling.Sampling;
import org.stk4j.surrogate.AutoFit;
import org.stk4j.surrogate.Estimates;
import org.stk4j.surrogate.FittedModel;
import org.stk4j.surrogate.Input;

/**
 * The Sobol indices of a fitted model whose inputs vary independently. Immutable and deterministic.
 *
 * <p>An input that is given no law varies as in the model's data: uniformly, if its values look
 * like a space-filling design, and otherwise over those very values.
 */
public final class Sensitivity {
  private static final int MOST_DATA = 2000;

  /** Pairs of points: fewer where each prediction costs more, or there are many inputs. */
  private static final int PAIRS = 8192;

  private static final int FEWEST_PAIRS = 1024;
  private static final int WORK = 20_000_000;

  /** The first so many pairs are enough to tell how far a path's indices are from the mean's. */
  private static final int PAIRS_OF_A_PATH = 256;

  private static final int PATHS = 200;
  private static final int BLOCKS = 8;
  private static final double STRONG_CORRELATION = 0.6;
  private static final double BEYOND_LUCK = 3.5;

  private final FittedModel model;
  private final List<Marginal> marginals;
  private final List<Condition> conditions;

  private record Condition(int input, int other, DoublePredicate holds) {}

  private Sensitivity(FittedModel model, List<Marginal> marginals, List<Condition> conditions) {
    this.conditions = conditions;
    this.model = model;
    this.marginals = marginals;
  }

  /** Prepares to study a model. */
  public static Sensitivity of(FittedModel model) {
    List<Input> inputs = model.inputs();
    require(
        inputs.size() <= AutoFit.MAX_INPUTS,
        "there are more inputs than the limit of " + AutoFit.MAX_INPUTS);
    double[][] data = model.samplePoints(MOST_DATA);
    return new Sensitivity(
        model,
        IntStream.range(0, inputs.size())
            .mapToObj(j -> Marginal.of(inputs.get(j), Rows.column(data, j)))
            .toList(),
        List.of());
  }

  /** Gives a numeric input its law. */
  public Sensitivity with(String input, Law law) {
    require(!model.inputs().get(indexOf(input)).isCategorical(), input + " has levels, not a law");
    return with(input, law::quantile);
  }

  /**
   * Lets an input vary in any way.
   *
   * @param quantile its value, or the index of its level, at each probability between 0 and 1
   */
  public Sensitivity with(String input, DoubleUnaryOperator quantile) {
    List<Marginal> changed = new ArrayList<>(marginals);
    changed.set(indexOf(input), new Marginal(quantile, new double[0]));
    return new Sensitivity(model, changed, conditions);
  }

  /** Lets an input exist only where another's value passes a test; elsewhere the model gets NaN. */
  public Sensitivity withCondition(String input, String other, DoublePredicate holds) {
    List<Condition> more = new ArrayList<>(conditions);
    more.add(new Condition(indexOf(input), indexOf(other), holds));
    return new Sensitivity(model, marginals, more);
  }

  /** The two ends of the range that was read off the data for an input; none if it has no such. */
  public double[] uniformRange(String input) {
    return marginals.get(indexOf(input)).bounds().clone();
  }

  /**
   * The pairs of numeric inputs that are clearly correlated in the data. The indices take them as
   * independent, and so ask the model about points unlike any that it has seen.
   */
  public List<List<String>> dependentInputs() {
    List<Input> inputs = model.inputs();
    double[][] data = model.samplePoints(MOST_DATA);
    double least = Math.max(STRONG_CORRELATION, BEYOND_LUCK / Math.sqrt(data.length));
    List<List<String>> pairs = new ArrayList<>();
    for (int j = 0; j < inputs.size(); j++) {
      for (int k = j + 1; k < inputs.size() && !inputs.get(j).isCategorical(); k++) {
        int[] both = {j, k};
        double[][] rows =
            Arrays.stream(data)
                .map(row -> Rows.of(row, both))
                .filter(Arguments::allFinite)
                .toArray(double[][]::new);
        if (!inputs.get(k).isCategorical()
            && rows.length > 2
            && DesignCriteria.maxAbsCorr(rows) > least) {
          pairs.add(List.of(inputs.get(j).name(), inputs.get(k).name()));
        }
      }
    }
    return pairs;
  }

  /** The indices of the model's mean, with intervals from its sample paths. */
  public SobolIndices indices() {
    int dim = marginals.size();
    int affordable = WORK / (dim + 2) / model.samplePoints(MOST_DATA).length;
    int pairs = Math.max(FEWEST_PAIRS, Math.min(PAIRS, Integer.highestOneBit(affordable)));
    double[][] unit = Sampling.sobol(pairs, 2 * dim);
    double[][] a = points(unit, 0);
    double[][] b = points(unit, 1);
    Estimates atA = model.predict(existing(a));
    double[] atB = model.predict(existing(b)).mean();
    double known = new PickFreeze(atA.mean(), atB, atB).std();
    double unknown = MathArrays.safeNorm(atA.std()) / Math.sqrt(pairs);
    double doubt = known == 0 ? 1 : Math.pow(unknown / Math.hypot(known, unknown), 2);
    List<Index> indices = new ArrayList<>();
    for (int j = 0; j < dim; j++) {
      double[][] mixed = Shapes.copy(a);
      for (int i = 0; i < pairs; i++) {
        mixed[i][j] = b[i][j];
      }
      PickFreeze mean = new PickFreeze(atA.mean(), atB, model.predict(existing(mixed)).mean());
      List<PickFreeze> paths = paths(a, b, mixed, j);
      Interval total = interval(mean, paths, PickFreeze::total, doubt);
      Interval first = interval(mean, paths, PickFreeze::first, doubt);
      indices.add(new Index(model.inputs().get(j).name(), atMost(first, total), total));
    }
    return new SobolIndices(model.response(), indices, doubt);
  }

  private double[][] points(double[][] unit, int half) {
    double[][] points = new double[unit.length][marginals.size()];
    for (int i = 0; i < unit.length; i++) {
      for (int j = 0; j < marginals.size(); j++) {
        points[i][j] = marginals.get(j).quantile().applyAsDouble(unit[i][2 * j + half]);
      }
    }
    return points;
  }

  private double[][] existing(double[][] points) {
    double[][] x = Shapes.copy(points);
    for (double[] point : x) {
      // An input that drops out takes those that depend on it along, in whatever order they came.
      for (boolean dropped = true; dropped; ) {
        dropped = false;
        for (Condition condition : conditions) {
          if (!condition.holds().test(point[condition.other()])) {
            dropped |= !Double.isNaN(point[condition.input()]);
            point[condition.input()] = Double.NaN;
          }
        }
      }
    }
    return x;
  }

  private List<PickFreeze> paths(double[][] a, double[][] b, double[][] mixed, int seed) {
    int n = PAIRS_OF_A_PATH;
    double[][] x =
        Stream.of(a, b, mixed).flatMap(all -> Arrays.stream(all, 0, n)).toArray(double[][]::new);
    return Arrays.stream(
            Shapes.transpose(model.samplePaths(existing(x), PATHS, new SplittableRandom(seed))))
        .map(
            path ->
                new PickFreeze(
                    Arrays.copyOf(path, n),
                    Arrays.copyOfRange(path, n, 2 * n),
                    Arrays.copyOfRange(path, 2 * n, 3 * n)))
        .toList();
  }

  private static Interval interval(
      PickFreeze mean, List<PickFreeze> paths, ToDoubleFunction<PickFreeze> index, double doubt) {
    double value = index.applyAsDouble(mean);
    double ofFew = index.applyAsDouble(mean.part(0, PAIRS_OF_A_PATH));
    double[] draws = paths.stream().mapToDouble(index).map(its -> value + its - ofFew).toArray();
    int size = mean.a().length / BLOCKS;
    double[] strays = new double[BLOCKS];
    Arrays.setAll(strays, k -> index.applyAsDouble(mean.part(k * size, size)) - value);
    double sampling = MathArrays.safeNorm(strays) / Math.sqrt(BLOCKS * (BLOCKS - 1.0));
    // Paths trust the model on which inputs are idle, but what it misses may be any input's.
    return Interval.ofShare(value, draws, Math.hypot(sampling, doubt / BAND_95));
  }

  /** Sampling alone can put a first-order index above the total one. */
  private static Interval atMost(Interval first, Interval total) {
    return new Interval(
        Math.min(first.value(), total.value()),
        Math.min(first.lower(), total.lower()),
        Math.min(first.upper(), total.upper()));
  }

  private int indexOf(String input) {
    List<String> names = model.inputs().stream().map(Input::name).toList();
    require(names.contains(input), "the model has no input " + input + ", but " + names);
    return names.indexOf(input);
  }
}
