package org.stk4j.optim.model;

/**
 * The optimiser's tuning constants. Distances are in the unit cube, handicaps in units of
 * log-likelihood, and gains are shares of the spread of the values.
 */
public final class Tuning {
  // The most observations that choose a model, or that one is conditioned on.
  static final int MOST_FOR_SELECTION = 150;
  static final int MOST_EXACT = 600;
  static final int MOST_NOISY = 2000;
  static final int MOST_LOCAL = 300;

  /** Points this close to a better one play no part in choosing the global model. */
  static final double GLOBAL_RESOLUTION = 0.003;

  // Estimation.
  static final int FIT_ITERATIONS = 12;
  static final double FIT_TOLERANCE = 0.1;
  static final double NUGGET = 1e-13;
  static final double RESCUE_NUGGET = 1e-12;

  // The prior on the log ranges: its centre in one dimension, and its variances.
  static final double USUAL_RANGE = 0.42;
  static final double SHARED_VARIANCE = 4;
  static final double OWN_VARIANCE = 0.75;
  static final double SPARSE_VARIANCE = 9;
  static final double BOWL_VARIANCE = 4;

  /** At ranges this much longer, in logs, a Gaussian covariance acts like a polynomial. */
  static final double NEARLY_FLAT = 2.5;

  // What added freedom must earn.
  static final double WARP_HANDICAP = 1;
  static final double NOISY_WARP_HANDICAP = 3;
  static final double BOWL_HANDICAP = 1;
  static final double NOISE_HANDICAP = 2;
  static final double NOISE_EVIDENCE = 1;

  /** The trust region's half-width, as a share of the distance to the (d + 1)-th neighbour. */
  static final double TRUST_REACH = 0.6;

  // An axis under the first weight needs no points, and one under the second scale no input.
  static final double ACTIVE_WEIGHT = 0.03;
  static final double NEGLIGIBLE_SCALE = 0.05;

  /** Deviations for 99.5%: of several points at an edge, the one chosen is likeliest to err. */
  public static final double CONSTRAINT_SAFETY = 2.576;

  /** Shrinks the failure model's deviation, so that a large gain cannot buy a likely failure. */
  public static final double FAILURE_DOUBT = 0.15;

  /** Between success, -1, and failure, +1: a step towards the edge should more likely succeed. */
  public static final double FAILURE_LIMIT = -0.3;

  /** The factor on the deviations at which expected improvement just follows the mean. */
  public static final double GREEDY = 0.01;

  // Exploring: the weight of the deviation itself, and the discount near a bound.
  public static final double DEVIATION_FLOOR = 1e-6;
  public static final double EDGE_POWER = 3;
  public static final double EDGE_REACH_IN_RANGES = 0.5;
  public static final double EDGE_LONGEST_REACH = 0.2;

  // The gains for which a step explores, refines early, or refines at all.
  public static final double EXPLORING_GAIN = 0.002;
  public static final double EARLY_GAIN = 0.01;

  public static final double FINEST_GAIN = 1e-11;

  // This share of a budget refines; with so few evaluations an axis, fine gains wait for it.
  public static final double ENDING_SHARE = 0.25;
  public static final int TIGHT_BUDGET = 30;

  /** Noise under this share of an output's range leaves room for local steps. */
  public static final double SLIGHT_NOISE = 1e-3;

  /** When this share of the values tie for the best, there is nothing to refine. */
  public static final double PLATEAU_SHARE = 0.2;

  /** A rival basin is pursued while a step promises this share of its gap to the best value. */
  public static final double RIVAL_GAIN = 0.03;

  // Rivals are sought among this best share of the points, and need ridges to so many better ones.
  public static final double RIVAL_SHARE = 0.35;
  public static final int RIVAL_RIDGES = 3;
  public static final int MOST_RIVALS = 4;

  // Points closer than these belong to one peak, one cluster, and one area to search closely.
  public static final double SAME_PEAK = 0.02;
  public static final double SAME_CLUSTER = 0.1;
  public static final double SAME_AREA = 0.15;

  // The search for an acquisition's maximum: sites scored, and climbs from the best of them.
  public static final int GLOBAL_SAMPLES = 600;
  public static final int GLOBAL_CLIMBS = 3;
  public static final int LOCAL_SAMPLES = 100;
  public static final int CLOSE_SAMPLES = 200;
  public static final int CLOSE_CLIMBS = 2;
  public static final int CLOSE_AREAS = 4;
  public static final int CLIMB_STEPS = 60;
  public static final double CLIMB_TOLERANCE = 1e-5;
  public static final int FILLING_CHOICES = 200;

  // The knowledge gradient's reference: the best sites, and a cloud about the first few.
  public static final int KG_BEST_SITES = 40;
  public static final int KG_LEADERS = 3;
  public static final int KG_CLOUD = 60;

  /** The default reference point lies this share of the front's width beyond the worst value. */
  public static final double HYPERVOLUME_MARGIN = 0.1;

  private Tuning() {}
}
