package org.stk4j.io.workspaces;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.stk4j.io.Matrix;

/** A MATLAB value, whatever format it was read from. Items are listed column by column. */
public sealed interface Value {
  /** Returns what MATLAB's {@code size} does. */
  int[] size();

  /** A real matrix; a dataframe's columns have names. */
  record Numbers(Matrix matrix, boolean single, List<String> columns) implements Value {
    @Override
    public int[] size() {
      return new int[] {matrix.rows(), matrix.columns()};
    }
  }

  /** A real array of more than two dimensions. */
  record Pages(int[] size, double[] byColumn, boolean single) implements Value {}

  /** The rows of a char array, or the one name of a function handle. */
  record Text(List<String> rows) implements Value {
    @Override
    public int[] size() {
      return new int[] {rows.size(), rows.stream().mapToInt(String::length).max().orElse(0)};
    }
  }

  /** A cell array. */
  record Cell(int[] size, List<Value> items) implements Value {}

  /** A struct array, or the fields of an object. */
  record Struct(int[] size, List<Map<String, Value>> elements) implements Value {}

  /** A variable that is in a file but was not read; the reason continues its name. */
  record Unreadable(String reason) implements Value {
    /** Stands for a variable that the caller did not ask for. */
    public static final Value NOT_WANTED = new Unreadable("was not read");

    static final Value COMPLEX = new Unreadable("is complex, and only real numbers are read");

    /** Returns the stand-in for a class whose storage is not documented, such as {@code table}. */
    static Value ofClass(String name) {
      return new Unreadable(
          "has the unsupported class " + name + "; save it as numbers, chars, a cell or a struct");
    }

    @Override
    public int[] size() {
      return new int[] {1, 1};
    }
  }

  /** Returns a plain matrix of doubles. */
  static Value of(Matrix matrix) {
    return new Numbers(matrix, false, List.of());
  }

  /** Returns one line of text. */
  static Value of(String text) {
    return new Text(List.of(text));
  }

  /** Returns the 1×1 struct with these fields. */
  static Struct of(Map<String, Value> fields) {
    return new Struct(new int[] {1, 1}, List.of(fields));
  }

  /** Returns a real array of any number of dimensions. */
  static Value numbers(int[] size, double[] byColumn, boolean single) {
    return size.length > 2
        ? new Pages(size, byColumn, single)
        : new Numbers(Matrix.ofColumnMajor(size[0], size[1], byColumn), single, List.of());
  }

  /** Returns the rows of a char array, page after page. */
  static Text chars(int[] size, CharSequence byColumn) {
    if (byColumn.isEmpty() || (size[0] == 1 && size.length == 2)) {
      return new Text(List.of(byColumn.toString()));
    }
    List<String> rows = new ArrayList<>();
    for (int page = 0; page < byColumn.length(); page += size[0] * size[1]) {
      for (int i = 0; i < size[0]; i++) {
        StringBuilder row = new StringBuilder(size[1]);
        for (int j = 0; j < size[1]; j++) {
          row.append(byColumn.charAt(page + i + j * size[0]));
        }
        rows.add(row.toString());
      }
    }
    return new Text(rows);
  }

  /** Returns a struct array from each field's values, as the text and HDF5 formats store it. */
  static Struct struct(int[] size, int count, Map<String, List<Value>> fields) {
    List<Map<String, Value>> elements = new ArrayList<>();
    while (elements.size() < count) {
      Map<String, Value> element = new LinkedHashMap<>();
      fields.forEach((name, values) -> element.put(name, values.get(elements.size())));
      elements.add(element);
    }
    return new Struct(size, elements);
  }

  /** Returns an object: STK's dataframes as matrices, its trends by name, others as structs. */
  static Value object(String type, Struct struct) {
    Map<String, Value> fields = struct.elements().size() == 1 ? struct.elements().get(0) : Map.of();
    if (type.equals("stk_dataframe") && fields.get("data") instanceof Numbers data) {
      List<String> columns = new ArrayList<>();
      if (fields.get("colnames") instanceof Cell names) {
        names.items().forEach(name -> columns.add(name instanceof Text t ? t.rows().get(0) : ""));
      }
      boolean named = columns.size() == data.matrix().columns();
      return new Numbers(data.matrix(), data.single(), named ? columns : List.of());
    }
    if (type.startsWith("stk_lm_") && !type.equals("stk_lm_matrix")) {
      return of(type);
    }
    return fields.getOrDefault("stk_dataframe", struct);
  }

  /** Returns the name of a function, or the text of an anonymous one, from MATLAB's struct. */
  static Value functionHandle(Value stored) {
    return Subscripts.select(stored, ".function_handle")
        .flatMap(handle -> Subscripts.select(handle, ".function"))
        .map(name -> name instanceof Text t ? of(t.rows().get(0).replaceAll("^sf%\\d+", "")) : name)
        .orElse(Unreadable.ofClass("function_handle"));
  }
}
