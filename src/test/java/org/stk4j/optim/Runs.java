package org.stk4j.optim;

import java.util.Arrays;
import java.util.List;
import org.stk4j.sampling.Box;
import org.stk4j.testfun.TestProblem;

/** Objectives and views of a run that several tests share. */
final class Runs {
  static final Box SQUARE = Box.unit(2);
  static final TestProblem BRANIN = TestProblem.MODIFIED_BRANIN;
  static final Box BRANIN_BOX = Box.of(BRANIN.lower(), BRANIN.upper());

  private Runs() {}

  /** Smooth but not quadratic, with its minimum of 0 at (0.3, 0.6). */
  static double bowl(double[] x) {
    double a = 3 * (x[0] - 0.3);
    double b = 2 * (x[1] - 0.6) + a / 3;
    return Math.expm1(a) - a + Math.log(Math.cosh(b));
  }

  static List<String> points(Result result) {
    return result.history().stream().map(e -> Arrays.toString(e.x())).toList();
  }

  static long failures(Result result) {
    return result.history().stream().filter(e -> e.outcome().isFailed()).count();
  }
}
