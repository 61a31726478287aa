package org.stk4j.report;

import java.util.List;

/**
 * One figure of a page.
 *
 * @param note a sentence under the title, or empty
 * @param height in pixels, for a width of 580
 */
record Chart(String title, String note, Axis x, Axis y, List<Layer> layers, int height) {
  static final int SHORT = 220;
  static final int TALL = 340;
}
