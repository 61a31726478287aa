package org.stk4j.emulator.sampler;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.stk4j.emulator.data.Images;
import org.stk4j.emulator.data.Tuning;
import org.stk4j.sampling.Box;

/**
 * Looks for the modes that tempering loses: the {@link Images} of known ones, and narrow ones. A
 * narrow mode may stand above the others on a millionth of the box, and a point there is not high;
 * but it is higher than the known modes foresee.
 */
final class HiddenModes {
  /** The search ends once each mode has stood above the others at so many of its points. */
  private static final int ENOUGH_HITS = 300;

  /** If it has to end when one has had fewer, another like it may well have had none. */
  private static final int LEAST_HITS = 5;

  /** A mode with less of the heaviest one's mass, as a logarithm, does not prolong the search. */
  private static final double LIGHT = -7;

  /** A point is unforeseen if it has less than this share of the depth that was foreseen. */
  private static final double SHALLOW = 0.98;

  private static final int MOST_PEAKS = 200;

  private final Target target;
  private final Box box;
  private final Function<Sample[], List<StudentKernel>> climber;
  private final RandomGenerator random;
  private final List<Peak> peaks = new ArrayList<>();

  /** For each distinct mode, at how many points it has stood above the other heavy ones. */
  private final Map<Peak, Integer> hits = new HashMap<>();

  private final List<Peak> unmirrored = new ArrayList<>();

  /** The climber gives the modes uphill of the hilltops among some points. */
  HiddenModes(
      Target target, Function<Sample[], List<StudentKernel>> climber, RandomGenerator random) {
    this.target = target;
    this.box = target.box();
    this.climber = climber;
    this.random = random;
  }

  /**
   * Searches in rounds of so many points, for as long as a rare mode suggests a rarer one.
   *
   * @param seen points that have been tried already
   * @return whether it is confident
   */
  boolean search(List<StudentKernel> known, List<Sample> seen, int points, int rounds) {
    add(known);
    climbUnforeseen(seen);
    for (int round = 0; round < rounds && fewestHits() < ENOUGH_HITS; round++) {
      climbImages();
      if (peaks.size() >= MOST_PEAKS) {
        return false;
      }
      List<Sample> batch =
          List.of(target.at(Stream.generate(this::draw).limit(points).toArray(double[][]::new)));
      count(batch);
      climbUnforeseen(batch);
    }
    return fewestHits() >= LEAST_HITS;
  }

  /** The kernels of the modes that may have mass. */
  List<StudentKernel> kernels() {
    return peaksAbove(-Tuning.MASSLESS).stream().map(Peak::kernel).toList();
  }

  /** Drawn towards the middle: in the corners, all modes are so far down that any stands out. */
  private double[] draw() {
    double scale = 1 - random.nextDouble() / 2;
    double[] unit = new double[box.dim()];
    Arrays.setAll(unit, j -> 0.5 + scale * (random.nextDouble() - 0.5));
    return box.fromUnit(unit);
  }

  private void add(List<StudentKernel> kernels) {
    for (StudentKernel kernel : kernels) {
      if (!isOnKnownSummit(target.at(kernel.centre())[0])) {
        Peak peak = Peak.of(kernel, target);
        Sample top = new Sample(peak.kernel().centre(), peak.height());
        if (top.hasMass() && (peak.isSummit() ? !isOnKnownSummit(top) : isApart(top.x()))) {
          peaks.add(peak);
          unmirrored.add(peak);
        }
      }
    }
  }

  private boolean isOnKnownSummit(Sample sample) {
    return peaks.stream()
        .anyMatch(peak -> peak.isSummit() && Math.abs(peak.at(sample.x()) - sample.value()) < 0.5);
  }

  private boolean isApart(double[] x) {
    return peaks.stream().allMatch(peak -> peak.kernel().squaredDistance(x) > 25 * x.length);
  }

  private void climbImages() {
    while (!unmirrored.isEmpty() && peaks.size() < MOST_PEAKS) {
      Peak peak = unmirrored.remove(unmirrored.size() - 1);
      if (peaksAbove(LIGHT).contains(peak)) {
        add(
            climber.apply(
                Arrays.stream(target.at(Images.of(peak.kernel().centre(), box)))
                    .filter(image -> image.value() > peak.height() - Tuning.MASSLESS)
                    .filter(image -> foreseen(image.x()) < image.value() - box.dim())
                    .toArray(Sample[]::new)));
      }
    }
  }

  private void climbUnforeseen(List<Sample> samples) {
    record Share(Sample sample, double ofDepth) {}
    double top = peaks.stream().mapToDouble(Peak::height).max().orElse(0) + 4 * box.dim();
    add(
        climber.apply(
            samples.stream()
                .filter(Sample::hasMass)
                .map(s -> new Share(s, (top - s.value()) / (top - foreseen(s.x()))))
                .filter(share -> share.ofDepth < SHALLOW)
                .sorted(Comparator.comparingDouble(Share::ofDepth))
                .limit(10L * Tuning.HILLTOPS)
                .map(Share::sample)
                .toArray(Sample[]::new)));
  }

  private double foreseen(double[] x) {
    double highest = Double.NEGATIVE_INFINITY;
    for (Peak peak : peaks) {
      highest = Math.max(highest, peak.at(x));
    }
    return highest;
  }

  private void count(List<Sample> batch) {
    List<Peak> heavy = peaksAbove(LIGHT);
    // A rough peak may be any stretch of a ridge, so its size says nothing of other modes.
    heavy.stream().filter(peak -> !peak.isSummit()).forEach(peak -> hits.put(peak, ENOUGH_HITS));
    for (Sample sample : batch) {
      heavy.stream()
          .max(Comparator.comparingDouble(peak -> peak.at(sample.x())))
          .ifPresent(peak -> hits.merge(peak, 1, Integer::sum));
    }
  }

  private int fewestHits() {
    return peaksAbove(LIGHT).stream()
        .mapToInt(peak -> hits.getOrDefault(peak, 0))
        .min()
        .orElse(ENOUGH_HITS);
  }

  private List<Peak> peaksAbove(double logShare) {
    double heaviest = peaks.stream().mapToDouble(Peak::logMass).max().orElse(0);
    return peaks.stream().filter(peak -> peak.logMass() > heaviest + logShare).toList();
  }
}
