package org.stk4j.examples;

import java.util.Arrays;
import java.util.Locale;

/** Summarises and prints results, as the twins do. */
final class Results {
  private Results() {}

  static void show(String label, double... values) {
    System.out.print(label + ":");
    for (double value : values) {
      System.out.printf(Locale.ROOT, " %.12g", value);
    }
    System.out.println();
  }

  static double mean(double[] values) {
    return Arrays.stream(values).average().orElseThrow();
  }

  static double var(double[] values) {
    double mean = mean(values);
    return Arrays.stream(values).map(v -> (v - mean) * (v - mean)).sum() / (values.length - 1);
  }
}
