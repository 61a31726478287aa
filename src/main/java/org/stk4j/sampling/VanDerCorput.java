package org.stk4j.sampling;

import org.stk4j.numerics.StkException;
import org.stk4j.numerics.kernels.Arguments;

/**
 * A van der Corput sequence with the RR2 scrambling of Kocis and Whiten (1997). Each term is one
 * division of exact integers, so it is correctly rounded.
 */
final class VanDerCorput {
  private static final int MAX_RANK = 10_000;

  private final int base;
  private final int[] scrambled;

  /** The digits of the next term's index, lowest first, and the worth of each in the numerator. */
  private final int[] digits;

  private final long[] weights;
  private final double denominator;
  private long numerator;

  private VanDerCorput(int base, int count) {
    this.base = base;
    scrambled = scrambledDigits(base, Math.min(base, count + 1));
    int length = 1;
    long power = base;
    for (; power <= count; power *= base) {
      length++;
    }
    denominator = (double) power;
    digits = new int[length];
    weights = new long[length];
    for (int k = 0; k < length; k++) {
      power /= base;
      weights[k] = power;
    }
  }

  static double[] terms(int n, int rank) {
    Arguments.requireResultSize(n, 1);
    VanDerCorput sequence = new VanDerCorput(primes("j", rank)[rank - 1], n);
    double[] terms = new double[n];
    for (int i = 0; i < n; i++) {
      terms[i] = sequence.next();
    }
    return terms;
  }

  static double[][] halton(int n, Box box) {
    Arguments.requireResultSize(n, box.dim());
    int[] bases = primes("the dimension", box.dim());
    VanDerCorput[] axes = new VanDerCorput[bases.length];
    for (int j = 0; j < axes.length; j++) {
      axes[j] = new VanDerCorput(bases[j], n);
    }
    return Axes.fill(
        n,
        axes.length,
        (x, from, to, axis) -> {
          VanDerCorput sequence = axes[axis];
          for (int i = from; i < to; i++) {
            x[i][axis] = box.interpolate(axis, sequence.next());
          }
        });
  }

  private double next() {
    double term = (double) numerator / denominator;
    int k = 0;
    for (; digits[k] == base - 1; k++) {
      numerator -= scrambled[base - 1] * weights[k];
      digits[k] = 0;
    }
    int digit = digits[k]++;
    numerator += (scrambled[digit + 1] - scrambled[digit]) * weights[k];
    return term;
  }

  /** The bit reversals of 0, 1, 2 and so on that are below the base. */
  private static int[] scrambledDigits(int base, int count) {
    int shift = Integer.numberOfLeadingZeros(base - 1);
    int[] scrambled = new int[count];
    int found = 0;
    for (int i = 0; found < count; i++) {
      int reversed = Integer.reverse(i) >>> shift;
      if (reversed < base) {
        scrambled[found++] = reversed;
      }
    }
    return scrambled;
  }

  private static int[] primes(String name, int count) {
    if (count < 1 || count > MAX_RANK) {
      throw new StkException(
          "InvalidArgument", name + " is " + count + " but must be from 1 to " + MAX_RANK);
    }
    int[] primes = new int[count];
    primes[0] = 2;
    for (int found = 1, candidate = 3; found < count; candidate += 2) {
      int k = 0;
      while (primes[k] * primes[k] < candidate && candidate % primes[k] != 0) {
        k++;
      }
      if (candidate % primes[k] != 0) {
        primes[found++] = candidate;
      }
    }
    return primes;
  }
}
