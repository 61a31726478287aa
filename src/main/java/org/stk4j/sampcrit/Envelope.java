package org.stk4j.sampcrit;

import org.stk4j.numerics.StkException;
import org.stk4j.numerics.kernels.Ranks;
import org.stk4j.numerics.kernels.Shapes;

/**
 * The pieces of min over k of {@code a[k] x + b[k]}, from left to right.
 *
 * @param a slopes, strictly decreasing
 * @param b intercepts
 * @param z the points where one piece meets the next, increasing; one fewer than the pieces
 */
public record Envelope(double[] a, double[] b, double[] z) {
  static Envelope of(double[] a, double[] b) {
    Shapes.requireLength("b", b, a.length);
    requireLines(a, b);
    int[] order = Ranks.ascending(b);
    Chain left = new Chain(a.length);
    Chain right = new Chain(a.length);
    int lowest = order[0];
    left.start(lowest, a[lowest], 0, b[lowest]);
    right.start(lowest, -a[lowest], 0, b[lowest]);
    for (int line : order) {
      left.offer(line, a[line], 0, b[line]);
      right.offer(line, -a[line], 0, b[line]);
    }
    return join(left, right, a, b);
  }

  private static void requireLines(double[] a, double[] b) {
    boolean anyFinite = false;
    for (int k = 0; k < a.length; k++) {
      if (!Double.isFinite(a[k]) || !(b[k] > Double.NEGATIVE_INFINITY)) {
        throw new StkException(
            "InvalidArgument",
            "a[" + k + "] = " + a[k] + ", b[" + k + "] = " + b[k] + " is no line");
      }
      anyFinite |= Double.isFinite(b[k]);
    }
    if (!anyFinite) {
      throw new StkException("InvalidArgument", "a and b hold no line with a finite intercept");
    }
  }

  private static Envelope join(Chain left, Chain right, double[] a, double[] b) {
    boolean touchesOnly =
        left.corners() > 0 && right.corners() > 0 && left.corner(0) == 0 && right.corner(0) == 0;
    int corners = left.corners() + right.corners() - (touchesOnly ? 1 : 0);
    Envelope envelope =
        new Envelope(new double[corners + 1], new double[corners + 1], new double[corners]);
    int piece = 0;
    for (int k = left.corners(); k > 0; k--, piece++) {
      envelope.a[piece] = a[left.line(k)];
      envelope.b[piece] = b[left.line(k)];
      envelope.z[piece] = 0 - left.corner(k - 1);
    }
    for (int k = touchesOnly ? 1 : 0; k <= right.corners(); k++, piece++) {
      envelope.a[piece] = a[right.line(k)];
      envelope.b[piece] = b[right.line(k)];
      if (k < right.corners()) {
        envelope.z[piece] = right.corner(k);
      }
    }
    return envelope;
  }
}
