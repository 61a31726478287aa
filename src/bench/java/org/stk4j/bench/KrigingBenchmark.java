package org.stk4j.bench;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.stk4j.io.Variables;
import org.stk4j.kriging.Covariance;
import org.stk4j.kriging.Estimate;
import org.stk4j.kriging.Estimator;
import org.stk4j.kriging.JointPrediction;
import org.stk4j.kriging.LeaveOneOut;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.PointPredictor;
import org.stk4j.kriging.Posterior;
import org.stk4j.kriging.Prediction;

/** Each operation of a kriging model with n observations in six dimensions. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@SuppressWarnings("NullAway.Init")
public class KrigingBenchmark {
  private static final int TARGETS = 1000;

  @Param({"40", "200", "1000"})
  public int n;

  private final double[] meanGradient = new double[KrigingRaces.DIM];
  private final double[] varGradient = new double[KrigingRaces.DIM];
  private double[][] xi;
  private double[] zi;
  private double[][] xt;
  private Posterior posterior;
  private PointPredictor at;

  @Setup
  public void setUp() {
    Variables data = KrigingRaces.data(n, TARGETS);
    xi = data.matrix("xi");
    zi = data.vector("zi");
    xt = data.matrix("xt");
    posterior = KrigingRaces.posterior(data);
    at = posterior.pointPredictor();
  }

  @Benchmark
  public Posterior condition() {
    return Posterior.of(KrigingRaces.KNOWN, xi, zi);
  }

  @Benchmark
  public Posterior update() {
    return posterior.update(xt[0], 0);
  }

  @Benchmark
  public Prediction predictMany() {
    return posterior.predict(xt);
  }

  @Benchmark
  public JointPrediction predictJoint() {
    return posterior.predictJoint(xt, xt);
  }

  @Benchmark
  public double predictOne() {
    at.predict(xt[0]);
    return at.var();
  }

  @Benchmark
  public double predictOneWithGradients() {
    at.predict(xt[0], meanGradient, varGradient);
    return at.var();
  }

  @Benchmark
  public LeaveOneOut leaveOneOut() {
    return posterior.leaveOneOut();
  }

  @Benchmark
  public Estimate estimateMatern52() {
    return Estimator.of(KrigingRaces.KNOWN).estimate(xi, zi);
  }

  @Benchmark
  public Estimate estimateGeneralMatern() {
    return Estimator.of(Model.of(Covariance.MATERN_ANISO, KrigingRaces.DIM)).estimate(xi, zi);
  }
}
