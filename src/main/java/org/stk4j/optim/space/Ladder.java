package org.stk4j.optim.space;

import java.math.BigDecimal;
import java.util.Arrays;

/** The values of a discrete parameter, in increasing order. */
public interface Ladder {
  /** How many there are. */
  long count();

  /** The one with this index, from 0. */
  double value(long index);

  /** The index of the last that does not exceed a number; 0 if all do. */
  long floor(double number);

  /**
   * Even steps, each the double nearest to its decimal: 0.3, and never 0.30000000000000004.
   *
   * @param first in units of the last decimal place, as is {@code step}
   * @param places the number of decimal places
   */
  record Steps(long first, long step, int places, long count) implements Ladder {
    @Override
    public double value(long index) {
      long digits = first + index * step;
      return places == 0 ? (double) digits : BigDecimal.valueOf(digits, places).doubleValue();
    }

    @Override
    public long floor(double number) {
      double digits = places == 0 ? number : number * Math.pow(10, places);
      long near = Math.max(0, Math.min(count - 1, Math.round((digits - first) / step)));
      return near > 0 && value(near) > number ? near - 1 : near;
    }
  }

  /** Any distinct numbers, sorted. */
  record Listed(double[] values) implements Ladder {
    @Override
    public long count() {
      return values.length;
    }

    @Override
    public double value(long index) {
      return values[(int) index];
    }

    @Override
    public long floor(double number) {
      int found = Arrays.binarySearch(values, number + 0.0);
      return found >= 0 ? found : Math.max(0, -found - 2);
    }
  }
}
