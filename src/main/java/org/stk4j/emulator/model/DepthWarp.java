package org.stk4j.emulator.model;

/**
 * A shift and a scale above {@code top}, and a Box–Cox transform of the depth below it. A power of
 * 1 is linear throughout, and 0 is logarithmic far down.
 */
record DepthWarp(double top, double scale, double power) implements ValueWarp {
  @Override
  public double apply(double value) {
    double depth = (top - value) / scale;
    if (depth <= 0 || power == 1) {
      return -depth;
    }
    return power == 0 ? -Math.log1p(depth) : -Math.expm1(power * Math.log1p(depth)) / power;
  }

  @Override
  public double invert(double warped) {
    if (warped >= 0 || power == 1) {
      return top + scale * warped;
    }
    double depth = Math.expm1(power == 0 ? -warped : Math.log1p(-power * warped) / power);
    return Math.max(top - scale * depth, -Double.MAX_VALUE);
  }

  @Override
  public double slope(double value) {
    return (power == 1 ? 1 : Math.pow(1 + Math.max(0, top - value) / scale, power - 1)) / scale;
  }
}
