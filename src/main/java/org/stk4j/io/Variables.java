package org.stk4j.io;

import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.stk4j.numerics.StkException;

/**
 * An immutable MATLAB workspace: named matrices and texts, in order. A struct's fields have dotted
 * names, such as {@code model.param}. Every getter throws an {@link IllegalArgumentException} that
 * names the variable if it is missing or has another shape.
 */
public final class Variables {
  private static final Variables EMPTY = new Variables(Map.of());
  private static final int NAMES_IN_A_MESSAGE = 20;

  /** Each value is a {@link Matrix}, a {@link String} or {@link Unusable}. */
  private final Map<String, Object> values;

  /** A variable that is in a file, but is neither a real matrix nor a text. */
  record Unusable(String reason) {}

  /** Takes ownership of the map. */
  Variables(Map<String, Object> values) {
    this.values = values;
  }

  /** Returns the workspace with no variable. */
  public static Variables empty() {
    return EMPTY;
  }

  /** Returns a copy with a matrix set. */
  public Variables with(String name, Matrix value) {
    return put(name, value);
  }

  /** Returns a copy with a scalar set. */
  public Variables with(String name, double value) {
    return put(name, Matrix.column(value));
  }

  /** Returns a copy with a column set. */
  public Variables with(String name, double[] column) {
    return put(name, Matrix.column(column));
  }

  /** Returns a copy with a matrix set from its rows. */
  public Variables with(String name, double[][] rows) {
    return put(name, Matrix.of(rows));
  }

  /** Returns a copy with a text set. */
  public Variables with(String name, String text) {
    return put(name, text);
  }

  /** Returns a copy with a column of Java indices set as MATLAB's, so that -1 becomes 0. */
  public Variables withIndices(String name, int[] indices) {
    return with(name, Arrays.stream(indices).mapToDouble(index -> index + 1).toArray());
  }

  /** Returns a copy in which a variable, or a struct with its fields, has another name. */
  public Variables renamed(String from, String to) {
    Map<String, Object> copy = new LinkedHashMap<>();
    values.forEach(
        (name, value) ->
            copy.put(rootOf(name).equals(from) ? to + name.substring(from.length()) : name, value));
    return new Variables(copy);
  }

  /** Returns the name of the struct that a field belongs to, or else the name itself. */
  public static String rootOf(String name) {
    int dot = name.indexOf('.');
    return dot < 0 ? name : name.substring(0, dot);
  }

  /** Returns the names, in order. */
  public Set<String> names() {
    return Collections.unmodifiableSet(values.keySet());
  }

  /** Tells whether the variable exists. */
  public boolean has(String name) {
    return values.containsKey(name);
  }

  /** Returns a variable's or struct's name, or the only one that differs just in letter case. */
  public Optional<String> spelling(String name) {
    List<String> alike =
        values.keySet().stream()
            .flatMap(full -> Stream.of(full, rootOf(full)))
            .filter(name::equalsIgnoreCase)
            .distinct()
            .toList();
    return alike.stream().filter(other -> alike.size() == 1 || other.equals(name)).findFirst();
  }

  /** Returns the full names of a struct's fields, or else just the name. */
  public List<String> parts(String name) {
    List<String> fields =
        values.keySet().stream().filter(full -> full.startsWith(name + ".")).toList();
    return fields.isEmpty() ? List.of(name) : fields;
  }

  /** Tells whether the variable exists and is a text. */
  public boolean isText(String name) {
    return values.get(name) instanceof String;
  }

  /** Returns a numeric variable. */
  public Matrix get(String name) {
    if (find(name) instanceof Matrix matrix) {
      return matrix;
    }
    throw new IllegalArgumentException(name + " is text, expected numbers");
  }

  /** Returns a text. */
  public String text(String name) {
    if (find(name) instanceof String text) {
      return text;
    }
    throw new IllegalArgumentException(name + " is numeric, expected text");
  }

  /** Returns the rows of a matrix. */
  public double[][] matrix(String name) {
    return get(name).toRows();
  }

  /** Returns a row, a column or an empty matrix. */
  public double[] vector(String name) {
    Matrix matrix = get(name);
    if (matrix.rows() > 1 && matrix.columns() > 1) {
      throw incorrectSize(name, "a vector");
    }
    return matrix.toRowMajor();
  }

  /** Returns a 1×1 matrix. */
  public double scalar(String name) {
    if (get(name).size() != 1) {
      throw incorrectSize(name, "a scalar");
    }
    return get(name).get(0, 0);
  }

  /** Returns a 1×1 matrix, or {@code fallback} if the variable is absent or empty. */
  public double scalar(String name, double fallback) {
    return has(name) && get(name).size() > 0 ? scalar(name) : fallback;
  }

  /** Returns a scalar that is a whole number. */
  public int integer(String name) {
    double value = scalar(name);
    if (value != (int) value) {
      throw new StkException("InvalidArgument", name + " is " + value + ", expected an integer");
    }
    return (int) value;
  }

  private Variables put(String name, Object value) {
    Map<String, Object> copy = new LinkedHashMap<>(values);
    copy.put(name, value);
    return new Variables(copy);
  }

  private Object find(String name) {
    Object value = values.get(name);
    if (value == null) {
      List<String> some = values.keySet().stream().limit(NAMES_IN_A_MESSAGE).toList();
      String found = some.isEmpty() ? "none" : String.join(", ", some);
      String more = some.size() < values.size() ? ", ..." : "";
      throw new IllegalArgumentException(
          "variable " + name + " is missing (found: " + found + more + ")");
    }
    if (value instanceof Unusable unusable) {
      throw new IllegalArgumentException(
          name + " " + unusable.reason() + ", expected real numbers");
    }
    return value;
  }

  private StkException incorrectSize(String name, String wanted) {
    return new StkException(
        "IncorrectSize", name + " is " + get(name).shape() + ", expected " + wanted);
  }
}
