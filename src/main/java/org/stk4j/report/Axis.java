package org.stk4j.report;

import java.util.List;
import org.stk4j.optim.Parameter;

/**
 * One axis of a chart.
 *
 * @param min NaN to fit the data, as for {@code max}; what lies beyond is drawn at the edge
 * @param levels names for the values 0, 1, …, if any
 */
record Axis(String label, Scale scale, double min, double max, List<String> levels) {
  enum Scale {
    LINEAR,
    INTEGER,
    LOG
  }

  static Axis of(String label) {
    return of(label, Scale.LINEAR);
  }

  static Axis of(String label, Scale scale) {
    return new Axis(label, scale, Double.NaN, Double.NaN, List.of());
  }

  static Axis of(Parameter parameter) {
    Scale scale =
        parameter.isLogScaled() ? Scale.LOG : parameter.isDiscrete() ? Scale.INTEGER : Scale.LINEAR;
    // Each whole value gets a cell of the same width.
    double margin = scale == Scale.INTEGER ? 0.5 : 0;
    return new Axis(
        parameter.name(),
        scale,
        parameter.lower() - margin,
        parameter.upper() + margin,
        parameter.levels());
  }

  Axis between(double low, double high) {
    return new Axis(label, scale, low, high, levels);
  }
}
