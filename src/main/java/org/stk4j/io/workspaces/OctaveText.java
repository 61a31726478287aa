package org.stk4j.io.workspaces;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.stk4j.io.Matrix;

/** Reads the variables that Octave saved in its default format, which is text. */
final class OctaveText {
  private static final int[] SCALAR = {1, 1};

  private final OctaveWords in;
  private final Budget budget = new Budget();

  /** How many items the containers begun so far still hold; a variable ends when none is left. */
  private long itemsLeft;

  private OctaveText(OctaveWords in) {
    this.in = in;
  }

  /** Tells whether a file that starts so is in this format. */
  static boolean starts(String header) {
    return header.matches("(?s)(\u00EF\u00BB\u00BF)?\\s*[#%] *(Created by Octave|name:).*");
  }

  static Map<String, Value> read(Path file, Predicate<String> wanted) throws IOException {
    try (InputStream stream = Files.newInputStream(file)) {
      return new OctaveText(new OctaveWords(stream)).variables(wanted);
    }
  }

  private Map<String, Value> variables(Predicate<String> wanted) throws IOException {
    Map<String, Value> variables = new LinkedHashMap<>();
    while (in.skipToName()) {
      String name = in.keyword("name:");
      try {
        Budget.Reading content = begin();
        variables.put(
            name, wanted.test(name) ? budget.variable(content) : Value.Unreadable.NOT_WANTED);
        while (itemsLeft > 0) {
          itemName();
          begin();
        }
      } catch (RuntimeException e) {
        throw in.malformed("a number or a size of " + name + " is wrong");
      }
    }
    return variables;
  }

  /** Reads what precedes a value's numbers or items, and returns the way to read those. */
  private Budget.Reading begin() throws IOException {
    String type = in.keyword("type:").replaceFirst("^global ", "");
    boolean single = type.startsWith("float ");
    return switch (type.replaceFirst("^(float|u?int\\d+) |^null_", "")) {
      case "scalar", "bool" -> () -> Value.numbers(SCALAR, in.numbers(1), single);
      case "matrix", "bool matrix" -> () -> matrix(single);
      case "sparse matrix", "sparse bool matrix" -> this::sparse;
      case "diagonal matrix" -> () -> diagonal(single);
      case "permutation matrix" -> this::permutation;
      case "range", "double_range" -> this::range;
      case "string", "sq_string" -> text();
      case "function handle" -> functionHandle();
      case "cell" -> {
        int[] size = size();
        itemsLeft += count(size);
        yield () -> cell(size);
      }
      case "scalar struct", "struct", "class" -> {
        String name = in.has("classname:") ? in.keyword("classname:") : "";
        int[] size = in.has("ndims:") ? size() : SCALAR;
        int fields = in.count("length:");
        itemsLeft += fields;
        yield () -> Value.object(name, struct(size, fields, type.equals("scalar struct")));
      }
      default ->
          () ->
              type.contains("complex") ? Value.Unreadable.COMPLEX : Value.Unreadable.ofClass(type);
    };
  }

  private String itemName() throws IOException {
    in.skipToName();
    itemsLeft--;
    return in.keyword("name:");
  }

  private int[] size() throws IOException {
    if (!in.has("ndims:")) {
      return new int[] {in.count("rows:"), in.count("columns:")};
    }
    Objects.checkIndex(1, in.count("ndims:"));
    return Arrays.stream(in.line().split(" +")).mapToInt(Integer::parseUnsignedInt).toArray();
  }

  private static long count(int[] size) {
    return Arrays.stream(size).asLongStream().reduce(1, Math::multiplyExact);
  }

  /** Entries stand row by row after {@code rows}, and column by column after {@code ndims}. */
  private Value matrix(boolean single) throws IOException {
    boolean byColumn = in.has("ndims:");
    int[] size = size();
    double[] entries = in.numbers(budget.take(size));
    return byColumn
        ? Value.numbers(size, entries, single)
        : new Value.Numbers(Matrix.ofRowMajor(size[0], size[1], entries), single, List.of());
  }

  private Value sparse() throws IOException {
    int stored = in.count("nnz:");
    int[] size = size();
    double[] byColumn = new double[budget.take(size)];
    double[] triples = in.numbers(budget.take(stored, 3));
    for (int k = 0; k < triples.length; k += 3) {
      byColumn[index(triples[k], size[0]) + size[0] * index(triples[k + 1], size[1])] =
          triples[k + 2];
    }
    return Value.numbers(size, byColumn, false);
  }

  private Value diagonal(boolean single) throws IOException {
    int[] size = size();
    double[] byColumn = new double[budget.take(size)];
    double[] diagonal = in.numbers(Math.min(size[0], size[1]));
    for (int k = 0; k < diagonal.length; k++) {
      byColumn[k * size[0] + k] = diagonal[k];
    }
    return Value.numbers(size, byColumn, single);
  }

  private Value permutation() throws IOException {
    int n = in.count("size:");
    boolean ofColumns = in.keyword("orient:").equals("c");
    double[] byColumn = new double[budget.take(n, n)];
    double[] order = in.numbers(n);
    for (int k = 0; k < n; k++) {
      int other = index(order[k], n);
      byColumn[ofColumns ? k * n + other : other * n + k] = 1;
    }
    return Value.numbers(new int[] {n, n}, byColumn, false);
  }

  private static int index(double fromOne, int length) {
    return Objects.checkIndex((int) fromOne - 1, length);
  }

  /** As in Octave, rounding neither loses the last entry nor takes it past the limit. */
  private Value range() throws IOException {
    boolean isCounted = in.keyword("base").contains("length");
    double[] stated = in.numbers(3);
    double base = stated[0];
    double limit = stated[1];
    double step = stated[2];
    double steps = Math.rint((limit - base) / step);
    double slack = 3 * Math.ulp(1.0) * Math.max(Math.abs(base), Math.abs(limit));
    steps -= (base + steps * step - limit) * Math.signum(step) > slack ? 1 : 0;
    double[] row = new double[budget.take((int) (isCounted ? limit : Math.max(0, steps + 1)))];
    Arrays.setAll(row, k -> base + k * step);
    if (row.length > 0 && (row[row.length - 1] - limit) * step > 0) {
      row[row.length - 1] = limit;
    }
    return Value.of(Matrix.row(row));
  }

  /** A text is read at once, wanted or not, since its lines could pass for keywords. */
  private Budget.Reading text() throws IOException {
    if (in.has("ndims:")) {
      int[] size = size();
      String byColumn = in.raw(count(size), Budget.MOST_NUMBERS);
      return () -> {
        budget.take(size);
        return MatArrays.fromUtf8(Value.chars(size, byColumn));
      };
    }
    List<String> rows = new ArrayList<>();
    int[] size = {in.count("elements:"), 0};
    for (long row = 0; row < size[0]; row++) {
      size[1] = in.count("length:");
      rows.add(in.raw(size[1], Budget.MOST_NUMBERS - row * size[1]));
    }
    return () -> {
      budget.take(size);
      return MatArrays.fromUtf8(new Value.Text(rows.isEmpty() ? List.of("") : rows));
    };
  }

  /** What follows the name, captured variables or enclosing functions, is passed over. */
  private Budget.Reading functionHandle() throws IOException {
    for (String keyword : List.of("octaveroot:", "path:", "subtype:")) {
      if (in.has(keyword)) {
        in.keyword(keyword);
      }
    }
    String first = in.line();
    Value name = Value.of(first.equals("@<anonymous>") ? in.line() : first);
    long before = itemsLeft;
    itemsLeft += in.has("length:") ? in.count("length:") : in.has("rows:") ? count(size()) : 0;
    return () -> {
      while (itemsLeft > before) {
        itemName();
        begin();
      }
      return name;
    };
  }

  private Value cell(int[] size) throws IOException {
    List<Value> items = new ArrayList<>();
    for (int left = budget.take(size); left > 0; left--) {
      itemName();
      items.add(budget.nested(begin()));
    }
    return new Value.Cell(size, items);
  }

  /** Except in a scalar struct, each field is a cell with an item for each element. */
  private Value.Struct struct(int[] stated, int fieldCount, boolean scalar) throws IOException {
    int[] size = stated;
    Map<String, List<Value>> fields = new LinkedHashMap<>();
    for (int k = 0; k < fieldCount; k++) {
      String name = itemName();
      Value field = budget.nested(begin());
      size = scalar ? size : field.size();
      fields.put(name, scalar ? List.of(field) : ((Value.Cell) field).items());
    }
    return Value.struct(size, budget.takeElements(size), fields);
  }
}
