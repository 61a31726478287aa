package org.stk4j.emulator.sampler;

import java.util.Arrays;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.stk4j.sampling.Box;

/** A log-density on the axes that its box does not fix, and -Infinity wherever there is no mass. */
public final class Target {
  private final Function<double[][], double[]> logDensity;
  private final double[] corner;
  private final int[] freeAxes;
  private final Box box;

  /** The log-density is given batches of fresh points of the box, which must have a free axis. */
  public Target(Function<double[][], double[]> logDensity, Box whole) {
    this.logDensity = logDensity;
    this.corner = whole.lower();
    this.freeAxes = IntStream.range(0, whole.dim()).filter(j -> whole.width(j) > 0).toArray();
    this.box = Box.of(free(corner), free(whole.upper()));
  }

  /** The box of the free axes. */
  public Box box() {
    return box;
  }

  /** The free coordinates of a point of the whole box. */
  public double[] free(double[] whole) {
    return Arrays.stream(freeAxes).mapToDouble(j -> whole[j]).toArray();
  }

  /** The point of the whole box that has these free coordinates. */
  public double[] whole(double[] free) {
    double[] whole = corner.clone();
    for (int j = 0; j < freeAxes.length; j++) {
      whole[freeAxes[j]] = free[j];
    }
    return whole;
  }

  /** Evaluates each point. */
  public Sample[] at(double[]... points) {
    double[][] inside = new double[points.length][];
    int count = 0;
    for (double[] point : points) {
      if (box.contains(point)) {
        inside[count++] = whole(point);
      }
    }
    double[] found = logDensity.apply(Arrays.copyOf(inside, count));
    Sample[] samples = new Sample[points.length];
    for (int i = 0, next = 0; i < points.length; i++) {
      double value = box.contains(points[i]) ? found[next++] : Double.NaN;
      samples[i] = new Sample(points[i], Double.isFinite(value) ? value : Double.NEGATIVE_INFINITY);
    }
    return samples;
  }
}
