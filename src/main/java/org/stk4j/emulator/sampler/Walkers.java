package org.stk4j.emulator.sampler;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.stk4j.emulator.data.Points;

/**
 * Walkers that take turns at two moves: the stretch move of Goodman and Weare (2010), and a jump to
 * an independent draw from a fixed mixture (Tierney, 1994). Both keep detailed balance.
 */
public final class Walkers {
  /** A walker's distance to its partner is scaled by at most this factor, either way. */
  private static final double STRETCH = 2;

  private final Target screen;
  private final @Nullable Target exact;
  private final @Nullable Mixture jumps;
  private final RandomGenerator random;
  private final Sample[] screened;
  private final Sample[] states;
  private long steps;

  /** Walkers on a target. */
  public Walkers(Target target, ModeSearch.Start start, RandomGenerator random) {
    this(target, null, start.walkers().clone(), start.jumps(), random);
  }

  private Walkers(
      Target screen,
      @Nullable Target exact,
      Sample[] screened,
      @Nullable Mixture jumps,
      RandomGenerator random) {
    this.screen = screen;
    this.exact = exact;
    this.jumps = jumps;
    this.random = random;
    this.screened = screened;
    this.states = exact == null ? screened : exact.at(Sample.points(screened));
  }

  /**
   * The same walkers with delayed acceptance (Christen and Fox, 2005): only a move that a cheap
   * screen accepts is tried on the exact target.
   */
  public Walkers delayed(Target cheap, Target costly) {
    return new Walkers(cheap, costly, cheap.at(Sample.points(states)), jumps, random);
  }

  /** Where each walker is. */
  public Sample[] states() {
    return states.clone();
  }

  /** Proposes one move to each walker, and returns how many were accepted. */
  public int step() {
    if (jumps != null && ++steps % 2 == 0) {
      return jump(jumps);
    }
    int half = states.length / 2;
    return stretch(0, half, half, states.length) + stretch(half, states.length, 0, half);
  }

  private int stretch(int from, int to, int partnersFrom, int partnersTo) {
    double[][] proposals = new double[to - from][];
    double[] logOdds = new double[to - from];
    for (int i = 0; i < proposals.length; i++) {
      double root = 1 + (STRETCH - 1) * random.nextDouble();
      double factor = root * root / STRETCH;
      double[] partner = states[random.nextInt(partnersFrom, partnersTo)].x();
      proposals[i] = Points.between(partner, states[from + i].x(), factor);
      logOdds[i] = (partner.length - 1) * Math.log(factor);
    }
    return decide(from, proposals, logOdds);
  }

  private int jump(Mixture mixture) {
    double[][] proposals = new double[states.length][];
    double[] logOdds = new double[states.length];
    for (int i = 0; i < proposals.length; i++) {
      proposals[i] = mixture.draw(random);
      logOdds[i] = mixture.logDensity(states[i].x()) - mixture.logDensity(proposals[i]);
    }
    return decide(0, proposals, logOdds);
  }

  /**
   * Tests the proposals of the walkers from a given one on.
   *
   * @param logOdds how much likelier each reverse move is to be proposed
   */
  private int decide(int from, double[][] proposals, double[] logOdds) {
    Sample[] first = screen.at(proposals);
    int[] movers = new int[first.length];
    int count = 0;
    for (int i = 0; i < first.length; i++) {
      if (Sample.accepts(first[i].value() - screened[from + i].value() + logOdds[i], random)) {
        first[count] = first[i];
        movers[count++] = from + i;
      }
    }
    Sample[] second = exact == null ? first : exact.at(Sample.points(Arrays.copyOf(first, count)));
    int accepted = 0;
    for (int k = 0; k < count; k++) {
      int walker = movers[k];
      double screenGain = first[k].value() - screened[walker].value();
      if (exact == null
          || Sample.accepts(second[k].value() - states[walker].value() - screenGain, random)) {
        screened[walker] = first[k];
        states[walker] = second[k];
        accepted++;
      }
    }
    return accepted;
  }
}
