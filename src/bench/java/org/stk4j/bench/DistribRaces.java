package org.stk4j.bench;

import java.util.List;
import org.stk4j.distrib.Distrib;
import org.stk4j.io.Variables;

/** The distributions beside STK, and beside a Python peer where that is faster. */
final class DistribRaces {
  private static final double TARGET = 2;
  private static final int MANY = 100_000;
  private static final double[] NU = {7.5};

  private static final String TORCH =
      "import torch; z, nu, m, s = (torch.from_numpy(x.ravel()) for x in (z, nu, m, s))";
  private static final String SCIPY = "from scipy import special";

  private DistribRaces() {}

  @FunctionalInterface
  private interface Univariate {
    Object call(double[] z, double[] mu, double[] sigma);
  }

  static List<Race> all() {
    return List.of(
        race("Normal cdf", MANY, Distrib::normalCdf, "normal_cdf (z, m, s)")
            .python("PyTorch", TARGET, TORCH, "torch.special.ndtr((z - m) / s)"),
        race(
                "Student cdf",
                MANY,
                (z, m, s) -> Distrib.studentCdf(z, NU, m, s),
                "student_cdf (z, nu, m, s)")
            .python("SciPy", TARGET, SCIPY, "special.stdtr(nu, (z - m) / s)"),
        race(
            "Student EI",
            MANY,
            (z, m, s) -> Distrib.studentEi(z, NU, m, s),
            "student_ei (z, nu, m, s)"),
        bivnorm(MANY));
  }

  private static Race race(String name, int count, Univariate function, String stk) {
    return Race.of(
            CriteriaRaces.name("%s, %,d points", name, count),
            () -> {
              CriteriaInputs inputs = new CriteriaInputs();
              return inputs.predictions(count).with("z", inputs.normal(count)).with("nu", NU);
            },
            in -> {
              double[] z = in.vector("z");
              double[] mu = in.vector("m");
              double[] sigma = in.vector("s");
              return () -> function.call(z, mu, sigma);
            })
        .stk(TARGET, "", "p = stk_distrib_" + stk);
  }

  private static Race bivnorm(int count) {
    return Race.of(
            CriteriaRaces.name("Bivariate normal cdf and complement, %,d points", count),
            () -> {
              CriteriaInputs inputs = new CriteriaInputs();
              return Variables.empty()
                  .with("z", inputs.uniform(count, 2, -3, 3))
                  .with("rho", inputs.uniform(count, -1, 1));
            },
            in -> {
              double[][] z = in.matrix("z");
              double[] rho = in.vector("rho");
              double[] zero = {0};
              double[] one = {1};
              return () -> Distrib.bivnormTails(z, zero, zero, one, one, rho);
            })
        .stk(TARGET, "", "[p, q] = stk_distrib_bivnorm_cdf (z, 0, 0, 1, 1, rho)");
  }
}
