package org.stk4j.io.workspaces;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/** Writes variables as MATLAB's {@code save -v7} does. */
public final class MatWriter {
  /** MATLAB's longest name, and the zero that ends it. */
  private static final int NAME_BYTES = 64;

  private final ByteArrayOutputStream out = new ByteArrayOutputStream();

  private MatWriter() {}

  /** Returns the bytes of a whole file. */
  public static byte[] bytes(Map<String, Value> variables) throws IOException {
    MatWriter file = new MatWriter();
    String header = "%-116s".formatted("MATLAB 5.0 MAT-file, written by stk4j");
    file.out.writeBytes((header + "\0".repeat(8) + "\0\1IM").getBytes(StandardCharsets.US_ASCII));
    for (Map.Entry<String, Value> variable : variables.entrySet()) {
      String name = variable.getKey();
      MatWriter array = new MatWriter();
      array.array(name, requireName(name), variable.getValue());
      ByteArrayOutputStream compressed = new ByteArrayOutputStream();
      Deflater deflater = new Deflater(Deflater.BEST_SPEED);
      try (OutputStream deflating = new DeflaterOutputStream(compressed, deflater)) {
        array.out.writeTo(deflating);
      } finally {
        deflater.end();
      }
      file.out.writeBytes(integers(MatElements.COMPRESSED, compressed.size()));
      compressed.writeTo(file.out);
    }
    return file.out.toByteArray();
  }

  private void array(String path, String name, Value value) {
    MatWriter body = new MatWriter();
    if (value instanceof Value.Numbers numbers) {
      body.numbers(name, value.size(), numbers.matrix().toColumnMajor(), numbers.single());
    } else if (value instanceof Value.Pages pages) {
      body.numbers(name, value.size(), pages.byColumn(), pages.single());
    } else if (value instanceof Value.Text text) {
      body.text(name, text);
    } else if (value instanceof Value.Cell cell) {
      body.header(MatArrays.CELL, cell.size(), name);
      cell.items().forEach(item -> body.array("an item of " + path, "", item));
    } else if (value instanceof Value.Struct struct) {
      body.struct(path, name, struct);
    } else {
      throw new IllegalArgumentException(Subscripts.describe(path, value));
    }
    element(MatElements.MATRIX, body.out.toByteArray());
  }

  private void numbers(String name, int[] size, double[] byColumn, boolean single) {
    header(single ? MatArrays.SINGLE : MatArrays.DOUBLE, size, name);
    byte[] bytes = new byte[Math.multiplyExact(byColumn.length, Double.BYTES)];
    view(bytes).asDoubleBuffer().put(byColumn);
    element(MatElements.DOUBLE, bytes);
  }

  private void text(String name, Value.Text text) {
    int[] size = text.size();
    header(MatArrays.CHAR, size[1] == 0 ? new int[2] : size, name);
    StringBuilder byColumn = new StringBuilder();
    for (int j = 0; j < size[1]; j++) {
      for (String row : text.rows()) {
        byColumn.append(j < row.length() ? row.charAt(j) : ' ');
      }
    }
    element(MatElements.UTF16, byColumn.toString().getBytes(StandardCharsets.UTF_16LE));
  }

  private void struct(String path, String name, Value.Struct struct) {
    header(MatArrays.STRUCT, struct.size(), name);
    List<String> fields =
        struct.elements().stream().limit(1).flatMap(e -> e.keySet().stream()).toList();
    // MATLAB wants this length in the short form of a tag.
    out.writeBytes(integers(Integer.BYTES << 16 | MatElements.INT32, NAME_BYTES));
    StringBuilder names = new StringBuilder();
    fields.forEach(
        field -> names.append(requireName(field)).append("\0".repeat(NAME_BYTES - field.length())));
    element(MatElements.INT8, ascii(names.toString()));
    for (Map<String, Value> element : struct.elements()) {
      element.forEach((field, value) -> array(path + "." + field, "", value));
    }
  }

  private void header(int type, int[] size, String name) {
    element(MatElements.UINT32, integers(type, 0));
    element(MatElements.INT32, integers(size));
    element(MatElements.INT8, ascii(name));
  }

  private void element(int type, byte[] data) {
    out.writeBytes(integers(type, data.length));
    out.writeBytes(data);
    out.writeBytes(new byte[-data.length & 7]);
  }

  private static String requireName(String name) {
    if (!name.matches("[A-Za-z]\\w{0,62}")) {
      throw new IllegalArgumentException(
          "'" + name + "' is no name for MATLAB: a letter, then at most 62 letters, digits or _");
    }
    return name;
  }

  private static byte[] ascii(String text) {
    return text.getBytes(StandardCharsets.US_ASCII);
  }

  private static byte[] integers(int... values) {
    byte[] bytes = new byte[values.length * Integer.BYTES];
    view(bytes).asIntBuffer().put(values);
    return bytes;
  }

  private static ByteBuffer view(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }
}
