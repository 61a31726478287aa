package org.stk4j.io;

import static java.util.stream.Collectors.toSet;

import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.stk4j.io.workspaces.Subscripts;
import org.stk4j.io.workspaces.Value;
import org.stk4j.numerics.StkException;

/**
 * An immutable MATLAB workspace: named matrices and texts, in order. Parts are named as in MATLAB:
 * {@code model.param}, {@code runs(2).best}, <code>c{1,3}</code>, {@code A(:,:,2)}, and {@code
 * zp.mean} for a dataframe's column. Every getter throws an {@link IllegalArgumentException} that
 * names the variable if it is missing or has another shape.
 */
public final class Variables {
  private static final Variables EMPTY = new Variables(Map.of());
  private static final int NAMES_IN_A_MESSAGE = 20;
  private static final String SUBSCRIPT_STARTS = ".({";

  /** The fields of a 1×1 struct stand here one by one, under dotted names. */
  private final Map<String, Value> values;

  private Variables(Map<String, Value> values) {
    this.values = values;
  }

  static Variables of(Map<String, Value> variables) {
    Map<String, Value> values = new LinkedHashMap<>();
    variables.forEach((name, value) -> flatten(name, value, values));
    return new Variables(values);
  }

  private static void flatten(String name, Value value, Map<String, Value> values) {
    if (value instanceof Value.Struct struct
        && struct.elements().size() == 1
        && !struct.elements().get(0).isEmpty()) {
      struct.elements().get(0).forEach((field, part) -> flatten(name + "." + field, part, values));
    } else {
      values.put(name, value);
    }
  }

  /** Returns the variables with their structs put together again. */
  Map<String, Value> nested() {
    Map<String, Value> nested = new LinkedHashMap<>();
    for (String name : values.keySet()) {
      nested.computeIfAbsent(rootOf(name), this::find);
      if (!name.equals(rootOf(name)) && values.containsKey(rootOf(name))) {
        throw new IllegalArgumentException(rootOf(name) + " has both a value and the part " + name);
      }
      if (name.contains("(") || name.contains("{")) {
        throw new IllegalArgumentException(name + " names a part of an array, not a variable");
      }
    }
    return nested;
  }

  /** Returns the workspace with no variable. */
  public static Variables empty() {
    return EMPTY;
  }

  /** Returns a copy with a matrix set. */
  public Variables with(String name, Matrix value) {
    return put(name, Value.of(value));
  }

  /** Returns a copy with a scalar set. */
  public Variables with(String name, double value) {
    return with(name, Matrix.column(value));
  }

  /** Returns a copy with a column set. */
  public Variables with(String name, double[] column) {
    return with(name, Matrix.column(column));
  }

  /** Returns a copy with a matrix set from its rows. */
  public Variables with(String name, double[][] rows) {
    return with(name, Matrix.of(rows));
  }

  /** Returns a copy with a text set. */
  public Variables with(String name, String text) {
    return put(name, Value.of(text));
  }

  /** Returns a copy with a column of Java indices set as MATLAB's, so that -1 becomes 0. */
  public Variables withIndices(String name, int[] indices) {
    return with(name, Arrays.stream(indices).mapToDouble(index -> index + 1).toArray());
  }

  /** Returns a copy with all the variables of another workspace, which replace their namesakes. */
  public Variables with(Variables others) {
    Set<String> replaced = others.names().stream().map(Variables::rootOf).collect(toSet());
    Map<String, Value> copy = new LinkedHashMap<>(values);
    copy.keySet().removeIf(name -> replaced.contains(rootOf(name)));
    copy.putAll(others.values);
    return new Variables(copy);
  }

  /** Returns the workspace that holds just this variable, struct or part, under another name. */
  public Variables as(String name, String newName) {
    return of(Map.of(newName, find(name)));
  }

  /** Returns a copy in which a variable, or a struct with its fields, has another name. */
  public Variables renamed(String from, String to) {
    Map<String, Value> copy = new LinkedHashMap<>();
    values.forEach(
        (name, value) ->
            copy.put(rootOf(name).equals(from) ? to + name.substring(from.length()) : name, value));
    return new Variables(copy);
  }

  /** Returns the fields of a struct, such as {@code runs(2)}, as a workspace. */
  public Variables fields(String name) {
    if (find(name) instanceof Value.Struct struct && struct.elements().size() == 1) {
      return of(struct.elements().get(0));
    }
    throw wrongKind(name, "one struct");
  }

  /** Returns the name of the variable that a field or an item belongs to, or else the name. */
  public static String rootOf(String name) {
    int end = 0;
    while (end < name.length() && SUBSCRIPT_STARTS.indexOf(name.charAt(end)) < 0) {
      end++;
    }
    return name.substring(0, end);
  }

  /** Returns the names, in order; those of a 1×1 struct's fields stand for the struct's. */
  public Set<String> names() {
    return Collections.unmodifiableSet(values.keySet());
  }

  /** Tells whether the variable or part exists. For a 1×1 struct, ask about a field. */
  public boolean has(String name) {
    return stored(name).isPresent();
  }

  /** Tells whether it exists and is not empty: to STK, an empty argument asks for the default. */
  public boolean isGiven(String name) {
    return has(name) && get(name).size() > 0;
  }

  /** Tells whether it exists and is a real matrix. */
  public boolean isNumeric(String name) {
    return stored(name).orElse(null) instanceof Value.Numbers;
  }

  /** Tells whether it exists and was saved in single precision. */
  public boolean isSingle(String name) {
    return stored(name).orElse(null) instanceof Value.Numbers numbers && numbers.single();
  }

  /** Returns the size of a variable of any kind, as MATLAB's {@code size} does. */
  public int[] size(String name) {
    return readable(name).size().clone();
  }

  /**
   * Returns the full names of the items of a cell array or a struct array, the pages of an N-d
   * array, or the rows of a char matrix, in MATLAB's order.
   */
  public List<String> items(String name) {
    if (readable(name) instanceof Value.Numbers) {
      throw wrongKind(name, "a cell array, a struct array or an N-d array");
    }
    return Subscripts.of(find(name)).stream().map(subscript -> name + subscript).toList();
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
    return stored(name).orElse(null) instanceof Value.Text text && text.rows().size() == 1;
  }

  /** Returns a numeric variable. */
  public Matrix get(String name) {
    if (find(name) instanceof Value.Numbers numbers) {
      return numbers.matrix();
    }
    throw wrongKind(name, "numbers");
  }

  /** Returns a text, or the name of a function handle. */
  public String text(String name) {
    if (find(name) instanceof Value.Text text && text.rows().size() == 1) {
      return text.rows().get(0);
    }
    throw wrongKind(name, "text");
  }

  /** Returns the rows of a char matrix, or the texts in a cell array. */
  public List<String> texts(String name) {
    return items(name).stream().map(this::text).toList();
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
    return isGiven(name) ? scalar(name) : fallback;
  }

  /** Returns a scalar that is a whole number. */
  public int integer(String name) {
    double value = scalar(name);
    if (value != (int) value) {
      throw new StkException("InvalidArgument", name + " is " + value + ", expected an integer");
    }
    return (int) value;
  }

  private Variables put(String name, Value value) {
    Map<String, Value> copy = new LinkedHashMap<>(values);
    copy.put(name, value);
    return new Variables(copy);
  }

  /** Returns a stored value, or a part of one. */
  private Optional<Value> stored(String name) {
    Value value = values.get(name);
    int last = lastSubscript(name);
    return value != null || last <= 0
        ? Optional.ofNullable(value)
        : stored(name.substring(0, last))
            .flatMap(whole -> Subscripts.select(whole, name.substring(last)));
  }

  private static int lastSubscript(String name) {
    return SUBSCRIPT_STARTS.chars().map(name::lastIndexOf).max().orElseThrow();
  }

  /** As {@link #stored}, but also puts a 1×1 struct together, which {@code s(1)} names too. */
  private Optional<Value> lookUp(String name) {
    return stored(name).or(() -> struct(name)).or(() -> partOfStruct(name));
  }

  private Optional<Value> struct(String name) {
    Map<String, Value> fields = new LinkedHashMap<>();
    for (String full : values.keySet()) {
      if (full.startsWith(name + ".")) {
        String field = rootOf(full.substring(name.length() + 1));
        fields.computeIfAbsent(field, absent -> find(name + "." + field));
      }
    }
    return fields.isEmpty() ? Optional.empty() : Optional.of(Value.of(fields));
  }

  private Optional<Value> partOfStruct(String name) {
    int last = lastSubscript(name);
    return last <= 0
        ? Optional.empty()
        : lookUp(name.substring(0, last))
            .flatMap(whole -> Subscripts.select(whole, name.substring(last)));
  }

  private Value find(String name) {
    return lookUp(name).orElseThrow(() -> missing(name));
  }

  private Value readable(String name) {
    Value value = find(name);
    if (value instanceof Value.Unreadable) {
      throw new IllegalArgumentException(Subscripts.describe(name, value));
    }
    return value;
  }

  private IllegalArgumentException missing(String name) {
    for (int end = lastSubscript(name); end > 0; end = lastSubscript(name.substring(0, end))) {
      String whole = name.substring(0, end);
      if (has(whole)) {
        return new IllegalArgumentException("variable " + name + " is missing: " + kind(whole));
      }
    }
    List<String> some = values.keySet().stream().limit(NAMES_IN_A_MESSAGE).toList();
    String found = some.isEmpty() ? "none" : String.join(", ", some);
    String more = some.size() < values.size() ? ", ..." : "";
    return new IllegalArgumentException(
        "variable " + name + " is missing (found: " + found + more + ")");
  }

  private IllegalArgumentException wrongKind(String name, String wanted) {
    boolean isPlain = isText(name) || find(name) instanceof Value.Numbers;
    return new IllegalArgumentException(kind(name) + (isPlain ? ", expected " + wanted : ""));
  }

  private String kind(String name) {
    if (find(name) instanceof Value.Numbers numbers) {
      String columns = numbers.columns().isEmpty() ? "" : " with the columns " + numbers.columns();
      return name + " is numeric" + columns;
    }
    return isText(name) ? name + " is text" : Subscripts.describe(name, find(name));
  }

  private StkException incorrectSize(String name, String wanted) {
    return new StkException(
        "IncorrectSize", name + " is " + get(name).shape() + ", expected " + wanted);
  }
}
