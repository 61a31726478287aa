package org.stk4j.golden.functions;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.stk4j.golden.Tolerance;
import org.stk4j.golden.Verdict;
import org.stk4j.io.Variables;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.Param;

/**
 * Compares an estimation with STK's by the criterion that each reaches. Their parameters cannot be
 * compared: along a flat ridge, two searches stop far apart.
 */
final class Estimates {
  static final String CRITERION = "info.crit_opt";

  /** How close to its minimum a search stops. */
  private static final double ACCURACY = 1e-4;

  private Estimates() {}

  /** The variables hold STK's parameters, its criterion, or both. */
  static Verdict compare(Variables in, Variables outputs, Optional<Tolerance> stated) {
    Optional<Model> fitted =
        in.has("param") ? Optional.of(withParameters(in, in)) : Optional.empty();
    Optional<Double> recomputed = fitted.map(model -> criterion(in, model));
    double theirs = in.has(CRITERION) || fitted.isEmpty() ? in.scalar(CRITERION) : recomputed.get();
    double ours = outputs.scalar(CRITERION);
    double atTheirs = recomputed.orElse(theirs);

    double allowed =
        stated.map(t -> t.absolute() + t.relative() * Math.abs(theirs)).orElse(ACCURACY);
    boolean close = Math.abs(ours - theirs) <= allowed && Math.abs(atTheirs - theirs) <= allowed;
    if (close) {
      return Verdict.PASSED;
    }
    double rounding =
        stated.isPresent() ? 0 : fitted.map(m -> new KrigingNoise(in, m).of("C", 0)).orElse(0.0);
    if (!(Math.abs(atTheirs - theirs) <= allowed + rounding)) {
      return mismatch("the criterion at STK's parameters is %s, expected %s", atTheirs, theirs);
    }
    if (!(ours <= theirs + allowed + rounding)) {
      return mismatch("the criterion reached is %s, above STK's %s", ours, theirs);
    }
    String note =
        ours < theirs - allowed
            ? "the criterion reached is %.6g, lower than STK's %.6g, so later numbers will differ"
            : "the criterion reached is %.6g and STK's %.6g; the system is nearly singular, and"
                + " rounding moves it by that much";
    return new Verdict(List.of(), List.of(String.format(Locale.ROOT, note, ours, theirs)));
  }

  /** Describes how two starts compare, unless ours is the worse. */
  static Optional<String> noWorseStart(Variables in, Variables outputs) {
    // A script that asks only for the parameters leaves STK's noise unknown.
    Variables stks = in.has("lnv") ? in : in.with("lnv", outputs.get("lnv"));
    Model model = withParameters(in, stks);
    double theirs = criterion(in, model);
    double ours = criterion(in, withParameters(in, outputs));
    return ours <= theirs || ours <= theirs + new KrigingNoise(in, model).of("C", 0)
        ? Optional.of(
            String.format(
                Locale.ROOT,
                "our start differs from STK's, and has the criterion %.9g against %.9g",
                ours,
                theirs))
        : Optional.empty();
  }

  private static double criterion(Variables in, Model model) {
    return Param.relik(model, ModelInputs.observed(in), ModelInputs.responses(in));
  }

  private static Model withParameters(Variables in, Variables found) {
    Model model = ModelInputs.model(in).withParam(found.vector("param"));
    if (in.has("model.lognoisefactor")) {
      return model.withLogNoiseFactor(found.scalar("lnv"));
    }
    boolean noiseIsEstimated = in.isGiven("lnv0") || model.needsEstimation();
    return noiseIsEstimated ? model.withLogNoiseVariance(found.scalar("lnv")) : model;
  }

  private static Verdict mismatch(String format, double found, double expected) {
    return new Verdict(List.of(format.formatted(found, expected)), List.of());
  }
}
