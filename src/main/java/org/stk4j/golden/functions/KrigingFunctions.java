package org.stk4j.golden.functions;

import static org.stk4j.golden.functions.ModelInputs.model;
import static org.stk4j.golden.functions.ModelInputs.observed;
import static org.stk4j.golden.functions.ModelInputs.points;
import static org.stk4j.golden.functions.ModelInputs.responses;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.stk4j.io.StkModels;
import org.stk4j.io.Variables;
import org.stk4j.kriging.Bounds;
import org.stk4j.kriging.Covariance;
import org.stk4j.kriging.Estimate;
import org.stk4j.kriging.Estimator;
import org.stk4j.kriging.Kriging;
import org.stk4j.kriging.LeaveOneOut;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.Param;
import org.stk4j.kriging.Posterior;
import org.stk4j.kriging.Prediction;
import org.stk4j.kriging.Weights;

/** Covariances, prediction and estimation under their STK names. */
final class KrigingFunctions {
  /** A linear solve spreads the rounding error of its largest entries over all of them. */
  private static final double SHARE_OF_LARGEST = 1e-10;

  private static final String DATA = "model, xi, zi, yi";
  private static final String COVARIANCE = "param, x, y, diff, pairwise";

  private KrigingFunctions() {}

  static List<StkFunction> all() {
    List<StkFunction> all = new ArrayList<>();
    for (Covariance covariance : Covariance.standard()) {
      all.add(
          StkFunction.of(covariance.name(), COVARIANCE, in -> standard(covariance, in))
              .withNoise(
                  (in, k) ->
                      (isDifferenced(covariance, in) ? KrigingNoise.DIFFERENCE_ACCURACY : 1e-14)
                          * Math.exp(in.vector("param")[0])));
    }
    all.add(StkFunction.of("stk_discretecov", COVARIANCE, KrigingFunctions::discrete));
    all.add(StkFunction.of("stk_make_matcov", "model, x0, x1, pairwise", KrigingFunctions::matcov));
    all.add(
        StkFunction.of("stk_cholcov", "A", KrigingFunctions::cholcov)
            .withKind(StkFunction.Kind.FACTORS));
    all.add(solving("stk_predict", DATA + ", xt, xp, nargout", KrigingFunctions::predict));
    all.add(solving("stk_predict_leaveoneout", DATA, KrigingFunctions::leaveOneOut));
    all.add(
        StkFunction.of(
            "stk_conditioning",
            "lambda, zi, zsim, xi_ind, noise_sim",
            KrigingFunctions::conditioning));
    all.add(solving("stk_param_relik", DATA, KrigingFunctions::relik));
    all.add(solving("stk_param_gls", DATA, KrigingFunctions::gls));
    all.add(
        StkFunction.of("stk_param_init", DATA + ", box", KrigingFunctions::init)
            .withKind(StkFunction.Kind.STARTS));
    all.add(StkFunction.of("stk_param_init_lnv", DATA, KrigingFunctions::initLnv));
    all.add(
        StkFunction.of(
            "stk_param_getdefaultbounds",
            "covariance_type, param0, xi, zi",
            KrigingFunctions::bounds));
    all.add(
        StkFunction.of(
            "stk_param_getdefaultbounds_lnv", DATA + ", lnv0", KrigingFunctions::noiseBounds));
    all.add(
        StkFunction.of("stk_param_estim", DATA + ", param0, lnv0, lb, ub", KrigingFunctions::estim)
            .withKind(StkFunction.Kind.ESTIMATES));
    return all;
  }

  private static StkFunction solving(String name, String inputs, UnaryOperator<Variables> call) {
    return StkFunction.of(name, inputs, call)
        .withNoise((in, expected) -> SHARE_OF_LARGEST * expected.largestFinite())
        .withKind(StkFunction.Kind.SOLVES);
  }

  /** STK takes the derivative in log nu by finite differences. */
  private static boolean isDifferenced(Covariance covariance, Variables in) {
    return KrigingNoise.usesBessel(covariance) && in.scalar("diff", -1) == 2;
  }

  private static Variables standard(Covariance covariance, Variables in) {
    return evaluate(covariance, in.vector("param"), in.matrix("x"), points(in, "y"), in);
  }

  private static Variables discrete(Variables in) {
    return evaluate(
        Covariance.discrete(in.matrix("param.K")),
        new double[0],
        StkModels.fromMatlabIndices(in.matrix("x")),
        StkModels.fromMatlabIndices(points(in, "y")),
        in);
  }

  private static Variables evaluate(
      Covariance covariance, double[] param, double[][] x, double[][] y, Variables in) {
    int diff = in.isGiven("diff") ? in.integer("diff") : -1;
    if (in.scalar("pairwise", 0) != 0) {
      return Variables.empty()
          .with(
              "K",
              diff == -1
                  ? covariance.evalPairwise(param, x, y)
                  : covariance.derivativePairwise(param, x, y, diff - 1));
    }
    return Variables.empty()
        .with(
            "K",
            diff == -1
                ? covariance.eval(param, x, y)
                : covariance.derivative(param, x, y, diff - 1));
  }

  private static Variables matcov(Variables in) {
    Model model = model(in, "x0");
    double[][] x0 = points(in, "x0");
    double[][] x1 = points(in, "x1");
    Variables out =
        in.scalar("pairwise", 0) != 0
            ? Variables.empty().with("K", Kriging.makeMatcovPairwise(model, x0, x1))
            : Variables.empty().with("K", Kriging.makeMatcov(model, x0, x1));
    return out.with("P", model.trend().eval(x0));
  }

  private static Variables cholcov(Variables in) {
    Kriging.Cholcov result = Kriging.cholcov(in.matrix("A"));
    return Variables.empty().with("C", result.factor()).with("epsi", result.epsi());
  }

  /** The large outputs are made only on request: by {@code nargout}, or by expecting them. */
  private static Variables predict(Variables in) {
    Model model = model(in, in.isGiven("xi") ? "xi" : ModelInputs.targetsName(in));
    double[][] xi = points(in, "xi");
    double[] zi = in.has("xi") ? responses(in) : new double[0];
    double[][] xt = ModelInputs.targets(in, model);
    if (zi.length > 0 && model.needsEstimation()) {
      model = Param.estim(model, xi, zi);
    }
    Prediction zp = Kriging.predict(model, xi, zi, xt);
    Variables out = Variables.empty().with("zp.mean", zp.mean()).with("zp.var", zp.var());
    double nargout = in.scalar("nargout", 1);
    boolean covariance = nargout > 3 || in.has("K");
    if (covariance || nargout > 1 || in.has("lambda") || in.has("mu")) {
      Posterior posterior = Posterior.of(model, xi);
      Weights weights = posterior.weights(xt);
      out = out.with("lambda", weights.lambda()).with("mu", weights.mu());
      out = covariance ? out.with("K", posterior.covariance(xt)) : out;
    }
    return out;
  }

  private static Variables leaveOneOut(Variables in) {
    LeaveOneOut loo = Kriging.predictLeaveOneOut(model(in), observed(in), responses(in));
    return Variables.empty()
        .with("loo_pred.mean", loo.mean())
        .with("loo_pred.var", loo.var())
        .with("loo_res.residuals", loo.residuals())
        .with("loo_res.norm_res", loo.normalizedResiduals());
  }

  private static Variables conditioning(Variables in) {
    double[] zi = in.vector("zi");
    int[] rows = new int[in.isGiven("xi_ind") ? in.get("xi_ind").size() : zi.length];
    double[] given = in.isGiven("xi_ind") ? in.vector("xi_ind") : new double[0];
    Arrays.setAll(rows, i -> given.length == 0 ? i : given[i] % 1 == 0 ? (int) given[i] - 1 : -1);
    double[][] lambda = in.matrix("lambda");
    double[][] zsim = in.matrix("zsim");
    return Variables.empty()
        .with(
            "zsimc",
            in.isGiven("noise_sim")
                ? Kriging.conditioning(lambda, zi, zsim, rows, in.matrix("noise_sim"))
                : Kriging.conditioning(lambda, zi, zsim, rows));
  }

  private static Variables relik(Variables in) {
    Model model = model(in);
    Param.Relik relik = Param.relikWithGradient(model, observed(in), responses(in));
    boolean commonNoise =
        in.has("model.lognoisefactor") || Double.isFinite(model.logNoiseVariance());
    return Variables.empty()
        .with("C", relik.value())
        .with("covparam_diff", relik.gradient())
        .with("lnv_diff", commonNoise ? new double[] {relik.noiseDerivative()} : new double[0]);
  }

  private static Variables gls(Variables in) {
    Param.Gls gls = Param.gls(model(in), observed(in), responses(in));
    return Variables.empty()
        .with("beta", gls.beta())
        .with("sigma2", gls.sigma2())
        .with("L", gls.lower());
  }

  private static Variables init(Variables in) {
    return parameters(
        in.isGiven("box")
            ? Param.init(model(in), observed(in), responses(in), in.matrix("box"))
            : Param.init(model(in), observed(in), responses(in)));
  }

  private static Variables initLnv(Variables in) {
    return Variables.empty().with("lnv", Param.initLnv(model(in), observed(in), responses(in)));
  }

  private static Variables bounds(Variables in) {
    Covariance covariance = Covariance.named(in.text("covariance_type"));
    return limits(
        Param.getDefaultBounds(covariance, in.vector("param0"), observed(in), responses(in)));
  }

  private static Variables noiseBounds(Variables in) {
    return limits(Param.getDefaultBoundsLnv(in.scalar("lnv0"), responses(in)));
  }

  private static Variables estim(Variables in) {
    Estimator estimator = Estimator.of(model(in));
    estimator = in.isGiven("param0") ? estimator.withStart(in.vector("param0")) : estimator;
    estimator = in.isGiven("lnv0") ? estimator.withNoiseStart(in.scalar("lnv0")) : estimator;
    estimator =
        in.isGiven("lb") ? estimator.withBounds(in.vector("lb"), in.vector("ub")) : estimator;
    Estimate estimate = estimator.estimate(observed(in), responses(in));
    Variables out = parameters(estimate.model());
    return (in.has("model.lognoisefactor")
            ? out.with("lnv", estimate.model().logNoiseFactor())
            : out)
        .with(Estimates.CRITERION, estimate.criterion());
  }

  private static Variables parameters(Model model) {
    return Variables.empty()
        .with("param", model.param())
        .with("lnv", model.logNoiseVariances().orElse(new double[] {model.logNoiseVariance()}));
  }

  private static Variables limits(Bounds bounds) {
    return Variables.empty().with("lb", bounds.lower()).with("ub", bounds.upper());
  }
}
