package org.stk4j.io.runs;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import org.stk4j.io.Numbers;
import org.stk4j.io.Problem;
import org.stk4j.optim.Evaluation;
import org.stk4j.optim.Parameter;

/** Tells which experiments a run table has already, though a spreadsheet may have rounded them. */
public final class Copies {
  /** A spreadsheet keeps at least so many digits. */
  private static final int FEWEST_DIGITS = 6;

  /** Below this size it keeps the whole part too. */
  private static final double WHOLE_PART_KEPT = 1e11;

  private final Problem problem;
  private final List<double[]> unmatched = new ArrayList<>();

  /** Takes the runs that the table has. */
  public Copies(Problem problem, List<Evaluation> runs) {
    this.problem = problem;
    runs.forEach(run -> unmatched.add(problem.numbers(run)));
  }

  /** Whether a run has this point and these results. Each run answers for one experiment. */
  public boolean take(Evaluation experiment) {
    double[] numbers = problem.numbers(experiment);
    for (int i = 0; i < unmatched.size(); i++) {
      if (areSame(numbers, unmatched.get(i))) {
        unmatched.remove(i);
        return true;
      }
    }
    return false;
  }

  private boolean areSame(double[] one, double[] other) {
    List<Parameter> parameters = problem.space().parameters();
    for (int i = 0; i < one.length; i++) {
      if (Double.compare(one[i], other[i]) == 0) {
        continue;
      }
      double size = Math.abs(one[i]);
      double range =
          i < parameters.size() ? parameters.get(i).upper() - parameters.get(i).lower() : size;
      double gap = Math.abs(one[i] - other[i]);
      boolean isNear =
          gap <= PointCells.ROUNDING * Math.min(size, range)
              && (gap < 1 || size >= WHOLE_PART_KEPT);
      if (!isNear || !(roundsTo(one[i], other[i]) || roundsTo(other[i], one[i]))) {
        return false;
      }
    }
    return true;
  }

  private static boolean roundsTo(double full, double rounded) {
    BigDecimal written = new BigDecimal(Numbers.format(rounded)).stripTrailingZeros();
    MathContext digits = new MathContext(Math.max(FEWEST_DIGITS, written.precision()));
    return new BigDecimal(Numbers.format(full)).round(digits).compareTo(written) == 0;
  }
}
