package org.stk4j.emulator.model;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.stk4j.emulator.Belief;
import org.stk4j.emulator.data.Points;
import org.stk4j.emulator.data.Settings;
import org.stk4j.emulator.data.TrueValue;
import org.stk4j.emulator.support.SupportModel;
import org.stk4j.numerics.StkException;

/**
 * All that the emulator has learnt at one moment. Immutable, so queries need no lock.
 *
 * @param valueModel null while there are too few ordinary values to model, or no model fits them
 * @param failure why no model fits
 */
public record FunctionModel(
    List<TrueValue> observations,
    SupportModel support,
    @Nullable ValueModel valueModel,
    Predicate<TrueValue> holes,
    @Nullable String failure) {

  static final FunctionModel NONE =
      new FunctionModel(
          List.of(), SupportModel.of(List.of(), List.of()), null, o -> !o.isFinite(), null);

  private static final double FAR_FROM_EDGE = 2.5;

  /** Estimates every parameter afresh. */
  static FunctionModel fit(List<TrueValue> observations, Settings settings) {
    Predicate<TrueValue> holes = settings.holesAmong(observations);
    List<TrueValue> ordinary = observations.stream().filter(holes.negate()).toList();
    SupportModel support = SupportModel.of(ordinary, observations.stream().filter(holes).toList());
    return of(observations, support, () -> ValueModel.fit(ordinary, settings), holes);
  }

  /** The same parameters with one more observation. */
  FunctionModel with(TrueValue observation) {
    boolean hole = holes.test(observation);
    List<TrueValue> more = Points.appended(observations, observation);
    SupportModel wider = support.with(observation, hole);
    return hole || valueModel == null
        ? new FunctionModel(more, wider, valueModel, holes, failure)
        : of(more, wider, () -> valueModel.with(observation), holes);
  }

  private static FunctionModel of(
      List<TrueValue> all,
      SupportModel support,
      Supplier<@Nullable ValueModel> fit,
      Predicate<TrueValue> holes) {
    try {
      return new FunctionModel(all, support, fit.get(), holes, null);
    } catch (StkException unfit) {
      if (!unfit.isNumericalFailure()) {
        throw unfit;
      }
      return new FunctionModel(all, support, null, holes, unfit.getMessage());
    }
  }

  /** The observations that are high enough to lie in a mode; with no value model, all but holes. */
  public List<TrueValue> high() {
    return valueModel == null
        ? observations.stream().filter(holes.negate()).toList()
        : valueModel.high();
  }

  /** The answer at a point of the unit cube. */
  public Answer at(double[] unit) {
    return at(unit, () -> smoothAt(unit));
  }

  /** The answers at many points, several times faster than one by one. */
  public List<Answer> at(double[][] units) {
    List<Belief> beliefs =
        valueModel == null
            ? Arrays.stream(units).map(this::smoothAt).toList()
            : valueModel.at(units);
    return IntStream.range(0, units.length)
        .mapToObj(i -> at(units[i], () -> beliefs.get(i)))
        .toList();
  }

  private Answer at(double[] unit, Supplier<Belief> smooth) {
    SupportModel.Side side = support.at(unit);
    TrueValue hole = side.hole();
    if (hole != null && side.clearance() > FAR_FROM_EDGE) {
      return Answer.certain(hole.value());
    }
    Belief belief = smooth.get();
    double doubt = Double.MAX_VALUE;
    if (valueModel != null) {
      ErrorAllowance allowance = valueModel.allowance();
      // To be on the wrong side of an edge is to be wrong by all the density there.
      double atEdge = hole != null || !side.isSure() ? 30 * allowance.tolerance() : 0;
      doubt = allowance.doubt(belief, Math.max(belief.std(), atEdge));
    }
    // Where either side would do, a finite value is the safer: it rules no point out for good.
    if (hole == null || doubt <= 0) {
      return new Answer(belief, doubt);
    }
    return side.isSure()
        ? Answer.certain(hole.value())
        : new Answer(new Belief(hole.value(), belief.std()), doubt);
  }

  /** Whether a value is off by far more than the model expected, and by enough to matter. */
  boolean isContradictedBy(TrueValue observation) {
    if (valueModel == null || holes.test(observation)) {
      return false;
    }
    Belief belief = valueModel.at(observation.unit());
    double allowed = valueModel.allowance().at(Math.max(observation.value(), belief.mean()));
    return Math.abs(observation.value() - belief.mean()) > Math.max(5 * belief.std(), allowed);
  }

  /** The belief that ignores holes. */
  public Belief smoothAt(double[] unit) {
    if (valueModel != null) {
      return valueModel.at(unit);
    }
    List<TrueValue> finite = observations.stream().filter(TrueValue::isFinite).toList();
    return finite.isEmpty()
        ? new Belief(Double.NaN, Double.POSITIVE_INFINITY)
        : new Belief(TrueValue.nearest(finite, unit, 1).get(0).value(), Double.POSITIVE_INFINITY);
  }
}
