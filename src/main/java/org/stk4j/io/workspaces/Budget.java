package org.stk4j.io.workspaces;

import java.io.IOException;

/** The room for one file's variables. One that does not fit is refused before it is read. */
final class Budget {
  /** A value is held as read, as a matrix, and as the rows that a function takes. */
  static final long MOST_NUMBERS = Math.min(1 << 27, Runtime.getRuntime().maxMemory() / 64);

  /** An item of a cell or a field of a struct takes as much room as this many numbers. */
  private static final int ITEM_NUMBERS = 8;

  private static final int MOST_DEPTH = 100;

  private long left = MOST_NUMBERS;
  private int depth;

  /** Reads one value. */
  @FunctionalInterface
  interface Reading {
    Value read() throws IOException;
  }

  /** A variable does not fit; the message continues its name. */
  static final class Exceeded extends IOException {
    private static final long serialVersionUID = 1L;

    Exceeded(String reason) {
      super(reason);
    }
  }

  /** Reads a variable; if it does not fit, the room is left to the others. */
  Value variable(Reading reading) throws IOException {
    long before = left;
    try {
      return reading.read();
    } catch (Exceeded e) {
      left = before;
      return new Value.Unreadable(String.valueOf(e.getMessage()));
    }
  }

  /** Reads an item of a cell or a field of a struct. */
  Value nested(Reading reading) throws IOException {
    try {
      if (++depth > MOST_DEPTH) {
        throw new Exceeded("is nested more than " + MOST_DEPTH + " deep");
      }
      take(ITEM_NUMBERS);
      return reading.read();
    } finally {
      depth--;
    }
  }

  /** Takes the room for an array of this size, and returns how many entries it has. */
  int take(int... size) throws IOException {
    double count = 1;
    double room = 1;
    for (int length : size) {
      if (length < 0) {
        throw new IOException("a size is negative");
      }
      count *= length;
      room *= Math.max(length, 1); // Empty rows are still arrays in Java.
    }
    if (room > left) {
      throw new Exceeded(
          "takes the file's variables past the limit of "
              + MOST_NUMBERS
              + " numbers (one for each 64 bytes of Java's heap, which -Xmx sets)");
    }
    left -= (long) room;
    return (int) count;
  }

  /** Takes the room for the elements of a struct array, and returns how many it has. */
  int takeElements(int[] size) throws IOException {
    int count = take(size);
    take(count, ITEM_NUMBERS);
    return count;
  }
}
