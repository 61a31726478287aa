package org.stk4j.bench;

import static org.stk4j.kriging.Covariance.EXPONENTIAL_PRODUCT;
import static org.stk4j.kriging.Covariance.MATERN52_ANISO;
import static org.stk4j.kriging.Covariance.PERIODIC;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.stk4j.kriging.Covariance;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.Param;
import org.stk4j.kriging.Posterior;
import org.stk4j.sampling.Sampling;

/** Times combined covariances beside a built-in one, on one thread; n is the argument, or 1000. */
public final class CovarianceSpeed {
  private static final int DIM = 11;

  private CovarianceSpeed() {}

  public static void main(String[] args) {
    int n = args.length > 0 ? Integer.parseInt(args[0]) : 1000;
    double[][] xi = Sampling.randUnif(n, DIM, 1L);
    double[][] xt = Sampling.randUnif(1000, DIM, 2L);
    Random random = new Random(3);
    double[] zi =
        Arrays.stream(xi)
            .mapToDouble(x -> Math.sin(6 * x[0] * x[1]) + 0.1 * random.nextGaussian())
            .toArray();
    Covariance allButOne = MATERN52_ANISO.on(IntStream.range(1, DIM).toArray());
    System.out.println("| Covariance | Condition | Likelihood and gradient | Predict 1,000 |");
    System.out.println("|---|--:|--:|--:|");
    for (Covariance covariance :
        List.of(
            MATERN52_ANISO,
            EXPONENTIAL_PRODUCT,
            MATERN52_ANISO.plus(EXPONENTIAL_PRODUCT),
            PERIODIC.on(0).times(allButOne))) {
      Model model =
          Model.of(covariance, DIM)
              .withParam(new double[covariance.paramCount(DIM)])
              .withLogNoiseVariance(-4);
      Posterior posterior = Posterior.of(model, xi, zi);
      System.out.printf(
          "| `%s` | %s | %s | %s |%n",
          covariance,
          Figures.duration(Stopwatch.best(() -> Posterior.of(model, xi, zi))),
          Figures.duration(Stopwatch.best(() -> Param.relikWithGradient(model, xi, zi))),
          Figures.duration(Stopwatch.best(() -> posterior.predict(xt))));
    }
  }
}
