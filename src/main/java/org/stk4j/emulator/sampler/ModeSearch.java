package org.stk4j.emulator.sampler;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.stk4j.numerics.kernels.Products;
import org.stk4j.numerics.kernels.Ranks;

/**
 * Finds the modes of a density and their weights, before the walkers start. Short chains from many
 * hilltops give the kernels of a mixture, which importance sampling then refines (Beaujean and
 * Caldwell, 2013). A mode's weight so owes nothing to how it was found.
 */
public final class ModeSearch {
  private static final int HILLTOPS = 12;
  private static final int ROUNDS = 5;

  /** Past this burn-in only the tempered population grows. */
  private static final int FULL_EFFORT = 200;

  /**
   * Where the walkers start, and the mixture from which they are offered jumps.
   *
   * @param jumps null if no mixture fits
   */
  public record Start(Sample[] walkers, @Nullable Mixture jumps) {}

  private final Target target;
  private final int effort;
  private final RandomGenerator random;
  private final List<StudentKernel> kernels = new ArrayList<>();

  /** The search takes calls in proportion to the burn-in. */
  public ModeSearch(Target target, int burnIn, RandomGenerator random) {
    this.target = target;
    this.effort = Math.min(burnIn, FULL_EFFORT);
    this.random = random;
  }

  /**
   * Searches the whole box, from points with mass that are spread evenly over it. Tempering sees
   * through ripples, and climbing keeps the narrow modes that tempering loses.
   *
   * @return rough draws from the target
   */
  public Sample[] temper(Sample[] uniform) {
    Sample[] tempered = Tempering.run(target, uniform, random);
    climbFrom(uniform);
    climbFrom(tempered);
    StudentKernel.fit(Sample.points(tempered)).ifPresent(kernels::add);
    return tempered;
  }

  /** Takes in the modes that lie uphill of some points. */
  public void climbFrom(Sample[] known) {
    int steps = effort * (target.box().dim() + 1) / 2;
    kernels.addAll(AdaptiveChain.run(target, hilltops(known), steps, random));
  }

  /**
   * Draws the walkers from the modes by their weights.
   *
   * @param fallback the walkers if the mixture fits too badly, as it may in many dimensions
   */
  public Start start(Sample[] fallback) {
    if (kernels.isEmpty()) {
      return new Start(fallback, null);
    }
    int count = Math.max(8 * effort, 4 * fallback.length);
    Mixture.Population population = Mixture.even(kernels).adapt(target, count, random);
    for (int round = 1; round < ROUNDS; round++) {
      Mixture mixture = population.refitted();
      population = (round < ROUNDS - 2 ? mixture : mixture.pruned()).adapt(target, count, random);
    }
    Sample[] draws = population.draws();
    double[] weights = population.weights();
    // Weighted draws without replacement (Efraimidis and Spirakis, 2006) span every direction.
    double[] keys = Arrays.stream(weights).map(w -> random.nextExponential() / w).toArray();
    Sample[] drawn =
        Arrays.stream(Ranks.ascending(keys))
            .limit(fallback.length)
            .mapToObj(i -> draws[i])
            .toArray(Sample[]::new);
    boolean fits = Weights.effectiveSize(weights) > target.box().dim();
    if (Boolean.getBoolean("dbg")) System.out.println("ess " + Weights.effectiveSize(weights));
    return new Start(
        fits && Arrays.stream(drawn).allMatch(Sample::hasMass) ? drawn : fallback,
        population.refitted().pruned());
  }

  /** The points furthest from any higher one: nearest-better clustering (Preuss, 2010). */
  private List<Sample> hilltops(Sample[] samples) {
    Sample[] sorted =
        Arrays.stream(samples)
            .filter(Sample::hasMass)
            .sorted(Comparator.comparingDouble(Sample::value).reversed())
            .toArray(Sample[]::new);
    double[][] units = target.box().toUnit(Sample.points(sorted));
    double[] isolation = new double[units.length];
    Arrays.setAll(
        isolation,
        i ->
            -IntStream.range(0, i)
                .mapToDouble(higher -> Products.squaredDistance(units[i], units[higher]))
                .min()
                .orElse(Double.POSITIVE_INFINITY));
    return Arrays.stream(Ranks.ascending(isolation)).limit(HILLTOPS).mapToObj(i -> sorted[i]).toList();
  }
}
