package org.stk4j.bench;

import java.util.Arrays;
import java.util.List;
import org.stk4j.io.Variables;
import org.stk4j.optim.Optimizer;
import org.stk4j.sampling.Box;
import org.stk4j.sampling.Sampling;

/**
 * The optimiser's own time beside that of Optuna's GP sampler, on a function that costs nothing.
 */
final class OptimizerRaces {
  private static final double TARGET = 5;
  private static final String OPTUNA =
      """
      import warnings; warnings.simplefilter('ignore')
      import numpy, optuna
      optuna.logging.set_verbosity(optuna.logging.ERROR)
      names = [f'x{j}' for j in range(xi.shape[1])]
      def f(x): return float(sum(numpy.cosh(3 * (v - 0.3)) + numpy.sin(7 * v * x[0]) for v in x))
      def start():
          sampler = optuna.samplers.GPSampler(seed=1, n_startup_trials=len(xi), deterministic_objective=True)
          study = optuna.create_study(sampler=sampler)
          ranges = {n: optuna.distributions.FloatDistribution(0, 1) for n in names}
          for x in xi:
              study.add_trial(optuna.create_trial(params=dict(zip(names, x)), distributions=ranges, value=f(x)))
          return study
      def run(count):
          start().optimize(lambda t: f([t.suggest_float(n, 0, 1) for n in names]), n_trials=count)
      """;

  private OptimizerRaces() {}

  static List<Race> all() {
    return List.of(
        race("Optimiser, 24 evaluations, d = 2", 2, 4, 24),
        race("Optimiser, 60 evaluations, d = 6", 6, 12, 60),
        race("Optimiser, one proposal, n = 500, d = 10", 10, 500, 501));
  }

  private static Race race(String name, int dim, int known, int budget) {
    return Race.of(
            name,
            () -> Variables.empty().with("xi", Sampling.randomLhs(known, dim, 1L)),
            inputs ->
                () ->
                    Optimizer.builder(Box.unit(dim))
                        .initialDesign(inputs.matrix("xi"))
                        .build()
                        .minimize(OptimizerRaces::function, budget))
        .python("Optuna", TARGET, OPTUNA, "run(" + (budget - known) + ")");
  }

  private static double function(double[] x) {
    return Arrays.stream(x).map(v -> Math.cosh(3 * (v - 0.3)) + Math.sin(7 * v * x[0])).sum();
  }
}
