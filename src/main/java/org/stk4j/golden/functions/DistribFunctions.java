package org.stk4j.golden.functions;

import java.util.List;
import java.util.function.Function;
import org.stk4j.distrib.Distrib;
import org.stk4j.io.Variables;

/** The distributions, called on workspaces. */
final class DistribFunctions {
  private static final String NORMAL = "z, mu, sigma";
  private static final String STUDENT = "z, nu, mu, sigma";

  /** Where STK subtracts from 1/2 or 1, its probabilities have only this absolute accuracy. */
  private static final double PROBABILITY_NOISE = 1e-14;

  private DistribFunctions() {}

  static List<StkFunction> all() {
    return List.of(
        entrywise(
            "normal_pdf", NORMAL, a -> a.out("density", Distrib.normalPdf(a.z, a.mu, a.sigma))),
        entrywise("normal_cdf", NORMAL, a -> a.out(Distrib.normalTails(a.z, a.mu, a.sigma))),
        entrywise(
            "normal_ei",
            NORMAL + ", minimize",
            a -> a.out("EI", Distrib.normalEi(a.z, a.mu, a.sigma, a.minimize()))),
        entrywise(
            "normal_crps", NORMAL, a -> a.out("CRPS", Distrib.normalCrps(a.z, a.mu, a.sigma))),
        entrywise(
            "student_pdf",
            STUDENT,
            a -> a.out("density", Distrib.studentPdf(a.z, a.nu(), a.mu, a.sigma))),
        entrywise(
                "student_cdf",
                STUDENT,
                a -> a.out(Distrib.studentTails(a.z, a.nu(), a.mu, a.sigma)))
            .withNoise((in, expected) -> PROBABILITY_NOISE),
        entrywise(
                "student_ei",
                STUDENT + ", minimize",
                a -> a.out("EI", Distrib.studentEi(a.z, a.nu(), a.mu, a.sigma, a.minimize())))
            .withNoise((in, expected) -> 100 * PROBABILITY_NOISE * largestScale(in)),
        StkFunction.of(
                "stk_distrib_bivnorm_cdf",
                "z, mu1, mu2, sigma1, sigma2, rho",
                DistribFunctions::bivnorm)
            .withNoise((in, expected) -> PROBABILITY_NOISE));
  }

  private static StkFunction entrywise(
      String name, String inputs, Function<Arguments, Variables> call) {
    return StkFunction.of(
            "stk_distrib_" + name,
            inputs,
            in ->
                call.apply(
                    Arguments.of(Broadcast.of(in, inputs.replace(", minimize", "").split(", ")))))
        .withNoise(
            (in, expected) -> CriteriaFunctions.UNDERFLOW_NOISE * Math.max(1, largestScale(in)));
  }

  private static double largestScale(Variables in) {
    return in.has("sigma") ? in.get("sigma").largestFinite() : 1;
  }

  private static Variables bivnorm(Variables in) {
    double[][] z = in.matrix("z");
    Distrib.Tails tails =
        Distrib.bivnormTails(
            z,
            in.vector("mu1"),
            in.vector("mu2"),
            in.vector("sigma1"),
            in.vector("sigma2"),
            in.vector("rho"));
    return Variables.empty().with("p", tails.p()).with("q", tails.q());
  }

  private record Arguments(Broadcast size, double[] z, double[] mu, double[] sigma) {
    static Arguments of(Broadcast size) {
      return new Arguments(size, size.flat("z"), size.flat("mu", 0), size.flat("sigma", 1));
    }

    double[] nu() {
      return size.flat("nu");
    }

    boolean minimize() {
      return size.in().scalar("minimize", 0) != 0;
    }

    Variables out(String name, double[] values) {
      return Variables.empty().with(name, size.shape(values));
    }

    Variables out(Distrib.Tails tails) {
      return out("p", tails.p()).with("q", size.shape(tails.q()));
    }
  }
}
