package org.stk4j.bench;

import static org.stk4j.bench.ToolboxRaces.INTERPRETED;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.stk4j.io.Variables;
import org.stk4j.sampling.Box;
import org.stk4j.sampling.Sampling;

/** The designs of experiments that take a search, beside STK. */
final class DesignRaces {
  private DesignRaces() {}

  static List<Race> all() {
    List<Race> races = new ArrayList<>();
    for (int[] size : new int[][] {{20, 2}, {400, 10}}) {
      races.add(
          design("maximinlhs", size, INTERPRETED, (n, dim) -> Sampling.maximinLhs(n, dim, 1)));
    }
    Box box = Box.unit(3);
    int[] levels = {320, 80, 20};
    String sizes = Arrays.toString(levels);
    races.add(design("nestedlhs", sizes, 3, INTERPRETED, () -> Sampling.nestedLhs(levels, box, 1)));
    races.add(
        design("nesteddesign", sizes, 3, INTERPRETED, () -> Sampling.nestedDesign(levels, box, 1)));
    return races;
  }

  private static Race design(
      String name, int[] size, double target, BiFunction<Integer, Integer, Object> ours) {
    return design(name, "" + size[0], size[1], target, () -> ours.apply(size[0], size[1]));
  }

  private static Race design(String name, String n, int dim, double target, Supplier<Object> ours) {
    return Race.of(
            name + ", " + n + " × " + dim, () -> Variables.empty().with("d", dim), in -> ours)
        .stk(target, "", "x = stk_sampling_" + name + " (" + n + ", d)");
  }
}
