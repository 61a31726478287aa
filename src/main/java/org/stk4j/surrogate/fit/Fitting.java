package org.stk4j.surrogate.fit;

import static org.stk4j.numerics.kernels.Arguments.require;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.stk4j.numerics.kernels.Heap;
import org.stk4j.numerics.kernels.Rows;
import org.stk4j.surrogate.Diagnostics;
import org.stk4j.surrogate.Estimates;
import org.stk4j.surrogate.Fit;
import org.stk4j.surrogate.TrainingData;

/**
 * One automatic fit, from the rows to the checked model.
 *
 * <p>Leave-one-out errors flatter a model whose parameters were fitted to the same rows. So the
 * check is cross-fitted: each fold's sites are predicted from all the other sites, but by a blend
 * that was chosen without that fold. A row that was measured again is also predicted from its
 * repeats.
 */
public final class Fitting {
  static final int FEWEST_SITES = 2;

  private static final int CHECKED_SITES = 1500;

  /** There are this many sites divided by their number as folds, and from 2 to 10. */
  private static final int FOLDS_TIMES_SITES = 400;

  /** The doubles that the fit holds at once for each input of each row, and for each row. */
  private static final int COPIES = 20;

  private final TrainingData given;
  private final Consumer<String> progress;
  private final Thread caller = Thread.currentThread();
  private String stage = "";
  private int steps;

  /** Prepares to fit on the calling thread, which an interrupt cancels. */
  public Fitting(TrainingData given, Consumer<String> progress) {
    this.given = given;
    this.progress = progress;
  }

  /** Does the fit. */
  public Fit run() {
    int rows = given.z().length;
    Heap.require(
        (double) COPIES * rows * (given.inputs().size() + 3), "a fit to " + rows + " rows");
    int[] siteOf = Sites.siteOfEachRow(given.x());
    require(
        rows > FEWEST_SITES && IntStream.of(siteOf).anyMatch(site -> site > 0),
        "a fit needs at least 3 rows with a response, at 2 or more different points");
    Sites all = Sites.of(given, siteOf);
    require(
        !(all.isExact() && all.isNoisy()),
        "the response is said to be exact, but rows at the same point differ");
    begin("looking for outliers");
    Member lead = MemberChoice.lead(all);
    int[] outliers = Outliers.among(given, siteOf, all, lead);
    if (outliers.length == 0) {
      return fit(given, siteOf, all, () -> lead, outliers);
    }
    TrainingData rest = Outliers.without(given, outliers);
    int[] restSiteOf = Sites.siteOfEachRow(rest.x());
    Sites sites = Sites.of(rest, restSiteOf);
    return fit(rest, restSiteOf, sites, () -> MemberChoice.lead(sites), outliers);
  }

  private Fit fit(
      TrainingData data, int[] siteOf, Sites sites, Supplier<Member> lead, int[] outliers) {
    Bands checked = Bands.zeros(sites.size());
    boolean[] isChecked = new boolean[sites.size()];
    List<int[]> folds = folds(sites.size());
    Blend blend = null;
    Set<Shape> shapes = EnumSet.allOf(Shape.class);
    if (sites.size() > MemberFitter.SAMPLE) {
      shapes.remove(Shape.TWO_GAUSSIANS);
    }
    Set<Shape> useful = EnumSet.of(Shape.MATERN52);
    for (int k = 0; k < folds.size(); k++) {
      begin(
          folds.size() == 1
              ? "fitting"
              : "cross-validating, fold " + (k + 1) + " of " + folds.size());
      int[] fold = folds.get(k);
      Sites rest = sites.size() > FEWEST_SITES ? sites.without(fold) : sites;
      blend = blend(rest, MemberChoice.lead(rest), shapes, sites);
      blend.members().forEach(member -> useful.add(member.shape()));
      checked.set(fold, blend.leftOut(fold));
      IntStream.of(fold).forEach(site -> isChecked[site] = true);
    }
    // With many sites, the choice loses nothing by the few that were kept from it.
    if (blend == null || folds.size() > 1) {
      begin("fitting");
      blend = blend(sites, lead.get(), sites.size() > MemberFitter.SAMPLE ? useful : shapes, sites);
    }
    begin("weighing the inputs");
    int[] rows =
        IntStream.range(0, siteOf.length)
            .filter(row -> isChecked[siteOf[row]] && Double.isFinite(checked.mean()[siteOf[row]]))
            .toArray();
    Bands bands = checked.rows(IntStream.of(rows).map(row -> siteOf[row]).toArray());
    double[] observed = Rows.of(data.z(), rows);
    for (int i = 0; i < rows.length; i++) {
      int site = siteOf[rows[i]];
      double others = sites.counts()[site] - 1;
      if (others > 0) {
        bands.observe(i, sites.z()[site] + (sites.z()[site] - observed[i]) / others, others);
      }
    }
    double[] reaches = Calibration.reaches(bands, observed);
    Set<Integer> seen = new HashSet<>();
    for (int i = 0; i < rows.length; i++) {
      int site = siteOf[rows[i]];
      // Copies of a row are one test of the intervals.
      reaches[i] = seen.add(site) || sites.counts()[site] > 1 ? reaches[i] : Double.NaN;
    }
    Diagnostics check = check(blend, bands, observed, reaches);
    double widening = Calibration.widening(reaches, sites.size());
    Blend model = blend.calibrated(widening, noiseStd(blend, widening, check));
    int[] kept = Rows.others(given.z().length, outliers);
    int[] checkedRows = IntStream.of(rows).map(row -> kept[row]).toArray();
    return new Fit(model, check, checkedRows, outliers, Importance.of(model));
  }

  /**
   * Many ranges take part of the noise for signal, as the widening shows. But what the blend could
   * predict was no noise.
   */
  private static double noiseStd(Blend blend, double widening, Diagnostics check) {
    if (blend.sites().hasKnownNoise()) {
      return blend.noiseStd();
    }
    boolean isCrowded = MemberFitter.isCrowded(blend.members().get(0).features(), blend.sites());
    return Math.min((isCrowded ? widening : 1) * blend.noiseStd(), check.rmse());
  }

  private Blend blend(Sites chosenOn, Member lead, Set<Shape> shapes, Sites all) {
    MemberChoice.Choice choice = MemberChoice.blend(chosenOn, lead, shapes, this::step);
    return new Blend(given.response(), all, choice.members(), 1, choice.noiseStd());
  }

  /**
   * Even rows get the width that odd rows call for, and the reverse, so that coverage is a test.
   */
  private static Diagnostics check(Blend model, Bands bands, double[] observed, double[] reaches) {
    Estimates[] halves = new Estimates[2];
    for (int half = 0; half < 2; half++) {
      int other = 1 - half;
      int[] rows = IntStream.range(0, reaches.length).filter(i -> i % 2 == other).toArray();
      halves[half] =
          model.estimates(
              bands, Calibration.widening(Rows.of(reaches, rows), model.sites().size()));
    }
    return new Diagnostics(
        observed,
        halves[0].mean(),
        IntStream.range(0, observed.length).mapToDouble(i -> halves[i % 2].lower()[i]).toArray(),
        IntStream.range(0, observed.length).mapToDouble(i -> halves[i % 2].upper()[i]).toArray());
  }

  private static List<int[]> folds(int size) {
    if (size > 5 * CHECKED_SITES / 2) {
      return List.of(Rows.scattered(size, CHECKED_SITES));
    }
    if (size > MemberFitter.DENSE) {
      return List.of(Rows.scattered(size, size / 3));
    }
    int count = Math.min(size, Math.max(2, Math.min(10, FOLDS_TIMES_SITES / size)));
    List<Integer> order = new ArrayList<>(IntStream.range(0, size).boxed().toList());
    Collections.shuffle(order, new Random(1));
    return IntStream.range(0, count)
        .mapToObj(k -> IntStream.range(0, size).filter(i -> order.get(i) % count == k).toArray())
        .toList();
  }

  private synchronized void begin(String name) {
    stage = name;
    steps = -1;
    step();
  }

  private synchronized void step() {
    if (caller.isInterrupted()) {
      throw new CancellationException("the fit was interrupted");
    }
    progress.accept(++steps == 0 ? stage : stage + ": model " + steps);
  }
}
