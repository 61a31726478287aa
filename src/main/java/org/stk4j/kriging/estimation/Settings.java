package org.stk4j.kriging.estimation;

import org.jspecify.annotations.Nullable;
import org.stk4j.kriging.Bounds;

/** The choices of an estimator. They are set only while it is made, on a copy of another's. */
public final class Settings {
  /** The start and the bounds of {@code log(noise variance / sigma²)}. */
  public record NoiseRatio(double start, double lower, double upper) {}

  public double @Nullable [] start;
  public double noiseStart = Double.NaN;
  public @Nullable NoiseRatio ratio;
  public @Nullable Bounds bounds;
  public int maxIterations = 500;
  public double tolerance = 1e-11;
  public boolean singleDescent;
  public boolean leaveOneOut;

  /** Returns a copy to change. */
  public Settings copy() {
    Settings copy = new Settings();
    copy.start = start;
    copy.noiseStart = noiseStart;
    copy.ratio = ratio;
    copy.bounds = bounds;
    copy.maxIterations = maxIterations;
    copy.tolerance = tolerance;
    copy.singleDescent = singleDescent;
    copy.leaveOneOut = leaveOneOut;
    return copy;
  }
}
