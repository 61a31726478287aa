package org.stk4j.sampcrit;

import org.apache.commons.numbers.core.DD;

/**
 * One half of a lower envelope of lines, followed from x = 0 outwards.
 *
 * <p>Lines are offered by increasing intercept, so a line reaches the envelope only if it descends
 * faster than all before it. A descent is the sum of a double and a residual, because neighbouring
 * lines can differ in their last digits alone.
 */
final class Chain {
  private final int[] line;
  private final double[] descent;
  private final double[] residual;
  private final double[] intercept;

  /** Entry k of these three describes the corner between lines k and k + 1. */
  private final double[] corner;

  private final double[] bend;
  private final double[] gain;
  private int corners;

  Chain(int capacity) {
    line = new int[capacity];
    descent = new double[capacity];
    residual = new double[capacity];
    intercept = new double[capacity];
    corner = new double[capacity];
    bend = new double[capacity];
    gain = new double[capacity];
  }

  /** Starts again from the line that is lowest at x = 0. */
  void start(int id, double newDescent, double newResidual, double newIntercept) {
    corners = 0;
    setLast(id, newDescent, newResidual, newIntercept);
  }

  /** Adds a line whose intercept is at least those before it, dropping the lines that it hides. */
  void offer(int id, double newDescent, double newResidual, double newIntercept) {
    for (int k = corners; ; k--) {
      double newBend = (newDescent - descent[k]) + (newResidual - residual[k]);
      if (!(newBend > 0)) {
        return;
      }
      double rise = newIntercept - intercept[k];
      double newCorner = rise / newBend;
      if (k == 0 || newCorner > corner[k - 1]) {
        corner[k] = newCorner;
        bend[k] = newBend;
        gain[k] = -rise;
        corners = k + 1;
        setLast(id, newDescent, newResidual, newIntercept);
        return;
      }
    }
  }

  private void setLast(int id, double newDescent, double newResidual, double newIntercept) {
    line[corners] = id;
    descent[corners] = newDescent;
    residual[corners] = newResidual;
    intercept[corners] = newIntercept;
  }

  int corners() {
    return corners;
  }

  /** The identifier of line k, from 0 to {@link #corners}. */
  int line(int k) {
    return line[k];
  }

  /** The distance of corner k from x = 0. */
  double corner(int k) {
    return corner[k];
  }

  /** Copies each corner's fall in intercept and scaled change of slope; returns the next offset. */
  int appendCorners(double[] gains, double[] bends, int offset, double slopeScale) {
    for (int k = 0; k < corners; k++) {
      gains[offset + k] = gain[k];
      bends[offset + k] = slopeScale * bend[k];
    }
    return offset + corners;
  }

  /** The sum of the expected improvements of what {@link #appendCorners} copies, unrounded. */
  DD preciseSum(DD slopeScale) {
    DD sum = DD.ZERO;
    for (int k = 0; k < corners; k++) {
      DD fall = DD.ofDifference(intercept[k], intercept[k + 1]);
      DD change =
          DD.ofDifference(descent[k + 1], descent[k])
              .add(DD.ofDifference(residual[k + 1], residual[k]));
      sum = sum.add(PreciseImprovement.of(fall, change.multiply(slopeScale)));
    }
    return sum;
  }
}
