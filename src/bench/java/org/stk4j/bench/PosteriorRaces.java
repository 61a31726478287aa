package org.stk4j.bench;

import static org.stk4j.bench.KrigingRaces.KNOWN;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.stk4j.io.Variables;
import org.stk4j.kriging.Kriging;
import org.stk4j.kriging.Param;
import org.stk4j.kriging.Posterior;

/**
 * What can be asked of a known kriging model, with n observations and n targets, beside whichever
 * of STK, scikit-learn, SciPy and GPyTorch is fastest at it.
 */
final class PosteriorRaces {
  private static final int PATHS = 100;

  private static final String STK = KrigingRaces.STK_POSTERIOR;
  private static final String SCIKIT_LEARN = KrigingRaces.SCIKIT_LEARN_POSTERIOR;
  private static final String GPYTORCH =
      """
      import gpytorch, torch, warnings; warnings.simplefilter('ignore')
      torch.set_default_dtype(torch.float64); torch.set_grad_enabled(False)
      gpytorch.settings.max_cholesky_size(10 ** 6).__enter__()
      gpytorch.settings.debug(False).__enter__()
      xi, zi, xt = torch.from_numpy(xi), torch.from_numpy(zi).ravel(), torch.from_numpy(xt)
      kernel = gpytorch.kernels.MaternKernel(2.5, ard_num_dims=6); kernel.lengthscale = 0.5 ** 0.5
      kernel = gpytorch.kernels.ScaleKernel(kernel)
      class Process(gpytorch.models.ExactGP):
          def forward(self, x):
              return gpytorch.distributions.MultivariateNormal(torch.zeros(x.shape[:-1]), self.k(x))
      exact = gpytorch.likelihoods.FixedNoiseGaussianLikelihood(torch.full_like(zi, 1e-6))
      process = Process(xi, zi, exact); process.k = kernel; process.eval(); process(xt)
      """;

  private record Given(double[][] xi, double[] zi, double[][] xt, Posterior posterior) {}

  private PosteriorRaces() {}

  static List<Race> all() {
    return IntStream.of(120, 1200).mapToObj(PosteriorRaces::at).flatMap(List::stream).toList();
  }

  private static List<Race> at(int n) {
    SplittableRandom random = new SplittableRandom(1);
    return List.of(
        race("covariance matrix", n, in -> Kriging.makeMatcov(KNOWN, in.xi))
            .python("scikit-learn", 2, SCIKIT_LEARN, "kernel(xi)"),
        cholcov(n),
        race("posterior", n, in -> Posterior.of(KNOWN, in.xi, in.zi))
            .python("scikit-learn", 2, SCIKIT_LEARN, "fitted.fit(xi, zi)"),
        race("update and prediction", n, in -> in.posterior.update(in.xt[0], 0).predict(one(in.xt)))
            .stk(2, STK, "zp = stk_predict (stk_model_update (posterior, xt(1, :), 0), xt(2, :))"),
        race("leave-one-out", n, in -> Kriging.predictLeaveOneOut(KNOWN, in.xi, in.zi))
            .stk(2, STK, "[pred, res] = stk_predict_leaveoneout (model, xi, zi)"),
        race("weights", n, in -> in.posterior.weights(in.xt))
            .stk(2, STK, "[zp, lambda, mu] = stk_predict (posterior, xt)"),
        race("full covariance", n, in -> in.posterior.covariance(in.xt))
            .python("scikit-learn", 2, SCIKIT_LEARN, "fitted.predict(xt, return_cov=True)"),
        race(
                "joint prediction, half by half",
                n,
                in ->
                    in.posterior.predictJoint(
                        Arrays.copyOf(in.xt, n / 2), Arrays.copyOfRange(in.xt, n / 2, n)))
            .python("scikit-learn", 2, SCIKIT_LEARN, "fitted.predict(xt, return_cov=True)"),
        race(
                "100 unconditional paths",
                n,
                in -> Kriging.generateSamplePaths(KNOWN, in.xt, PATHS, random))
            .stk(2, STK, "z = stk_generate_samplepaths (model, xt, 100)")
            .python("GPyTorch", 2, GPYTORCH, "process.forward(xt).sample(torch.Size([100]))"),
        race(
                "100 conditional paths",
                n,
                in -> Kriging.generateSamplePaths(KNOWN, in.xi, in.zi, in.xt, PATHS, random))
            .python(
                "GPyTorch", 2, GPYTORCH, "process.train().eval()(xt).sample(torch.Size([100]))"),
        conditioning(n),
        race("likelihood and gradient", n, in -> Param.relikWithGradient(KNOWN, in.xi, in.zi))
            .python(
                "scikit-learn",
                2,
                SCIKIT_LEARN,
                "fitted.log_marginal_likelihood(kernel.theta, True, False)"),
        race("generalised least squares", n, in -> Param.gls(KNOWN, in.xi, in.zi))
            .stk(2, STK, "[beta, sigma2, L] = stk_param_gls (model, xi, zi)"),
        race("starting values", n, in -> Param.init(KNOWN, in.xi, in.zi))
            .stk(2, STK, "param = stk_param_init (model, xi, zi)"));
  }

  private static double[][] one(double[][] xt) {
    return new double[][] {xt[1]};
  }

  private static Race race(String job, int n, Function<Given, Object> ours) {
    return Race.of(
        "Kriging " + job + ", n = " + n,
        () -> KrigingRaces.data(n, n),
        in -> {
          Given given =
              new Given(
                  in.matrix("xi"), in.vector("zi"), in.matrix("xt"), KrigingRaces.posterior(in));
          return () -> ours.apply(given);
        });
  }

  private static Race cholcov(int n) {
    return Race.of(
            "Kriging Cholesky factor, n = " + n,
            () ->
                Variables.empty()
                    .with("A", Kriging.makeMatcov(KNOWN, KrigingRaces.data(n, 1).matrix("xi"))),
            in -> {
              double[][] a = in.matrix("A");
              return () -> Kriging.cholcov(a);
            })
        .stk(2, "", "C = stk_cholcov (A)")
        .python("SciPy", 2, "from scipy.linalg import cholesky", "cholesky(A)");
  }

  private static Race conditioning(int n) {
    return Race.of(
            "Kriging conditioning of 100 paths, n = " + n,
            () -> {
              Variables data = KrigingRaces.data(n, 2 * n);
              double[][] xt = data.matrix("xt");
              System.arraycopy(data.matrix("xi"), 0, xt, 0, n);
              return data.with("lambda", KrigingRaces.posterior(data).weights(xt).lambda())
                  .with(
                      "zsim",
                      Kriging.generateSamplePaths(KNOWN, xt, PATHS, new SplittableRandom(n)));
            },
            in -> {
              double[][] lambda = in.matrix("lambda");
              double[] zi = in.vector("zi");
              double[][] zsim = in.matrix("zsim");
              return () -> Kriging.conditioning(lambda, zi, zsim);
            })
        .stk(2, "", "z = stk_conditioning (lambda, zi, zsim, 1:rows (zi))");
  }
}
