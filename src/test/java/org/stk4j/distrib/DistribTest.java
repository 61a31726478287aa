package org.stk4j.distrib;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.apache.commons.statistics.distribution.TDistribution;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.RealVector;
import org.junit.jupiter.api.Test;
import org.stk4j.golden.Tolerance;

class DistribTest {
  private static final Tolerance RELATIVE = new Tolerance(1e-12, 0);

  @Property(seed = "1", tries = 1000)
  void normalAgreesWithCommonsStatistics(@ForAll long seed) {
    double z = new Random(seed).nextDouble(-37, 9);
    NormalDistribution normal = NormalDistribution.of(0, 1);
    double p = normal.cumulativeProbability(z);
    double logP = z < 0 ? Math.log(p) : Math.log1p(-normal.survivalProbability(z));
    RELATIVE.assertMatches(
        "at " + z,
        new double[] {normal.density(z), p, logP},
        new double[] {Distrib.normalPdf(z), Distrib.normalCdf(z), Distrib.normalLogCdf(z)});
  }

  @Property(seed = "1", tries = 1000)
  void studentAgreesWithCommonsStatistics(@ForAll long seed) {
    Random random = new Random(seed);
    double nu = Math.pow(10, random.nextDouble(-2, 2.5));
    double z = 4 * random.nextGaussian();
    TDistribution student = TDistribution.of(nu);
    RELATIVE.assertMatches(
        "at " + z + ", " + nu,
        new double[] {student.density(z), student.cumulativeProbability(z)},
        new double[] {Distrib.studentPdf(z, nu), Distrib.studentCdf(z, nu)});
  }

  @Property(seed = "1", tries = 2000)
  void bivariateQuadrantsAddUpToTheMarginal(@ForAll long seed) {
    Random random = new Random(seed);
    double h = 5 * random.nextGaussian();
    double k =
        random.nextBoolean() ? 5 * random.nextGaussian() : h + Math.exp(-30 * random.nextDouble());
    double rho = Math.tanh(6 * random.nextGaussian());
    double marginal = Distrib.normalCdf(h);
    assertThat(Distrib.bivnormCdf(h, k, rho) + Distrib.bivnormCdf(h, -k, -rho))
        .isCloseTo(marginal, within(1e-12 * marginal));
    assertThat(Distrib.bivnormCdf(0, 0, rho))
        .isCloseTo(Math.acos(-rho) / (2 * Math.PI), within(2e-15));
  }

  @Test
  void extremeArgumentsGiveValuesInRange() {
    double[] sizes = {
      Double.MIN_VALUE, 1e-200, 1e-17, 1e-8, 1, 38.9, 1e10, 1e160, Double.MAX_VALUE
    };
    double[] points =
        Arrays.stream(sizes).flatMap(x -> Arrays.stream(new double[] {x, -x})).toArray();
    for (double z : points) {
      for (double nu : sizes) {
        assertThat(Distrib.studentCdf(z, nu)).as("%s %s", z, nu).isBetween(0.0, 1.0);
        assertThat(Distrib.studentPdf(z, nu)).as("%s %s", z, nu).isBetween(0.0, 0.4);
        assertThat(Distrib.studentEi(z, nu))
            .as("%s %s", z, nu)
            .isGreaterThanOrEqualTo(Math.max(0, -z));
      }
      for (double other : points) {
        double marginal = Distrib.normalCdf(Math.min(z, other));
        for (double rho : new double[] {-1, Math.nextUp(-1.0), -0.5, 1e-300, Math.nextDown(1.0)}) {
          assertThat(Distrib.bivnormCdf(z, other, rho))
              .as("%s %s %s", z, other, rho)
              .isBetween(0.0, marginal * (1 + 1e-12));
        }
      }
    }
  }

  @Test
  void bivariateArraysGiveTheBitsOfScalars() {
    Random random = new Random(3);
    double[][] z = new double[2500][];
    Arrays.setAll(z, i -> random.doubles(2, -6, 6).toArray());
    double[] rho = random.doubles(z.length, -1, 1).toArray();
    double[] zero = {0};
    double[] one = {1};
    assertEach(
        Distrib.bivnormCdf(z, zero, zero, one, one, rho),
        i -> Distrib.bivnormCdf(z[i][0], z[i][1], rho[i]));
  }

  @Property(seed = "1", tries = 50)
  void tailsAreTheDistributionFunctionFromBothSides(@ForAll long seed) {
    Random random = new Random(seed);
    double[] z = random.doubles(20, -30, 30).toArray();
    double[] mu = random.doubles(20, -1, 1).toArray();
    double[] sigma = random.doubles(20, 0.5, 20).toArray();
    double[] nu = random.doubles(20, 0.5, 40).toArray();
    Distrib.Tails normal = Distrib.normalTails(z, mu, sigma);
    assertThat(normal.p()).isEqualTo(Distrib.normalCdf(z, mu, sigma));
    assertThat(normal.q()).isEqualTo(Distrib.normalCdf(mu, z, sigma));
    Distrib.Tails student = Distrib.studentTails(z, nu, mu, sigma);
    assertThat(student.p()).isEqualTo(Distrib.studentCdf(z, nu, mu, sigma));
    assertThat(student.q()).isEqualTo(Distrib.studentCdf(mu, nu, z, sigma));
  }

  @Test
  void theMedianIsExact() {
    assertThat(
            new double[] {Distrib.normalCdf(0), Distrib.normalCdf(-0.0), Distrib.studentCdf(0, 3)})
        .containsOnly(0.5);
  }

  @Test
  void everyOverloadGivesTheSameBits() {
    Random random = new Random(2);
    double[] z = random.doubles(1500, -9, 9).toArray();
    double[] mu = random.doubles(z.length, -1, 1).toArray();
    double[] sigma = random.ints(z.length, -1, 9).mapToDouble(k -> k / 3.0).toArray();
    double[] nu = random.ints(z.length, 0, 5).asDoubleStream().toArray();
    assertEach(Distrib.normalPdf(z, mu, sigma), i -> Distrib.normalPdf(z[i], mu[i], sigma[i]));
    assertEach(Distrib.normalCdf(z, mu, sigma), i -> Distrib.normalCdf(z[i], mu[i], sigma[i]));
    assertEach(Distrib.normalEi(z, mu, sigma), i -> Distrib.normalEi(z[i], mu[i], sigma[i]));
    assertEach(Distrib.normalCrps(z, mu, sigma), i -> Distrib.normalCrps(z[i], mu[i], sigma[i]));
    assertEach(Distrib.normalPdf(z), i -> Distrib.normalPdf(z[i]));
    assertEach(Distrib.normalCdf(z), i -> Distrib.normalCdf(z[i]));
    assertEach(Distrib.normalEi(z), i -> Distrib.normalEi(z[i]));
    assertEach(Distrib.normalEi(1, mu, sigma), i -> Distrib.normalEi(1, mu[i], sigma[i], false));
    assertEach(Distrib.normalCrps(z, 1, 2), i -> Distrib.normalCrps(z[i], 1, 2));
    assertEach(Distrib.studentPdf(z, 3, 1, 2), i -> Distrib.studentPdf(z[i], 3, 1, 2));
    assertEach(Distrib.studentCdf(z, 3, 1, 2), i -> Distrib.studentCdf(z[i], 3, 1, 2));
    assertEach(
        Distrib.studentEi(z, nu, mu, sigma), i -> Distrib.studentEi(z[i], nu[i], mu[i], sigma[i]));
    assertEach(
        Distrib.studentEi(1, 3, mu, sigma, true),
        i -> Distrib.studentEi(1, 3, mu[i], sigma[i], true));
    assertEach(
        Distrib.bivnormCdf(new double[][] {{3, 5}}, 1, 2, 4, 8, 0.3),
        i -> Distrib.bivnormCdf(0.5, 0.375, 0.3));

    RealVector[] v = {new ArrayRealVector(z), new ArrayRealVector(mu), new ArrayRealVector(sigma)};
    assertThat(Distrib.normalPdf(v[0], v[1], v[2]).toArray())
        .isEqualTo(Distrib.normalPdf(z, mu, sigma));
    assertThat(Distrib.normalCdf(v[0], v[1], v[2]).toArray())
        .isEqualTo(Distrib.normalCdf(z, mu, sigma));
    assertThat(Distrib.normalEi(v[0], v[1], v[2]).toArray())
        .isEqualTo(Distrib.normalEi(z, mu, sigma));
    assertThat(Distrib.normalPdf(v[0], 1, 2).toArray()).isEqualTo(Distrib.normalPdf(z, 1, 2));
    assertThat(Distrib.normalCdf(v[0], 1, 2).toArray()).isEqualTo(Distrib.normalCdf(z, 1, 2));
  }

  private static void assertEach(double[] actual, IntToDoubleFunction scalar) {
    double[] expected = new double[actual.length];
    Arrays.setAll(expected, scalar);
    assertThat(actual).isNotEmpty();
    new Tolerance(0, 0).assertMatches("values", expected, actual);
  }

  @Test
  void wrongSizesAreNamed() {
    assertThatThrownBy(() -> Distrib.normalCdf(new double[3], new double[1], new double[2]))
        .hasMessageContaining("sigma has length 2, expected 3");
    assertThatThrownBy(() -> Distrib.bivnormCdf(new double[2][3], 0, 0, 1, 1, 0))
        .hasMessageContaining("z has 3 columns in row 0, expected 2");
  }
}
