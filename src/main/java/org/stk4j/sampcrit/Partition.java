package org.stk4j.sampcrit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.stk4j.numerics.StkException;
import org.stk4j.numerics.kernels.Entries;
import org.stk4j.numerics.kernels.Ranks;
import org.stk4j.numerics.kernels.Shapes;

/**
 * Disjoint boxes that cover what lies below a reference point and is dominated by no observation.
 *
 * <p>There is one box for each local upper bound (Klamroth, Lacour and Vanderpooten, 2015): n + 1
 * for n points and two objectives, at most 2n + 1 for three. A bound is held as the p points that
 * each fix one of its coordinates. Coordinates are replaced by ranks, which breaks ties.
 */
final class Partition {
  static final int MOST_BOXES = 2_000_000;

  /** The distinct finite positions of the boxes' sides, and the objective of each. */
  final double[] level;

  final int[] objective;

  /** Box after box, one level for each objective; {@code level.length} stands for -∞. */
  final int[] lower;

  final int[] upper;

  /** Partitions the region; no entry may be NaN. */
  Partition(double[][] zi, double[] zr) {
    int p = zr.length;
    double[][] points = Entries.rowsBelow(zi, zr);
    int n = points.length;
    double[][] columns = n == 0 ? new double[p][0] : Shapes.transpose(points);
    int[][] order = Arrays.stream(columns).map(Ranks::ascending).toArray(int[][]::new);
    int[][] rank = ranks(order, n);
    List<int[]> bounds = localUpperBounds(rank, order[p - 1]);

    // Sides are first coded as objective * (n + 1) + rank, or -1 for -∞.
    int[] lowerCodes = new int[bounds.size() * p];
    int[] upperCodes = new int[lowerCodes.length];
    int side = 0;
    for (int[] bound : bounds) {
      for (int j = 0; j < p; j++, side++) {
        int low = -1;
        for (int k = 0; k < j; k++) {
          low = Math.max(low, rank[bound[k]][j]);
        }
        lowerCodes[side] = low < 0 ? -1 : j * (n + 1) + low;
        upperCodes[side] = j * (n + 1) + rank[bound[j]][j];
      }
    }
    boolean[] isUsed = new boolean[p * (n + 1)];
    for (int s = 0; s < side; s++) {
      isUsed[upperCodes[s]] = true;
      isUsed[lowerCodes[s] < 0 ? upperCodes[s] : lowerCodes[s]] = true;
    }
    int[] used = IntStream.range(0, isUsed.length).filter(code -> isUsed[code]).toArray();
    level = new double[used.length];
    objective = new int[used.length];
    int[] index = new int[isUsed.length];
    for (int k = 0; k < used.length; k++) {
      int j = used[k] / (n + 1);
      int position = used[k] % (n + 1);
      index[used[k]] = k;
      objective[k] = j;
      level[k] = position == n ? zr[j] : columns[j][order[j][position]];
    }
    lower = Arrays.stream(lowerCodes).map(code -> code < 0 ? used.length : index[code]).toArray();
    upper = Arrays.stream(upperCodes).map(code -> index[code]).toArray();
  }

  /** Ranks of the n points, then of p more: point n + j is the reference in j and -∞ elsewhere. */
  private static int[][] ranks(int[][] order, int n) {
    int p = order.length;
    int[][] rank = new int[n + p][p];
    for (int j = 0; j < p; j++) {
      for (int position = 0; position < n; position++) {
        rank[order[j][position]][j] = position;
      }
      Arrays.fill(rank[n + j], -1);
      rank[n + j][j] = n;
    }
    return rank;
  }

  /** Sweeps along the last objective: a bound that a point lowers there can change no more. */
  private static List<int[]> localUpperBounds(int[][] rank, int[] sweep) {
    int p = rank[0].length;
    List<int[]> closed = new ArrayList<>();
    List<int[]> open = List.of(IntStream.range(sweep.length, sweep.length + p).toArray());
    for (int point : sweep) {
      List<int[]> next = new ArrayList<>(open.size() + p);
      for (int[] bound : open) {
        if (!isUnder(rank, point, bound)) {
          next.add(bound);
          continue;
        }
        for (int j = 0; j < p; j++) {
          if (canLower(rank, point, bound, j)) {
            int[] lowered = bound.clone();
            lowered[j] = point;
            (j == p - 1 ? closed : next).add(lowered);
          }
        }
      }
      open = next;
      if (closed.size() + open.size() > MOST_BOXES) {
        throw new StkException(
            "InvalidArgument",
            "zi has too many non-dominated rows for an exact EHVI in %d objectives: over %d boxes"
                .formatted(p, MOST_BOXES));
      }
    }
    closed.addAll(open);
    return closed;
  }

  private static boolean isUnder(int[][] rank, int point, int[] bound) {
    for (int j = 0; j < bound.length; j++) {
      if (rank[point][j] > rank[bound[j]][j]) {
        return false;
      }
    }
    return true;
  }

  private static boolean canLower(int[][] rank, int point, int[] bound, int j) {
    for (int k = 0; k < bound.length; k++) {
      if (k != j && rank[bound[k]][j] > rank[point][j]) {
        return false;
      }
    }
    return true;
  }
}
