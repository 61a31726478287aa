package org.stk4j.distrib;

import static org.stk4j.numerics.kernels.Blockwise.negate;
import static org.stk4j.numerics.kernels.Blockwise.score;
import static org.stk4j.numerics.kernels.Blockwise.subtract;

import org.stk4j.numerics.kernels.BivariateNormal;
import org.stk4j.numerics.kernels.Blockwise.Kernel;
import org.stk4j.numerics.kernels.NormalBlock;
import org.stk4j.numerics.kernels.StandardNormal;

/** The distributions on blocks of arguments, which come in STK's order. */
final class Kernels {
  private static final double INVERSE_ROOT_PI = 0.5641895835477563;
  private static final double NEAR_ONE = 0.95;

  private Kernels() {}

  /** A function of Student's distribution at z - mu. */
  @FunctionalInterface
  interface StudentFunction {
    double at(Student student, double difference, double sigma);
  }

  static void normalPdf(double[][] arguments, double[] result, int count, NormalBlock normal) {
    double[] u = arguments[0];
    double[] mu = arguments[1];
    double[] sigma = arguments[2];
    // A sigma that is not positive becomes 0, whose score is infinite and whose density is 0 / 0.
    for (int i = 0; i < count; i++) {
      double scale = Math.max(sigma[i], 0);
      sigma[i] = scale;
      u[i] = (u[i] - mu[i]) / scale;
    }
    normal.density(u, sigma, result, count);
  }

  static void normalCdf(double[][] arguments, double[] result, int count, NormalBlock normal) {
    double[] difference = subtract(arguments[0], arguments[1], count);
    normal.cdf(score(difference, arguments[2], count), result, count);
  }

  /** The smaller tail, with the sign of the score. */
  static void normalSignedTail(
      double[][] arguments, double[] result, int count, NormalBlock normal) {
    double[] u = score(subtract(arguments[0], arguments[1], count), arguments[2], count);
    normal.smallerTail(u, result, count);
    for (int i = 0; i < count; i++) {
      result[i] = Math.copySign(result[i], u[i]);
    }
  }

  static Kernel normalEi(boolean minimize) {
    int above = minimize ? 0 : 1;
    return (arguments, result, count, normal) -> {
      double[] gain = subtract(arguments[above], arguments[1 - above], count);
      normal.improvement(gain, arguments[2], result, count);
    };
  }

  static void normalCrps(double[][] arguments, double[] result, int count, NormalBlock normal) {
    double[] difference = subtract(arguments[0], arguments[1], count);
    double[] sigma = arguments[2];
    normal.improvement(difference, sigma, result, count);
    for (int i = 0; i < count; i++) {
      result[i] = crps(difference[i], sigma[i], result[i]);
    }
  }

  /** E|d + σZ| - σ/√π, where the first term is 2 EI - d. */
  static double crps(double difference, double sigma, double improvement) {
    double meanDistance =
        Double.isInfinite(difference) && sigma >= 0
            ? Double.POSITIVE_INFINITY
            : improvement + (improvement - difference);
    return meanDistance - INVERSE_ROOT_PI * sigma;
  }

  static Kernel student(StudentFunction function) {
    return (arguments, result, count, normal) -> {
      double[] difference = subtract(arguments[0], arguments[2], count);
      double[] nu = arguments[1];
      double[] sigma = arguments[3];
      Student student = new Student(nu[0]);
      for (int i = 0; i < count; i++) {
        student = student.withNu(nu[i]);
        result[i] = function.at(student, difference[i], sigma[i]);
      }
    };
  }

  static void bivnormCdf(double[][] arguments, double[] result, int count, NormalBlock normal) {
    double[] h = bivariateScore(arguments, 0, count);
    double[] k = bivariateScore(arguments, 1, count);
    BivariateNormal.cdf(h, k, arguments[6], result, count, normal);
  }

  /** 1 - p, for a last argument p, integrated anew only where the subtraction would cancel. */
  static void bivnormComplement(
      double[][] arguments, double[] result, int count, NormalBlock normal) {
    double[] h = negate(bivariateScore(arguments, 0, count), count);
    double[] k = negate(bivariateScore(arguments, 1, count), count);
    double[] rho = arguments[6];
    double[] p = arguments[7];
    for (int i = 0; i < count; i++) {
      rho[i] = p[i] > NEAR_ONE ? rho[i] : Double.NaN;
    }
    BivariateNormal.cdf(h, k, rho, result, count, normal);
    for (int i = 0; i < count; i++) {
      result[i] =
          p[i] > NEAR_ONE
              ? StandardNormal.cdf(h[i]) + StandardNormal.cdf(k[i]) - result[i]
              : 1 - p[i];
    }
  }

  private static double[] bivariateScore(double[][] arguments, int axis, int count) {
    return score(subtract(arguments[axis], arguments[2 + axis], count), arguments[4 + axis], count);
  }
}
