package org.stk4j.io.workspaces;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.stk4j.io.Matrix;

/**
 * The parts of a value, named as in MATLAB: {@code .field}, <code>{2,1}</code> of a cell, {@code
 * (2)} of a struct array, {@code (:,:,2)} of an array, and {@code (2,:)} of a char matrix.
 */
public final class Subscripts {
  private Subscripts() {}

  /** Returns the part that one subscript names, if there is one. */
  public static Optional<Value> select(Value value, String subscript) {
    if (subscript.startsWith(".")) {
      return field(value, subscript.substring(1));
    }
    return Form.of(value).flatMap(form -> form.position(subscript)).map(at -> item(value, at));
  }

  /** Returns the subscripts of a value's items, in MATLAB's order; none for a matrix. */
  public static List<String> of(Value value) {
    return Form.of(value)
        .map(form -> IntStream.range(0, form.count()).mapToObj(form::subscript).toList())
        .orElse(List.of());
  }

  /** Says what a value is that is neither a matrix nor a line of text, and how to name a part. */
  public static String describe(String name, Value value) {
    if (value instanceof Value.Unreadable unreadable) {
      return name + " " + unreadable.reason();
    }
    Form form = Form.of(value).orElseThrow();
    String size =
        Arrays.stream(value.size()).mapToObj(String::valueOf).collect(Collectors.joining("x"));
    String part = form.count() == 0 ? "" : form.subscript(0);
    if (value instanceof Value.Struct struct && form.count() > 0) {
      String field = struct.elements().get(0).keySet().stream().findFirst().orElse("field");
      part = (form.count() == 1 ? "" : part) + "." + field;
    }
    String advice = part.isEmpty() ? "" : "; name a part of it, such as " + name + part;
    return name + " is a " + size + " " + form.kind() + advice;
  }

  private static Optional<Value> field(Value value, String name) {
    if (value instanceof Value.Struct struct && struct.elements().size() == 1) {
      return Optional.ofNullable(struct.elements().get(0).get(name));
    }
    if (value instanceof Value.Numbers frame && frame.columns().contains(name)) {
      Matrix column = frame.matrix().columnAt(frame.columns().indexOf(name));
      return Optional.of(new Value.Numbers(column, frame.single(), List.of()));
    }
    return Optional.empty();
  }

  private static Value item(Value value, int at) {
    if (value instanceof Value.Cell cell) {
      return cell.items().get(at);
    }
    if (value instanceof Value.Struct struct) {
      return Value.of(struct.elements().get(at));
    }
    if (value instanceof Value.Pages pages) {
      int length = pages.size()[0] * pages.size()[1];
      double[] page = Arrays.copyOfRange(pages.byColumn(), at * length, (at + 1) * length);
      return Value.numbers(Arrays.copyOf(pages.size(), 2), page, pages.single());
    }
    return Value.of(((Value.Text) value).rows().get(at));
  }

  /** How one kind of value is indexed: what stands around the numbers, and their ranges. */
  private record Form(String kind, String open, String close, int[] ranges) {
    static Optional<Form> of(Value value) {
      int[] size = value.size();
      if (value instanceof Value.Cell) {
        return Optional.of(new Form("cell array", "{", "}", size));
      }
      if (value instanceof Value.Struct) {
        return Optional.of(new Form("struct", "(", ")", size));
      }
      if (value instanceof Value.Pages) {
        return Optional.of(
            new Form("array", "(:,:,", ")", Arrays.copyOfRange(size, 2, size.length)));
      }
      return value instanceof Value.Text
          ? Optional.of(new Form("char matrix", "(", ",:)", Arrays.copyOf(size, 1)))
          : Optional.empty();
    }

    int count() {
      return Arrays.stream(ranges).reduce(1, (a, b) -> a * b);
    }

    String subscript(int position) {
      if (Arrays.stream(ranges).filter(range -> range > 1).count() <= 1) {
        return open + (position + 1) + close;
      }
      StringJoiner numbers = new StringJoiner(",", open, close);
      int rest = position;
      for (int range : ranges) {
        numbers.add(String.valueOf(rest % range + 1));
        rest /= range;
      }
      return numbers.toString();
    }

    /** One number counts through all the items, as in MATLAB. */
    Optional<Integer> position(String subscript) {
      String text = subscript.replace(" ", "");
      String inside =
          text.startsWith(open) && text.substring(open.length()).endsWith(close)
              ? text.substring(open.length(), text.length() - close.length())
              : "";
      if (!inside.matches("\\d{1,9}(,\\d{1,9}){0,31}")) {
        return Optional.empty();
      }
      int[] indices = Arrays.stream(inside.split(",")).mapToInt(Integer::parseInt).toArray();
      int[] limits = indices.length == 1 ? new int[] {count()} : ranges;
      if (indices.length != limits.length) {
        return Optional.empty();
      }
      int position = 0;
      for (int k = indices.length - 1; k >= 0; k--) {
        if (indices[k] < 1 || indices[k] > limits[k]) {
          return Optional.empty();
        }
        position = position * limits[k] + indices[k] - 1;
      }
      return Optional.of(position);
    }
  }
}
