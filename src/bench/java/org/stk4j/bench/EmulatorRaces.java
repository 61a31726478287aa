package org.stk4j.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.stk4j.emulator.Chain;
import org.stk4j.emulator.Emulator;
import org.stk4j.emulator.EnsembleSampler;
import org.stk4j.emulator.Observations;
import org.stk4j.io.Variables;
import org.stk4j.sampling.Box;
import org.stk4j.sampling.Sampling;

/** The emulator beside scikit-learn's Gaussian process, and the sampler beside emcee. */
final class EmulatorRaces {
  private static final double TARGET = 2;
  private static final String SCIKIT_LEARN =
      """
      import warnings; warnings.simplefilter('ignore')
      import numpy
      from sklearn.gaussian_process import GaussianProcessRegressor as Regressor
      from sklearn.gaussian_process.kernels import ConstantKernel, Matern
      kernel = ConstantKernel() * Matern([0.5] * xt.shape[1], nu=2.5)
      """;

  /** Calls where the model is least sure, and estimates again as often as the emulator does. */
  private static final String LEARNING =
      """
      def f(x): return numpy.sin(x[:, 0] ** 2) / (x[:, 0] ** 2 + 1) - 0.1 * x[:, 0] ** 2
      def learn():
          x, shape, estimated_at = numpy.linspace(-5, 5, 24)[:, None], kernel, 0
          while True:
              due = len(x) >= 1.4 * estimated_at
              fitted = Regressor(shape, normalize_y=True, optimizer='fmin_l_bfgs_b' if due else None)
              shape = fitted.fit(x, f(x)).kernel_
              estimated_at = len(x) if due else estimated_at
              std = fitted.predict(xt, return_std=True)[1]
              if std.max() < 0.04: return fitted
              x = numpy.vstack([x, xt[std.argmax()]])
      """;

  private static final String EMCEE =
      """
      import emcee, numpy
      def f(x): return numpy.where((abs(x) <= 10).all(axis=1), -(x * x).sum(axis=1) / 2, -numpy.inf)
      def run(steps):
          sampler = emcee.EnsembleSampler(*start.shape, f, vectorize=True)
          sampler.run_mcmc(start, steps)
          return sampler
      """;

  private EmulatorRaces() {}

  static List<Race> all() {
    List<Race> races = new ArrayList<>();
    races.add(queries("one query", 1, 40, 1));
    races.add(queries("one query", 1, 400, 3));
    races.add(queries("16 queries", 16, 40, 1));
    races.add(queries("10⁴ queries", 10_000, 40, 1));
    races.add(queries("10⁴ queries", 10_000, 400, 3));
    races.add(learning());
    races.add(sampling(10, 100, 1));
    races.add(sampling(32, 2000, 5));
    races.add(sampling(320, 2000, 5));
    races.add(autocorrelation(32, 2000, 5));
    return races;
  }

  private static Race queries(String what, int count, int n, int dim) {
    Box box = Box.cube(dim, -1, 1);
    return Race.of(
            "Emulator, " + what + ", n = " + n + ", d = " + dim,
            () -> {
              double[][] xi = Sampling.randomLhs(n, box, 1L);
              double[] zi = Arrays.stream(xi).mapToDouble(EmulatorRaces::bumps).toArray();
              double[][] xt = Sampling.randUnif(count, box, 2L);
              return Variables.empty().with("xi", xi).with("zi", zi).with("xt", xt);
            },
            in -> {
              Emulator emulator =
                  Emulator.logDensity(EmulatorRaces::bumps, box)
                      .observations(new Observations(in.matrix("xi"), in.vector("zi")))
                      .maxTrueCalls(0)
                      .build()
                      .prepare();
              double[][] xt = in.matrix("xt");
              return count == 1 ? () -> emulator.applyAsDouble(xt[0]) : () -> emulator.apply(xt);
            })
        .python(
            "scikit-learn",
            TARGET,
            SCIKIT_LEARN + "fitted = Regressor(kernel, optimizer=None).fit(xi, zi)",
            "fitted.predict(xt, return_std=True)");
  }

  private static Race learning() {
    EmulatorProblems.Problem ripples = EmulatorProblems.small().get(0);
    return Race.of(
            "Emulator, learning the density of the demo",
            () -> Variables.empty().with("xt", Sampling.regularGrid(300, ripples.box())),
            in -> () -> Emulator.logDensity(ripples.function(), ripples.box()).build().prepare())
        .python("scikit-learn", TARGET, SCIKIT_LEARN + LEARNING, "learn()");
  }

  private static Race sampling(int walkers, int steps, int dim) {
    return Race.of(
            "Ensemble sampler, " + size(walkers, steps, dim),
            () -> start(walkers, dim),
            in -> () -> run(in, steps))
        .python("emcee", TARGET, EMCEE, "run(" + steps + ")");
  }

  private static Race autocorrelation(int walkers, int steps, int dim) {
    return Race.of(
            "Autocorrelation time, " + size(walkers, steps, dim),
            () -> start(walkers, dim),
            in -> run(in, steps)::autocorrelationTime)
        .python(
            "emcee",
            TARGET,
            EMCEE + "sampler = run(" + steps + ")",
            "sampler.get_autocorr_time(tol=0)");
  }

  private static String size(int walkers, int steps, int dim) {
    return walkers + " walkers, " + steps + " steps, d = " + dim;
  }

  private static Variables start(int walkers, int dim) {
    return Variables.empty().with("start", Sampling.randUnif(walkers, Box.cube(dim, -2, 2), 1L));
  }

  private static Chain run(Variables in, int steps) {
    double[][] start = in.matrix("start");
    return EnsembleSampler.of(EmulatorRaces::normal, Box.cube(start[0].length, -10, 10))
        .withStart(start)
        .run(0, steps);
  }

  private static double normal(double[] x) {
    double squares = 0;
    for (double coordinate : x) {
      squares += coordinate * coordinate;
    }
    return -squares / 2;
  }

  private static double bumps(double[] x) {
    return Arrays.stream(x).map(v -> Math.sin(4 * v + x[0]) - Math.abs(v * v * v)).sum();
  }
}
