package org.stk4j.io.workspaces;

import io.jhdf.HdfFile;
import io.jhdf.api.Attribute;
import io.jhdf.api.Dataset;
import io.jhdf.api.Group;
import io.jhdf.api.Node;
import java.io.EOFException;
import java.io.IOException;
import java.lang.reflect.Array;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Reads the variables that MATLAB saved with {@code -v7.3}: HDF5, with classes as attributes. */
final class Hdf5Files {
  private static final Set<String> NUMERIC =
      Set.of(
          "double",
          "single",
          "logical",
          "int8",
          "int16",
          "int32",
          "int64",
          "uint8",
          "uint16",
          "uint32",
          "uint64",
          "canonical empty");

  /** The value of {@code MATLAB_object_decode} for a class that is stored out of reach. */
  private static final int OPAQUE = 3;

  private final HdfFile file;
  private final Budget budget = new Budget();
  private final Map<Long, Node> referenced = new LinkedHashMap<>();

  private Hdf5Files(HdfFile file) {
    this.file = file;
  }

  static Map<String, Value> read(Path path, Predicate<String> wanted) throws IOException {
    // The library logs through SLF4J, which would complain of a program that has no logger.
    System.getProperties().putIfAbsent("slf4j.internal.verbosity", "ERROR");
    try (HdfFile file = new HdfFile(path)) {
      if (file.getHdfBackingStorage().getSuperblock().getEndOfFileAddress() > Files.size(path)) {
        throw new EOFException();
      }
      return new Hdf5Files(file).variables(wanted);
    } catch (OutOfMemoryError | StackOverflowError e) {
      throw new IOException("the library trusted a damaged size or address", e);
    }
  }

  private Map<String, Value> variables(Predicate<String> wanted) throws IOException {
    Map<String, Value> variables = new LinkedHashMap<>();
    for (Node node : file) {
      if (!node.getName().startsWith("#")) {
        variables.put(
            node.getName(),
            wanted.test(node.getName())
                ? budget.variable(() -> value(node))
                : Value.Unreadable.NOT_WANTED);
      }
    }
    return variables;
  }

  private Value value(Node node) throws IOException {
    if (node.isLink()) {
      return new Value.Unreadable("is a link, which MATLAB does not write");
    }
    String type = classOf(node);
    if (number(node, "MATLAB_object_decode", 0) == OPAQUE) {
      return Value.Unreadable.ofClass(type);
    }
    if (node instanceof Dataset data) {
      return array(data, type);
    }
    Group group = (Group) node;
    if (group.getAttribute("MATLAB_sparse") != null) {
      return sparse(group);
    }
    return type.equals("function_handle")
        ? Value.functionHandle(struct(group))
        : Value.object(type, struct(group));
  }

  private Value array(Dataset data, String type) throws IOException {
    if (data.isCompound()) {
      return Value.Unreadable.COMPLEX;
    }
    // An empty array holds its size in place of its entries.
    boolean empty = number(data, "MATLAB_empty", 0) != 0;
    int[] size = empty ? Arrays.stream(numbers(data)).mapToInt(n -> (int) n).toArray() : size(data);
    if (empty && budget.take(size) != 0) {
      // An object or a struct without fields.
      return Value.object(type, Value.struct(size, budget.takeElements(size), Map.of()));
    }
    if (type.equals("cell")) {
      return new Value.Cell(size, empty ? List.of() : items(data));
    }
    if (type.equals("char")) {
      StringBuilder units = new StringBuilder();
      Arrays.stream(empty ? new double[0] : numbers(data)).forEach(u -> units.append((char) u));
      return Value.chars(size, units);
    }
    if (NUMERIC.contains(type)) {
      return Value.numbers(size, empty ? new double[0] : numbers(data), type.equals("single"));
    }
    return empty ? new Value.Struct(size, List.of()) : Value.Unreadable.ofClass(type);
  }

  /** In a struct array, each field is an array of references that has no class. */
  private Value.Struct struct(Group group) throws IOException {
    int[] size = {1, 1};
    Map<String, List<Value>> fields = new LinkedHashMap<>();
    for (Node field : group) {
      if (field instanceof Dataset references && classOf(field).isEmpty()) {
        size = size(references);
        fields.put(field.getName(), items(references));
      } else {
        fields.put(field.getName(), List.of(budget.nested(() -> value(field))));
      }
    }
    return Value.struct(size, budget.takeElements(size), fields);
  }

  private Value sparse(Group group) throws IOException {
    Map<String, Node> parts = group.getChildren();
    if (parts.get("data") instanceof Dataset data && data.isCompound()) {
      return Value.Unreadable.COMPLEX;
    }
    double[] starts = numbers(group.getDatasetByPath("jc"));
    int[] size = {(int) number(group, "MATLAB_sparse", 0), starts.length - 1};
    budget.take(size);
    double[] rows = parts.get("ir") instanceof Dataset ir ? numbers(ir) : new double[0];
    double[] entries = parts.get("data") instanceof Dataset data ? numbers(data) : new double[0];
    return Sparse.matrix(size, rows, starts, k -> entries[k]);
  }

  private List<Value> items(Dataset references) throws IOException {
    budget.take(size(references));
    if (referenced.isEmpty() && file.getChild("#refs#") instanceof Group all) {
      all.forEach(node -> referenced.put(node.getAddress(), node));
    }
    List<Value> items = new ArrayList<>();
    for (long address : (long[]) references.getDataFlat()) {
      Node item = referenced.get(address);
      if (item == null) {
        throw new IOException("a reference leads nowhere");
      }
      items.add(budget.nested(() -> value(item)));
    }
    return items;
  }

  private double[] numbers(Dataset data) throws IOException {
    if (budget.take(size(data)) == 0) {
      return new double[0];
    }
    Object flat = data.getDataFlat();
    if (flat instanceof double[] doubles) {
      return doubles;
    }
    double[] numbers = new double[Array.getLength(flat)];
    Arrays.setAll(numbers, k -> ((Number) Array.get(flat, k)).doubleValue());
    return numbers;
  }

  /** HDF5 lists the fastest dimension last. */
  private static int[] size(Dataset data) {
    long[] reversed = data.getDimensionsAsLong();
    int[] size = new int[Math.max(2, reversed.length)];
    Arrays.fill(size, 1);
    for (int k = 0; k < reversed.length; k++) {
      size[k] = (int) Math.min(Integer.MAX_VALUE, reversed[reversed.length - 1 - k]);
    }
    return size;
  }

  private static String classOf(Node node) {
    Attribute type = node.getAttribute("MATLAB_class");
    return type == null ? "" : String.valueOf(type.getData());
  }

  private static double number(Node node, String attribute, double fallback) {
    Attribute found = node.getAttribute(attribute);
    return found == null ? fallback : ((Number) found.getData()).doubleValue();
  }
}
