package org.stk4j.bench;

import java.io.IOException;
import java.nio.file.Path;
import org.stk4j.io.Workspaces;
import org.stk4j.testing.Programs;

/** Times a race's first call in a fresh JVM, where its code is neither loaded nor compiled. */
public final class ColdCall {
  private ColdCall() {}

  static double seconds(int race, Path workspace) {
    return Double.parseDouble(
        Programs.output(
            Programs.java(ColdCall.class.getName(), Integer.toString(race), workspace.toString())));
  }

  public static void main(String[] args) throws IOException {
    Race race = Races.numbered(Integer.parseInt(args[0]));
    System.out.print(Stopwatch.once(race.ours().apply(Workspaces.read(Path.of(args[1])))));
  }
}
