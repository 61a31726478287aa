package org.stk4j.distrib;

import static org.stk4j.numerics.kernels.Arguments.requireNonNull;
import static org.stk4j.numerics.kernels.Blockwise.broadcast;
import static org.stk4j.numerics.kernels.StandardNormal.score;

import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.RealVector;
import org.stk4j.numerics.kernels.Blockwise;
import org.stk4j.numerics.kernels.Shapes;
import org.stk4j.numerics.kernels.StandardNormal;

/**
 * STK's {@code stk_distrib_*} functions, relatively accurate in the far tails.
 *
 * <p>{@code sigma} is a standard deviation, or Student's scale. Arrays have a common length, or a
 * single entry that stands for all. A NaN argument or a negative {@code sigma} gives NaN for that
 * entry alone. A {@code Cdf} function returns STK's first output; its {@code Tails} twin, both.
 */
public final class Distrib {
  private static final String NORMAL = "z, mu, sigma";
  private static final String STUDENT = "z, nu, mu, sigma";

  private Distrib() {}

  /**
   * A distribution function and its complement, each accurate where it is small.
   *
   * @param p probabilities of not exceeding z
   * @param q 1 - p
   */
  public record Tails(double[] p, double[] q) {}

  /** Normal density, as {@code stk_distrib_normal_pdf}. A zero {@code sigma} gives NaN. */
  public static double[] normalPdf(double[] z, double[] mu, double[] sigma) {
    requireNonNull("z, mu, sigma", z, mu, sigma);
    return broadcast(Kernels::normalPdf, NORMAL, z, mu, sigma);
  }

  /** Density of one normal distribution at several points. */
  public static double[] normalPdf(double[] z, double mu, double sigma) {
    requireNonNull("z", z);
    return normalPdf(z, all(mu), all(sigma));
  }

  /** Standard normal density at several points. */
  public static double[] normalPdf(double[] z) {
    return normalPdf(z, 0, 1);
  }

  /** Normal density on Hipparchus vectors. */
  public static RealVector normalPdf(RealVector z, RealVector mu, RealVector sigma) {
    requireNonNull("z, mu, sigma", z, mu, sigma);
    return vector(normalPdf(z.toArray(), mu.toArray(), sigma.toArray()));
  }

  /** Density of one normal distribution on a Hipparchus vector. */
  public static RealVector normalPdf(RealVector z, double mu, double sigma) {
    requireNonNull("z", z);
    return vector(normalPdf(z.toArray(), mu, sigma));
  }

  /** Normal density at one point. */
  public static double normalPdf(double z, double mu, double sigma) {
    return StandardNormal.density(score(z - mu, sigma)) / sigma;
  }

  /** Standard normal density at one point. */
  public static double normalPdf(double z) {
    return StandardNormal.density(z);
  }

  /**
   * Normal distribution function, as {@code stk_distrib_normal_cdf}. A zero {@code sigma} gives 1
   * where {@code z >= mu} and 0 elsewhere.
   */
  public static double[] normalCdf(double[] z, double[] mu, double[] sigma) {
    requireNonNull("z, mu, sigma", z, mu, sigma);
    return broadcast(Kernels::normalCdf, NORMAL, z, mu, sigma);
  }

  /** Distribution function of one normal distribution at several points. */
  public static double[] normalCdf(double[] z, double mu, double sigma) {
    requireNonNull("z", z);
    return normalCdf(z, all(mu), all(sigma));
  }

  /** Standard normal distribution function at several points. */
  public static double[] normalCdf(double[] z) {
    return normalCdf(z, 0, 1);
  }

  /** Normal distribution function on Hipparchus vectors. */
  public static RealVector normalCdf(RealVector z, RealVector mu, RealVector sigma) {
    requireNonNull("z, mu, sigma", z, mu, sigma);
    return vector(normalCdf(z.toArray(), mu.toArray(), sigma.toArray()));
  }

  /** Distribution function of one normal distribution on a Hipparchus vector. */
  public static RealVector normalCdf(RealVector z, double mu, double sigma) {
    requireNonNull("z", z);
    return vector(normalCdf(z.toArray(), mu, sigma));
  }

  /** Normal distribution function at one point. */
  public static double normalCdf(double z, double mu, double sigma) {
    return StandardNormal.cdf(score(z - mu, sigma));
  }

  /** Standard normal distribution function at one point. */
  public static double normalCdf(double z) {
    return StandardNormal.cdf(z);
  }

  /** Both outputs of {@code stk_distrib_normal_cdf}. */
  public static Tails normalTails(double[] z, double[] mu, double[] sigma) {
    requireNonNull("z, mu, sigma", z, mu, sigma);
    return tails(broadcast(Kernels::normalSignedTail, NORMAL, z, mu, sigma));
  }

  /** Logarithm of the standard normal distribution function, finite where that underflows. */
  public static double normalLogCdf(double z) {
    return StandardNormal.logCdf(z);
  }

  /**
   * Expected improvement below {@code z} if {@code minimize}, else above it, as {@code
   * stk_distrib_normal_ei}. A zero {@code sigma} gives the certain improvement.
   */
  public static double[] normalEi(double[] z, double[] mu, double[] sigma, boolean minimize) {
    requireNonNull("z, mu, sigma", z, mu, sigma);
    return broadcast(Kernels.normalEi(minimize), NORMAL, z, mu, sigma);
  }

  /** Expected improvement <em>above</em> {@code z}, which is STK's default. */
  public static double[] normalEi(double[] z, double[] mu, double[] sigma) {
    return normalEi(z, mu, sigma, false);
  }

  /** Expected improvements of several distributions over one threshold. */
  public static double[] normalEi(double z, double[] mu, double[] sigma, boolean minimize) {
    requireNonNull("mu, sigma", mu, sigma);
    return normalEi(all(z), mu, sigma, minimize);
  }

  /** Expected improvements of several distributions above one threshold. */
  public static double[] normalEi(double z, double[] mu, double[] sigma) {
    return normalEi(z, mu, sigma, false);
  }

  /** Expected improvements of one distribution above several thresholds. */
  public static double[] normalEi(double[] z, double mu, double sigma) {
    return normalEi(z, all(mu), all(sigma));
  }

  /** Expected improvements of the standard normal distribution above several thresholds. */
  public static double[] normalEi(double[] z) {
    return normalEi(z, 0, 1);
  }

  /** Expected improvement on Hipparchus vectors. */
  public static RealVector normalEi(
      RealVector z, RealVector mu, RealVector sigma, boolean minimize) {
    requireNonNull("z, mu, sigma", z, mu, sigma);
    return vector(normalEi(z.toArray(), mu.toArray(), sigma.toArray(), minimize));
  }

  /** Expected improvement above {@code z} on Hipparchus vectors. */
  public static RealVector normalEi(RealVector z, RealVector mu, RealVector sigma) {
    requireNonNull("z, mu, sigma", z, mu, sigma);
    return normalEi(z, mu, sigma, false);
  }

  /** One expected improvement. */
  public static double normalEi(double z, double mu, double sigma, boolean minimize) {
    return StandardNormal.improvement(minimize ? z - mu : mu - z, sigma);
  }

  /** One expected improvement above {@code z}. */
  public static double normalEi(double z, double mu, double sigma) {
    return normalEi(z, mu, sigma, false);
  }

  /** Expected improvement of the standard normal distribution above {@code z}. */
  public static double normalEi(double z) {
    return normalEi(z, 0, 1);
  }

  /**
   * Continuous ranked probability score of the observations {@code z}, as {@code
   * stk_distrib_normal_crps}. A zero {@code sigma} gives {@code |z - mu|}.
   */
  public static double[] normalCrps(double[] z, double[] mu, double[] sigma) {
    requireNonNull("z, mu, sigma", z, mu, sigma);
    return broadcast(Kernels::normalCrps, NORMAL, z, mu, sigma);
  }

  /** Scores of several observations under one distribution. */
  public static double[] normalCrps(double[] z, double mu, double sigma) {
    requireNonNull("z", z);
    return normalCrps(z, all(mu), all(sigma));
  }

  /** Score of one observation. */
  public static double normalCrps(double z, double mu, double sigma) {
    return Kernels.crps(z - mu, sigma, StandardNormal.improvement(z - mu, sigma));
  }

  /**
   * Student density, as {@code stk_distrib_student_pdf}. It is NaN unless {@code nu} and {@code
   * sigma} are positive; an infinite {@code nu} gives the normal density.
   */
  public static double[] studentPdf(double[] z, double[] nu, double[] mu, double[] sigma) {
    requireNonNull("z, nu, mu, sigma", z, nu, mu, sigma);
    return broadcast(
        Kernels.student(
            (t, difference, scale) -> t.density(StandardNormal.score(difference, scale), scale)),
        STUDENT,
        z,
        nu,
        mu,
        sigma);
  }

  /** Density of one Student distribution at several points. */
  public static double[] studentPdf(double[] z, double nu, double mu, double sigma) {
    requireNonNull("z", z);
    return studentPdf(z, all(nu), all(mu), all(sigma));
  }

  /** Student density at one point. */
  public static double studentPdf(double z, double nu, double mu, double sigma) {
    return new Student(nu).density(score(z - mu, sigma), sigma);
  }

  /** Standard Student density at one point. */
  public static double studentPdf(double z, double nu) {
    return studentPdf(z, nu, 0, 1);
  }

  /**
   * Student distribution function, as {@code stk_distrib_student_cdf}. A zero {@code sigma} gives 0
   * below {@code mu}, 1 above it and NaN at it.
   */
  public static double[] studentCdf(double[] z, double[] nu, double[] mu, double[] sigma) {
    requireNonNull("z, nu, mu, sigma", z, nu, mu, sigma);
    return broadcast(Kernels.student(Distrib::below), STUDENT, z, nu, mu, sigma);
  }

  /** Distribution function of one Student distribution at several points. */
  public static double[] studentCdf(double[] z, double nu, double mu, double sigma) {
    requireNonNull("z", z);
    return studentCdf(z, all(nu), all(mu), all(sigma));
  }

  /** Student distribution function at one point. */
  public static double studentCdf(double z, double nu, double mu, double sigma) {
    return below(new Student(nu), z - mu, sigma);
  }

  /** Standard Student distribution function at one point. */
  public static double studentCdf(double z, double nu) {
    return studentCdf(z, nu, 0, 1);
  }

  /** Both outputs of {@code stk_distrib_student_cdf}. */
  public static Tails studentTails(double[] z, double[] nu, double[] mu, double[] sigma) {
    requireNonNull("z, nu, mu, sigma", z, nu, mu, sigma);
    Kernels.StudentFunction signedTail =
        (student, difference, scale) ->
            Math.copySign(below(student, -Math.abs(difference), scale), difference);
    return tails(broadcast(Kernels.student(signedTail), STUDENT, z, nu, mu, sigma));
  }

  /**
   * Student expected improvement below {@code z} if {@code minimize}, else above it, as {@code
   * stk_distrib_student_ei}. It is infinite for {@code 0 <= nu <= 1}.
   */
  public static double[] studentEi(
      double[] z, double[] nu, double[] mu, double[] sigma, boolean minimize) {
    requireNonNull("z, nu, mu, sigma", z, nu, mu, sigma);
    double sign = minimize ? 1 : -1;
    Kernels.StudentFunction improvement =
        (student, difference, scale) -> student.improvement(sign * difference, scale);
    return broadcast(Kernels.student(improvement), STUDENT, z, nu, mu, sigma);
  }

  /** Student expected improvement <em>above</em> {@code z}, which is STK's default. */
  public static double[] studentEi(double[] z, double[] nu, double[] mu, double[] sigma) {
    return studentEi(z, nu, mu, sigma, false);
  }

  /** Student expected improvements of several predictions over one threshold. */
  public static double[] studentEi(
      double z, double nu, double[] mu, double[] sigma, boolean minimize) {
    requireNonNull("mu, sigma", mu, sigma);
    return studentEi(all(z), all(nu), mu, sigma, minimize);
  }

  /** One Student expected improvement. */
  public static double studentEi(double z, double nu, double mu, double sigma, boolean minimize) {
    return new Student(nu).improvement(minimize ? z - mu : mu - z, sigma);
  }

  /** One Student expected improvement above {@code z}. */
  public static double studentEi(double z, double nu, double mu, double sigma) {
    return studentEi(z, nu, mu, sigma, false);
  }

  /** Expected improvement of the standard Student distribution above {@code z}. */
  public static double studentEi(double z, double nu) {
    return studentEi(z, nu, 0, 1);
  }

  /**
   * P(Z1 &le; z1, Z2 &le; z2) for each row (z1, z2) of {@code z}, as {@code
   * stk_distrib_bivnorm_cdf}. A correlation {@code rho} outside [-1, 1] gives NaN.
   */
  public static double[] bivnormCdf(
      double[][] z, double[] mu1, double[] mu2, double[] sigma1, double[] sigma2, double[] rho) {
    requireNonNull("mu1, mu2, sigma1, sigma2, rho", mu1, mu2, sigma1, sigma2, rho);
    return bivnorm(Kernels::bivnormCdf, z, mu1, mu2, sigma1, sigma2, rho);
  }

  /** Distribution function of one bivariate normal distribution at several points. */
  public static double[] bivnormCdf(
      double[][] z, double mu1, double mu2, double sigma1, double sigma2, double rho) {
    return bivnormCdf(z, all(mu1), all(mu2), all(sigma1), all(sigma2), all(rho));
  }

  /** Standard bivariate normal distribution function at one point. */
  public static double bivnormCdf(double z1, double z2, double rho) {
    return bivnormCdf(new double[][] {{z1, z2}}, 0, 0, 1, 1, rho)[0];
  }

  /** Both outputs of {@code stk_distrib_bivnorm_cdf}. */
  public static Tails bivnormTails(
      double[][] z, double[] mu1, double[] mu2, double[] sigma1, double[] sigma2, double[] rho) {
    double[] p = bivnormCdf(z, mu1, mu2, sigma1, sigma2, rho);
    return new Tails(p, bivnorm(Kernels::bivnormComplement, z, mu1, mu2, sigma1, sigma2, rho, p));
  }

  private static double[] bivnorm(Blockwise.Kernel kernel, double[][] z, double[]... parameters) {
    Shapes.requireColumns("z", z, 2);
    double[][] arguments = new double[2 + parameters.length][];
    System.arraycopy(z.length == 0 ? new double[2][0] : Shapes.transpose(z), 0, arguments, 0, 2);
    System.arraycopy(parameters, 0, arguments, 2, parameters.length);
    return broadcast(kernel, "z, z, mu1, mu2, sigma1, sigma2, rho", arguments);
  }

  /** Both tails from the smaller ones, which are negated below the centre and are overwritten. */
  private static Tails tails(double[] signed) {
    double[] p = new double[signed.length];
    for (int i = 0; i < p.length; i++) {
      double tail = signed[i];
      p[i] = StandardNormal.reflect(tail, Math.abs(tail));
      signed[i] = StandardNormal.reflect(-tail, Math.abs(tail));
    }
    return new Tails(p, signed);
  }

  private static double below(Student student, double difference, double sigma) {
    return sigma < 0 ? Double.NaN : student.cdf(difference / Math.abs(sigma));
  }

  private static double[] all(double value) {
    return new double[] {value};
  }

  private static RealVector vector(double[] values) {
    return new ArrayRealVector(values, false);
  }
}
