package org.stk4j.emulator.search;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.IntSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.stk4j.emulator.data.Mechanism;
import org.stk4j.emulator.data.Points;
import org.stk4j.emulator.data.TrueValue;
import org.stk4j.emulator.data.Tuning;

/**
 * Finds the modes of a costly log-density, from a design. Seen from there, a narrow mode is only a
 * slope thousands below the top, so each observation that stands out is climbed, and global steps
 * look for more of them.
 */
public final class ModeFinder {
  private static final Comparator<Climb> HIGHEST_FIRST =
      Comparator.comparingDouble(climb -> -climb.here().value());

  private record Lead(TrueValue summit, TrueValue image) {}

  private final Calls calls;
  private final int dim;
  private final int workers;
  private final RandomGenerator random;
  private final double[] reach;
  private final Shape frame;
  private final GlobalSearch global;
  private final List<Climb> climbs = new ArrayList<>();
  private final List<Climb> ended = new ArrayList<>();
  private final List<Climb> summits = new ArrayList<>();
  private final Set<TrueValue> visited = new HashSet<>();

  /** The high images of summits, which wait until the search is over. */
  private final Deque<TrueValue> images = new ArrayDeque<>();

  /** The other images of the highest summit, from the highest down. */
  private List<Lead> leads = List.of();

  private double mostBoldness = 1;
  private int made;

  /** Prepares a search that makes so many calls at once. The design must have been called. */
  public ModeFinder(Calls calls, int dim, int workers, RandomGenerator random) {
    this.calls = calls;
    this.dim = dim;
    this.workers = workers;
    this.random = random;
    double[][] spread = calls.spread(100, random);
    // On a line, observations are so close that a hill is far narrower.
    double deviations = dim == 1 ? Tuning.REACH / 3.6 : Tuning.REACH;
    reach = new double[dim];
    for (int j = 0; j < dim; j++) {
      int axis = j;
      double mean = Arrays.stream(spread).mapToDouble(u -> u[axis]).average().orElse(0);
      var squares = Arrays.stream(spread).mapToDouble(u -> Math.pow(u[axis] - mean, 2));
      reach[j] = deviations * Math.sqrt(squares.average().orElse(0)) + 1e-12;
    }
    frame = Shape.upright(reach);
    global = new GlobalSearch(calls, reach, random);
  }

  /** The summits and the climbs that were cut short or never begun, from the highest down. */
  public List<Climb> summits() {
    Stream<Climb> unbegun = hilltops().map(this::climbFrom);
    return Stream.of(summits.stream(), climbs.stream(), unbegun)
        .flatMap(each -> each)
        .sorted(HIGHEST_FIRST)
        .toList();
  }

  /** Climbs from each new observation that is higher than its neighbours. */
  public void climbHilltops() {
    // A hilltop may be the foot of a narrow mode, which a long first step would leave.
    mostBoldness = 0.25;
    List<TrueValue> tops = hilltops().toList();
    boolean moved = true;
    while (moved && calls.left() > 0) {
      moved = round(0, () -> tops.stream().filter(top -> !visited.contains(top)).findFirst());
    }
  }

  /** Climbs from the next image of a summit that is not known by now; false if there is none. */
  public boolean climbImage(Predicate<TrueValue> isKnown) {
    keepSummits();
    images.removeIf(image -> !mayHaveMass(image) || isKnown.test(image));
    if (images.isEmpty()) {
      return false;
    }
    climb(images.remove(), any -> false);
    return true;
  }

  /** The observations from the highest down, but for those next to a higher one. */
  public List<TrueValue> outline() {
    return global.outline();
  }

  /** Climbs from an observation with short first steps, to a summit or to known ground. */
  public void climb(TrueValue start, Predicate<TrueValue> isKnown) {
    mostBoldness = 0.25;
    climbs.removeIf(climb -> !mayHaveMass(climb.here()));
    Climb climb = climbFrom(start);
    climbs.add(climb);
    while (calls.left() > 0 && round(0, Optional::empty)) {
      if (isKnown.test(climb.here())) {
        climbs.remove(climb);
      }
    }
    keepSummits();
  }

  /**
   * How to search.
   *
   * @param firstGlobal how many global steps come before the first climb
   * @param patience how many calls for each axis must follow the last new mode
   * @param leads how many of the top summit's low images are followed in that last stretch. Such an
   *     image may be a mode but for one more parameter, such as a scale.
   * @param least the least number of calls for each axis, by what is known so far
   */
  public record Plan(int firstGlobal, int patience, int leads, IntSupplier least) {}

  /**
   * Searches until many calls in a row have shown no new mode; false if the calls ran out first.
   */
  public boolean search(Plan plan) {
    int madeAtLastMode = 0;
    int stretch = plan.patience * dim;
    while (calls.left() > 0) {
      int least = Mechanism.LONG_SEARCH.isOn() ? plan.least.getAsInt() * dim : 0;
      int end = Math.max(least, Math.min(madeAtLastMode, Tuning.RUGGED_SEARCH * dim) + stretch);
      boolean searching = made < end;
      if (searching && made >= end - stretch && Mechanism.LEADS.isOn()) {
        followLeads(plan.leads);
      }
      int turns = 0;
      for (int call = made; call < made + workers && searching; call++) {
        turns += call < plan.firstGlobal || call % Tuning.GLOBAL_PERIOD == 0 ? 1 : 0;
      }
      Supplier<Optional<TrueValue>> starts = () -> standsOut(searching);
      boolean moved =
          round(turns, starts) || round(0, starts) || (searching && round(workers, starts));
      if (keepSummits()) {
        madeAtLastMode = made;
      } else if (!moved) {
        return true;
      }
    }
    return false;
  }

  /** Along each axis that a lead shares with its summit, calls the top of a parabola. */
  private void followLeads(int count) {
    for (Lead lead : leads.subList(0, Math.min(count, leads.size()))) {
      double[] from = lead.image.unit();
      for (int j = 0; j < dim && calls.left() > 2; j++) {
        if (Math.abs(from[j] - lead.summit.unit()[j]) < 1e-9) {
          double step = from[j] < 0.5 ? 0.24 : -0.24;
          double[] values = callAlong(from, j, from[j] + step, from[j] + 2 * step);
          double bend = values.length < 2 ? 0 : 2 * values[0] - values[1] - lead.image.value();
          if (bend > 0) {
            double top = from[j] + step * (1 + (values[1] - lead.image.value()) / (2 * bend));
            callAlong(from, j, Math.max(0.01, Math.min(0.99, top)));
          }
        }
      }
    }
    leads = List.of();
  }

  private double[] callAlong(double[] from, int axis, double... coordinates) {
    List<double[]> points =
        Arrays.stream(coordinates).mapToObj(u -> Points.with(from, axis, u)).toList();
    return TrueValue.values(call(points));
  }

  private List<TrueValue> call(List<double[]> points) {
    made += points.size();
    return calls.call(points).stream().flatMap(Optional::stream).toList();
  }

  /** The value of the highest summit without mass. Any such shows that a higher one may hide. */
  public OptionalDouble runnerUp() {
    return summits.stream()
        .map(Climb::here)
        .filter(summit -> !mayHaveMass(summit))
        .mapToDouble(TrueValue::value)
        .max();
  }

  /** Whether an observation is near enough to the top. */
  public boolean mayHaveMass(TrueValue observation) {
    return observation.value() > TrueValue.top(calls.ordinary()) - Tuning.MASSLESS;
  }

  /** Makes one batch of calls, of which so many are global steps; false if it found none. */
  private boolean round(int globalSteps, Supplier<Optional<TrueValue>> starts) {
    int size = (int) Math.min(workers, calls.left());
    List<double[]> points = new ArrayList<>();
    List<Climb> moving = new ArrayList<>();
    while (moving.size() < size - globalSteps) {
      Climb climb = next(moving, starts).orElse(null);
      if (climb == null) {
        break;
      }
      Optional<double[]> point = climb.propose(random);
      point.ifPresent(points::add);
      (point.isPresent() ? moving : ended).add(climb);
      climbs.removeAll(ended);
    }
    for (int i = moving.size(); i < size && globalSteps > 0 && Mechanism.GLOBAL_STEPS.isOn(); i++) {
      global.propose(points, !summits.isEmpty()).ifPresent(points::add);
    }
    List<Optional<TrueValue>> found = calls.call(points);
    made += points.size();
    for (int i = 0; i < moving.size(); i++) {
      moving.get(i).accept(found.get(i));
      visited.add(moving.get(i).here());
    }
    return !points.isEmpty();
  }

  /** Keeps the summits of the climbs that have ended, and says whether one is a new mode. */
  private boolean keepSummits() {
    boolean isNew = false;
    for (Climb climb : ended) {
      boolean heavy = mayHaveMass(climb.here());
      if (!climb.hasJoined() && !(heavy && isOnKnownHill(climb.here()))) {
        isNew |= heavy;
        summits.add(climb);
        if (heavy && Mechanism.IMAGES.isOn()) {
          callImages(climb.here());
        }
      }
    }
    ended.clear();
    return isNew;
  }

  /** Calls those images of a summit that are not next to a high observation already. */
  private void callImages(TrueValue summit) {
    double[][] high = TrueValue.units(calls.ordinary().stream().filter(this::mayHaveMass).toList());
    List<double[]> points =
        Arrays.stream(calls.images(summit))
            .filter(unit -> Points.squaredGap(unit, high) > 1e-12)
            .limit(calls.left())
            .toList();
    List<TrueValue> found = call(points);
    if (summits.stream().allMatch(other -> other.here().value() <= summit.value())) {
      leads =
          TrueValue.bestFirst(found).stream()
              .filter(o -> !mayHaveMass(o))
              .map(o -> new Lead(summit, o))
              .toList();
    }
    for (TrueValue image : found) {
      if (mayHaveMass(image) && image.value() < summit.value() + 1 && visited.add(image)) {
        images.add(image);
      }
    }
  }

  /**
   * The hill-valley test (Ursem, 1999): whether there is no dip half-way to the nearest summit that
   * is about as high. Without it, a flat ridge would be any number of modes.
   */
  public boolean isOnKnownHill(TrueValue top) {
    double floor = top.value() - 2;
    List<TrueValue> peers =
        summits.stream().map(Climb::here).filter(o -> o.value() > floor).toList();
    List<double[]> middle =
        frame.nearest(peers, top.unit(), 1).stream()
            .map(peer -> Points.between(top.unit(), peer.unit(), 0.5))
            .toList();
    List<TrueValue> found = calls.call(middle).stream().flatMap(Optional::stream).toList();
    visited.addAll(found);
    return TrueValue.top(found) > floor;
  }

  /** The highest climb under way, unless there is none or a new one would start higher. */
  private Optional<Climb> next(List<Climb> moving, Supplier<Optional<TrueValue>> starts) {
    Optional<Climb> highest = climbs.stream().filter(c -> !moving.contains(c)).min(HIGHEST_FIRST);
    TrueValue start = starts.get().orElse(null);
    if (start == null || highest.filter(c -> c.here().value() >= start.value()).isPresent()) {
      return highest;
    }
    visited.add(start);
    climbs.add(climbFrom(start));
    return Optional.of(climbs.get(climbs.size() - 1));
  }

  /** It begins by half the way to higher ground, which may lie on a ridge to another mode. */
  private Climb climbFrom(TrueValue start) {
    double[][] higher =
        TrueValue.units(calls.ordinary().stream().filter(o -> o.value() > start.value()).toList());
    double gap = Math.sqrt(Points.squaredGap(frame.site(start.unit()), frame.sites(higher)));
    double boldness = Math.min(mostBoldness, gap / 2);
    return new Climb(start, global.shape(), reach, boldness, calls);
  }

  private Stream<TrueValue> hilltops() {
    List<TrueValue> all = calls.ordinary();
    return global.outline().stream()
        .filter(o -> !visited.contains(o))
        .filter(
            o ->
                o.equals(global.outline().get(0))
                    || TrueValue.nearest(all, o.unit(), dim + 1).stream()
                        .allMatch(other -> other.equals(o) || other.value() < o.value()));
  }

  /**
   * The new observation that is furthest from any higher one, for its rank (Preuss, 2010). Once the
   * search is over, only the highest counts.
   */
  private Optional<TrueValue> standsOut(boolean searching) {
    List<TrueValue> outline = global.outline();
    double[][] sites = frame.sites(TrueValue.units(outline));
    Optional<TrueValue> best = Optional.empty();
    double bestScore = 0;
    for (int i = 0; i < sites.length && (searching || i == 0); i++) {
      if (!visited.contains(outline.get(i))) {
        double gap = Points.squaredGap(sites[i], Arrays.copyOf(sites, i));
        if (gap / i > bestScore) {
          bestScore = gap / i;
          best = Optional.of(outline.get(i));
        }
      }
    }
    return best;
  }
}
