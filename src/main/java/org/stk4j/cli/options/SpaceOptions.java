package org.stk4j.cli.options;

import java.util.ArrayList;
import java.util.List;
import org.stk4j.io.ParameterSyntax;
import org.stk4j.optim.Space;
import picocli.CommandLine.Option;

/** The option that declares the parameters. */
public final class SpaceOptions {
  @Option(
      names = "--param",
      paramLabel = "NAME=RANGE",
      description =
          "A parameter: real a=-3:3, on a log scale rate=1e-5:1:log, integer n=1:10:int, in steps"
              + " temp=20:90:step=5, listed r=100,220,470, or categorical metal=iron,zinc."
              + " 'degree=2:5:int if kernel=poly' exists only for that level. Repeat it for each.")
  private List<String> parameters = new ArrayList<>();

  boolean isEmpty() {
    return parameters.isEmpty();
  }

  /** The parameters, of which there must be one at least. */
  public Space space() {
    if (isEmpty()) {
      throw new IllegalArgumentException("give at least one --param NAME=LOW:HIGH");
    }
    return Space.of(parameters.stream().map(ParameterSyntax::parse).toList());
  }
}
