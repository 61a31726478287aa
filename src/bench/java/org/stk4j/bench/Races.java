package org.stk4j.bench;

import java.util.List;

/** The races of one table. */
record Races(String title, List<Race> races) {
  static List<Races> all() {
    return List.of(
        new Races("Criteria", CriteriaRaces.all()),
        new Races("Distributions", DistribRaces.all()),
        new Races("Kriging", KrigingRaces.all()),
        new Races("The optimiser", OptimizerRaces.all()),
        new Races("The emulator", EmulatorRaces.all()),
        new Races("Designs and Pareto sets", ToolboxRaces.all()));
  }

  /** Names would not survive every platform's command line, so races are told apart by number. */
  static Race numbered(int number) {
    return all().stream().flatMap(table -> table.races.stream()).toList().get(number);
  }
}
