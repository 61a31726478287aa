package org.stk4j.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.DoubleStream;
import org.stk4j.io.Variables;
import org.stk4j.kriging.Estimator;
import org.stk4j.testing.Programs;

/**
 * Shows that the estimation races are not won by stopping early: prints the restricted likelihood
 * criterion, at the best variance, of the ranges that each side finds.
 */
public final class FitCriteria {
  private static final String LOAD =
      "import sys, scipy.io; data = scipy.io.loadmat(sys.argv[1]); xi, zi = data['xi'], data['zi']\n";
  private static final String SCIKIT_LEARN =
      KrigingRaces.SCIKIT_LEARN
          + "print(*Regressor(kernel, normalize_y=True).fit(xi, zi).kernel_.k2.length_scale)";
  private static final String OPTUNA = KrigingRaces.OPTUNA + "print(*fit().length_scales)";

  private FitCriteria() {}

  public static void main(String[] args) throws IOException {
    System.out.println("| n | stk4j | scikit-learn | Optuna |\n|--:|--:|--:|--:|");
    for (int n : new int[] {50, 200, 500}) {
      Variables data = KrigingRaces.data(n, 1);
      Path workspace = TemporaryWorkspace.save(data);
      System.out.printf(
          Locale.ROOT,
          "| %d | %.2f | %.2f | %.2f |%n",
          n,
          criterion(Estimator.of(KrigingRaces.KNOWN), data),
          criterion(stayingAtFitOf(SCIKIT_LEARN, workspace), data),
          criterion(stayingAtFitOf(OPTUNA, workspace), data));
      Files.delete(workspace);
    }
  }

  private static Estimator stayingAtFitOf(String peer, Path workspace) {
    String lengthScales =
        Programs.output(new ProcessBuilder(Peer.PYTHON, "-c", LOAD + peer, workspace.toString()));
    DoubleStream ranges =
        Arrays.stream(lengthScales.strip().split(" "))
            .mapToDouble(scale -> -Math.log(Double.parseDouble(scale) * Math.sqrt(2)));
    double[] start = DoubleStream.concat(DoubleStream.of(0), ranges).toArray();
    return Estimator.of(KrigingRaces.KNOWN).withStart(start).withMaxIterations(0);
  }

  private static double criterion(Estimator estimator, Variables data) {
    return estimator.estimate(data.matrix("xi"), data.vector("zi")).criterion();
  }
}
