package org.stk4j.optim.model;

import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * A quantity to model, and what is known of its noise.
 *
 * @param noiseStd of a typical row: 0 if none is expected, and NaN if its size is unknown
 * @param errorBar a row's own deviation; NaN if it gave none
 */
record Response(
    ToDoubleFunction<Observation> value, double noiseStd, ToDoubleFunction<Observation> errorBar) {

  /** With noise of one size. */
  static Response of(ToDoubleFunction<Observation> value, double noiseStd) {
    return new Response(value, noiseStd, any -> Double.NaN);
  }

  /** An output. Unless its noise has a declared size, the median error bar is typical. */
  static Response ofOutput(List<Observation> rows, int output, double noiseStd) {
    double[] bars =
        rows.stream()
            .mapToDouble(o -> o.errorBar(output))
            .filter(bar -> bar > 0)
            .sorted()
            .toArray();
    return bars.length == 0
        ? of(o -> o.output(output), noiseStd)
        : new Response(
            o -> o.output(output),
            noiseStd > 0 ? noiseStd : bars[bars.length / 2],
            o -> o.errorBar(output));
  }

  Response withUnknownNoise() {
    return of(value, noiseStd == 0 ? 0 : Double.NaN);
  }

  boolean hasErrorBars(List<Observation> rows) {
    return rows.stream().anyMatch(o -> !Double.isNaN(errorBar.applyAsDouble(o)));
  }

  /** Each row's noise variance as a multiple of the typical one; never quite 0. */
  double[] noiseShares(List<Observation> rows) {
    return rows.stream()
        .mapToDouble(o -> errorBar.applyAsDouble(o) / noiseStd)
        .map(ratio -> Double.isNaN(ratio) ? 1 : Math.max(1e-12, Math.min(ratio * ratio, 1e24)))
        .toArray();
  }
}
