package org.stk4j.bench;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.stk4j.kriging.Kriging;
import org.stk4j.numerics.kernels.Cholesky;
import org.stk4j.numerics.kernels.Products;
import org.stk4j.sampling.Sampling;

/** Prints the rate of the dense kernels on one thread, and what all cores gain. */
public final class DenseAlgebra {
  private static final int PATHS = 100;

  private DenseAlgebra() {}

  public static void main(String[] args) {
    System.out.println("| n | Product | Cholesky factor | Conditioning of 100 paths |");
    System.out.println("|--:|--:|--:|--:|");
    for (int n : new int[] {500, 1200}) {
      double[][] a = Kriging.makeMatcov(KrigingRaces.KNOWN, Sampling.randUnif(n, 6, 1));
      double[][] factor = Cholesky.allocate(n);
      Consumer<double[][]> fill =
          lower -> Arrays.setAll(lower, i -> copyInto(a[i], lower[i], i + 1));
      String cholesky = rate(Math.pow(n, 3) / 3, () -> Cholesky.of(factor, fill, 0));
      double[][] sums = Cholesky.allocate(n);
      String product =
          rate(
              2.0 * PATHS * n * n,
              () -> {
                Products.subtract(sums, 0, PATHS, factor, factor, 0, n, 0, n);
                return sums;
              });
      double[][] lambda = Sampling.randUnif(n, 2 * n, 2);
      double[][] paths = Sampling.randUnif(2 * n, PATHS, 3);
      String conditioning =
          rate(4.0 * PATHS * n * n, () -> Kriging.conditioning(lambda, a[0], paths));
      System.out.printf("| %d | %s | %s | %s |%n", n, product, cholesky, conditioning);
    }
  }

  private static double[] copyInto(double[] from, double[] to, int count) {
    System.arraycopy(from, 0, to, 0, count);
    return to;
  }

  private static String rate(double operations, Supplier<Object> call) {
    double alone = Stopwatch.best(call);
    return "%.1f GFLOP/s, %.2f×"
        .formatted(operations / alone / 1e9, alone / Stopwatch.measure(call));
  }
}
