package org.stk4j.optim.model;

/**
 * The optimiser's tuning constants. Distances are in the unit cube, and handicaps in units of
 * log-likelihood.
 */
public final class Tuning {
  // The most observations that choose a model, and that one is conditioned on densely.
  static final int MOST_FOR_SELECTION = 150;
  static final int MOST_DENSE = 600;
  static final int MOST_DENSE_NOISY = 2000;
  static final int MOST_LOCAL = 200;

  // Beyond that, a prediction uses so many of the nearest.
  static final int NEIGHBOURS = 60;
  static final int NOISY_NEIGHBOURS = 150;

  /** Points this close to a better one play no part in choosing the global model. */
  static final double GLOBAL_RESOLUTION = 0.003;

  /** With more axes a metric only stretches them, as turning them has too many unknowns. */
  static final int MOST_TURNED_AXES = 24;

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

  /** At ranges this much longer, in logs, a Gaussian covariance acts like a polynomial. */
  static final double NEARLY_FLAT = 2.5;

  // What added freedom must earn.
  static final double WARP_HANDICAP = 1;
  static final double NOISY_WARP_HANDICAP = 3;

  static final double NOISE_HANDICAP = 2;
  static final double NOISE_EVIDENCE = 1;

  // A metric's change in one round: the deviations of its prior, and the steps that seek it.
  static final double STRETCH_STD = 0.15;
  static final double TURN_STD = 0.1;
  static final int METRIC_ITERATIONS = 10;

  /**
   * A metric is adapted after each evaluation at first, and then so often in a history's length.
   */
  static final int RUNGS_PER_LENGTH = 12;

  // A fresh metric is tried whenever the history has grown by this factor, with this handicap.
  static final double FRESH_METRIC_GROWTH = 1.2;
  static final double FRESH_METRIC_HANDICAP = 5;

  /** From so many points on, a metric's model takes the local steps in any dimension. */
  static final int FEW_FOR_METRIC = 80;

  /** Two models are compared on so many of the nearest points for each axis. */
  static final int CHECKED_NEIGHBOURS = 3;

  /** A local model takes twice the points that determine a quadratic, and so many more. */
  static final int SPARE_NEIGHBOURS = 4;

  /** A local model's range starts longer than the usual one by this much, in logs. */
  static final double LOCAL_LENGTHENING = 0.9;

  // The trust region reaches this multiple of the distance to the neighbour of this rank an axis.
  static final double TRUST_REACH = 1.3;
  static final double TRUST_RANK = 1.5;

  /** Where a box must stand for the trust region, it is this share of the one that holds it. */
  public static final double TRUST_BOX = 0.7;

  // The deviations by which a local step trusts to luck, more if one is pending, and by which it
  // keeps inside each constraint.
  public static final double LOCAL_HOPE = 0.4;
  public static final double PENDING_HOPE = 2;
  public static final double LOCAL_CAUTION = 1;

  /** An axis counts if it is longer than this share of the distance to the (d + 1)-th neighbour. */
  static final double ACTIVE_LENGTH = 0.3;

  // A cloud's first deviation, the radius at which it starts again, and the share of its radius
  // within which points are one.
  static final double CLOUD_STRIDE = 0.08;
  static final double LEAST_RADIUS = 1e-5;
  static final double CLOUD_RESOLUTION = 0.15;

  // A model picks a sample among so many draws, in the cloud's metric adapted by so many rounds.
  // That makes samples worth more, so the covariance learns so much faster than in CMA-ES.
  static final int CLOUD_DRAWS = 20;
  static final int CLOUD_ROUNDS = 10;
  static final double CLOUD_HASTE = 2.5;

  /** While a long run gains nothing, one step in so many refines. */
  public static final int STALLED_PERIOD = 8;

  /** Points closer together than this share of their distance from the best one count as one. */
  static final double SAME_FROM_AFAR = 1e-3;

  /** Deviations for 99.5%: of several points at an edge, the one chosen is likeliest to err. */
  public static final double CONSTRAINT_SAFETY = 2.576;

  /** Added to an exact constraint's deviation, as a share of its range. */
  public static final double CONSTRAINT_BLUR = 3e-4;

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

  // With several objectives, one step in so many multiplies the deviations by so much.
  public static final int DOUBTING_PERIOD = 5;
  public static final double DOUBT = 8;

  // The shares of the best point's lead for which a step explores or refines early, or refines at
  // all.
  public static final double EARLY_GAIN = 0.001;
  public static final double FINEST_GAIN = 1e-11;

  // While the last evaluations gain this share of the lead, and in a long run, only one in so many
  // explores. One that expects less refines instead.
  public static final double GAINING_SHARE = 0.003;
  public static final int GAINING_PERIOD = 4;

  // This share of a tight budget, of so many evaluations an axis, ends a run by refining. Within a
  // tight budget, fine gains wait for it.
  public static final double ENDING_SHARE = 0.25;
  public static final int TIGHT_BUDGET = 30;

  /** Noise under this share of an output's range leaves room for local steps. */
  public static final double SLIGHT_NOISE = 1e-3;

  /** When this share of the values tie for the best, there is nothing to refine. */
  public static final double PLATEAU_SHARE = 0.2;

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
