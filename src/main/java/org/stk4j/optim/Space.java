package org.stk4j.optim;

import static org.stk4j.numerics.kernels.Arguments.require;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.stk4j.numerics.kernels.Shapes;
import org.stk4j.sampling.Box;

/**
 * Where to search. A point is a {@code double[]} with one value for each parameter, in their order.
 *
 * @param parameters at least one, with distinct names
 */
public record Space(List<Parameter> parameters) {

  /** Checks that the names are distinct. */
  public Space {
    parameters = List.copyOf(parameters);
    require(!parameters.isEmpty(), "A space needs at least one parameter");
    Set<String> names = new HashSet<>();
    for (Parameter parameter : parameters) {
      require(names.add(parameter.name()), "Two parameters are named " + parameter.name());
    }
  }

  /** The space of these parameters. */
  public static Space of(Parameter... parameters) {
    return new Space(List.of(parameters));
  }

  /** The space of these parameters. */
  public static Space of(List<Parameter> parameters) {
    return new Space(parameters);
  }

  /** Real parameters named x1, x2 and so on. */
  public static Space of(Box box) {
    return new Space(
        IntStream.range(0, box.dim())
            .mapToObj(j -> Parameter.real("x" + (j + 1), box.lower(j), box.upper(j)))
            .toList());
  }

  /** The number of parameters. */
  public int dim() {
    return parameters.size();
  }

  /** The place of a parameter in a point; an unknown name is refused. */
  public int indexOf(String name) {
    List<String> names = parameters.stream().map(Parameter::name).toList();
    require(names.contains(name), "No parameter is named " + name + "; there are " + names);
    return names.indexOf(name);
  }

  /** The value of a parameter at a point. */
  public double value(double[] x, String name) {
    Shapes.requireLength("x", x, dim());
    return x[indexOf(name)];
  }

  /** The name of a categorical parameter's level at a point. */
  public String level(double[] x, String name) {
    return parameters.get(indexOf(name)).format(value(x, name));
  }

  /** Whether every value is one that its parameter allows. */
  public boolean contains(double[] x) {
    Shapes.requireLength("x", x, dim());
    return IntStream.range(0, x.length).allMatch(j -> parameters.get(j).contains(x[j]));
  }

  /** {@link Parameter#fromUnit} of each coordinate. */
  public double[] fromUnit(double[] u) {
    Shapes.requireLength("u", u, dim());
    return IntStream.range(0, u.length)
        .mapToDouble(j -> parameters.get(j).fromUnit(u[j]))
        .toArray();
  }

  /** {@link Parameter#toUnit} of each coordinate. */
  public double[] toUnit(double[] x) {
    Shapes.requireLength("x", x, dim());
    return IntStream.range(0, x.length).mapToDouble(j -> parameters.get(j).toUnit(x[j])).toArray();
  }
}
