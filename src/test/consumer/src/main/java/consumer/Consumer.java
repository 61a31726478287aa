package consumer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.stk4j.golden.Tolerance;
import org.stk4j.io.ModelFile;
import org.stk4j.io.SavedModel;
import org.stk4j.io.Table;
import org.stk4j.io.Workspaces;
import org.stk4j.kriging.Covariance;
import org.stk4j.kriging.GaussianPrior;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.Posterior;
import org.stk4j.optim.Optimizer;
import org.stk4j.optim.Result;
import org.stk4j.report.OptimizationReport;
import org.stk4j.sampcrit.SampCrit;
import org.stk4j.sampling.Box;

/** A user's program, which sees only the installed library and what it brings along. */
public final class Consumer {
  private Consumer() {}

  public static void main(String[] args) throws IOException {
    double[] ei = SampCrit.eiEval(new double[] {-1}, new double[] {1}, new double[] {0});
    new Tolerance(1e-11, 0).assertMatches("EI", new double[] {1.08331547059}, ei);

    Optimizer optimizer = Optimizer.builder(Box.unit(1)).seed(1L).build();
    Result result = optimizer.minimize(x -> (x[0] - 0.3) * (x[0] - 0.3), 15);
    double best = result.bestValue();
    new Tolerance(0, 1e-6).assertMatches("minimum", new double[] {0}, new double[] {best});

    double[][] x = {{0}, {1}, {2}, {3}};
    Path table = Files.writeString(Path.of("table.csv"), "y\n5\n7\n6\n2\n");
    Model model =
        Model.of(Covariance.MATERN52_ISO, 1).withParam(0, 0).withNoisePrior(GaussianPrior.of(0, 1));
    Path saved = Path.of("model.json");
    ModelFile.write(saved, new SavedModel(Posterior.of(model, x, Table.read(table).numbers("y"))));
    new Tolerance(0, 0)
        .assertMatches(
            "y", new double[] {5, 7, 6, 2}, ModelFile.read(saved).posterior().predictMean(x));
    if (!OptimizationReport.of(result).html().contains("Mike Bostock")
        || Workspaces.read(Path.of("v73.mat")).names().isEmpty()) {
      throw new AssertionError("a report lacks its script, or a workspace its variables");
    }

    for (String library : List.of("picocli", "me/tongfei", "org/apache/commons/math3")) {
      if (Consumer.class.getClassLoader().getResource(library + "/") != null) {
        throw new AssertionError(library + " came along with the library");
      }
    }
    System.out.println("The library works as a dependency.");
  }
}
