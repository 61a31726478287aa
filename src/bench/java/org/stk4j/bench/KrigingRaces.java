package org.stk4j.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.stk4j.io.Variables;
import org.stk4j.kriging.Covariance;
import org.stk4j.kriging.Kriging;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.Param;
import org.stk4j.kriging.Posterior;
import org.stk4j.testfun.TestFun;

/** Prediction and estimation in six dimensions, beside STK, scikit-learn and Optuna. */
final class KrigingRaces {
  static final int DIM = 6;
  static final Model KNOWN =
      Model.of(Covariance.MATERN52_ANISO, DIM).withParam(0, 0, 0, 0, 0, 0, 0);

  static final String STK_POSTERIOR =
      "model = stk_model ('stk_materncov52_aniso', 6); model.param = zeros (7, 1);"
          + " posterior = stk_model_gpposterior (model, xi, zi)";
  static final String SCIKIT_LEARN =
      """
      import warnings; warnings.simplefilter('ignore')
      from sklearn.gaussian_process import GaussianProcessRegressor as Regressor
      from sklearn.gaussian_process.kernels import RBF, ConstantKernel, Matern
      scales = [0.5 ** 0.5] * 6
      kernel = ConstantKernel() * Matern(scales, nu=2.5)
      """;
  static final String SCIKIT_LEARN_POSTERIOR =
      SCIKIT_LEARN + "fitted = Regressor(kernel, optimizer=None).fit(xi, zi)";
  static final String OPTUNA =
      """
      import numpy, torch
      from optuna._gp import gp, prior
      standard = ((zi - zi.mean()) / zi.std()).ravel()
      def fit(exact=True):
          return gp.fit_kernel_params(
              X=xi, Y=standard, is_categorical=numpy.zeros(6, bool),
              log_prior=prior.default_log_prior, minimum_noise=prior.DEFAULT_MINIMUM_NOISE_VAR,
              deterministic_objective=exact)
      """;

  private KrigingRaces() {}

  static List<Race> all() {
    List<Race> races = new ArrayList<>();
    for (int n : new int[] {50, 200, 1000}) {
      races.add(predictMany(n));
    }
    races.add(predictOne(200));
    for (int n : new int[] {50, 200, 500}) {
      races.add(
          estimate("Matérn 5/2", Covariance.MATERN52_ANISO, n, 15)
              .python(
                  "scikit-learn",
                  2,
                  SCIKIT_LEARN,
                  "Regressor(kernel, normalize_y=True).fit(xi, zi)")
              .python("Optuna", 2, OPTUNA, "fit()"));
    }
    for (int n : new int[] {50, 200}) {
      races.add(estimate("Matérn of any ν", Covariance.MATERN_ANISO, n, 10));
    }
    for (int n : new int[] {12, 120, 400}) {
      races.add(estimateNoise(n));
    }
    races.add(predictWith("exponential", Covariance.EXPONENTIAL_ANISO, "Matern(scales, nu=0.5)"));
    races.add(predictWith("Gaussian", Covariance.GAUSSIAN_ANISO, "RBF(scales)"));
    races.add(predictWith("Matérn of any ν", Covariance.MATERN_ANISO, "Matern(scales, nu=2.7)"));
    races.addAll(PosteriorRaces.all());
    return races;
  }

  /** Uniform points with the responses of Hartmann 6. */
  static Variables data(int n, int targets) {
    SplittableRandom random = new SplittableRandom(n);
    double[][] xi = new double[n][];
    double[][] xt = new double[targets][];
    Arrays.setAll(xi, i -> random.doubles(DIM).toArray());
    Arrays.setAll(xt, i -> random.doubles(DIM).toArray());
    double[] zi = Arrays.stream(xi).mapToDouble(TestFun::hartman6).toArray();
    return Variables.empty().with("xi", xi).with("zi", zi).with("xt", xt);
  }

  static Posterior posterior(Variables in) {
    return Posterior.of(KNOWN, in.matrix("xi"), in.vector("zi"));
  }

  private static Race predict(String where, int n, int targets) {
    return Race.of(
            "Kriging mean and variance at " + where + ", n = " + n,
            () -> data(n, targets),
            in -> {
              Posterior posterior = posterior(in);
              double[][] xt = in.matrix("xt");
              return () -> posterior.predict(xt);
            })
        .stk(2, STK_POSTERIOR, "zp = stk_predict (posterior, xt)");
  }

  private static Race predictMany(int n) {
    return predict("10⁴ points", n, 10_000)
        .python("scikit-learn", 2, SCIKIT_LEARN_POSTERIOR, "fitted.predict(xt, return_std=True)");
  }

  private static Race predictWith(String label, Covariance covariance, String kernel) {
    double[] param = new double[covariance.paramCount(DIM)];
    param[1] = covariance == Covariance.MATERN_ANISO ? Math.log(2.7) : 0;
    Model model = Model.of(covariance, DIM).withParam(param).withLogNoiseVariance(Math.log(0.01));
    return Race.of(
            "Kriging fit and prediction at 1,200 points, noisy, " + label + ", n = 120",
            () -> data(120, 1200),
            in -> {
              double[][] xi = in.matrix("xi");
              double[] zi = in.vector("zi");
              double[][] xt = in.matrix("xt");
              return () -> Kriging.predict(model, xi, zi, xt);
            })
        .python(
            "scikit-learn",
            2,
            SCIKIT_LEARN + "noisy = Regressor(" + kernel + ", alpha=0.01, optimizer=None)",
            "noisy.fit(xi, zi).predict(xt, return_std=True)");
  }

  private static Race estimateNoise(int n) {
    Model model = Model.of(Covariance.MATERN52_ANISO, DIM).withLogNoiseVariance(Double.NaN);
    return Race.of(
            "Kriging estimation, Matérn 5/2 and noise, n = " + n,
            () -> {
              Variables data = data(n, 1);
              SplittableRandom random = new SplittableRandom(1);
              return data.with(
                  "zi",
                  Arrays.stream(data.vector("zi")).map(z -> random.nextGaussian(z, 0.1)).toArray());
            },
            in -> {
              double[][] xi = in.matrix("xi");
              double[] zi = in.vector("zi");
              return () -> Param.estim(model, xi, zi);
            })
        .python("Optuna", 2, OPTUNA, "fit(exact=False)");
  }

  private static Race predictOne(int n) {
    return predict("one point", n, 1)
        .python(
            "Optuna",
            5,
            OPTUNA + "fitted = fit(); x = torch.from_numpy(xt[0])",
            "fitted.posterior(x)");
  }

  private static Race estimate(String label, Covariance covariance, int n, double target) {
    return Race.of(
            "Kriging estimation, " + label + ", n = " + n,
            () -> data(n, 1),
            in -> {
              double[][] xi = in.matrix("xi");
              double[] zi = in.vector("zi");
              return () -> Param.estim(Model.of(covariance, DIM), xi, zi);
            })
        .stk(
            target,
            "model = stk_model ('" + covariance.name() + "', 6)",
            "param = stk_param_estim (model, xi, zi)");
  }
}
