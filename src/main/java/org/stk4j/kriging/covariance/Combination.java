package org.stk4j.kriging.covariance;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.util.MathArrays;
import org.stk4j.kriging.Bounds;
import org.stk4j.kriging.Covariance.Role;
import org.stk4j.numerics.kernels.Products;

/** A sum or a product of families, whose parameters stand end to end. */
public abstract class Combination implements Family {
  final List<Family> members;

  /** Where each member's parameters begin, and then their count. */
  final int[] offsets;

  /** The member that each parameter belongs to. */
  private final int[] owners;

  /**
   * A member of the same kind is taken apart, so that long chains cost no more than their parts.
   */
  Combination(Family first, Family second, Class<? extends Combination> kind) {
    members =
        Stream.of(first, second)
            .flatMap(f -> kind.isInstance(f) ? ((Combination) f).members.stream() : Stream.of(f))
            .toList();
    offsets = new int[members.size() + 1];
    for (int m = 0; m < members.size(); m++) {
      offsets[m + 1] = offsets[m] + members.get(m).paramCount();
    }
    owners = new int[offsets[members.size()]];
    for (int m = 0; m < members.size(); m++) {
      Arrays.fill(owners, offsets[m], offsets[m + 1], m);
    }
  }

  @Override
  public int paramCount() {
    return owners.length;
  }

  @Override
  public Role role(int index) {
    return members.get(owners[index]).role(index - offsets[owners[index]]);
  }

  @Override
  public IntStream columns(int index) {
    return members.get(owners[index]).columns(index - offsets[owners[index]]);
  }

  @Override
  public int startVariants() {
    return members.stream().mapToInt(Family::startVariants).max().orElseThrow();
  }

  @Override
  public boolean isStationary() {
    return members.stream().allMatch(Family::isStationary);
  }

  /** Returns the members' own starts, each given a share of the box. */
  double[] startOfEach(Survey survey, IntToDoubleFunction share) {
    return each()
        .mapToObj(m -> members.get(m).start(survey, share.applyAsDouble(m)))
        .flatMapToDouble(Arrays::stream)
        .toArray();
  }

  IntStream each() {
    return IntStream.range(0, members.size());
  }

  double[] paramOf(int member, double[] param) {
    return Arrays.copyOfRange(param, offsets[member], offsets[member + 1]);
  }

  double logScaleOf(int member, double[] param) {
    return members.get(member).logScale(paramOf(member, param));
  }

  IntStream scaleIndicesOf(int member) {
    return Arrays.stream(members.get(member).scaleIndices()).map(i -> i + offsets[member]);
  }

  /** Returns the members' own gradients of their log scales, each times a weight. */
  double[] logScaleGradients(double[] param, IntToDoubleFunction weight) {
    return each()
        .mapToObj(
            m ->
                MathArrays.scale(
                    weight.applyAsDouble(m), members.get(m).logScaleGradient(paramOf(m, param))))
        .flatMapToDouble(Arrays::stream)
        .toArray();
  }

  /** Returns the members' own bounds, each given a log variance of the responses. */
  Bounds boundsOfEach(double[] start, IntToDoubleFunction logVariance) {
    List<Bounds> all =
        each()
            .mapToObj(m -> members.get(m).bounds(paramOf(m, start), logVariance.applyAsDouble(m)))
            .toList();
    return new Bounds(
        all.stream().flatMapToDouble(bounds -> Arrays.stream(bounds.lower())).toArray(),
        all.stream().flatMapToDouble(bounds -> Arrays.stream(bounds.upper())).toArray());
  }

  Kernel[] bindEach(double[] param) {
    return each().mapToObj(m -> members.get(m).bind(paramOf(m, param))).toArray(Kernel[]::new);
  }

  /** The chain rule, given the derivative of the whole in each member's value. */
  abstract class CombinedRow implements Kernel.Row {
    final Kernel.Row[] rows;
    final double[] scratch;
    final double[] value;
    private final double[] slopes;

    CombinedRow(Kernel[] kernels, Points y) {
      rows = Arrays.stream(kernels).map(kernel -> kernel.against(y)).toArray(Kernel.Row[]::new);
      scratch = new double[y.size()];
      value = new double[y.size()];
      slopes = new double[y.dim()];
    }

    /** Multiplies by the derivative of the whole in a member's value, as prepared. */
    abstract void weigh(int member, int count, double[] values);

    @Override
    public void derivatives(double[] x, int count, int index, double[] out) {
      int member = owners[index];
      rows[member].derivatives(x, count, index - offsets[member], out);
      weigh(member, count, out);
    }

    @Override
    public void gradient(double[] x, double[] weights, double[] gradient) {
      Arrays.fill(gradient, 0);
      for (int m = 0; m < rows.length; m++) {
        System.arraycopy(weights, 0, scratch, 0, scratch.length);
        weigh(m, scratch.length, scratch);
        rows[m].gradient(x, scratch, slopes);
        Products.addMultiple(gradient, 1, slopes, 0, slopes.length);
      }
    }
  }
}
