package org.stk4j.io.workspaces;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.stk4j.io.Matrix;
import org.stk4j.io.workspaces.MatElements.Tag;

/**
 * The arrays of a {@code -v6} or {@code -v7} file, after MathWorks' "MAT-File Format". Octave
 * departs from it in the length of a small char matrix and the class of a sparse logical one, for
 * which the MAT File Library refuses the whole file; so an array is read by its content.
 */
final class MatArrays {
  static final int CELL = 1;
  static final int STRUCT = 2;
  static final int CHAR = 4;
  static final int DOUBLE = 6;
  static final int SINGLE = 7;

  private static final int OBJECT = 3;
  private static final int SPARSE = 5;
  private static final int LAST_NUMERIC = 15;
  private static final int FUNCTION = 16;
  private static final int OPAQUE = 17;
  private static final int LOGICAL = 0x200;
  private static final int COMPLEX = 0x800;

  private final MatElements in;
  private final Budget budget;

  /** What stands before an array's content. */
  record Header(Tag tag, int flags, int[] size, String name) {}

  MatArrays(MatElements in, Budget budget) {
    this.in = in;
    this.budget = budget;
  }

  Header header(Tag stated) throws IOException {
    // Every length is a multiple of 8, but for the 4 bytes that Octave counts twice.
    Tag tag = new Tag(stated.type(), stated.bytes(), stated.end() - (stated.bytes() & 4) * 2);
    int[] flags = tag.type() == MatElements.MATRIX ? in.integers() : new int[0];
    if (flags.length != 2) {
      throw new IOException("an array has no flags");
    }
    int[] size = (flags[0] & 0xFF) == OPAQUE ? new int[] {1, 1} : in.integers();
    if (size.length < 2) {
      throw new IOException("an array has no size");
    }
    return new Header(tag, flags[0], size, in.name());
  }

  Value content(Header header) throws IOException {
    int type = header.flags() & 0xFF;
    int[] size = header.size();
    if ((header.flags() & COMPLEX) != 0) {
      return skipped(header, Value.Unreadable.COMPLEX);
    }
    if (type >= SPARSE && type <= LAST_NUMERIC) {
      return numeric(header, type);
    }
    return switch (type) {
      case CELL -> cell(size);
      case STRUCT -> struct(size);
      case OBJECT -> Value.object(in.name(), struct(size));
      case CHAR -> chars(size);
      case FUNCTION -> Value.functionHandle(item());
      case OPAQUE -> {
        in.name(); // The object system, MCOS or java.
        yield skipped(header, Value.Unreadable.ofClass(in.name()));
      }
      default -> skipped(header, Value.Unreadable.ofClass("number " + type));
    };
  }

  private Value skipped(Header header, Value standIn) throws IOException {
    in.finish(header.tag());
    return standIn;
  }

  private Value item() throws IOException {
    Tag tag = in.tag();
    return budget.nested(
        () -> tag.bytes() == 0 ? Value.of(Matrix.of(new double[0][], 0)) : content(header(tag)));
  }

  private Value numeric(Header header, int type) throws IOException {
    boolean logical = (header.flags() & LOGICAL) != 0;
    Tag first = in.tag();
    if (type == SPARSE || (logical && first.type() == MatElements.INT32)) {
      return sparse(header.size(), first, logical);
    }
    double stated = 1;
    for (int length : header.size()) {
      stated *= length;
    }
    if (stated != first.count()) {
      throw new IOException("an array's size does not match its numbers");
    }
    double[] byColumn = in.numbers(first, budget.take(header.size()));
    return Value.numbers(header.size(), byColumn, type == SINGLE);
  }

  private Value sparse(int[] size, Tag rowTag, boolean logical) throws IOException {
    int count = budget.take(size);
    double[] rows = in.numbers(rowTag, (int) Math.min(count, rowTag.count()));
    double[] starts = in.numbers(in.tag(), size[1] + 1);
    // MATLAB gives the entries of a logical matrix the wrong type; they are all true.
    double[] entries = in.numbers(in.tag(), logical ? 0 : stored(starts, rows));
    return Sparse.matrix(size, rows, starts, k -> logical ? 1 : entries[k]);
  }

  private static int stored(double[] starts, double[] rows) {
    return (int) Math.max(0, Math.min(rows.length, starts[starts.length - 1]));
  }

  private Value chars(int[] size) throws IOException {
    int count = budget.take(size);
    Tag tag = in.tag();
    if (tag.count() > 4L * count) {
      throw new IOException("a text's size is wrong");
    }
    StringBuilder units = new StringBuilder();
    for (double unit : in.numbers(tag, (int) tag.count())) {
      units.appendCodePoint((int) unit);
    }
    if (tag.type() != MatElements.UTF8) {
      return Value.chars(size, units);
    }
    // Octave's size counts the bytes of UTF-8, and MATLAB's the characters.
    return units.length() == count
        ? fromUtf8(Value.chars(size, units))
        : Value.chars(size, fromUtf8(units.toString()));
  }

  /** Decodes rows that hold a char for each byte. */
  static Value fromUtf8(Value.Text bytes) {
    return new Value.Text(bytes.rows().stream().map(MatArrays::fromUtf8).toList());
  }

  private static String fromUtf8(String bytes) {
    return new String(bytes.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8);
  }

  private Value cell(int[] size) throws IOException {
    List<Value> items = new ArrayList<>();
    for (int left = budget.take(size); left > 0; left--) {
      items.add(item());
    }
    return new Value.Cell(size, items);
  }

  private Value.Struct struct(int[] size) throws IOException {
    int width = Math.max(1, in.integers()[0]);
    String padded = in.name();
    List<String> names = new ArrayList<>();
    for (int at = 0; at + width <= padded.length(); at += width) {
      String name = padded.substring(at, at + width) + '\0';
      names.add(name.substring(0, name.indexOf('\0')));
    }
    List<Map<String, Value>> elements = new ArrayList<>();
    for (int left = budget.takeElements(size); left > 0; left--) {
      Map<String, Value> fields = new LinkedHashMap<>();
      for (String name : names) {
        fields.put(name, item());
      }
      elements.add(fields);
    }
    return new Value.Struct(size, elements);
  }
}
