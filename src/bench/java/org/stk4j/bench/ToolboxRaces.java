package org.stk4j.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.stk4j.io.Variables;
import org.stk4j.sampling.Sampling;

/** The functions of a set of points: designs, distances and Pareto sets. */
final class ToolboxRaces {
  /** The target where the peer's time goes to C or to whole-array operations. */
  static final double COMPILED = 2;

  /** The target where it goes to a loop that Octave interprets. */
  static final double INTERPRETED = 20;

  private ToolboxRaces() {}

  static List<Race> all() {
    List<Race> races = new ArrayList<>(DesignRaces.all());
    races.addAll(DistanceRaces.all());
    races.addAll(ParetoRaces.all());
    return races;
  }

  /** A race on the points that the peers call {@code x}. */
  static Race on(String name, Supplier<double[][]> points, Function<double[][], Object> ours) {
    return on(name, points, () -> new double[0][], (x, y) -> ours.apply(x));
  }

  /** A race on the points that the peers call {@code x} and {@code y}. */
  static Race on(
      String name,
      Supplier<double[][]> first,
      Supplier<double[][]> second,
      BiFunction<double[][], double[][], Object> ours) {
    return Race.of(
        name,
        () -> Variables.empty().with("x", first.get()).with("y", second.get()),
        in -> {
          double[][] x = in.matrix("x");
          double[][] y = in.matrix("y");
          return () -> ours.apply(x, y);
        });
  }

  static String shape(int[] size) {
    return size[0] + " × " + size[1];
  }

  static double[][] cloud(int... size) {
    return Sampling.randUnif(size[0], size[1], 1);
  }
}
