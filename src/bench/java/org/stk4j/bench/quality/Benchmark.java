package org.stk4j.bench.quality;

import java.util.List;
import java.util.stream.Stream;

/** One row of the quality table. */
interface Benchmark {
  String name();

  int dim();

  int initialPoints();

  int budget();

  /** The regret under which a run is in the global basin; NaN if that is not counted. */
  double basinGap();

  Task task(int seed);

  static List<Benchmark> all() {
    return Stream.of(Problems.TUNING, Problems.FURTHER, FrontProblem.ALL)
        .<Benchmark>flatMap(List::stream)
        .toList();
  }
}
