package org.stk4j.report;

import java.util.List;

/**
 * One figure of a page.
 *
 * @param note a sentence under the title, or empty
 * @param height in pixels; the page adds what the levels of the vertical axis need
 */
record Chart(String title, String note, Axis x, Axis y, List<Layer> layers, int height) {
  static final int SHORT = 220;
  static final int TALL = 340;
  static final int MAP = 480;

  /** A chart of a quantity along an input, turned if that has levels, so that their names fit. */
  static Chart along(
      String title, String note, Axis input, Axis quantity, List<Layer> layers, int height) {
    return input.levels().isEmpty()
        ? new Chart(title, note, input, quantity, layers, height)
        : new Chart(
            title,
            note,
            quantity,
            input,
            layers.stream()
                .filter(layer -> layer.shape() != Layer.Shape.MARGIN)
                .map(Layer::turned)
                .toList(),
            height);
  }
}
