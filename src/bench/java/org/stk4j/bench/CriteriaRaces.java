package org.stk4j.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.stk4j.io.Variables;
import org.stk4j.sampcrit.SampCrit;

/** The sampling criteria beside STK, and beside a Python peer where that is faster or alone. */
final class CriteriaRaces {
  private static final double COMPILED = 2;
  private static final double INTERPRETED = 20;
  private static final String STK_EI = "stk_sampcrit_ei_eval (m, s, zi)";
  private static final String TORCH =
      "import torch; m, s, zi = (torch.from_numpy(x.ravel()) for x in (m, s, zi))";

  private static final String BOTORCH_EHVI =
      """
      import torch
      from botorch.acquisition.multi_objective.analytic import ExpectedHypervolumeImprovement
      from botorch.utils.multi_objective.box_decompositions import FastNondominatedPartitioning
      from botorch.utils.testing import MockModel, MockPosterior
      x, var, zi, zr = (torch.from_numpy(v) for v in (-m[:, None], s[:, None] ** 2, -zi, -zr[0]))
      model = MockModel(MockPosterior(x, var))
      """;

  private CriteriaRaces() {}

  @FunctionalInterface
  private interface OfPredictions {
    double[] call(double[] mean, double[] std, double[] zi);
  }

  static List<Race> all() {
    List<Race> races = new ArrayList<>();
    races.add(ei(100, COMPILED));
    races.add(ei(10_000, COMPILED));
    races.add(ei(1_000_000, 13));
    races.addAll(simpleCriteria(100_000));
    races.add(logEi(100));
    races.add(logEi(1_000_000));
    races.add(akg("AKG", 1, 1000, INTERPRETED, false));
    races.add(akg("AKG", 20, 20, INTERPRETED, false));
    races.add(akg("AKG", 1000, 1000, 10_000, false));
    races.add(akg("AKG, every line on the envelope", 100, 1000, INTERPRETED, true));
    races.addAll(List.of(halfpintl(20), halfpintl(10_000), eqi(100_000)));
    races.addAll(List.of(ehvi(1, 10, 2), ehvi(1000, 50, 3), ehvi(100, 40, 5)));
    races.add(
        ehvi(10_000, 30, 2)
            .python(
                "BoTorch",
                COMPILED,
                BOTORCH_EHVI,
                "ExpectedHypervolumeImprovement(model, zr.tolist(), FastNondominatedPartitioning(zr, zi))(x)"));
    races.addAll(List.of(emmi(1, 10, 2), emmi(1000, 50, 3)));
    races.add(pmisclass(100_000, 5));
    return races;
  }

  static String name(String format, Object... sizes) {
    return String.format(Locale.ROOT, format, sizes);
  }

  private static Race ofPredictions(String name, int count, OfPredictions criterion) {
    return Race.of(
        name("%s, %,d points", name, count),
        () -> new CriteriaInputs().predictions(count),
        in -> {
          double[] mean = in.vector("m");
          double[] std = in.vector("s");
          double[] zi = in.vector("zi");
          return () -> criterion.call(mean, std, zi);
        });
  }

  private static Race ei(int count, double target) {
    return ofPredictions("EI", count, SampCrit::eiEval)
        .stk(target, "", STK_EI)
        .python(
            "PyTorch",
            COMPILED,
            TORCH,
            "u = (zi.min() - m) / s;"
                + " s * (torch.exp(-0.5 * u * u) * 0.3989422804014327 + u * torch.special.ndtr(u))");
  }

  private static Race logEi(int count) {
    return ofPredictions("Log EI", count, SampCrit::logEiEval)
        .python(
            "BoTorch",
            COMPILED,
            TORCH + "; from botorch.acquisition.analytic import _log_ei_helper",
            "_log_ei_helper((zi.min() - m) / s) + s.log()");
  }

  private static List<Race> simpleCriteria(int count) {
    return List.of(
        ofPredictions("Probability of improvement", count, SampCrit::piEval)
            .python("PyTorch", COMPILED, TORCH, "torch.special.ndtr((zi.min() - m) / s)"),
        ofPredictions("Log probability of improvement", count, SampCrit::logPiEval)
            .python("PyTorch", COMPILED, TORCH, "torch.special.log_ndtr((zi.min() - m) / s)"),
        ofPredictions(
                "Misclassification", count, (mean, var, zi) -> SampCrit.pmisclass(0.5, mean, var))
            .stk(COMPILED, "z = stk_dataframe ([m s], {'mean', 'var'})", "stk_pmisclass (0.5, z)"));
  }

  /** STK's EQI object also predicts, so its side is the formula on top of its EI. */
  private static Race eqi(int count) {
    return ofPredictions(
            "EQI", count, (mean, std, zi) -> SampCrit.eqiEval(mean, std, zi[0], 0.1, 0.9))
        .stk(
            COMPILED,
            "",
            "v = s .^ 2; r = v ./ sqrt (v + 0.1);"
                + " stk_sampcrit_ei_eval (m + 1.2816 * sqrt (0.1) * r ./ s, r, zi(1))");
  }

  private static Race akg(String name, int m, int l, double target, boolean worstCase) {
    Supplier<Variables> inputs =
        () ->
            worstCase ? new CriteriaInputs().fullEnvelope(m, l) : new CriteriaInputs().joint(m, l);
    return Race.of(name("%s, %,d × %,d", name, m, l), inputs, CriteriaRaces::akgCall)
        .stk(target, "", "stk_sampcrit_akg_eval (mc, sc, mr, sr, C)");
  }

  static Supplier<Object> akgCall(Variables in) {
    double[] zcMean = in.vector("mc");
    double[] zcStd = in.vector("sc");
    double[] zrMean = in.vector("mr");
    double[] zrStd = in.vector("sr");
    double[][] zcrCov = in.matrix("C");
    return () -> SampCrit.akgEval(zcMean, zcStd, zrMean, zrStd, zcrCov);
  }

  private static Race halfpintl(int lines) {
    return Race.of(
            name("Lower envelope, %,d lines", lines),
            () -> new CriteriaInputs().predictions(lines),
            in -> {
              double[] a = in.vector("s");
              double[] b = in.vector("m");
              return () -> SampCrit.halfpintl(a, b);
            })
        .stk(INTERPRETED, "", "[a, b, z] = stk_halfpintl (s, m)");
  }

  private static Race ehvi(int m, int n, int p) {
    return Race.of(
            name("EHVI, %,d × front of %d, %d objectives", m, n, p),
            () -> new CriteriaInputs().objectives(m, n, p),
            CriteriaRaces::ehviCall)
        .stk(COMPILED, "", "stk_sampcrit_ehvi_eval (m, s, zi, zr)");
  }

  static Supplier<Object> ehviCall(Variables in) {
    double[][] mean = in.matrix("m");
    double[][] std = in.matrix("s");
    double[][] zi = in.matrix("zi");
    double[] zr = in.vector("zr");
    return () -> SampCrit.ehviEval(mean, std, zi, zr);
  }

  private static Race emmi(int m, int n, int p) {
    return Race.of(
            name("EMMI, %,d × front of %d, %d objectives", m, n, p),
            () -> new CriteriaInputs().objectives(m, n, p),
            in -> {
              double[][] mean = in.matrix("m");
              double[][] std = in.matrix("s");
              double[][] zi = in.matrix("zi");
              return () -> SampCrit.emmiEval(mean, std, zi, 200 * p, 1L);
            })
        .stk(INTERPRETED, "", "stk_sampcrit_emmi_eval (m, s, zi)");
  }

  private static Race pmisclass(int count, int observations) {
    return Race.of(
            name("Expected misclassification, %,d × %d", count, observations),
            () -> {
              CriteriaInputs inputs = new CriteriaInputs();
              double[][] k22 = new double[observations][observations];
              for (int j = 0; j < observations; j++) {
                Arrays.fill(k22[j], 0.2);
                k22[j][j] = 1;
              }
              return inputs
                  .predictions(count)
                  .with("v", inputs.uniform(count, 0.5, 1))
                  .with("K12", inputs.uniform(count, observations, -0.3, 0.3))
                  .with("K22", k22);
            },
            in -> {
              double[] mean = in.vector("m");
              double[] var = in.vector("v");
              double[][] k12 = in.matrix("K12");
              double[][] k22 = in.matrix("K22");
              return () -> SampCrit.pmisclass(0.5, mean, var, k12, k22);
            })
        .stk(
            COMPILED,
            "z = stk_dataframe ([m v], {'mean', 'var'})",
            "stk_pmisclass (0.5, z, K12, K22)");
  }
}
