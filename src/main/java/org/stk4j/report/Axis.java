package org.stk4j.report;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.stk4j.optim.Parameter;

/**
 * One axis of a chart.
 *
 * @param min NaN to fit the data, as for {@code max}; what lies beyond is drawn at the edge
 * @param levels names for the values 0, 1, …, if any
 * @param ticks the numbers to mark; none for round ones
 */
record Axis(
    String label, Scale scale, double min, double max, List<String> levels, List<Double> ticks) {
  enum Scale {
    LINEAR,
    INTEGER,
    LOG
  }

  private static final int FEW_VALUES = 6;

  static final Axis RUN = of("run", Scale.INTEGER);

  static Axis of(String label) {
    return of(label, Scale.LINEAR);
  }

  static Axis of(String label, Scale scale) {
    return new Axis(label, scale, Double.NaN, Double.NaN, List.of(), List.of());
  }

  static Axis ofLevels(String label, List<String> levels) {
    return new Axis(label, Scale.INTEGER, -0.5, levels.size() - 0.5, levels, List.of());
  }

  /**
   * Spans some bounds and the values of runs in their order, but for those so far off, such as
   * penalties, that they would flatten the rest.
   */
  static Axis around(String label, double[] values, double... bounds) {
    double[] gaps =
        Arrays.stream(values).filter(Double::isFinite).map(v -> Math.abs(v - bounds[0])).toArray();
    // Late runs crowd at the bound, so the early ones also say what an ordinary gap is.
    double usual = Math.max(median(gaps, gaps.length), median(gaps, 5));
    DoubleStream near =
        Arrays.stream(values)
            .filter(Double::isFinite)
            .filter(value -> usual == 0 || Math.abs(value - bounds[0]) <= 100 * usual);
    DoubleSummaryStatistics shown =
        DoubleStream.concat(near, Arrays.stream(bounds)).summaryStatistics();
    return of(label).between(shown.getMin(), shown.getMax());
  }

  static Axis of(Parameter parameter) {
    if (!parameter.levels().isEmpty()) {
      return ofLevels(parameter.name(), parameter.levels());
    }
    double lower = parameter.lower();
    double upper = parameter.upper();
    Axis axis = of(parameter.name(), parameter.isLogScaled() ? Scale.LOG : Scale.LINEAR);
    if (!parameter.isDiscrete() || lower == upper) {
      return axis.between(lower, upper);
    }
    // The first and last values get whole cells of a map too.
    double second = parameter.value(1);
    double lastButOne = parameter.value((long) parameter.count() - 2);
    boolean isWhole =
        !parameter.isLogScaled() && parameter.step() == 1 && lower == Math.rint(lower);
    int marked =
        parameter.count() <= FEW_VALUES ? (int) parameter.count() : parameter.labels().size();
    return new Axis(
        parameter.name(),
        isWhole ? Scale.INTEGER : axis.scale(),
        axis.between(lower, second).at(-0.5),
        axis.between(lastButOne, upper).at(1.5),
        List.of(),
        IntStream.range(0, marked).mapToObj(parameter::value).toList());
  }

  Axis between(double low, double high) {
    return new Axis(label, scale, low, high, levels, ticks);
  }

  Axis named(String other) {
    return new Axis(other, scale, min, max, levels, ticks);
  }

  /** The value at a share of its length. */
  double at(double share) {
    return scale == Scale.LOG
        ? Math.exp(Math.log(min) + share * (Math.log(max) - Math.log(min)))
        : min + share * (max - min);
  }

  private static double median(double[] values, int first) {
    double[] sorted = Arrays.stream(values).limit(first).sorted().toArray();
    return sorted.length == 0 ? 0 : sorted[(sorted.length - 1) / 2];
  }

  /** The middles of so many equal cells. */
  double[] middles(int count) {
    return IntStream.range(0, count).mapToDouble(i -> at((i + 0.5) / count)).toArray();
  }
}
