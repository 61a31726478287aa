package org.stk4j.emulator.data;

/** The emulator's tuning constants. Lengths are in the unit cube, and depths in log-density. */
public final class Tuning {
  /** How many standard deviations the truth may plausibly be from the mean. */
  public static final double PLAUSIBLE = 3;

  // Default tolerances: of a log-density, where each digit costs more in more dimensions; of
  // others.
  public static final double TOLERANCE_PER_AXIS = 0.04;
  public static final double LARGEST_TOLERANCE = 0.1;
  public static final double SHARE_OF_RANGE = 0.003;

  // The mass under the bulk, and the depths past which a value is coarse, and may be a penalty.
  public static final double MASS_LEFT_OUT = 0.02;
  public static final double FINE_DEPTH = 25;
  public static final double PENALTY_DEPTH = 50;

  /** A log-density under this stands for -Infinity, whatever the others are. */
  public static final double IMPOSSIBLE = -1e99;

  // The most observations in a dense surface, whose queries cost O(n²); the neighbours from which a
  // larger one predicts; and the most in an estimation, which costs O(n³).
  public static final int DENSE_SIZE = 2000;
  public static final int NEIGHBOURS = 100;
  public static final int ESTIMATION_SIZE = 200;

  // The growth in observations that brings a refit, as a rule and early.
  public static final double GROWTH = 1.4;
  public static final double EARLY_GROWTH = 1.08;

  // Estimation.
  public static final double NUGGET = 1e-12;
  public static final double LOG_RANGE_VARIANCE = 2;
  public static final double LOG_RANGE_LIMIT = Math.log(200);

  /** The depth past which a warp bends. Values within half of it are not worth warping. */
  public static final double BEND = 10;

  // The survey's sizes, for each axis; the design has one axis more.
  public static final int DESIGN_SIZE = 12;
  public static final int POOL_SIZE = 300;

  // The calls that settle doubts, in designs. Of a function, a caller may want only a corner.
  public static final long DESIGNS_FOR_DENSITY = 10;
  public static final long DESIGNS_FOR_FUNCTION = 2;

  // A climb: its longest step, in deviations of the design; the share of its depth that a step must
  // gain; and by what share the metric may change in one.
  public static final double REACH = 0.6;
  public static final double WORTHWHILE_SHARE = 0.03;
  public static final double METRIC_STRIDE = 0.25;

  // A search for modes, in calls for each axis: since the last new mode, and in all if the density
  // is rugged. One call in so many is a global step, which aims to beat this share of the others.
  public static final int PATIENCE = 20;
  public static final int RUGGED_SEARCH = 100;
  public static final int GLOBAL_PERIOD = 3;
  public static final double GLOBAL_RANK = 0.2;

  /** A summit further below the top holds no mass, unless it is very much wider. */
  public static final double MASSLESS = 20;

  // A calibration: its design and its first global steps, for each axis and one more; its search,
  // for each axis, since the last new mode, with a good fit, and without; and the deviation allowed
  // in the bulk.
  public static final int CALIBRATION_DESIGN = 6;
  public static final int FIRST_GLOBAL_STEPS = 4;
  public static final int CALIBRATION_PATIENCE = 12;
  public static final int FITTED_SEARCH = 40;
  public static final int UNFITTED_SEARCH = 180;
  public static final double CALIBRATION_TOLERANCE = 0.15;

  /** The least calls of a search by a log-likelihood alone, from 3-d on. */
  public static final int PLAIN_SEARCH = 160;

  /** A log-likelihood is that of a good fit if it tops other summits by so many times its size. */
  public static final double MARGIN = 3;

  /** How many low images of its best summit a calibration follows. */
  public static final int LEADS = 2;

  // How many observations that its hills leave out a calibration climbs, and from how far down.
  public static final int STRAYS = 4;
  public static final double STRAY_DEPTH = 200;

  // Scouts: how many, the deviation of the mode that they seek, and the least gap that they search.
  public static final int SCOUTS = 48;
  public static final double NARROW_MODE = 0.005;
  public static final double LEAST_GAP = 0.06;

  // Each rise of the sampler's tempering keeps this share of the effective size, and is followed by
  // so many moves a particle.
  public static final double SIZE_KEPT = 0.5;
  public static final int MOVES = 4;

  // The chains from each set of points, and the rounds that refit their mixture.
  public static final int HILLTOPS = 16;
  public static final int MIXTURE_ROUNDS = 5;

  /** The points of the tempering that are kept, to be held against the modes found. */
  public static final int REMEMBERED = 50_000;

  private Tuning() {}
}
