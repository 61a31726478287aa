package org.stk4j.emulator.sampler;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.stk4j.emulator.data.Mechanism;
import org.stk4j.emulator.data.Tuning;
import org.stk4j.numerics.kernels.Ranks;
import org.stk4j.numerics.kernels.SampleWeights;
import org.stk4j.sampling.Box;
import org.stk4j.sampling.region.Region;

/**
 * Finds the modes of a density and their weights, before the walkers start. Short chains from many
 * hilltops give the kernels of a mixture, which importance sampling then refines (Beaujean and
 * Caldwell, 2013). A mode's weight so owes nothing to how it was found.
 */
public final class ModeSearch {
  /**
   * Where the walkers start, and the mixture from which they are offered jumps.
   *
   * @param jumps null if no mixture fits
   * @param isWhole false if the search had to end while modes might well be missing
   */
  public record Start(Sample[] walkers, @Nullable Mixture jumps, boolean isWhole) {}

  private final Target target;
  private final int effort;
  private final int particles;
  private final RandomGenerator random;
  private final List<StudentKernel> kernels = new ArrayList<>();
  private final List<StudentKernel> climbed = new ArrayList<>();
  private final List<Sample> seen = new ArrayList<>();

  /** The search takes calls in proportion to the burn-in, within limits. */
  public ModeSearch(Target target, int burnIn, RandomGenerator random) {
    this.target = target;
    this.effort = Math.max(25, Math.min(burnIn, 200));
    this.particles = Math.max(100, 4 * Math.min(burnIn, 1000));
    this.random = random;
  }

  /**
   * Searches the whole box. Tempering sees through ripples, and climbing keeps the narrow modes
   * that tempering loses.
   *
   * @param known points that may have mass, which matter if little of the box has any
   * @return at least {@code count} rough draws from the target, or none if no mass was found
   */
  public Sample[] temper(Sample[] known, int count) {
    Box box = target.box();
    double[][] units =
        new Region(box.dim(), unit -> target.at(box.fromUnit(unit))[0].hasMass())
            .points(Math.max(count, particles), box.toUnit(Sample.points(known)), random);
    Sample[] uniform = target.at(box.fromUnit(units));
    if (uniform.length == 0) {
      return uniform;
    }
    Arrays.stream(uniform).forEach(this::remember);
    Sample[] tempered = Tempering.run(target, uniform, this::remember, random);
    if (Mechanism.UNTEMPERED_CLIMBS.isOn()) {
      climbFrom(uniform);
    }
    climbFrom(tempered);
    StudentKernel.fit(Sample.points(tempered)).ifPresent(kernels::add);
    return tempered;
  }

  /** Takes in the modes that lie uphill of some points, and returns those points. */
  public Sample[] climbFrom(Sample[] known) {
    AdaptiveChain.Kernels found = climbs(known);
    climbed.addAll(found.each());
    kernels.addAll(found.each());
    found.pooled().ifPresent(kernels::add);
    return known;
  }

  private AdaptiveChain.Kernels climbs(Sample[] known) {
    int steps = effort * (target.box().dim() + 1) / 2;
    return AdaptiveChain.run(target, Hilltops.of(known, target.box()), steps, random);
  }

  private void remember(Sample sample) {
    if (sample.hasMass() && seen.size() < Tuning.REMEMBERED) {
      seen.add(sample);
    }
  }

  private Mixture.Population fit(int count) {
    Mixture.Population population = Mixture.even(kernels).adapt(target, count, random);
    for (int round = 1; round < Tuning.MIXTURE_ROUNDS; round++) {
      Mixture mixture = population.refitted();
      population =
          (round < Tuning.MIXTURE_ROUNDS - 2 ? mixture : mixture.pruned())
              .adapt(target, count, random);
    }
    return population;
  }

  /**
   * Draws the walkers from the modes by their weights.
   *
   * @param fallback the walkers if the mixture fits too badly, as it may in many dimensions
   */
  public Start start(Sample[] fallback) {
    if (kernels.isEmpty()) {
      return new Start(fallback, null, true);
    }
    boolean isWhole = true;
    if (!seen.isEmpty() && Mechanism.HIDDEN_MODES.isOn()) {
      HiddenModes hidden = new HiddenModes(target, starts -> climbs(starts).each(), random);
      isWhole = hidden.search(climbed, seen, 100 * effort, particles / 16);
      kernels.addAll(hidden.kernels());
    }
    Mixture.Population population =
        fit(Math.max(effort * Math.max(8, kernels.size() / 8), 4 * fallback.length));
    Sample[] draws = population.draws();
    double[] weights = population.weights();
    // Weighted draws without replacement (Efraimidis and Spirakis, 2006) span every direction.
    double[] keys = Arrays.stream(weights).map(w -> random.nextExponential() / w).toArray();
    Sample[] drawn =
        Arrays.stream(Ranks.ascending(keys))
            .limit(fallback.length)
            .mapToObj(i -> draws[i])
            .toArray(Sample[]::new);
    boolean fits = SampleWeights.effectiveSize(weights) > target.box().dim();
    return new Start(
        fits && Arrays.stream(drawn).allMatch(Sample::hasMass) ? drawn : fallback,
        population.refitted().pruned(),
        isWhole);
  }
}
