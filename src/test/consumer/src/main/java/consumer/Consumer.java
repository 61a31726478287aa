package consumer;

import java.util.List;
import org.stk4j.golden.Tolerance;
import org.stk4j.optim.Optimizer;
import org.stk4j.sampcrit.SampCrit;
import org.stk4j.sampling.Box;

/** A user's program, which sees only the installed library and what it brings along. */
public final class Consumer {
  private Consumer() {}

  public static void main(String[] args) {
    double[] ei = SampCrit.eiEval(new double[] {-1}, new double[] {1}, new double[] {0});
    new Tolerance(1e-11, 0).assertMatches("EI", new double[] {1.08331547059}, ei);

    Optimizer optimizer = Optimizer.builder(Box.unit(1)).seed(1L).build();
    double best = optimizer.minimize(x -> (x[0] - 0.3) * (x[0] - 0.3), 15).bestValue();
    new Tolerance(0, 1e-6).assertMatches("minimum", new double[] {0}, new double[] {best});

    for (String library : List.of("picocli", "me/tongfei", "org/apache/commons/math3")) {
      if (Consumer.class.getClassLoader().getResource(library + "/") != null) {
        throw new AssertionError(library + " came along with the library");
      }
    }
    System.out.println("The library works as a dependency.");
  }
}
