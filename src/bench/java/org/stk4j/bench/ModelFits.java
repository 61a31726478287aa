package org.stk4j.bench;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.stk4j.sampling.Box;

/** Posteriors of the kind that users bring: sines, decays and differential equations. */
public final class ModelFits {
  private interface Curve {
    double at(double[] p, double t);
  }

  /** The rate of change of one of two states, u and v. */
  private interface Rate {
    double of(double[] p, double u, double v);
  }

  private ModelFits() {}

  /** Amplitude, frequency and phase of a sine, from 40 readings at random times. */
  public static ModelFit sine() {
    Random random = new Random(3);
    double[] times = new double[40];
    double[] readings = new double[40];
    for (int i = 0; i < times.length; i++) {
      times[i] = 10 * random.nextDouble();
      readings[i] = 1.5 * Math.sin(2.3 * times[i] + 1) + 0.3 * random.nextGaussian();
    }
    return new ModelFit(
        "sine",
        curve(times, (p, t) -> p[0] * Math.sin(p[1] * t + p[2])),
        readings,
        0.3,
        Box.of(of(0, 0.1, 0), of(5, 10, 6.283)),
        new double[][] {{1.5, 2.3, 1}});
  }

  /** The fits on which the sampler's defaults were chosen. */
  public static List<ModelFit> tuned() {
    return List.of(
        sine(),
        ModelFit.simulated(
            "damped sine",
            curve(times(40, 8), (p, t) -> p[0] * Math.exp(-p[1] * t) * Math.cos(p[2] * t + p[3])),
            0.15,
            Box.of(of(0, 0, 0.5, -3.2), of(5, 2, 12, 3.2)),
            of(2, 0.3, 4.1, 0.6)),
        ModelFit.simulated(
            "two decays",
            curve(times(40, 6), (p, t) -> p[0] * Math.exp(-p[1] * t) + p[2] * Math.exp(-p[3] * t)),
            0.04,
            Box.cube(4, 0, 6),
            of(3, 2.5, 1.5, 0.3),
            of(1.5, 0.3, 3, 2.5)),
        ModelFit.simulated(
            "epidemic",
            flow(
                p -> of(1, Math.exp(p[2])),
                (p, s, i) -> -p[0] * s * i,
                (p, s, i) -> p[0] * s * i - p[1] * i,
                0.5),
            0.02,
            Box.of(of(0, 0, -9), of(4, 2, -1)),
            of(1.4, 0.4, -5)),
        ModelFit.simulated(
            "predator and prey",
            flow(
                p -> of(2, 1),
                (p, u, v) -> p[0] * u - p[1] * u * v,
                (p, u, v) -> p[2] * u * v - p[3] * v,
                0.5),
            0.2,
            Box.cube(4, 0.1, 2.5),
            of(1.1, 0.6, 0.5, 0.9)));
  }

  /** Further fits, on which mechanisms are judged. */
  public static List<ModelFit> further() {
    return List.of(
        ModelFit.simulated(
            "spectral line",
            curve(times(80, 20), (p, t) -> p[0] / (1 + Math.pow((t - p[1]) / p[2], 2)) + p[3]),
            0.1,
            Box.of(of(0, 0, 0.05, -1), of(5, 20, 3, 2)),
            of(1.5, 13.2, 0.5, 0.4)),
        ModelFit.simulated(
            "absorbed dose",
            curve(
                times(24, 12),
                (p, t) ->
                    p[2] * p[0] / (p[0] - p[1]) * (Math.exp(-p[1] * t) - Math.exp(-p[0] * t))),
            0.08,
            Box.of(of(0, 0, 0), of(3, 3, 20)),
            of(1.2, 0.3, 4),
            of(0.3, 1.2, 16)),
        ModelFit.simulated(
            "nerve",
            flow(
                p -> of(-1, 1),
                (p, u, v) -> p[2] * (u - u * u * u / 3 + v),
                (p, u, v) -> -(u - p[0] + p[1] * v) / p[2],
                0.6),
            0.3,
            Box.of(of(-1, -1, 0.5), of(1, 1, 5)),
            of(0.2, 0.2, 3)),
        ModelFit.simulated(
            "pendulum",
            flow(
                p -> of(p[2], 0), (p, u, v) -> v, (p, u, v) -> -p[0] * Math.sin(u) - p[1] * v, 0.4),
            0.2,
            Box.of(of(0.5, 0, 0), of(20, 1, 3)),
            of(6, 0.15, 1.2)),
        ModelFit.simulated(
            "two sines",
            curve(
                times(50, 10),
                (p, t) -> p[0] * Math.sin(p[1] * t + p[2]) + p[3] * Math.sin(p[4] * t + p[5])),
            0.3,
            Box.of(of(0, 0.1, 0, 0, 0.1, 0), of(3, 6, 6.283, 3, 6, 6.283)),
            of(1.5, 1.7, 2, 0.9, 4.2, 4),
            of(0.9, 4.2, 4, 1.5, 1.7, 2)));
  }

  /** Fits with several modes of one height, since terms trade places or a phase turns. */
  public static List<ModelFit> mirrored() {
    return List.of(
        ModelFit.simulated(
            "two peaks",
            curve(times(80, 10), (p, t) -> bell(p[0], p[2], p[4], t) + bell(p[1], p[3], p[5], t)),
            0.08,
            Box.of(of(0, 0, 0, 0, 0.1, 0.1), of(4, 4, 10, 10, 2, 2)),
            of(2, 1.2, 3.1, 6.8, 0.6, 0.9),
            of(1.2, 2, 6.8, 3.1, 0.9, 0.6)),
        ModelFit.simulated(
            "three lines",
            curve(
                times(90, 10),
                (p, t) ->
                    bell(p[0], p[1], 0.5, t) + bell(p[2], p[3], 0.5, t) + bell(p[4], p[5], 0.5, t)),
            0.08,
            Box.of(of(0, 0, 0, 0, 0, 0), of(3, 10, 3, 10, 3, 10)),
            of(2, 2.2, 1, 5.1, 1.5, 7.6),
            of(2, 2.2, 1.5, 7.6, 1, 5.1),
            of(1, 5.1, 2, 2.2, 1.5, 7.6),
            of(1, 5.1, 1.5, 7.6, 2, 2.2),
            of(1.5, 7.6, 2, 2.2, 1, 5.1),
            of(1.5, 7.6, 1, 5.1, 2, 2.2)),
        ModelFit.simulated(
            "two steps",
            curve(
                times(60, 10),
                (p, t) -> p[0] + p[1] * Math.tanh(t - p[2]) + p[3] * Math.tanh(t - p[4])),
            0.1,
            Box.of(of(-2, 0, 0, 0.2, 1), of(2, 3, 8, 4, 10)),
            of(0.3, 1.6, 2.5, 0.8, 6.5),
            of(0.3, 0.8, 6.5, 1.6, 2.5)),
        ModelFit.simulated(
            "signed wave",
            curve(times(50, 6), (p, t) -> p[0] * Math.sin(p[1] * t + p[2]) + p[3]),
            0.2,
            Box.of(of(-4, 0.2, -3.1416, -2), of(4, 5, 3.1416, 2)),
            of(1.8, 1.9, 0.9, 0.4),
            of(-1.8, 1.9, 0.9 - Math.PI, 0.4)),
        ModelFit.simulated(
            "wrapped phase",
            curve(times(30, 5), (p, t) -> p[0] * Math.cos(p[1] * t + p[2])),
            0.3,
            Box.of(of(0, 0.2, 0), of(4, 6, 6.2832)),
            of(1.5, 2.4, 0.05),
            of(1.5, 2.4, 0.05 + 2 * Math.PI)));
  }

  /** More differential equations in four parameters. */
  public static List<ModelFit> reactions() {
    return List.of(
        ModelFit.simulated(
            "brusselator",
            flow(
                p -> of(p[2], p[3]),
                (p, u, v) -> p[0] + u * u * v - (p[1] + 1) * u,
                (p, u, v) -> p[1] * u - u * u * v,
                0.6),
            0.15,
            Box.of(of(0.3, 1, 0, 0), of(2, 4, 2.5, 2.5)),
            of(1, 2.6, 1.2, 1.5)),
        ModelFit.simulated(
            "chemostat",
            flow(
                p -> of(0.1, 5),
                (p, x, s) -> x * (p[0] * s / (p[1] + s) - p[2]),
                (p, x, s) -> p[2] * (5 - s) - x * p[0] * s / (p[1] + s) / p[3],
                0.6),
            0.05,
            Box.of(of(0.2, 0.5, 0, 0.3), of(2, 5, 0.8, 1.5)),
            of(1.1, 1.8, 0.2, 0.6)),
        ModelFit.simulated(
            "stiffening spring",
            flow(
                p -> of(p[3], 0),
                (p, u, v) -> v,
                (p, u, v) -> -p[0] * u - p[1] * u * u * u - p[2] * v,
                0.4),
            0.1,
            Box.of(of(0.2, 0, 0, 0), of(8, 3, 1, 2)),
            of(2.5, 1, 0.25, 1.3)));
  }

  /** Fits that played no part in choosing any default. */
  public static List<ModelFit> heldOut() {
    return List.of(
        ModelFit.simulated(
            "dose response",
            curve(times(30, 10), (p, t) -> p[0] + p[1] / (1 + Math.pow(p[2] / t, p[3]))),
            0.1,
            Box.of(of(-1, 0, 0.5, 0.5), of(2, 6, 9, 8)),
            of(0.4, 2.7, 3.4, 2.8)),
        ModelFit.simulated(
            "van der Pol",
            flow(
                p -> of(p[2], p[3]),
                (p, u, v) -> v,
                (p, u, v) -> p[0] * (1 - u * u) * v - p[1] * u,
                0.4),
            0.2,
            Box.of(of(0, 0.3, -2, -2), of(2.5, 4, 2, 2)),
            of(0.9, 1.7, 1.1, -0.4)),
        ModelFit.simulated(
            "resonance",
            curve(
                times(60, 10),
                (p, t) ->
                    p[0] / Math.hypot(1 - t * t / p[1] / p[1], p[2] * t / p[1]) + p[3] + p[4] * t),
            0.12,
            Box.of(of(0, 1, 0.05, -1, -0.3), of(3, 9, 1, 1, 0.3)),
            of(0.8, 5.6, 0.25, 0.2, 0.05)));
  }

  /** Every fit. */
  public static List<ModelFit> all() {
    return Stream.of(tuned(), further(), mirrored(), reactions(), heldOut())
        .flatMap(List::stream)
        .toList();
  }

  /** The fit of this name. */
  public static ModelFit named(String name) {
    return all().stream().filter(fit -> fit.name().equals(name)).findFirst().orElseThrow();
  }

  private static double[] of(double... values) {
    return values;
  }

  private static double bell(double height, double centre, double width, double t) {
    return height * Math.exp(-(t - centre) * (t - centre) / (2 * width * width));
  }

  private static double[] times(int count, double end) {
    return new Random(count).doubles(count, 0, end).toArray();
  }

  private static UnaryOperator<double[]> curve(double[] times, Curve curve) {
    return p -> Arrays.stream(times).map(t -> curve.at(p, t)).toArray();
  }

  /** Both states at 20 times an interval apart, by the midpoint rule. */
  private static UnaryOperator<double[]> flow(
      UnaryOperator<double[]> initial, Rate first, Rate second, double interval) {
    int substeps = 8;
    double h = interval / substeps;
    return p -> {
      double[] path = new double[40];
      double u = initial.apply(p)[0];
      double v = initial.apply(p)[1];
      for (int step = 0; step < 20 * substeps; step++) {
        double midU = u + h / 2 * first.of(p, u, v);
        double midV = v + h / 2 * second.of(p, u, v);
        u += h * first.of(p, midU, midV);
        v += h * second.of(p, midU, midV);
        path[step / substeps] = u;
        path[20 + step / substeps] = v;
      }
      return path;
    };
  }
}
